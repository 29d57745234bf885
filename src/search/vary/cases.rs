//! The ranges of x within which a search does the same thing.

use std::collections::BTreeMap;
use std::ops::Range;

use super::numbers::{Numbers, Spot};
use super::ramp::Ramp;
use super::sweep::{Skip, Swept};
use crate::game::Tree;
use crate::lang::{Lang, phrases};
use crate::trace::Interval;
use crate::value::Value;

phrases! {
    any_value(name)
        = "any {name}"
        | "tout {name}";
}

/// What the root is worth throughout a case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Worth {
    Number(Value),
    Variable,
}

pub(crate) struct Case {
    pub(super) range: Range<Spot>,
    pub worth: Worth,
    /// The node that the best move leads to.
    pub best_child: Option<u32>,
    /// How many leaves are read.
    pub leaves: u32,
}

/// One end of a case's range.
#[derive(Clone, Copy)]
pub(crate) struct End {
    pub value: Value,
    pub is_included: bool,
}

/// The cases, in order of x. Each number is in exactly one, and no two neighbours are alike.
pub(crate) struct Cases {
    pub all: Vec<Case>,
    /// A list for each case could take the square of the tree's size, so they share this one.
    skips: Vec<Skip>,
}

/// The numbers within these bounds. An infinity is not one.
pub(super) fn domain(bounds: Interval) -> Range<Spot> {
    let start = Spot::at(bounds.low).max(Spot::above(Value::NEG_INFINITY));
    let end = Spot::above(bounds.high).min(Spot::at(Value::INFINITY));
    start..end
}

impl Cases {
    pub(super) fn new(swept: Swept, domain: Range<Spot>) -> Self {
        // Each spot where a case starts or the last one ends, with the change in the leaves read.
        let mut changes = BTreeMap::from([(domain.start, 0), (domain.end, 0)]);
        for skip in &swept.skips {
            *changes.entry(skip.range.start).or_default() -= i64::from(skip.leaves);
            *changes.entry(skip.range.end).or_default() += i64::from(skip.leaves);
        }
        let best_children = best_children(&swept, &domain);
        for &start in best_children.keys() {
            changes.entry(start).or_default();
        }
        add_corners(swept.value, &mut changes);

        let mut all = Vec::new();
        let mut leaves = i64::from(swept.leaves);
        for ((&start, change), &end) in changes.iter().zip(changes.keys().skip(1)) {
            leaves += change;
            let best = best_children.range(..=start).next_back();
            all.push(Case {
                range: start..end,
                worth: worth(swept.value, start..end),
                best_child: best.map(|(_, &child)| child),
                leaves: leaves as u32,
            });
        }

        let mut skips = swept.skips;
        skips.sort_by_key(|skip| skip.node);
        Self { all, skips }
    }

    /// The nodes whose own edges are cut in a case, in the order that they are written.
    pub fn cut_off(&self, case: &Case) -> impl Iterator<Item = u32> {
        let x = case.range.start;
        let active = self
            .skips
            .iter()
            .filter(move |skip| skip.range.contains(&x));
        active.map(|skip| skip.node)
    }

    /// Those nodes and all that lie under them, in the same order.
    pub fn pruned(&self, case: &Case, tree: &Tree) -> impl Iterator<Item = u32> {
        self.cut_off(case)
            .flat_map(|node| node..tree.node(node).end)
    }
}

/// The child that the best move leads to, by the spot from which it does.
fn best_children(swept: &Swept, domain: &Range<Spot>) -> BTreeMap<Spot, u32> {
    let mut best = BTreeMap::new();
    let mut undecided = Numbers::of(domain.clone());
    for &(child, returned) in &swept.moves {
        let reaching = returned.compare(swept.value, &undecided, |own, root| own == root);
        best.extend(reaching.ranges().iter().map(|range| (range.start, child)));
        undecided = undecided.without(&reaching);
    }
    best
}

/// Starts a case where the root's value begins to follow x, and one where it stops.
///
/// At such a corner the value is both a number and x, so the corner can go with either neighbour.
/// It goes with the number, unless something else already parts it from that side.
fn add_corners(value: Ramp, changes: &mut BTreeMap<Spot, i64>) {
    if value.is_flat() {
        return;
    }
    if value.low.is_finite() && !changes.contains_key(&Spot::at(value.low)) {
        changes.entry(Spot::above(value.low)).or_default();
    }
    if value.high.is_finite() && !changes.contains_key(&Spot::above(value.high)) {
        changes.entry(Spot::at(value.high)).or_default();
    }
}

fn worth(value: Ramp, range: Range<Spot>) -> Worth {
    let first = value.at(range.start);
    let is_past_ramp = first == Spot::at(value.high);
    let ends_where_it_starts = !first.is_above && range.end <= Spot::above(first.value);
    if is_past_ramp || ends_where_it_starts {
        Worth::Number(first.value)
    } else {
        Worth::Variable
    }
}

impl Case {
    pub fn holds(&self, x: Value) -> bool {
        self.range.contains(&Spot::at(x))
    }

    pub fn from(&self) -> End {
        End {
            value: self.range.start.value,
            is_included: !self.range.start.is_above,
        }
    }

    pub fn to(&self) -> End {
        End {
            value: self.range.end.value,
            is_included: self.range.end.is_above,
        }
    }

    /// Its range as an inequality, such as `3 < x ≤ 5`.
    pub fn text(&self, name: &str, lang: Lang) -> String {
        range_text(&self.range, name, lang)
    }

    /// A number of this case that is easy to work with: a whole one inside it, if there is one.
    ///
    /// It is `None` only if the ends are too large or too close for exact arithmetic.
    pub fn example(&self) -> Option<Value> {
        let from = self.from().value;
        let to = self.to().value;
        let half = Value::ratio(1, 2)?;
        let middle = match (from.is_finite(), to.is_finite()) {
            (true, true) => from.checked_add(to).and_then(|sum| sum.weighted(half)),
            (true, false) => from.checked_add(Value::ONE),
            (false, true) => to.checked_add(-Value::ONE),
            (false, false) => Some(Value::ZERO),
        };
        let whole = middle.and_then(Value::floor).filter(|&whole| whole > from);
        let candidates = [whole, middle, Some(from), Some(to)];
        let mut numbers = candidates.into_iter().flatten();
        numbers.find(|&number| self.holds(number))
    }
}

pub(super) fn range_text(range: &Range<Spot>, name: &str, lang: Lang) -> String {
    let Range { start, end } = range;
    let from = lang.value(start.value);
    let to = lang.value(end.value);
    let before = if start.is_above { "<" } else { "≤" };
    let after = if end.is_above { "≤" } else { "<" };
    match (start.value.is_finite(), end.value.is_finite()) {
        _ if start.value == end.value => format!("{name} = {from}"),
        (true, true) => format!("{from} {before} {name} {after} {to}"),
        (true, false) if start.is_above => format!("{name} > {from}"),
        (true, false) => format!("{name} ≥ {from}"),
        (false, true) => format!("{name} {after} {to}"),
        (false, false) => lang.any_value(name),
    }
}
