//! The interval that the leaves read by any step prove for any call.

use petgraph::graph::NodeIndex;

use super::{Interval, Trace, initial_v};
use crate::game::Player;

pub(crate) struct Proof<'a> {
    trace: &'a Trace,
    /// Each call's interval once it has returned.
    returned: Vec<Interval>,
}

impl<'a> Proof<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        let mut proof = Self {
            trace,
            returned: vec![Interval::UNKNOWN; trace.graph().node_count()],
        };
        // Children come after their parent, so going backward finds them ready.
        for call in trace.graph().node_indices().rev() {
            let record = trace.call(call);
            let is_choice = !record.is_leaf() && record.player != Player::Chance;
            proof.returned[call.index()] = if is_choice {
                proof.of_children(call, record.returned_at)
            } else {
                Interval::of(trace.label(call))
            };
        }
        proof
    }

    pub fn at(&self, call: NodeIndex, step: u32) -> Interval {
        let record = self.trace.call(call);
        if record.returned_at <= step {
            self.returned[call.index()]
        } else if step < record.called_at || record.player == Player::Chance {
            Interval::UNKNOWN
        } else {
            self.of_children(call, step)
        }
    }

    fn of_children(&self, call: NodeIndex, step: u32) -> Interval {
        let player = self.trace.player(call);
        let mut best = Interval::point(initial_v(player));
        for child in self.trace.children(call) {
            best = best.choose(self.at(child, step), player);
        }
        if self.trace.cut(call).is_some() {
            best = best.choose(Interval::UNKNOWN, player);
        }
        best
    }
}
