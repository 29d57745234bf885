//! Every node's true minimax value, for `--order best|worst` and `--true-values`.

use super::Trace;
use crate::game::tree::children_in_preorder;
use crate::value::Value;

/// The whole tree down to the depth limit, numbered in preorder in the game's own order of moves.
pub(crate) struct Solution {
    values: Vec<Value>,
    ends: Vec<u32>,
}

impl Solution {
    /// From the trace of a plain minimax in the given order.
    pub fn new(trace: &Trace) -> Self {
        let calls = || trace.graph().node_indices();
        Self {
            values: calls().map(|call| trace.label(call).value).collect(),
            ends: calls()
                .map(|call| call.index() as u32 + trace.calls_under(call))
                .collect(),
        }
    }

    pub fn value(&self, node: u32) -> Value {
        self.values[node as usize]
    }

    pub fn children(&self, node: u32) -> impl Iterator<Item = u32> {
        children_in_preorder(node, |node| self.ends[node as usize])
    }
}
