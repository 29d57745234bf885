//! A transposition table, which any of the four classic searches can look in before it searches a
//! position.

use std::collections::HashMap;

use petgraph::graph::NodeIndex;

use crate::game::Player;
use crate::search::Ties;
use crate::trace::{Bound, Label, Window};

/// All that a position's value depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    pub position: u128,
    pub player: Player,
    pub depth_left: Option<u32>,
}

/// What a call returned, for MAX. After a cut, that is only a bound.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub label: Label,
    pub call: NodeIndex,
    /// Whether an estimate was read on the way to it.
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
