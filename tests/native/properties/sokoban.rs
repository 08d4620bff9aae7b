use super::methods::solutions;
use super::*;

/// The walls, then box, target and player. Sides pass 8, where the solver changes its method.
fn room() -> impl Strategy<Value = (Grid, [Cell; 3])> {
    let parts = (2..=10, 2..=10).prop_flat_map(|(rows, cols)| {
        let walls = Grid::random(rows, cols, prop::bool::weighted(0.15).prop_map(u64::from));
        (walls, Just(Vec::from_iter(every_cell(rows, cols))).prop_shuffle())
    });
    parts.prop_map(|(mut grid, places)| {
        (2..=4).zip(&places).for_each(|(code, &at)| grid.set(at, code));
        (grid, [places[0], places[1], places[2]])
    })
}

/// Plays the letters, and gives the cells that the box stands on.
fn play(grid: &Grid, mut cargo: Cell, mut player: Cell, letters: &str) -> Vec<Cell> {
    let mut path = vec![cargo];
    for letter in letters.chars() {
        let (down, across) =
            [(-1, 0), (1, 0), (0, -1), (0, 1)]["udlr".find(letter.to_ascii_lowercase()).unwrap()];
        player = (player.0 + down, player.1 + across);
        assert_eq!(player == cargo, letter.is_uppercase(), "{letters}");
        if player == cargo {
            cargo = (cargo.0 + down, cargo.1 + across);
            path.push(cargo);
        }
        assert!([player, cargo].iter().all(|&at| grid.at(at).is_some_and(|code| code != 1)), "{letters}");
    }
    path
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn searches_agree_and_pushes_are_legal(rooms in prop::collection::vec(room(), 1..=16), order in order()) {
        let input = format!("{}\n{}", rooms.len(), String::from_iter(rooms.iter().map(|room| room.0.text())));
        for solution in solutions(&format!("sokoban --order {order}"), &["nested-bfs", "deque-bfs"], &input) {
            let (grid, [cargo, target, player]) = &rooms[solution.case];
            let Some(letters) = solution.json["moves"].as_str() else {
                assert_eq!(solution.answer, "-1");
                continue;
            };
            let path = play(grid, *cargo, *player, letters);
            assert_eq!(path, cells(&solution.json["box"]));
            assert_eq!((path.last(), (path.len() - 1).to_string()), (Some(target), solution.answer));
        }
    }
}
