//! The interval that the leaves read by any step prove for any call.

use petgraph::graph::NodeIndex;

use super::{Interval, Trace, initial_v};
use crate::game::Player;

pub(crate) struct Proof<'a> {
    trace: &'a Trace,
    /// By call, once it has returned.
    returned: Vec<Interval>,
}

impl<'a> Proof<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        let mut proof = Self {
            trace,
            returned: vec![Interval::UNKNOWN; trace.graph().node_count()],
        };
        for call in trace.graph().node_indices().rev() {
            let record = trace.call(call);
            proof.returned[call.index()] = match record.is_leaf() || record.player == Player::Chance
            {
                true => Interval::of(trace.label(call)),
                false => proof.of_children(call, record.returned_at),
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
        let children = self
            .trace
            .children(call)
            .into_iter()
            .map(|child| self.at(child, step));
        let skipped = self.trace.cut(call).map(|_| Interval::UNKNOWN);
        children
            .chain(skipped)
            .fold(Interval::point(initial_v(player)), |best, child| {
                best.choose(child, player)
            })
    }
}
