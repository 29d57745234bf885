//! Sets of numbers, made of ranges whose ends may be open or closed.

use std::ops::Range;

use smallvec::SmallVec;

use crate::value::Value;

/// A number, or one just above it. With these, any range of numbers is half-open:
/// 3 < x ≤ 5 runs from just above 3 up to, but without, just above 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    pub value: Value,
    pub is_above: bool,
}

impl Spot {
    pub fn at(value: Value) -> Self {
        Self {
            value,
            is_above: false,
        }
    }

    pub fn above(value: Value) -> Self {
        Self {
            value,
            is_above: true,
        }
    }
}

/// Its ranges are in order, and none touches the next. The sets of a search seldom need over two.
#[derive(Clone, Default)]
pub(super) struct Numbers(SmallVec<[Range<Spot>; 2]>);

impl Numbers {
    pub fn of(range: Range<Spot>) -> Self {
        let mut numbers = Self::default();
        numbers.add(range);
        numbers
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn ranges(&self) -> &[Range<Spot>] {
        &self.0
    }

    /// Adds a range that lies above all the others.
    fn add(&mut self, range: Range<Spot>) {
        match self.0.last_mut() {
            _ if range.is_empty() => {}
            Some(last) if last.end == range.start => last.end = range.end,
            _ => self.0.push(range),
        }
    }

    /// The numbers that pass a test, whose answer can only change at the sorted `turning_points`.
    pub fn passing(&self, turning_points: &[Spot], test: impl Fn(Spot) -> bool) -> Self {
        let mut passing = Self::default();
        for range in &self.0 {
            let inner_ends = turning_points.iter().filter(|spot| range.contains(spot));
            let mut start = range.start;
            for &end in inner_ends.chain([&range.end]) {
                if test(start) {
                    passing.add(start..end);
                }
                start = end;
            }
        }
        passing
    }

    pub fn without(&self, other: &Self) -> Self {
        let ends = other.0.iter().flat_map(|range| [range.start, range.end]);
        let ends: SmallVec<[Spot; 4]> = ends.collect();
        self.passing(&ends, |spot| {
            !other.0.iter().any(|range| range.contains(&spot))
        })
    }
}
