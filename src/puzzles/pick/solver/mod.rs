//! A DP over the sets of cells that each row takes.

use super::rules::Numbers;
use crate::grid::{Spot, spot};

pub fn largest_sums(grids: &[Numbers], _progress: &mut dyn FnMut(f64)) -> Vec<u64> {
    grids.iter().map(|grid| taken(grid).into_iter().map(|at| grid.at(at)).sum()).collect()
}

pub fn taken(grid: &Numbers) -> Vec<Spot> {
    let (rows, cols) = (grid.size.rows, grid.size.cols);
    let (width, length) = (rows.min(cols), rows.max(cols));
    let cells = |line: usize, set: u32| {
        let places = (0..width as i16).filter(move |place| set >> place & 1 == 1);
        let line = line as i16 + 1;
        places.map(move |place| if cols <= rows { spot(line, place + 1) } else { spot(place + 1, line) })
    };
    let sets: Vec<u32> = (0..1 << width).filter(|set| set & set >> 1 == 0).collect();
    let best_beside = |sums: &[u64], set: u32| {
        let fits = sums.iter().zip(&sets).filter(|(_, other)| *other & (set | set << 1 | set >> 1) == 0);
        fits.map(|(&sum, &other)| (sum, other)).max().unwrap_or_default()
    };
    let mut best = vec![vec![0]];
    for line in 0..length {
        let sum = |&set: &u32| {
            best_beside(&best[line], set).0 + cells(line, set).map(|at| grid.at(at)).sum::<u64>()
        };
        best.push(sets.iter().map(sum).collect());
    }
    let (mut taken, mut set) = (Vec::new(), 0);
    for line in (0..length).rev() {
        set = best_beside(&best[line + 1], set).1;
        taken.extend(cells(line, set));
    }
    taken.sort();
    taken
}
