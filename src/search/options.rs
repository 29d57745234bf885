//! Which search runs, and under which conventions.

use super::{Algorithm, Conventions, Fail, Order, Ties, Update};
use crate::limits;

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
        }
    }
}

impl SearchOptions {
    pub(super) fn conventions(self) -> Conventions {
        let Self { depth, ties, fail, update, order, max_calls, .. } = self;
        Conventions { depth, ties, fail, update, order, max_calls }
    }
}
