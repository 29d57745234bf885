//! A maxⁿ search, and how it writes its vectors.

use std::ops::Range;

use petgraph::graph::NodeIndex;

use crate::lang::Lang;
use crate::search::Order;
use crate::search::call_vectors::CallVectors;
use crate::trace::{Event, Trace};
use crate::value::Value;

pub(super) struct MaxN<'a> {
    pub trace: &'a Trace,
    pub vectors: &'a CallVectors,
    pub order: Order,
    pub lang: Lang,
    pub code_lang: Lang,
    /// What stands between two utilities.
    pub separator: &'static str,
}

/// A comma, unless some utility has a decimal comma of its own.
pub(super) fn separator(vectors: &CallVectors, lang: Lang) -> &'static str {
    let has_comma =
        |utility: &Value| utility.as_integer().is_none() && lang.value(*utility).contains(',');
    if vectors.leaves.all_utilities().iter().any(has_comma) {
        " ; "
    } else {
        ", "
    }
}

impl MaxN<'_> {
    /// Who moves at a call, counting the players from 0.
    pub fn mover(&self, call: NodeIndex) -> usize {
        let depth = self.trace.path(call).len() - 1;
        self.vectors.leaves.mover_at(depth)
    }

    /// A vector as it is written, such as `(1, 2, 6)`.
    pub fn text(&self, vector: &[Value]) -> String {
        let utilities: Vec<String> = vector.iter().map(|&value| self.lang.value(value)).collect();
        format!("({})", utilities.join(self.separator))
    }

    /// The bytes of a vector's text that are one player's utility.
    pub fn part_of(&self, vector: &[Value], player: usize) -> Range<usize> {
        let length = |utility: &Value| self.lang.value(*utility).len();
        let earlier: usize = vector[..player].iter().map(length).sum();
        let start = "(".len() + earlier + player * self.separator.len();
        start..start + length(&vector[player])
    }

    pub fn returned_text(&self, call: NodeIndex) -> String {
        self.text(self.vectors.returned(call))
    }

    /// The running call's v at a step from 1. It has none until it has received a child.
    pub fn v_at(&self, step: u32) -> Option<&[Value]> {
        match self.trace.event(step) {
            (Event::Called, _) => None,
            (Event::Received, child) => Some(self.vectors.held_after(child)),
            (_, call) => Some(self.vectors.returned(call)),
        }
    }
}
