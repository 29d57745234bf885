//! The outcomes of a chance node that has a window, and what they allow it to be worth.

use petgraph::graph::NodeIndex;

use super::Interval;
use crate::value::Value;

/// One outcome, as its chance node took it in.
#[derive(Clone, Copy)]
pub(crate) struct Weighing {
    pub outcome: NodeIndex,
    pub probability: Value,
    /// The probability of all the outcomes that come after it.
    pub rest: Value,
    /// Where the chance node's value must lie, once it has received this outcome.
    pub allowed: Interval,
}

impl Interval {
    /// This sum with one more term: some value of `term`, times its probability.
    ///
    /// An end that cannot be worked out, such as ∞ − ∞, is left infinite, which claims nothing.
    pub fn plus_weighted(self, probability: Value, term: Self) -> Self {
        let add = |sum: Value, value: Value| sum.checked_add(value.weighted(probability)?);
        Self {
            low: add(self.low, term.low).unwrap_or(Value::NEG_INFINITY),
            high: add(self.high, term.high).unwrap_or(Value::INFINITY),
        }
    }

    /// What a weighted sum can come to, if the terms still to come weigh `rest` and lie in `range`.
    pub fn with_rest(self, rest: Value, range: Self) -> Self {
        self.plus_weighted(rest, range).within(range)
    }
}
