//! Values that depend on x.

use super::numbers::{Numbers, Spot};
use crate::value::Value;

/// The function that is `low` up to x = low, then x itself, and `high` from x = high.
///
/// A number is one, with both ends equal, and so is x. The greater and the lesser of two ramps are
/// ramps too. So every value, α and β of a search without chance is one, however large the tree.
#[derive(Clone, Copy)]
pub(super) struct Ramp {
    pub low: Value,
    pub high: Value,
}

impl Ramp {
    pub fn flat(value: Value) -> Self {
        Self {
            low: value,
            high: value,
        }
    }

    pub fn is_flat(self) -> bool {
        self.low == self.high
    }

    pub fn max(self, other: Self) -> Self {
        Self {
            low: self.low.max(other.low),
            high: self.high.max(other.high),
        }
    }

    pub fn min(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.min(other.high),
        }
    }

    pub fn at(self, x: Spot) -> Spot {
        x.clamp(Spot::at(self.low), Spot::at(self.high))
    }

    /// The values of x, among these, for which this ramp and another pass a comparison.
    pub fn compare(
        self,
        other: Self,
        among: &Numbers,
        passes: impl Fn(Spot, Spot) -> bool,
    ) -> Numbers {
        let test = |x: Spot| passes(self.at(x), other.at(x));
        if self.is_flat() && other.is_flat() {
            return among.passing(&[], test);
        }
        let mut corners = [self.low, self.high, other.low, other.high];
        corners.sort_unstable();
        let mut turning_points = corners.map(|corner| [Spot::at(corner), Spot::above(corner)]);
        // Two equal corners would put a number after the one just above it.
        turning_points.as_flattened_mut().sort_unstable();
        among.passing(turning_points.as_flattened(), test)
    }
}
