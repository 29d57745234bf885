//! What the whole search says of the values that were not the best child's.

use crate::check::findings::finding::{Finding, Kind};
use crate::check::findings::judged::{Audit, Habit};
use crate::game::Player;
use crate::value::Value;

/// Floats that differ by less than this share of their size are taken as equal.
const ROUNDING: f64 = 1e-9;
/// A slip must give this many different sizes of value before chance is ruled out.
const SIZES_THAT_SETTLE: usize = 3;

/// A rule that a program follows in place of the right one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slip {
    /// The best value starts at this number, and no child beats it.
    StartsAt(Value),
    TakesWorst,
    TakesLast,
    TakesFirst,
    ForgetsSign,
    Adds,
    ReturnsMove,
}

impl Slip {
    /// The slip that gives what each of these calls returned, if one does.
    pub fn behind(audit: &Audit, calls: &[usize]) -> Option<Self> {
        let start = returned(audit, *calls.first()?)?;
        let slips = [
            Self::StartsAt(start),
            Self::TakesWorst,
            Self::TakesLast,
            Self::TakesFirst,
            Self::ForgetsSign,
            Self::Adds,
            Self::ReturnsMove,
        ];
        let explains = |slip: &Self| {
            calls
                .iter()
                .all(|&call| slip.gives(audit, call) == Some(true))
        };
        slips.into_iter().find(explains)
    }

    fn gives(self, audit: &Audit, index: usize) -> Option<bool> {
        let call = &audit.calls[index];
        let value = call.value?;
        let own = call.player.signed(value);
        let received = received(audit, index)?;
        let own_received = || received.iter().map(|&value| call.player.signed(value));
        Some(match self {
            Self::StartsAt(start) => {
                returned(audit, index)? == start && own > own_received().max()?
            }
            Self::TakesWorst => own == own_received().min()?,
            Self::TakesLast => value == *received.last()?,
            Self::TakesFirst => value == received[0],
            Self::ForgetsSign => audit.standard.negates && own == -own_received().min()?,
            Self::Adds => value == Value::total(&received)?,
            Self::ReturnsMove => {
                let text = returned(audit, index)?.to_string();
                let label = |child: usize| audit.run.text(audit.said(child).move_label);
                audit
                    .children(index)
                    .any(|child| label(child) == Some(&text))
            }
        })
    }
}

/// A call's value as the program wrote it.
fn returned(audit: &Audit, index: usize) -> Option<Value> {
    let call = &audit.calls[index];
    Some(audit.standard.side(call.player).signed(call.value?))
}

fn received(audit: &Audit, index: usize) -> Option<Vec<Value>> {
    let children = audit.children(index);
    children.map(|child| audit.calls[child].value).collect()
}

fn is_close(one: f64, other: f64) -> bool {
    (one - other).abs() <= ROUNDING * one.abs().max(other.abs()).max(1.0)
}

/// A chance call must return something between its outcomes. Its odds are not known.
pub(super) fn judge_chance(audit: &mut Audit) {
    for index in 0..audit.calls.len() {
        let call = &audit.calls[index];
        if call.player != Player::Chance || audit.is_leaf(index) {
            continue;
        }
        let (Some(value), Some(outcomes)) = (call.value, received(audit, index)) else {
            continue;
        };

        let total: f64 = outcomes.iter().map(|outcome| outcome.to_f64()).sum();
        if !is_close(value.to_f64(), total / outcomes.len() as f64) {
            audit.note(Habit::WeighsOutcomes);
        }
        let least = outcomes.iter().copied().min().unwrap_or(value);
        let greatest = outcomes.iter().copied().max().unwrap_or(value);
        let expected = value.clamp(least, greatest);
        audit.calls[index].has_own_value = true;
        if expected != value && !is_close(expected.to_f64(), value.to_f64()) {
            audit.add(index, Kind::UnexplainedValue { expected }, false);
        }
    }
}

/// Weighs a recorded search's findings about values together.
pub(super) fn weigh_values(audit: &mut Audit) {
    excuse_large_starts(audit);
    let about_values = audit.findings.iter().filter(|f| f.kind.is_about_value());
    let calls: Vec<usize> = about_values.map(|finding| finding.call).collect();
    if calls.is_empty() {
        return;
    }
    if is_discounted(audit, &calls) {
        return accept_discount(audit, &calls);
    }

    // No option that made no call can leave a value worse than the best child's. The program then
    // changes values on their way up, and one may equal a child's by chance.
    let is_changed = |finding: &Finding| {
        let call = &audit.calls[finding.call];
        let own = |value: Option<Value>| value.map(|value| call.player.signed(value));
        matches!(finding.kind, Kind::UnexplainedValue { .. }) && own(call.value) < own(call.best)
    };
    let changes_values = audit.findings.iter().any(is_changed);
    let is_settled = Slip::behind(audit, &calls).is_some() && has_many_sizes(audit, &calls);
    for finding in &mut audit.findings {
        if let Kind::UnexplainedValue { expected } = finding.kind
            && is_settled
        {
            finding.kind = Kind::WrongValue { expected };
            finding.is_proved = true;
        }
        if changes_values && !is_settled {
            finding.is_proved = false;
        }
    }
}

/// A best value that starts at 1000 stays there if every child is worth +∞, and means the same.
fn excuse_large_starts(audit: &mut Audit) {
    let leaves = (0..audit.calls.len()).filter(|&index| audit.is_leaf(index));
    let values = leaves.filter_map(|leaf| audit.calls[leaf].value);
    let finite = values.filter(|value| value.is_finite());
    let largest = finite.map(|value| value.max(-value)).max();
    let largest = largest.unwrap_or(Value::ZERO);

    let calls = &mut audit.calls;
    let mut has_large_start = false;
    audit.findings.retain(|finding| {
        let call = &mut calls[finding.call];
        let stands_for_infinity = match (call.value, call.best) {
            (Some(value), Some(Value::INFINITY)) => value > largest,
            (Some(value), Some(Value::NEG_INFINITY)) => value < -largest,
            _ => false,
        };
        let is_excused =
            stands_for_infinity && matches!(finding.kind, Kind::UnexplainedValue { .. });
        call.has_own_value |= is_excused;
        has_large_start |= is_excused;
        !is_excused
    });
    if has_large_start {
        let findings = &mut audit.findings;
        findings.retain(|finding| !matches!(finding.kind, Kind::NarrowWindow { .. }));
    }
}

fn has_many_sizes(audit: &Audit, calls: &[usize]) -> bool {
    let values = calls.iter().filter_map(|&call| audit.calls[call].value);
    let mut sizes: Vec<Value> = values.map(|value| value.max(-value)).collect();
    sizes.sort_unstable();
    sizes.dedup();
    sizes.len() >= SIZES_THAT_SETTLE
}

/// Whether these calls all shrink their best value by one factor or by one step, and no call below
/// the root leaves as large a value whole.
fn is_discounted(audit: &Audit, calls: &[usize]) -> bool {
    let mut factors = Vec::new();
    let mut steps = Vec::new();
    let mut smallest = f64::INFINITY;
    for &index in calls {
        let call = &audit.calls[index];
        let (Some(value), Some(best)) = (call.value, call.best) else {
            return false;
        };
        factors.push(value.to_f64() / best.to_f64());
        steps.push(best.to_f64().abs() - value.to_f64().abs());
        smallest = smallest.min(best.to_f64().abs());
    }

    let is_constant = |numbers: &[f64]| numbers.iter().all(|&n| is_close(n, numbers[0]));
    let shrinks = factors.iter().all(|&factor| 0.0 < factor && factor < 1.0);
    let leaves_one_whole = audit.calls[1..].iter().any(|call| {
        let is_large = call
            .best
            .is_some_and(|best| best.to_f64().abs() >= smallest);
        is_large && call.value == call.best
    });
    calls.len() > 1
        && shrinks
        && (is_constant(&factors) || is_constant(&steps))
        && !leaves_one_whole
}

/// The windows of such a program are on another scale at each level, and are not judged.
fn accept_discount(audit: &mut Audit, calls: &[usize]) {
    for &index in calls {
        audit.calls[index].has_own_value = true;
        let best = audit.calls[index].best;
        let is_best = |child: &usize| audit.calls[*child].value == best;
        let source = audit.children(index).find(is_best);
        if let Some(child) = source {
            audit.calls[child].is_kept = true;
        }
    }
    audit.findings.retain(|Finding { kind, .. }| {
        !kind.is_about_value() && !kind.is_about_pruning() && *kind != Kind::EarlyCut
    });
    audit.note(Habit::Discounts);
}

/// A loop may be left once it has the best value that any leaf gives, which is how a win looks
/// where the rules are not known.
pub(super) fn excuse_stops_at_a_win(audit: &mut Audit) {
    if !audit.has(|kind| *kind == Kind::EarlyCut) {
        return;
    }
    let for_max = audit.best_leaf_for(Player::Max);
    let for_min = audit.best_leaf_for(Player::Min);
    let leaves_differ = for_max != for_min.map(|value| -value);

    let calls = &mut audit.calls;
    audit.findings.retain(|finding| {
        let call = &mut calls[finding.call];
        let own = call.best.map(|best| call.player.signed(best));
        let top = if call.player == Player::Min {
            for_min
        } else {
            for_max
        };
        let is_good = own > Some(Value::ZERO) || (own == Some(Value::ZERO) && leaves_differ);
        let has_won = finding.kind == Kind::EarlyCut && own >= top && is_good;
        call.stops |= has_won;
        !has_won
    });
}
