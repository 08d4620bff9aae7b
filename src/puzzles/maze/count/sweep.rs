//! Moves the frontier over the board a cell at a time, keeping the counts in whichever table is
//! cheaper just then. The first rows of any board, and the rows after a narrow gap, have few
//! states and are hashed; open ground fills the ranked array.

use super::board::Board;
use super::ranking::Shape;
use super::residues::{Moduli, Residues};
use super::step::{Kind, Site};
use super::table::Table;

/// When to change tables, as possible states for each live one. The gap between the two keeps a
/// board near the threshold from paying for a change on every row.
#[derive(Clone, Copy)]
pub(super) struct Thresholds {
    pub rank_below: usize,
    pub hash_above: usize,
}

impl Thresholds {
    pub const FASTEST: Self = Self { rank_below: 32, hash_above: 128 };
}

/// The number of paths modulo each of `moduli`.
pub(super) fn sweep<const L: usize>(
    board: &Board,
    moduli: Moduli<L>,
    thresholds: Thresholds,
    progress: &mut dyn FnMut(f64),
) -> Residues<L> {
    let shapes = board.shapes();
    let sizes = shapes.map(|shape| shape.size(board.width));
    let work = board.work();
    let mut done = 0;

    let mut table = Table::hashed(1);
    *table.slot(0, 0) = [1; L];
    let mut paths = [0; L];
    let mut ends_passed = 0;
    for row in 0..board.height {
        table = suit(table, shapes[ends_passed], board.width, thresholds);
        for col in 0..board.width {
            let site = board.site(row, col);
            done += sizes[ends_passed] as u64;
            ends_passed += usize::from(site.kind == Kind::End);
            if ends_passed == 2 {
                for state in site.finishing_states().into_iter().flatten() {
                    paths = moduli.add(paths, table.get(state));
                }
            }
            table = match table {
                Table::Ranked(mut ranked) if site.kind != Kind::End => {
                    ranked.step(site, moduli);
                    Table::Ranked(ranked)
                }
                // An end changes the shape of the words, so it cannot be passed in place.
                // In the last row most states are about to die, and hashing the rest is cheaper.
                Table::Ranked(_) if row + 1 < board.height => {
                    step_into(Table::ranked(shapes[ends_passed], board.width), table, site, moduli)
                }
                Table::Ranked(_) => step_into(Table::hashed(0), table, site, moduli),
                Table::Hashed(_) => step_into(Table::hashed(table.live()), table, site, moduli),
            };
            progress(done as f64 / work as f64);
        }
    }
    paths
}

fn step_into<const L: usize>(mut next: Table<L>, table: Table<L>, site: Site, moduli: Moduli<L>) -> Table<L> {
    table.drain(site.col, &mut |state, count| {
        site.successors(state, |successor| {
            let slot = next.slot(successor, site.col + 1);
            *slot = moduli.add(*slot, count);
        });
    });
    next
}

/// The same counts, between two rows, in the kind of table that suits their number.
fn suit<const L: usize>(table: Table<L>, shape: Shape, width: usize, thresholds: Thresholds) -> Table<L> {
    let live = table.live();
    let sparseness = shape.size(width) / live.max(1);
    let mut next = match table {
        Table::Hashed(_) if live > 0 && sparseness < thresholds.rank_below => Table::ranked(shape, width),
        Table::Ranked(_) if sparseness > thresholds.hash_above => Table::hashed(live),
        _ => return table,
    };
    table.drain(0, &mut |state, count| *next.slot(state, 0) = count);
    next
}
