//! Values as JSON numbers, or as strings where a number would lose digits.

use petgraph::graph::NodeIndex;
use serde::{Serialize, Serializer};
use serde_json::{Value as Json, json};

use crate::search::Search;
use crate::value::Value;

/// A double holds every whole number up to this one.
const LARGEST_SAFE_INTEGER: i64 = 1 << 53;
/// A double gives back any decimal of this many significant digits.
const SAFE_DIGITS: usize = 15;

/// A number where a reader that uses doubles gets it back digit for digit, or else a string.
pub(super) struct Exact(pub Value);

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(integer) = self.0.as_integer()
            && integer.abs() <= LARGEST_SAFE_INTEGER
        {
            return serializer.serialize_i64(integer);
        }
        match short_decimal(self.0) {
            Some(decimal) => serializer.serialize_f64(decimal),
            None => serializer.collect_str(&self.0),
        }
    }
}

fn short_decimal(value: Value) -> Option<f64> {
    let text = value.decimal()?;
    let significant = text.trim_start_matches(['-', '0', '.']);
    let digits = significant.bytes().filter(u8::is_ascii_digit).count();
    if digits > SAFE_DIGITS {
        return None;
    }
    text.parse().ok()
}

/// Means and wins are statistics, so they are plain numbers even where that rounds them.
pub(super) fn approximate(value: Value) -> Json {
    match value.as_integer() {
        Some(integer) => integer.into(),
        None => value.to_f64().into(),
    }
}

/// What a call returned. For a sampled node it is MAX's mean reward.
pub(super) fn value_of(search: &Search, call: NodeIndex) -> Json {
    match search.mean_reward(call) {
        Some(mean) => approximate(mean),
        None => json!(search.outcome(call).value.map(Exact)),
    }
}

/// What a call returned to each player, if each has a utility of its own.
pub(super) fn utilities_of(search: &Search, call: NodeIndex) -> Option<Vec<Exact>> {
    let utilities = search.utilities(call)?;
    Some(utilities.iter().copied().map(Exact).collect())
}
