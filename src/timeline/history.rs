//! What has happened on each cell. It travels with the checkpoints, so it is right at any step.

use crate::grid::{Size, Spot};
use crate::scene::Ink;
use crate::search::Reason;
use crate::store::Marks;
use crate::words::{Lang, counted, tr};

const NEAR_CELLS: usize = 400;

#[derive(Clone)]
pub struct History {
    board: Size,
    /// A small board fits in `near`, which is quicker to write to.
    near: Box<[Cell]>,
    far: Marks<Cell>,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// Entered and refused together.
    work: u32,
    refused: u32,
    last_refused_at: u32,
    last_why: Option<&'static Reason>,
}

impl History {
    pub fn new(board: Size) -> Self {
        Self {
            board,
            near: vec![Cell::default(); board.cells().min(NEAR_CELLS)].into(),
            far: Marks::default(),
        }
    }

    /// A move onto a cell was made, or refused.
    #[inline(always)]
    pub fn note(&mut self, step: u64, spot: Spot, why: Option<&'static Reason>) {
        if !self.board.contains(spot) {
            return;
        }
        let index = self.board.index(spot);
        let cell = if index < self.near.len() { &mut self.near[index] } else { self.far.get_mut(index) };
        cell.work = cell.work.wrapping_add(1);
        if why.is_some() {
            cell.refused = cell.refused.wrapping_add(1);
            (cell.last_refused_at, cell.last_why) = (step as u32, why);
        }
    }

    fn cell(&self, at: Spot) -> Cell {
        let index = self.board.index(at);
        self.near.get(index).copied().unwrap_or_else(|| self.far.get(index))
    }

    pub fn most_work(&self) -> u32 {
        self.near.iter().chain(self.far.written()).map(|cell| cell.work).max().unwrap_or(0)
    }

    /// By the square root of the work, so that one busy cell does not leave all others cold.
    pub fn heat(&self, at: Spot, most_work: u32) -> Option<Ink> {
        let work = self.cell(at).work;
        let share = (work as f32 / most_work.max(4) as f32).sqrt();
        (work > 0).then(|| Ink::heat((share * f32::from(Ink::HEATS) - 0.5) as u8))
    }

    pub fn tell(&self, at: Spot, lang: Lang) -> Option<String> {
        let cell = self.board.contains(at).then(|| self.cell(at))?;
        let Cell { refused, last_refused_at: step, .. } = cell;
        let entered = cell.work.wrapping_sub(refused);
        let (entries, refusals) = (counted(entered, "time"), counted(refused, "time"));
        Some(match cell.last_why.map(|why| why.label.get(lang)) {
            None => {
                tr!(lang, "{at}: entered {entries}, never refused.", "{at}：进入 {entered} 次，从未被拒绝。")
            }
            Some(why) => tr!(
                lang,
                "{at}: entered {entries}, refused {refusals}, last at step {step} ({why}).",
                "{at}：进入 {entered} 次，被拒绝 {refused} 次，最近一次在第 {step} 步（{why}）。"
            ),
        })
    }
}
