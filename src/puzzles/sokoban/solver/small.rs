//! Rooms of up to 8×8, in which a set of cells is one word. A whole layer of the search is four words, one
//! for each direction of push, and moves with four shifts. The player nearly always gets round the box by the
//! eight cells next to it, which is worked out for all cells at once; only the other cases need a flood.

use std::array::from_fn;

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// Moves every cell. Directions go clockwise from up, and on round the clock beyond 3.
#[inline(always)]
fn shift(cells: u64, dir: usize) -> u64 {
    match dir % 4 {
        0 => cells >> 8,
        1 => cells << 1 & !FIRST_COLUMN,
        2 => cells << 8,
        _ => (cells & !FIRST_COLUMN) >> 1,
    }
}

#[inline(always)]
fn union(set: impl Fn(usize) -> u64) -> u64 {
    set(0) | set(1) | set(2) | set(3)
}

/// Spreads over `open` until all of `wanted` is reached, or nothing more can be.
#[inline(always)]
fn flood(mut reached: u64, open: u64, wanted: u64) -> u64 {
    let spread = |cells: u64| cells | union(|dir| shift(cells, dir)) & open;
    loop {
        // Several steps to a test: the loop's end is hard to predict, and a step is cheap.
        reached = spread(spread(spread(reached)));
        let grown = spread(reached);
        if grown == reached || wanted & !grown == 0 {
            return grown;
        }
        reached = grown;
    }
}

/// Every array here holds, for each direction, cells of the box with the player placed to push that way.
pub fn fewest_pushes(floor: u64, [cargo, target, player]: [u64; 3]) -> Option<u32> {
    let has_room: [u64; 4] = from_fn(|dir| floor & shift(floor, dir));
    let movable: [u64; 4] = from_fn(|dir| has_room[dir] & has_room[(dir + 2) % 4]);

    // Pulling the box back from the target, with a player who can be anywhere, finds the cells that are not
    // dead. That settles most hopeless rooms.
    // A movable cell has floor on both sides, so these shifts cannot wrap round an edge.
    let pull =
        |cells: u64| cells | (cells << 8 | cells >> 8) & movable[0] | (cells << 1 | cells >> 1) & movable[1];
    let (mut alive, mut known) = (target, 0);
    while alive != known {
        // As in `flood`, many steps to a test; a dozen cross most rooms.
        known = (0..11).fold(alive, |cells, _| pull(cells));
        alive = pull(known);
    }
    if alive & cargo == 0 {
        return None;
    }
    let mut untried: [u64; 4] = from_fn(|dir| movable[dir] & shift(alive, dir + 2));

    // Where the player can go from pushing in `dir` to pushing in `dir + 1`: past the corner between the two
    // places, or else past the other three.
    let corner: [u64; 4] =
        from_fn(|dir| has_room[dir] & has_room[(dir + 1) % 4] & shift(shift(floor, dir), dir + 1));
    let corner = |dir: usize| corner[dir % 4];
    let quarter_turn: [u64; 4] =
        from_fn(|dir| corner(dir) | corner(dir + 1) & corner(dir + 2) & corner(dir + 3));
    let half_turn: [u64; 2] =
        from_fn(|dir| corner(dir) & corner(dir + 1) | corner(dir + 2) & corner(dir + 3));

    let mut ready = [0; 4];
    walk_round(&mut ready, &untried, floor, cargo, player);
    let mut pushes = 0;
    loop {
        let arrived: [u64; 4] = from_fn(|dir| shift(ready[dir] & untried[dir], dir));
        untried = from_fn(|dir| untried[dir] & !ready[dir]);
        let boxes = union(|dir| arrived[dir]);
        pushes += 1;
        if boxes & target != 0 || boxes == 0 {
            return (boxes != 0).then_some(pushes);
        }
        ready = from_fn(|dir| {
            let [next, opposite, previous] = [(dir + 1) % 4, (dir + 2) % 4, (dir + 3) % 4];
            arrived[dir]
                | arrived[next] & quarter_turn[dir]
                | arrived[opposite] & half_turn[dir % 2]
                | arrived[previous] & quarter_turn[previous]
        });
        let mut doubtful = boxes & union(|dir| untried[dir] & !ready[dir]);
        while doubtful != 0 {
            let cargo = doubtful & doubtful.wrapping_neg();
            doubtful ^= cargo;
            let players = union(|dir| shift(ready[dir] & cargo, dir + 2));
            walk_round(&mut ready, &untried, floor, cargo, players);
        }
    }
}

/// Adds to `ready` the untried pushes of one box that the player can walk to.
#[inline(always)]
fn walk_round(ready: &mut [u64; 4], untried: &[u64; 4], floor: u64, cargo: u64, players: u64) {
    let wanted = union(|dir| shift(untried[dir] & cargo, dir + 2));
    let reached = flood(players, floor & !cargo, wanted);
    *ready = from_fn(|dir| ready[dir] | shift(reached, dir) & cargo);
}
