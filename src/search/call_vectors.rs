//! The vector of each call of a maxⁿ search. The trace has only the first player's utilities.

use std::rc::Rc;

use petgraph::graph::NodeIndex;

use crate::game::Tree;
use crate::game::vectors::Vectors;
use crate::trace::Trace;
use crate::value::Value;

/// Every vector of the search is some leaf's, so a leaf's number stands for it.
pub(crate) struct CallVectors {
    pub leaves: Rc<Vectors>,
    /// For each call, the leaf whose vector it returns.
    returned: Vec<u32>,
    /// For each call, the leaf whose vector its caller holds once it has received the call's.
    held_after: Vec<u32>,
}

impl CallVectors {
    pub(super) fn new(tree: &Tree, leaves: Rc<Vectors>, trace: &Trace) -> Self {
        let calls = trace.graph().node_indices();

        // Each call starts with its own node, which is right for the leaves.
        let mut returned = vec![0; calls.len()];
        for call in calls.clone() {
            let nodes: Vec<u32> = tree.children(returned[call.index()]).collect();
            for child in trace.children(call) {
                returned[child.index()] = nodes[trace.move_index(child)];
            }
        }

        // Children come after their parent, so going backward finds them ready.
        let mut held_after = vec![0; calls.len()];
        for call in calls.rev() {
            for child in trace.children(call) {
                if trace.call(child).improved {
                    returned[call.index()] = returned[child.index()];
                }
                held_after[child.index()] = returned[call.index()];
            }
        }
        Self {
            leaves,
            returned,
            held_after,
        }
    }

    pub fn returned(&self, call: NodeIndex) -> &[Value] {
        self.leaves.of(self.returned[call.index()])
    }

    /// The v of a call's caller, once it has received the call's vector.
    pub fn held_after(&self, call: NodeIndex) -> &[Value] {
        self.leaves.of(self.held_after[call.index()])
    }
}
