//! Running an algorithm on a game, and keeping its trace.

use std::any::Any;
use std::cell::OnceCell;
use std::rc::Rc;

use petgraph::graph::NodeIndex;

use super::call_vectors::CallVectors;
use super::foreign::{CallResult, Fault, Foreign};
use super::lessons::lesson::{Baseline, Context, Lesson, Names};
use super::lessons::mcts::mean_for_max;
use super::subject::Subject;
use super::vary::Variable;
use super::{Algorithm, Order, SearchOptions, halt};
use crate::error::{Error, Result};
use crate::game::builtin::{Builtin, GameInfo};
use crate::game::replay::{self, Position};
use crate::game::vectors::Vectors;
use crate::game::{Game, Tree};
use crate::lang::{Lang, Message, Notices};
use crate::picture::report::Report;
use crate::trace::{Bound, Progress, Solution, Trace};
use crate::value::Value;

/// A finished search, with the game that it ran on.
pub struct Search {
    pub(crate) options: SearchOptions,
    subject: Subject,
    trace: Trace,
    /// Every node's true value. It takes a second search, so it waits until it is asked for.
    solution: OnceCell<Solution>,
    /// What is known of the search beyond its trace, if another program made it.
    foreign: Option<Box<dyn Foreign>>,
    /// The leaves that each iteration would read in the given order. It waits to be asked too.
    baseline: OnceCell<Vec<u32>>,
    /// What each call returned, if each player has a utility of its own.
    vectors: Option<CallVectors>,
    /// The leaf that varies, with what every one of its values gives.
    variable: Option<Variable>,
}

/// One iteration of deepening.
pub(crate) struct Iteration {
    pub depth: u32,
    pub value: Value,
    pub best_move: Option<String>,
    pub leaves: u32,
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

    pub(crate) fn run_reporting(
        mut game: impl Game,
        options: SearchOptions,
        progress: Progress,
    ) -> Result<Self> {
        let as_any: &mut dyn Any = &mut game;
        let variable = match as_any.downcast_mut::<Tree>() {
            Some(tree) => Variable::solve(tree, options)?,
            None => None,
        };
        Ok(Self {
            variable,
            ..Self::of(Subject::new(game), options, progress)?
        })
    }

    pub(crate) fn run_builtin<G: Builtin>(
        game: G,
        options: SearchOptions,
        progress: Progress,
    ) -> Result<Self> {
        Self::of(Subject::builtin(game), options, progress)
    }

    /// The same game under other options. The bounds are left out if the algorithm takes none.
    pub(crate) fn again(&self, mut options: SearchOptions, progress: Progress) -> Result<Self> {
        self.refuse_a_log()?;
        if options.algorithm != Algorithm::AlphaBeta {
            options.bounds = None;
        }
        Self::of(self.subject.clone(), options, progress)
    }

    fn of(mut subject: Subject, options: SearchOptions, progress: Progress) -> Result<Self> {
        options.check()?;
        if options.algorithm == Algorithm::MaxN {
            subject = subject.with_vectors()?;
        }
        if options.algorithm.about().needs_turns
            && let Some(tree) = &subject.tree
        {
            halt::check_alternation(tree, options.depth)?;
        }
        if let Some((bounds, tree)) = options.bounds.zip(subject.tree.as_deref()) {
            bounds.check_tree(tree, &|level| options.may_stop_at(level))?;
        }
        let mut solution = OnceCell::new();
        if options.order.sorts() {
            solution = subject.solve(options, progress)?.into();
        }
        let trace = subject.record(options, solution.get(), progress)?;
        Ok(Self {
            solution,
            ..Self::new(subject, options, trace)
        })
    }

    fn new(subject: Subject, options: SearchOptions, trace: Trace) -> Self {
        let written = subject.tree.as_deref().zip(subject.vectors.clone());
        Self {
            vectors: written.map(|(tree, leaves)| CallVectors::new(tree, leaves, &trace)),
            variable: None,
            options,
            subject,
            trace,
            solution: OnceCell::new(),
            foreign: None,
            baseline: OnceCell::new(),
        }
    }

    /// A trace that was built elsewhere, over the moves of this game.
    #[cfg(test)]
    pub(crate) fn of_trace(game: impl Game, options: SearchOptions, trace: Trace) -> Self {
        Self::new(Subject::new(game), options, trace)
    }

    /// Another program's search, over the moves that it made.
    pub(crate) fn of_program(
        game: impl Game,
        options: SearchOptions,
        trace: Trace,
        foreign: Box<dyn Foreign>,
    ) -> Self {
        Self {
            foreign: Some(foreign),
            ..Self::new(Subject::new(game), options, trace)
        }
    }

    /// What another program did wrong. Our own searches give `None`.
    pub(crate) fn faults(&self) -> Option<&[Fault]> {
        Some(self.foreign.as_ref()?.faults())
    }

    /// What is known of the search beyond its trace, if another program made it.
    pub(crate) fn foreign(&self) -> Option<&dyn Foreign> {
        self.foreign.as_deref()
    }

    /// The verdict on another program, with its causes.
    pub(crate) fn report(&self, lang: Lang, names: &mut dyn Names) -> Option<Report> {
        Some(self.foreign()?.report(self.context(lang, lang), names))
    }

    /// Whether the node that has this number is a leaf with no value to show.
    pub(crate) fn is_unknown_leaf(&self, id: u32) -> bool {
        if let Some(tree) = self.tree() {
            return tree.is_unknown(id);
        }
        // Another program's calls skip no move, so each has the number of its node.
        let call = NodeIndex::new(id as usize);
        let has_no_value = |foreign: &dyn Foreign| foreign.outcome(call).value.is_none();
        self.foreign().is_some_and(has_no_value) && !self.trace.has_children(call)
    }

    /// What this search had to take on trust.
    pub(crate) fn assumptions(&self, lang: Lang) -> Notices {
        let mut notices = Notices::new();
        if let Some(bounds) = self.options.bounds
            && self.tree().is_none()
            && self.trace.stats().cutoffs > 0
        {
            notices.push(Message::note(lang.bounds_on_trust(bounds)));
        }
        notices.extend(self.variable().and_then(|variable| variable.notice(lang)));
        notices
    }

    pub(crate) fn log_notices(&self, lang: Lang) -> Notices {
        self.foreign
            .as_ref()
            .map(|foreign| foreign.notices(lang))
            .unwrap_or_default()
    }

    /// How a call ended. In our own searches it always returns a value, whose bound holds unless
    /// it is a sample.
    pub(crate) fn outcome(&self, call: NodeIndex) -> CallResult {
        let label = self.trace.label(call);
        match &self.foreign {
            Some(foreign) => foreign.outcome(call),
            None => CallResult {
                has_returned: true,
                value: Some(label.value),
                bound: (label.bound != Bound::Sample).then_some(label.bound),
            },
        }
    }

    fn refuse_a_log(&self) -> Result<()> {
        if self.foreign.is_some() {
            Err(Error::log_is_no_tree())
        } else {
            Ok(())
        }
    }

    fn context(&self, lang: Lang, code_lang: Lang) -> Context<'_> {
        let conventions = self
            .subject
            .conventions(self.options)
            .unwrap_or(self.options.conventions(None));
        let is_won_or_lost = self.subject.info.is_some();
        Context {
            trace: &self.trace,
            conventions,
            lang,
            code_lang,
            is_won_or_lost,
            baseline: self,
            vectors: self.vectors.as_ref(),
            variable: self.variable(),
        }
    }

    /// The root's value, from MAX's point of view.
    ///
    /// After a Monte Carlo search, it is MAX's mean reward, from 0 to 1.
    pub fn value(&self) -> Value {
        let root = self.trace.root();
        mean_for_max(&self.trace, root, self.trace.last_step())
            .unwrap_or(self.trace.label(root).value)
    }

    /// The first move searched that reaches the root's value, or the most visited one.
    ///
    /// A leaf or a chance node has none. A move is named by its label, else by the name of the
    /// state that it leads to, else by its position from 1.
    pub fn best_move(&self) -> Option<String> {
        self.move_to(self.trace.best_child(self.trace.root())?)
    }

    /// Every move of the root that is proved to reach its value, in the order searched.
    ///
    /// Pruning can leave an equally good move unproved, since it learns only a bound on it.
    pub fn best_moves(&self) -> Vec<String> {
        let trace = &self.trace;
        let root = trace.root();
        let Some(best) = trace.best_child(root) else {
            return Vec::new();
        };
        if self.outcome(root).bound.is_none() {
            return Vec::new();
        }
        let reaches_value = |call: NodeIndex| {
            let label = trace.label(call);
            let may_be_less = label.seen_by(trace.player(root)).bound == Bound::Upper;
            let is_tied = label.value == self.value() && !may_be_less;
            self.outcome(call).bound.is_some() && (call == best || is_tied)
        };
        let calls = trace.children(root);
        let names = self.root_move_names();
        calls
            .into_iter()
            .filter(|&call| reaches_value(call))
            .map(|call| names[trace.move_index(call)].clone())
            .collect()
    }

    /// The best line of play, down to a leaf or a chance node.
    pub fn principal_variation(&self) -> Vec<String> {
        let trace = &self.trace;
        let root = trace.root();
        // Another game's keys may join positions, such as mirror images, whose moves differ.
        let has_same_moves = self.subject.tree.is_some() || self.subject.info.is_some();
        let calls = if has_same_moves {
            trace.whole_best_line(root)
        } else {
            trace.best_line(root).collect()
        };
        let line: Vec<usize> = calls
            .into_iter()
            .map(|call| trace.move_index(call))
            .collect();
        let (moves, _) = replay::play_line(self.start(), &line);
        moves
    }

    /// The iterations of deepening. Without deepening there are none.
    pub(crate) fn iterations(&self) -> Vec<Iteration> {
        if !self.options.deepen {
            return Vec::new();
        }
        let trace = &self.trace;
        let conventions = self.options.conventions(None);
        let iteration = |(number, &root): (usize, &NodeIndex)| Iteration {
            depth: conventions.depth_of(number),
            value: trace.label(root).value,
            best_move: trace.best_child(root).and_then(|best| self.move_to(best)),
            leaves: trace.leaves_under(root),
        };
        trace.roots().iter().enumerate().map(iteration).collect()
    }

    /// The depth limit that holds at a step, which under deepening is the running iteration's.
    pub(crate) fn depth_limit_at(&self, step: u32) -> Option<u32> {
        if !self.options.deepen {
            return self.options.depth;
        }
        let iteration = self.trace.iteration_at(step);
        Some(self.options.conventions(None).depth_of(iteration))
    }

    /// What a call returned to each player, if each has a utility of its own.
    pub(crate) fn utilities(&self, call: NodeIndex) -> Option<&[Value]> {
        Some(self.vectors.as_ref()?.returned(call))
    }

    /// The leaves' utilities, if each player has its own.
    pub(crate) fn leaf_vectors(&self) -> Option<&Vectors> {
        self.subject.vectors.as_deref()
    }

    pub(crate) fn variable(&self) -> Option<&Variable> {
        self.variable.as_ref()
    }

    pub(crate) fn root_move_names(&self) -> Vec<String> {
        let moves = self.start().moves();
        (0..moves.count())
            .map(|place| replay::move_name(moves.label(place), &*moves.play(place), place))
            .collect()
    }

    /// The move that leads to a call, named as in [`Search::best_move`]. The root has none.
    ///
    /// # Panics
    /// If `call` is not a node of [`Trace::graph`].
    pub fn move_to(&self, call: NodeIndex) -> Option<String> {
        let (mut moves, _) = replay::play_line(self.start(), &self.trace.places(call));
        moves.pop()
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

    pub(crate) fn game_goal(&self, lang: Lang) -> Option<&str> {
        Some(self.subject.goal.as_ref()?.get(lang))
    }

    /// What a built-in game's estimate counts and what a win is worth, if the search has a limit.
    pub(crate) fn game_scores(&self, lang: Lang) -> Option<&str> {
        if !self.options.uses_estimates() {
            return None;
        }
        Some(self.subject.scores.as_ref()?.get(lang))
    }

    /// How many leaves there are, where that is known without searching them all.
    pub(crate) fn leaf_count(&self) -> Option<u32> {
        if self.options.uses_estimates() || self.foreign.is_some() {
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

impl Baseline for Search {
    fn leaves_in_given_order(&self) -> &[u32] {
        self.baseline.get_or_init(|| {
            let given = self.again(
                SearchOptions {
                    order: Order::Given,
                    ..self.options
                },
                &|_| {},
            );
            given
                .iter()
                .flat_map(Self::iterations)
                .map(|iteration| iteration.leaves)
                .collect()
        })
    }
}
