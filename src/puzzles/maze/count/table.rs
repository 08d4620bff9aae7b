//! Two ways to keep a count for each frontier state.
//!
//! A hash map pays only for the states that occur, which among obstacles are few. A ranked array
//! pays for every state that could occur, but far less for each.

use foldhash::HashMap;

use super::plan::Plan;
use super::ranking::{Ranking, Shape};
use super::residues::{Moduli, Residues};
use super::step::{FULL, Kind, Site};
use super::word::{BLANK, Word, get, insert_blank, remove};

/// Wherever a method takes `col`, it is the column of the cell that the frontier stands before.
pub(super) enum Table<const L: usize> {
    Hashed(HashMap<Word, Residues<L>>),
    Ranked(Box<Ranked<L>>),
}

impl<const L: usize> Table<L> {
    pub fn hashed(capacity: usize) -> Self {
        Self::Hashed(HashMap::with_capacity_and_hasher(capacity, Default::default()))
    }

    pub fn ranked(shape: Shape, width: usize) -> Self {
        let plans = (0..width).map(|_| None).collect();
        Self::Ranked(Box::new(Ranked {
            plain: Array::new(shape, width),
            full: Array::new(shape, width - 1),
            plans,
        }))
    }

    /// How many states have a count.
    pub fn live(&self) -> usize {
        match self {
            Self::Hashed(map) => map.len(),
            Self::Ranked(ranked) => ranked.plain.live().count() + ranked.full.live().count(),
        }
    }

    /// The count of a state that is not full, and is of the table's shape.
    pub fn get(&self, state: Word) -> Residues<L> {
        match self {
            Self::Hashed(map) => map.get(&state).copied().unwrap_or([0; L]),
            Self::Ranked(ranked) => ranked.plain.counts[ranked.plain.ranking.rank(state) as usize],
        }
    }

    #[inline]
    pub fn slot(&mut self, state: Word, col: usize) -> &mut Residues<L> {
        match self {
            Self::Hashed(map) => map.entry(state).or_insert([0; L]),
            Self::Ranked(ranked) => match state & FULL {
                0 => ranked.plain.slot(state),
                _ => ranked.full.slot(remove(state ^ FULL, col)),
            },
        }
    }

    pub fn drain(self, col: usize, visit: &mut dyn FnMut(Word, Residues<L>)) {
        match self {
            Self::Hashed(map) => map.into_iter().for_each(|(state, count)| visit(state, count)),
            Self::Ranked(mut ranked) => {
                // The table being filled needs the room.
                ranked.plans.clear();
                ranked.plain.live().for_each(|(word, count)| visit(word, count));
                ranked.full.live().for_each(|(word, count)| visit(insert_blank(word, col) | FULL, count));
            }
        }
    }
}

pub(super) struct Ranked<const L: usize> {
    plain: Array<L>,
    /// The [`FULL`] states, as words without the full cell.
    full: Array<L>,
    /// By column, each made when it is first needed.
    plans: Vec<Option<Plan>>,
}

impl<const L: usize> Ranked<L> {
    /// Moves the frontier past a free cell or a wall. Unlike [`Site::successors`] this does not
    /// look ahead: a strand may run into a wall, and is dropped when the wall's turn comes.
    pub fn step(&mut self, site: Site, moduli: Moduli<L>) {
        let Self { plain, full, plans } = self;
        if site.kind == Kind::Wall {
            full.counts.fill([0; L]);
            for (&word, count) in plain.ranking.words.iter().zip(&mut plain.counts) {
                if get(word, site.col) != BLANK {
                    *count = [0; L];
                }
            }
        } else {
            let is_last = site.col + 1 == plans.len();
            let plan = plans[site.col]
                .get_or_insert_with(|| Plan::new(&plain.ranking, &full.ranking, site.col, is_last));
            plan.replay(moduli, &mut plain.counts, &mut full.counts);
        }
    }
}

struct Array<const L: usize> {
    ranking: Ranking,
    counts: Vec<Residues<L>>,
}

impl<const L: usize> Array<L> {
    fn new(shape: Shape, length: usize) -> Self {
        let ranking = Ranking::new(shape, length);
        Self { counts: vec![[0; L]; ranking.words.len()], ranking }
    }

    fn slot(&mut self, word: Word) -> &mut Residues<L> {
        &mut self.counts[self.ranking.rank(word) as usize]
    }

    fn live(&self) -> impl Iterator<Item = (Word, Residues<L>)> {
        let all = self.ranking.words.iter().copied().zip(self.counts.iter().copied());
        all.filter(|(_, count)| count.iter().any(|&residue| residue != 0))
    }
}
