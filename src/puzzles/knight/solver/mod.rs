//! A depth-first search that prints each route as it finds it.

use std::io::{self, Write};

use super::rules::{BOARD, Errand};
use crate::grid::{JUMPS, Spot};

pub fn write_routes(errand: &Errand, out: &mut dyn Write, _progress: &mut dyn FnMut(f64)) -> io::Result<u64> {
    extend(errand, &mut vec![errand.start], out)
}

pub fn count_routes(errand: &Errand, progress: &mut dyn FnMut(f64)) -> u64 {
    write_routes(errand, &mut io::sink(), progress).unwrap_or_default()
}

fn extend(errand: &Errand, route: &mut Vec<Spot>, out: &mut dyn Write) -> io::Result<u64> {
    let at = route[route.len() - 1];
    if at == errand.target {
        let points: Vec<String> = route.iter().map(|at| format!("({} {})", at.row, at.col)).collect();
        writeln!(out, "{}", points.join(" "))?;
        return Ok(1);
    }
    let mut count = 0;
    for to in JUMPS.map(|jump| at.shifted(jump)) {
        let free = BOARD.contains(to) && !errand.occupied[BOARD.index(to)];
        if free && route.len() <= errand.most_jumps.into() && !route[errand.may_return.into()..].contains(&to)
        {
            route.push(to);
            count += extend(errand, route, out)?;
            route.pop();
        }
    }
    Ok(count)
}
