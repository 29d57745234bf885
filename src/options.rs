//! The algorithm and the conventions of a search.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::choice::UnknownName;
use crate::limits;

/// Which search runs. Minimax and alpha-beta also take chance nodes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Algorithm {
    /// Plain minimax, which reads every leaf.
    #[default]
    Minimax,
    /// Minimax with alpha-beta pruning.
    AlphaBeta,
    /// One function for both players, which negates each value on its way up.
    Negamax,
    /// Negamax with alpha-beta pruning.
    #[strum(serialize = "negamax-alphabeta")]
    NegamaxAlphaBeta,
}

impl Algorithm {
    pub(crate) fn title(self) -> crate::lang::Wording {
        ["", ""]
    }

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

/// Whether reaching a bound exactly is enough to cut.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Ties {
    /// Cut when v ≥ β or v ≤ α.
    #[default]
    Cut,
    /// Cut only when v > β or v < α.
    Keep,
}

/// What a call returns when its value falls outside its window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Fail {
    /// v itself.
    #[default]
    Soft,
    /// v clamped to the window that the call was given. Leaves are not clamped.
    Hard,
}

/// The order in which a node's moves are searched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Order {
    /// As the game gives them.
    #[default]
    Given,
    /// Right to left. The drawing stays as it is.
    Reverse,
    /// Best first, by true minimax value. The drawing follows.
    Best,
    /// Worst first, by true minimax value. The drawing follows.
    Worst,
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
