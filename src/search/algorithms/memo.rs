//! A transposition table, which any of the four classic searches can look in before it searches a
//! position.

use std::collections::HashMap;

use petgraph::graph::NodeIndex;

use crate::game::Player;
use crate::search::Ties;
use crate::trace::{Bound, Label, Window};

/// All that a position's value depends on.
///
/// A table may hold millions of these. A `u128` would be aligned to 16 bytes and pad every row, so
/// the game's key is kept as its bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    pub position: [u8; 16],
    pub player: Player,
    pub depth_left: Option<u32>,
}

/// The call that searched a position. The trace knows what it returned, which may be a mere bound.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub call: NodeIndex,
    /// Whether an estimate was read on the way to its value.
    pub is_estimate: bool,
}

pub(crate) type Table = HashMap<Key, Entry>;

/// Whether an entry answers a call. It must be exact, or a bound outside the call's window.
pub(crate) fn settles(entry: Label, window: Window, ties: Ties) -> bool {
    match entry.bound {
        Bound::Lower => ties.reaches(entry.value, window.beta),
        Bound::Upper => ties.reaches(window.alpha, entry.value),
        Bound::Exact | Bound::Sample => true,
    }
}
