//! Joins a search to its puzzle's words and picture, and hides the types of both.

use std::cell::OnceCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use super::history::History;
use super::panels::{self, Namer};
use super::run::Watch;
use super::{Glimpse, Run};
use crate::scene::{Detail, Fields, Frame, Look, Moment, Painter, Picture, Portrayal, Projection, Role};
use crate::search::{Discipline, Event, Kind, Problem, Search, StateOf};
use crate::words::{Lang, tr};

/// A frontier is drawn from its front up to this many states.
const FRONTIER_DRAWN: usize = 20_000;

pub fn run<S: Search<Problem: Portrayal> + 'static>(search: S) -> Box<dyn Run> {
    let history = History::new(search.problem().layout().board);
    let (counts, replay) = Default::default();
    Box::new(Runner { search, last: None, step: 0, counts, peak: 0, recent_peak: 0, history, replay })
}

#[derive(Clone)]
struct Runner<S: Search> {
    search: S,
    last: Option<Event<StateOf<S>>>,
    step: u64,
    counts: [u64; Kind::COUNT],
    peak: usize,
    recent_peak: usize,
    history: History,
    /// The latest solution as it is played through, made when first asked for.
    replay: OnceCell<Rc<Vec<StateOf<S>>>>,
}

impl<S: Search<Problem: Portrayal> + 'static> Runner<S> {
    fn problem(&self) -> &S::Problem {
        self.search.problem()
    }

    #[inline(always)]
    fn glimpse_of(&self, Event { kind, depth, state, why, inner }: Event<StateOf<S>>) -> Glimpse {
        Glimpse { kind, depth, why, inner, spot: self.problem().spot(state, inner) }
    }

    fn replay(&self) -> &[StateOf<S>] {
        self.replay.get_or_init(|| {
            Rc::new(self.search.solution(0).map(|path| self.problem().replay(path)).unwrap_or_default())
        })
    }

    fn picture(&self, look: &Look, path: &[StateOf<S>], replaying: bool) -> Picture {
        let mut frontiers = [Vec::new(), Vec::new()];
        if S::DISCIPLINE == Discipline::Queue && !replaying {
            for agenda in self.search.agendas(FRONTIER_DRAWN) {
                frontiers[usize::from(agenda.inner)] =
                    agenda.entries.iter().map(|entry| entry.state).collect();
            }
        }
        let moment = Moment {
            lang: look.lang,
            event: self.last.filter(|_| !replaying),
            path,
            frontier: &frontiers[0],
            inner_path: &self.search.inner_path(),
            inner_frontier: &frontiers[1],
            inner_has_reached: &|state| self.search.inner_has_reached(state),
            solution: &|back| self.search.solution(back),
            replaying,
        };
        let action = moment.event.map(|event| (event.state, event.inner));
        let (state, inner) = action.unwrap_or((moment.current().unwrap_or(self.problem().start()), false));
        let action = self.problem().spot(state, inner);
        let projection = Projection::new(self.problem().layout(), look.canvas, look.camera, Some(action));
        let heat = |at| self.history.heat(at);
        let mut painter = Painter::new(projection, look.heat.then_some(&heat));
        self.problem().paint(&moment, &mut painter);
        painter.finish()
    }
}

impl<S: Search<Problem: Portrayal> + 'static> Run for Runner<S> {
    #[inline(never)]
    fn advance(&mut self, steps: u64, mut watch: Option<Watch>) -> u64 {
        let first = self.step;
        while self.step - first < steps
            && let Some(event) = self.search.next()
        {
            self.step += 1;
            self.last = Some(event);
            self.counts[event.kind as usize] += 1;
            self.recent_peak = self.recent_peak.max(self.search.load());
            let glimpse = self.glimpse_of(event);
            self.history.note(self.step, glimpse);
            if watch.as_mut().is_some_and(|watch| watch(glimpse)) {
                break;
            }
        }
        self.peak = self.peak.max(self.recent_peak);
        if self.step > first {
            self.replay.take();
        }
        self.step - first
    }

    fn checkpoint(&self) -> Box<dyn Run> {
        Box::new(self.clone())
    }

    fn step(&self) -> u64 {
        self.step
    }

    fn glimpse(&self) -> Option<Glimpse> {
        self.last.map(|event| self.glimpse_of(event))
    }

    fn count(&self, kind: Kind) -> u64 {
        self.counts[kind as usize]
    }

    fn take_recent_peak(&mut self) -> usize {
        std::mem::take(&mut self.recent_peak)
    }

    fn peak(&self) -> usize {
        self.peak
    }

    fn stored(&self) -> usize {
        self.search.stored()
    }

    fn discipline(&self) -> Discipline {
        S::DISCIPLINE
    }

    fn top_call(&self) -> Option<(usize, u64)> {
        let depth = self.search.load().checked_sub(1)?;
        Some((depth, self.search.entered_at(depth)?))
    }

    fn entered_at(&self, depth: usize) -> Option<u64> {
        self.search.entered_at(depth)
    }

    fn layer(&self) -> u32 {
        self.search.layer()
    }

    fn fields(&self) -> Fields {
        self.last.map(|event| self.problem().fields(event.state)).unwrap_or_default()
    }

    fn fingerprint(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(self.last.map(|event| event.state))
    }

    fn sentence(&self, lang: Lang) -> String {
        match self.last {
            Some(event) => self.problem().narrate(event, self.search.origin(event), lang),
            None => self.problem().introduce(lang),
        }
    }

    fn frame(&self, look: &Look) -> Frame {
        let (lang, problem) = (look.lang, self.problem());
        let replay = look.replay.map(|moves| (moves, self.replay())).filter(|(_, all)| !all.is_empty());
        let path = match replay {
            Some((moves, all)) => all[..all.len().min(moves.saturating_add(1))].to_vec(),
            None => self.search.path(),
        };
        let replay_moves = replay.map_or(0, |(_, all)| all.len() - 1);
        let (sentence, role) = match (replay, self.last) {
            (Some(_), _) => (replay_sentence(path.len() - 1, replay_moves, lang), Role::Solution),
            (None, event) => (self.sentence(lang), event.map_or(Role::Plain, |event| Role::of(event.kind))),
        };
        let namer = Namer { problem, lang, discipline: S::DISCIPLINE };
        let variables = self.last.map(|event| problem.variables(event, self.search.origin(event)));
        Frame {
            step: self.step,
            sentence,
            role,
            spot: self.glimpse().map(|event| event.spot).unwrap_or_default(),
            picture: self.picture(look, &path, replay.is_some()),
            legend: panels::legend(problem.legend(), S::DISCIPLINE, lang),
            description: namer.description(&path, self.search.load()),
            lists: namer.lists(self.search.agendas(panels::ROWS_LISTED)),
            counters: panels::counters(self, problem.score(path.last().copied()), lang),
            tree: namer.tree(self.search.levels(panels::LEVELS_SHOWN)),
            anchor: self.glimpse().map_or("", Glimpse::anchor).into(),
            variables: panels::variables(variables.unwrap_or_default()),
            history: look.focus.and_then(|at| self.history.tell(at, lang)),
            replay_moves,
            has_layers: S::DISCIPLINE == Discipline::Queue || self.layer() > 0,
            solutions: self.count(Kind::Solution),
            states: self.count(Kind::Enter) + self.count(Kind::Enqueue),
            peak: self.peak,
        }
    }

    fn solution_line(&self) -> Option<String> {
        self.problem().solution_line(&|| self.search.path())
    }

    fn answer(&self) -> String {
        self.problem().answer(self.search.solution(0).as_deref())
    }

    fn details(&self) -> Vec<Detail> {
        self.search.solution(0).map(|path| self.problem().details(&path)).unwrap_or_default()
    }
}

fn replay_sentence(done: usize, moves: usize, lang: Lang) -> String {
    tr!(
        lang,
        "The solution, played through: move *{done} of {moves}*.",
        "回放这个解：第 *{done}* 步，共 {moves} 步。"
    )
}
