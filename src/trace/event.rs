//! What happens at a step, and the counts that follow.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::choice::UnknownName;

/// What happens at one step.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Event {
    /// An inner node is called.
    Called,
    /// A leaf is called, and returns its utility or its estimate at once.
    #[strum(serialize = "leaf")]
    LeafRead,
    /// The value of this call reaches its caller.
    Received,
    /// This call skips its remaining moves.
    Cut,
    /// An inner node returns.
    Returned,
    /// The search ends, or one iteration of deepening does, and the root's move is chosen.
    Chosen,
    /// A call is answered from the transposition table, and returns at once.
    #[strum(serialize = "hit")]
    TableHit,
    /// Monte Carlo: the selection comes to this node.
    Selected,
    /// Monte Carlo: this node is added to the tree.
    Expanded,
    /// Monte Carlo: the game is played out from this node.
    #[strum(serialize = "playout")]
    PlayedOut,
    /// Monte Carlo: the result is added to this node, and to all above it.
    #[strum(serialize = "backup")]
    BackedUp,
}

impl Event {
    /// Whether the call has a value to give at this event.
    pub(crate) fn has_value(self) -> bool {
        !matches!(
            self,
            Self::Called | Self::Cut | Self::Selected | Self::Expanded
        )
    }

    pub(crate) fn ends_iteration(self) -> bool {
        matches!(self, Self::BackedUp | Self::Chosen)
    }
}

/// How much work a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Every call, the root's and the leaves' too.
    pub calls: u32,
    /// Calls that returned a utility or an estimate; or playouts.
    pub leaves: u32,
    /// Cuts that skipped at least one move.
    pub cutoffs: u32,
    /// Events.
    pub steps: u32,
    /// Calls that the transposition table answered. They are not leaves.
    pub table_hits: u32,
}
