//! An interval DP: the last move that stacks a run of cards puts its low part on its high part.

use super::rules::Move;

fn solve(deal: &[u16]) -> (u32, Vec<Move>) {
    let n = deal.len();
    let mut place = vec![0; n];
    for (at, &card) in (1u16..).zip(deal) {
        place[usize::from(card) - 1] = at;
    }
    let mut best = vec![vec![(0, 0); n]; n];
    for high in 0..n {
        for low in (0..high).rev() {
            let split = |k: usize| {
                (best[low][k].0 + best[k + 1][high].0 + u32::from(place[k].abs_diff(place[high])), k)
            };
            best[low][high] = (low..high).map(split).min().unwrap_or_default();
        }
    }
    let (mut moves, mut runs) = (Vec::new(), vec![(0, n - 1)]);
    while let Some((low, high)) = runs.pop() {
        if low < high {
            let k = best[low][high].1;
            moves.push(Move { card: k as u16 + 1, from: place[k], to: place[high] });
            runs.extend([(low, k), (k + 1, high)]);
        }
    }
    moves.reverse();
    (best[0][n - 1].0, moves)
}

pub fn least_cost(deal: &[u16]) -> u32 {
    solve(deal).0
}

pub fn moves(deal: &[u16]) -> Vec<Move> {
    solve(deal).1
}
