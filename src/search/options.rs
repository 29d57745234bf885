//! Which search runs, and under which conventions.

use super::{Algorithm, Conventions, Fail, Order, Playout, Ties, Update};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::limits;
use crate::value::Value;

/// How to search. Start from `SearchOptions::default()` and set fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchOptions {
    /// Which search runs.
    pub algorithm: Algorithm,
    /// Stop this many edges below the root, and use the game's estimate there.
    pub depth: Option<u32>,
    /// Whether equality cuts.
    pub ties: Ties,
    /// Whether returned values are clamped.
    pub fail: Fail,
    /// Whether α or β is updated before the cut test.
    pub update: Update,
    /// The order of moves.
    pub order: Order,
    /// The search fails rather than make more calls than this.
    pub max_calls: u32,
    /// Keep a transposition table. The game must give a [`key`](crate::Game::key).
    pub memo: bool,
    /// Search to depth 1, 2, … up to `depth`, or until no estimate is needed.
    pub deepen: bool,
    /// Monte Carlo: how many iterations, from 1.
    pub iterations: u32,
    /// Monte Carlo: the C of UCB1, from 0.
    pub exploration: Value,
    /// Monte Carlo: how games are played out.
    pub playout: Playout,
    /// Monte Carlo: the same seed gives the same search, on every platform and in every release.
    pub seed: u64,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::default(),
            depth: None,
            ties: Ties::default(),
            fail: Fail::default(),
            update: Update::default(),
            order: Order::default(),
            max_calls: limits::DEFAULT_CALLS,
            memo: false,
            deepen: false,
            iterations: 50,
            exploration: Value::ratio(7, 5).unwrap_or(Value::ONE),
            playout: Playout::default(),
            seed: 0,
        }
    }
}

impl SearchOptions {
    pub(super) fn conventions(self, leaf_range: Option<[Value; 2]>) -> Conventions {
        let Self {
            depth,
            ties,
            fail,
            update,
            order,
            max_calls,
            memo,
            deepen,
            ..
        } = self;
        let Self {
            iterations,
            exploration,
            playout,
            seed,
            ..
        } = self;
        Conventions {
            depth,
            ties,
            fail,
            update,
            order,
            max_calls,
            memo,
            deepen,
            iterations,
            exploration,
            playout,
            seed,
            leaf_range,
        }
    }

    /// Whether estimates may be read, so that a win must be worth more than any of them.
    pub(crate) fn uses_estimates(self) -> bool {
        self.depth.is_some() || self.deepen
    }

    /// Refuses anything but the one plain descent that an exercise or a log is checked against.
    pub(crate) fn check_gradable(self) -> Result<()> {
        let given = [
            ("-a mcts", self.algorithm.about().samples),
            ("--memo", self.memo),
            ("--deepen", self.deepen),
        ];
        first_given(given).map_or(Ok(()), |flag| Err(Error::cannot_be_graded(flag)))
    }

    /// Refuses an option that the search would have to ignore.
    pub(super) fn check(self) -> Result<()> {
        let default = Self::default();
        let classic = first_given([
            ("--depth", self.depth.is_some()),
            ("--ties", self.ties != default.ties),
            ("--fail", self.fail != default.fail),
            ("--update", self.update != default.update),
            ("--order", self.order != default.order),
            ("--memo", self.memo),
            ("--deepen", self.deepen),
        ]);
        let sampling = first_given([
            ("--iterations", self.iterations != default.iterations),
            ("--exploration", self.exploration != default.exploration),
            ("--playout", self.playout != default.playout),
            ("--seed", self.seed != default.seed),
        ]);
        match (self.algorithm.about().samples, classic, sampling) {
            (true, Some(flag), _) => Err(Error::not_for_sampling(flag)),
            (false, _, Some(flag)) => Err(Error::only_for_sampling(flag, self.algorithm.name())),
            _ if self.order == Order::Previous && !self.deepen => {
                Err(Error::no_previous_iteration())
            }
            _ if self.iterations == 0 => Err(Error::no_iterations()),
            _ if self.exploration < Value::ZERO || !self.exploration.is_finite() => {
                Err(Error::bad_exploration(self.exploration))
            }
            _ => Ok(()),
        }
    }
}

fn first_given<const N: usize>(flags: [(&'static str, bool); N]) -> Option<&'static str> {
    flags
        .into_iter()
        .find_map(|(flag, is_given)| is_given.then_some(flag))
}
