//! Running an algorithm on a game, and keeping its trace.

use std::any::Any;
use std::cell::OnceCell;
use std::rc::Rc;

use petgraph::graph::NodeIndex;

use super::foreign::{Fault, Foreign, Outcome};
use super::lesson::{Context, Lesson, Names};
use super::recorder::Recorder;
use super::{Algorithm, Order, SearchOptions, halt};
use crate::error::{Error, Result};
use crate::game::builtin::{Builtin, GameInfo};
use crate::game::replay::{self, Position};
use crate::game::{Game, Tree};
use crate::lang::{Lang, Notices};
use crate::trace::{Bound, Progress, Solution, Trace, TraceBuilder};
use crate::value::Value;

/// A finished search, with the game that it ran on.
pub struct Search {
    pub(crate) options: SearchOptions,
    subject: Subject,
    trace: Trace,
    solution: OnceCell<Solution>,
    foreign: Option<Box<dyn Foreign>>,
}

/// A game whose type is no longer known.
#[derive(Clone)]
struct Subject {
    start: Rc<dyn Position>,
    /// The game itself, if it is a written tree, whose nodes have numbers, letters and places in a text.
    tree: Option<Rc<Tree>>,
    /// Set for a built-in game, where a value's sign says who wins.
    info: Option<&'static GameInfo>,
    record: Rc<Record>,
}

type Record = dyn Fn(&Subject, SearchOptions, Option<&Solution>, Progress) -> Result<Trace>;

impl Subject {
    fn new<G: Game>(game: G) -> Self {
        let game = Rc::new(game);
        let (start, tree) = (replay::start(game.clone()), (game.clone() as Rc<dyn Any>).downcast().ok());
        let record = move |subject: &Self, options: SearchOptions, solution: Option<&Solution>, progress: Progress| {
            let mut recorder = Recorder::new(&*game, options.conventions(), solution, TraceBuilder::new(progress));
            let outcome = options.algorithm.decide(&mut recorder, &game.initial_state());
            let (trace, tree) = (recorder.finish(), subject.tree.as_deref());
            if let Err(halt) = outcome {
                return Err(halt::explain(halt, &subject.start, tree, &trace.running_line(), options.max_calls));
            }
            let trace = trace.finish();
            tree.map_or(Ok(()), |tree| halt::check_known(tree, &trace, options.algorithm.about().can_cut))?;
            Ok(trace)
        };
        Self { start, tree, info: None, record: Rc::new(record) }
    }

    /// Every node's true value, which costs one plain minimax.
    fn solve(&self, options: SearchOptions, progress: Progress) -> Result<Solution> {
        let plain = SearchOptions { algorithm: Algorithm::Minimax, order: Order::Given, ..options };
        Ok(Solution::new(&(self.record)(self, plain, None, progress)?))
    }
}

impl Search {
    /// Searches `game` from its initial state, recording every call.
    ///
    /// # Errors
    /// If the search passes a limit, or the game lacks something that the
    /// options need, such as an estimate at the depth limit.
    pub fn run(game: impl Game, options: &SearchOptions) -> Result<Self> {
        Self::run_reporting(game, *options, &|_| {})
    }

    pub(crate) fn run_reporting(game: impl Game, options: SearchOptions, progress: Progress) -> Result<Self> {
        Self::of(Subject::new(game), options, progress)
    }

    pub(crate) fn run_builtin<G: Builtin>(game: G, options: SearchOptions, progress: Progress) -> Result<Self> {
        Self::of(Subject { info: Some(const { &G::INFO }), ..Subject::new(game) }, options, progress)
    }

    /// The same game under other options.
    pub(crate) fn again(&self, options: SearchOptions, progress: Progress) -> Result<Self> {
        self.refuse_a_log()?;
        Self::of(self.subject.clone(), options, progress)
    }

    fn of(subject: Subject, options: SearchOptions, progress: Progress) -> Result<Self> {
        if options.algorithm.about().needs_turns
            && let Some(tree) = &subject.tree
        {
            halt::check_alternation(tree, options.depth)?;
        }
        let solution = options.order.sorts().then(|| subject.solve(options, progress)).transpose()?;
        let trace = (subject.record)(&subject, options, solution.as_ref(), progress)?;
        Ok(Self { options, subject, trace, solution: solution.map(OnceCell::from).unwrap_or_default(), foreign: None })
    }

    /// A trace that was built elsewhere, over the moves of this game.
    #[cfg(test)]
    pub(crate) fn of_trace(game: impl Game, options: SearchOptions, trace: Trace) -> Self {
        Self { options, subject: Subject::new(game), trace, solution: OnceCell::new(), foreign: None }
    }

    /// Another program's search, over the moves that it made.
    pub(super) fn of_program(game: impl Game, options: SearchOptions, trace: Trace, foreign: Box<dyn Foreign>) -> Self {
        Self { options, subject: Subject::new(game), trace, solution: OnceCell::new(), foreign: Some(foreign) }
    }

    /// `None` for our own searches.
    pub(crate) fn faults(&self) -> Option<&[Fault]> {
        Some(self.foreign.as_ref()?.faults())
    }

    /// One of [`Self::faults`] in a sentence.
    pub(crate) fn explain(&self, fault: &Fault, lang: Lang, names: &mut dyn Names) -> Option<String> {
        Some(self.foreign.as_ref()?.explain(fault, self.context(lang, lang), names))
    }

    pub(crate) fn log_notices(&self, lang: Lang) -> Notices {
        self.foreign.as_ref().map(|foreign| foreign.notices(lang)).unwrap_or_default()
    }

    /// How a call ended. In our own searches it always returns a value, with a bound that holds.
    pub(crate) fn outcome(&self, call: NodeIndex) -> Outcome {
        let label = self.trace.label(call);
        match &self.foreign {
            Some(foreign) => foreign.outcome(call),
            None => Outcome { has_returned: true, value: Some(label.value), bound: Some(label.bound) },
        }
    }

    fn refuse_a_log(&self) -> Result<()> {
        if self.foreign.is_some() { Err(Error::log_is_no_tree()) } else { Ok(()) }
    }

    fn context(&self, lang: Lang, code_lang: Lang) -> Context<'_> {
        let (conventions, is_won_or_lost) = (self.options.conventions(), self.subject.info.is_some());
        Context { trace: &self.trace, conventions, lang, code_lang, is_won_or_lost }
    }

    /// The root's value, from MAX's point of view.
    pub fn value(&self) -> Value {
        self.trace.label(self.trace.root()).value
    }

    /// The first move searched that reaches the root's value. A leaf or a chance node has none.
    ///
    /// A move is named by its label, else the name of the state it leads to, else its position from 1.
    pub fn best_move(&self) -> Option<String> {
        self.move_to(self.trace.best_child(self.trace.root())?)
    }

    /// Every move of the root that is proved to reach its value, in the order searched.
    ///
    /// Pruning can leave an equally good move unproved, since all that it learns of it is a bound.
    pub fn best_moves(&self) -> Vec<String> {
        let (trace, root) = (&self.trace, self.trace.root());
        let Some(best) = trace.best_child(root) else { return Vec::new() };
        if self.outcome(root).bound.is_none() {
            return Vec::new();
        }
        let reaches_value = |call: NodeIndex| {
            let label = trace.label(call);
            let is_tied = label.value == self.value() && label.seen_by(trace.player(root)).bound != Bound::Upper;
            self.outcome(call).bound.is_some() && (call == best || is_tied)
        };
        let calls = trace.children(root);
        let moves = self.start().moves();
        let name = |place: usize| replay::move_name(moves.label(place), &*moves.play(place), place);
        calls.into_iter().filter(|&call| reaches_value(call)).map(|call| name(trace.move_index(call))).collect()
    }

    /// The best line of play, down to a leaf or a chance node.
    pub fn principal_variation(&self) -> Vec<String> {
        let line: Vec<usize> =
            self.trace.best_line(self.trace.root()).map(|call| self.trace.move_index(call)).collect();
        replay::play_line(self.start(), &line).0
    }

    /// The move that leads to a call, named as in [`Search::best_move`]. The root has none.
    ///
    /// # Panics
    /// If `call` is not a node of [`Trace::graph`].
    pub fn move_to(&self, call: NodeIndex) -> Option<String> {
        replay::play_line(self.start(), &self.trace.places(call)).0.pop()
    }

    /// Every call and every event.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub(crate) fn start(&self) -> &Rc<dyn Position> {
        &self.subject.start
    }

    pub(crate) fn tree(&self) -> Option<&Tree> {
        self.subject.tree.as_deref()
    }

    pub(crate) fn game_info(&self) -> Option<&'static GameInfo> {
        self.subject.info
    }

    /// How many leaves there are, where that is known without searching them all.
    pub(crate) fn leaf_count(&self) -> Option<u32> {
        if self.options.depth.is_some() || self.foreign.is_some() {
            None
        } else {
            Some(self.tree()?.leaves().count() as u32)
        }
    }

    /// Whether the algorithm may skip moves, and so return mere bounds.
    pub(crate) fn can_cut(&self) -> bool {
        self.options.algorithm.about().can_cut
    }

    /// `code_lang` is the language of the functions' names.
    pub(crate) fn lesson(&self, lang: Lang, code_lang: Lang) -> Box<dyn Lesson + '_> {
        let context = self.context(lang, code_lang);
        match &self.foreign {
            Some(foreign) => foreign.lesson(context),
            None => (self.options.algorithm.about().lesson)(context),
        }
    }

    /// Every node's true value.
    pub(crate) fn solution(&self, progress: Progress) -> Result<&Solution> {
        self.refuse_a_log()?;
        if let Some(solution) = self.solution.get() {
            return Ok(solution);
        }
        let solution = self.subject.solve(self.options, progress)?;
        Ok(self.solution.get_or_init(|| solution))
    }
}
