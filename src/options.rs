//! The algorithm and the conventions of a search.

use crate::choice::choice;
use crate::limits;

choice! {
    /// Which search runs. Minimax and alpha-beta also take chance nodes.
    #[derive(Default)]
    pub enum Algorithm {
        /// Plain minimax, which reads every leaf.
        #[default]
        Minimax = "minimax",
        /// Minimax with alpha-beta pruning.
        AlphaBeta = "alphabeta",
        /// One function for both players, which negates each value on its way up.
        Negamax = "negamax",
        /// Negamax with alpha-beta pruning.
        NegamaxAlphaBeta = "negamax-alphabeta",
    }
}

impl Algorithm {
    pub(crate) fn prunes(self) -> bool {
        matches!(self, Self::AlphaBeta | Self::NegamaxAlphaBeta)
    }

    pub(crate) fn negates(self) -> bool {
        matches!(self, Self::Negamax | Self::NegamaxAlphaBeta)
    }

    /// The algorithm of the same family that prunes, or does not.
    pub(crate) fn with_pruning(self, prunes: bool) -> Self {
        match (self.negates(), prunes) {
            (false, false) => Self::Minimax,
            (false, true) => Self::AlphaBeta,
            (true, false) => Self::Negamax,
            (true, true) => Self::NegamaxAlphaBeta,
        }
    }
}

choice! {
    /// Whether reaching a bound exactly is enough to cut.
    #[derive(Default)]
    pub enum Ties {
        /// Cut when v ≥ β or v ≤ α.
        #[default]
        Cut = "cut",
        /// Cut only when v > β or v < α.
        Keep = "keep",
    }
}

choice! {
    /// What a call returns when its value falls outside its window.
    #[derive(Default)]
    pub enum Fail {
        /// v itself.
        #[default]
        Soft = "soft",
        /// v clamped to the window that the call was given. Leaves are not clamped.
        Hard = "hard",
    }
}

choice! {
    /// The order in which a node's moves are searched.
    #[derive(Default)]
    pub enum Order {
        /// As the game gives them.
        #[default]
        Given = "given",
        /// Right to left. The drawing stays as it is.
        Reverse = "reverse",
        /// Best first, by true minimax value. The drawing follows.
        Best = "best",
        /// Worst first, by true minimax value. The drawing follows.
        Worst = "worst",
    }
}

impl Order {
    pub(crate) fn sorts(self) -> bool {
        matches!(self, Self::Best | Self::Worst)
    }
}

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
            order: Order::default(),
            max_calls: limits::DEFAULT_CALLS,
        }
    }
}
