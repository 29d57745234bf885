//! The algorithms, a file each, and [`Search`], which runs one and keeps its trace.

mod alphabeta;
mod chance;
mod faults;
mod halt;
mod minimax;
mod negamax;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::rc::Rc;

use petgraph::graph::NodeIndex;

use crate::error::Result;
use crate::game::replay::{self, Position};
use crate::game::{Game, Tree};
use crate::options::{Algorithm, Order, SearchOptions};
use crate::trace::{self, Progress, Recorder, Solution, Trace};
use crate::value::Value;

/// A finished search, with the game that it ran on.
pub struct Search {
    pub(crate) options: SearchOptions,
    pub(crate) start: Rc<dyn Position>,
    trace: Trace,
    record: Record,
    solution: OnceCell<Solution>,
}

/// Records a search of the game, whose type is no longer known.
type Record = Rc<dyn Fn(SearchOptions, Option<&Solution>, Progress) -> Result<Trace>>;

impl Search {
    /// Searches `game` from its initial state, recording every call.
    ///
    /// # Errors
    /// If the search passes a limit, or the game lacks something that the
    /// options need, such as an estimate at the depth limit.
    pub fn run(game: impl Game, options: &SearchOptions) -> Result<Self> {
        Self::run_reporting(game, *options, &|_| {})
    }

    pub(crate) fn run_reporting<G: Game>(game: G, options: SearchOptions, progress: Progress) -> Result<Self> {
        let game = Rc::new(game);
        let start = replay::start(game.clone());
        let record: Record = Rc::new(move |options, solution, progress| record(&game, options, solution, progress));
        Self::recorded(start, record, options, progress)
    }

    /// The same game under other options.
    pub(crate) fn again(&self, options: SearchOptions, progress: Progress) -> Result<Self> {
        Self::recorded(self.start.clone(), self.record.clone(), options, progress)
    }

    fn recorded(start: Rc<dyn Position>, record: Record, options: SearchOptions, progress: Progress) -> Result<Self> {
        let mut search = Self { options, start, trace: Trace::empty(), record, solution: OnceCell::new() };
        if let Some(tree) = search.tree().filter(|_| options.algorithm.negates()) {
            halt::check_alternation(tree, options.depth)?;
        }
        let solution = options.order.sorts().then(|| search.solution(progress)).transpose()?;
        search.trace = (search.record)(options, solution, progress)?;
        Ok(search)
    }

    /// The root's value, from MAX's point of view.
    pub fn value(&self) -> Value {
        self.trace.label(trace::root()).value
    }

    /// The first move searched that reaches the root's value. A leaf or a chance node has none.
    ///
    /// A move is named by its label, else the name of the state it leads to, else its position from 1.
    pub fn best_move(&self) -> Option<String> {
        self.principal_variation().into_iter().next()
    }

    /// The best line of play, down to a leaf or a chance node.
    pub fn principal_variation(&self) -> Vec<String> {
        replay_calls(&self.start, &self.trace, self.trace.best_line(trace::root())).0
    }

    /// Every call and every event.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub(crate) fn tree(&self) -> Option<&Tree> {
        Some(self.start.written()?.0)
    }

    /// Every node's true value, which costs one plain minimax.
    pub(crate) fn solution(&self, progress: Progress) -> Result<&Solution> {
        if let Some(solution) = self.solution.get() {
            return Ok(solution);
        }
        let plain = SearchOptions { algorithm: Algorithm::Minimax, order: Order::Given, ..self.options };
        let solution = Solution::new(&(self.record)(plain, None, progress)?);
        Ok(self.solution.get_or_init(|| solution))
    }
}

fn record<G: Game>(
    game: &Rc<G>,
    options: SearchOptions,
    solution: Option<&Solution>,
    progress: Progress,
) -> Result<Trace> {
    let decision = match options.algorithm {
        Algorithm::Minimax => minimax::decision_minimax,
        Algorithm::AlphaBeta => alphabeta::decision_alpha_beta,
        Algorithm::Negamax => negamax::decision_negamax,
        Algorithm::NegamaxAlphaBeta => negamax::decision_negamax_alpha_beta,
    };
    let mut recorder = Recorder::new(&**game, options, solution, progress);
    let outcome = decision(&mut recorder, &game.initial_state());
    let (trace, last_call) = recorder.finish();
    let Err(halt) = outcome else {
        return Ok(trace);
    };
    let (moves, position) =
        replay_calls(&replay::start(game.clone()), &trace, trace.path(last_call).into_iter().skip(1));
    Err(halt::explain(halt, &moves, &*position, options))
}

/// Plays the moves that lead to each of these calls in turn. Gives their names, and the last position.
fn replay_calls(
    start: &Rc<dyn Position>,
    trace: &Trace,
    calls: impl Iterator<Item = NodeIndex>,
) -> (Vec<String>, Rc<dyn Position>) {
    let mut position = start.clone();
    let mut names = Vec::new();
    for call in calls {
        let (moves, index) = (position.moves(), trace.move_index(call));
        position = moves.play(index);
        names.push(move_name(moves.label(index), &*position, index));
    }
    (names, position)
}

/// A move's label, else the given name of the node that it leads to, else its position from 1.
pub(crate) fn move_name(label: Option<String>, reached: &dyn Position, index: usize) -> String {
    label.or_else(|| reached.name()).unwrap_or_else(|| (index + 1).to_string())
}
