//! What has happened on each cell. It travels with the checkpoints, so it is right at any step.

use super::Glimpse;
use crate::grid::{Size, Spot};
use crate::scene::Ink;
use crate::search::{Kind, Reason};
use crate::store::Marks;
use crate::words::{Lang, counted, tr};

#[derive(Clone)]
pub struct History {
    board: Size,
    cells: Marks<Cell>,
    most_work: u32,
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
        Self { board, cells: Marks::default(), most_work: 0 }
    }

    #[inline(always)]
    pub fn note(&mut self, step: u64, Glimpse { kind, why, spot, .. }: Glimpse) {
        if !matches!(kind, Kind::Enter | Kind::Enqueue | Kind::Refuse) || !self.board.contains(spot) {
            return;
        }
        let cell = self.cells.get_mut(self.board.index(spot));
        cell.work = cell.work.wrapping_add(1);
        self.most_work = self.most_work.max(cell.work);
        if why.is_some() {
            cell.refused = cell.refused.wrapping_add(1);
            (cell.last_refused_at, cell.last_why) = (step as u32, why);
        }
    }

    /// By the square root of the work, so that one busy cell does not leave all others cold.
    pub fn heat(&self, at: Spot) -> Option<Ink> {
        let work = self.cells.get(self.board.index(at)).work;
        let share = (work as f32 / self.most_work.max(4) as f32).sqrt();
        (work > 0).then(|| Ink::heat((share * f32::from(Ink::HEATS) - 0.5) as u8))
    }

    pub fn tell(&self, at: Spot, lang: Lang) -> Option<String> {
        let cell = self.board.contains(at).then(|| self.cells.get(self.board.index(at)))?;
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
