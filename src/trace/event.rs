//! What happens at a step, and the counts that follow.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::choice::UnknownName;

/// What happens at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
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
    /// The search ends, and the root's move is chosen.
    Chosen,
}

/// How much work a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Every call, the root's and the leaves' too.
    pub calls: u32,
    /// Calls that returned a utility or an estimate.
    pub leaves: u32,
    /// Cuts that skipped at least one move.
    pub cutoffs: u32,
    /// Events.
    pub steps: u32,
}
