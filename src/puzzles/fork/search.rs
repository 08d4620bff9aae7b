//! `fork` as a search: one problem that DFS, BFS and iterative deepening all take as it is.

use super::rules::{BOARD, Position};
use crate::grid::{JUMPS, Spot};
use crate::puzzles::common::{OCCUPIED, OFF_BOARD, VISITED};
use crate::search::{Attempt, Problem, Visit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Landing {
    pub at: Spot,
    pub jumps: u8,
}

#[derive(Clone)]
pub struct Hunt {
    pub position: Position,
    pub is_bfs: bool,
    marked: [bool; 90],
}

impl Hunt {
    pub fn new(position: Position, is_bfs: bool) -> Self {
        Self { position, is_bfs, marked: [false; 90] }
    }

    #[inline]
    pub fn is_marked(&self, at: Spot) -> bool {
        self.marked[BOARD.index(at)]
    }
}

impl Problem for Hunt {
    type State = Landing;

    fn start(&self) -> Landing {
        Landing { at: self.position.knight, jumps: 0 }
    }

    #[inline(always)]
    fn attempt(&self, from: Landing, choice: u16) -> Attempt<Landing> {
        let Position { king, rook, most_jumps, .. } = self.position;
        let jump = JUMPS.get(usize::from(choice)).filter(|_| from.jumps < most_jumps);
        let Some(&jump) = jump else { return Attempt::Exhausted };
        let to = Landing { at: from.at.shifted(jump), jumps: from.jumps + 1 };
        if !BOARD.contains(to.at) {
            Attempt::Refuse(to, &OFF_BOARD)
        } else if to.at == king || to.at == rook {
            Attempt::Refuse(to, &OCCUPIED)
        } else if self.is_marked(to.at) {
            Attempt::Refuse(to, &VISITED)
        } else {
            Attempt::Go(to)
        }
    }

    /// The start stays unmarked: the fork may be there, and then the knight must go out and back.
    #[inline]
    fn mark(&mut self, landing: Landing) {
        self.marked[BOARD.index(landing.at)] = landing.jumps > 0;
    }

    #[inline]
    fn unmark(&mut self, landing: Landing) {
        self.marked[BOARD.index(landing.at)] = false;
    }

    #[inline]
    fn visit(&self, landing: Landing) -> Visit {
        if landing.jumps > 0 && self.position.forks(landing.at) { Visit::Finish } else { Visit::Expand }
    }
}
