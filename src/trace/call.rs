//! What is kept of one call.

use super::packed::Packed;
use super::{Bound, Label, Window};
use crate::game::Player;
use crate::value::Value;

/// One call of the search: a node of [`Trace::graph`](crate::Trace::graph). Ask the trace about it.
#[derive(Debug)]
pub struct Call {
    pub(crate) called_at: u32,
    pub(crate) returned_at: u32,
    pub(crate) player: Player,
    pub(crate) ending: Ending,
    /// Whether the caller's v came from this call, when it was received.
    pub(crate) improved: bool,
    /// How many leaves were read before it started.
    pub(super) leaves_before: u32,
    pub(super) value: Packed,
    pub(super) bound: Bound,
    // These three are the caller's v and label, once it has received this call's value.
    pub(super) caller_v: Packed,
    pub(super) caller_value: Packed,
    pub(super) caller_bound: Option<Bound>,
}

/// Why a call returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Terminal,
    DepthLimit,
    AllMovesTried,
    /// The cut test held, whether or not a move was left to skip.
    Stopped,
    /// The transposition table answered, with a value that may rest on an estimate.
    Recalled {
        is_estimate: bool,
    },
}

impl Ending {
    pub fn is_estimate(self) -> bool {
        matches!(
            self,
            Self::DepthLimit | Self::Recalled { is_estimate: true }
        )
    }
}

/// A call's variables at some step, from MAX's point of view.
#[derive(Clone, Copy)]
pub(crate) struct Locals {
    pub v: Value,
    pub window: Window,
    /// What the leaves read so far prove about the node.
    pub label: Option<Label>,
}

impl Call {
    /// Whether it returned at once, as a call that the table answers does too.
    pub(crate) fn is_leaf(&self) -> bool {
        self.called_at == self.returned_at
    }

    pub(crate) fn received_at(&self) -> u32 {
        self.returned_at + 1
    }

    pub(crate) fn is_running(&self, step: u32) -> bool {
        (self.called_at..=self.returned_at).contains(&step)
    }
}

/// The v that a call starts from.
pub(crate) fn initial_v(player: Player) -> Value {
    match player {
        Player::Chance => Value::ZERO,
        _ => player.signed(Value::NEG_INFINITY),
    }
}
