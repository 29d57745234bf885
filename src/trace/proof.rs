//! The interval that the leaves read by any step prove for any call.

use petgraph::graph::NodeIndex;

use super::{Interval, Trace, initial_v};
use crate::game::Player;
use crate::value::Value;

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
            let from_children = if record.is_leaf() {
                None
            } else {
                proof.of_children(call, record.returned_at)
            };
            let claimed = Interval::of(trace.label(call)).within(trace.bounds());
            proof.returned[call.index()] = from_children.unwrap_or(claimed);
        }
        proof
    }

    pub fn at(&self, call: NodeIndex, step: u32) -> Interval {
        let record = self.trace.call(call);
        if record.returned_at <= step {
            self.returned[call.index()]
        } else if step < record.called_at {
            self.trace.bounds()
        } else {
            self.of_children(call, step).unwrap_or(self.trace.bounds())
        }
    }

    /// It is `None` for a chance call without a window, of which nothing is known until it returns.
    fn of_children(&self, call: NodeIndex, step: u32) -> Option<Interval> {
        if self.trace.player(call) == Player::Chance {
            self.of_outcomes(call, step)
        } else {
            Some(self.of_moves(call, step))
        }
    }

    fn of_moves(&self, call: NodeIndex, step: u32) -> Interval {
        let player = self.trace.player(call);
        let mut best = Interval::point(initial_v(player));
        for child in self.trace.children(call) {
            best = best.choose(self.at(child, step), player);
        }
        if self.trace.cut(call).is_some() {
            best = best.choose(self.trace.bounds(), player);
        }
        best
    }

    fn of_outcomes(&self, call: NodeIndex, step: u32) -> Option<Interval> {
        let mut sum = Interval::point(Value::ZERO);
        let mut rest = Value::ONE;
        for outcome in self.trace.children(call) {
            let weighing = self.trace.weighing(outcome)?;
            sum = sum.plus_weighted(weighing.probability, self.at(outcome, step));
            rest = weighing.rest;
        }
        Some(sum.with_rest(rest, self.trace.bounds()))
    }
}
