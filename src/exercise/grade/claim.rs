//! Reading what a student wrote in a box, and whether it is the expected number.
//! The filled-in sheet and the guided exercise share this.

use petgraph::graph::NodeIndex;

use crate::lang::{Lang, brief};
use crate::notation::native::edit::may_be_thousands;
use crate::scene::Stage;
use crate::trace::Bound;
use crate::value::Value;

/// A rounded answer needs this many decimals, so that it cannot be a neighbour's.
const LEAST_DECIMALS: usize = 2;
/// A rounded answer is off by less than one unit of its last digit. This share of a unit keeps
/// floating-point error from letting in an answer that is off by exactly one.
const NEARLY_ONE_UNIT: f64 = 0.999;

const SIGNS: [(&str, Bound); 9] = [
    ("≤", Bound::Upper),
    ("<=", Bound::Upper),
    ("=<", Bound::Upper),
    ("⩽", Bound::Upper),
    ("≥", Bound::Lower),
    (">=", Bound::Lower),
    ("=>", Bound::Lower),
    ("⩾", Bound::Lower),
    ("=", Bound::Exact),
];

#[derive(Debug, PartialEq)]
pub(crate) enum Judgement {
    Right,
    Wrong,
    /// This is no mistake about the search. The text says what to write instead.
    Unclear(String),
}

/// Judges the text of a box. `is_fair` says which signs may stand before the number.
pub(crate) fn judge(
    written: &str,
    expected: Value,
    is_fair: impl Fn(Bound) -> bool,
    lang: Lang,
) -> Judgement {
    let Some(claim) = Claim::read(written) else {
        return Judgement::Unclear(lang.not_a_value(brief(written)));
    };
    let is_rounded = claim.is_rounded_from(expected);
    let is_right_number =
        claim.value == expected || (is_rounded && claim.decimals() >= LEAST_DECIMALS);

    if is_right_number {
        if claim.sign.is_none_or(is_fair) {
            Judgement::Right
        } else {
            Judgement::Wrong
        }
    } else if is_rounded {
        Judgement::Unclear(lang.too_rough(brief(written)))
    } else if may_be_thousands(claim.number) {
        Judgement::Unclear(lang.comma_is_unclear(brief(written)))
    } else {
        Judgement::Wrong
    }
}

/// What a box says, such as `≤ 2.5`.
struct Claim<'a> {
    sign: Option<Bound>,
    /// The number as it is written.
    number: &'a str,
    value: Value,
}

impl<'a> Claim<'a> {
    fn read(written: &'a str) -> Option<Self> {
        let mut number = written.trim().trim_start_matches(['≈', '~']);
        let mut sign = None;
        for (spelling, bound) in SIGNS {
            if let Some(rest) = number.strip_prefix(spelling) {
                sign = Some(bound);
                number = rest.trim();
                break;
            }
        }
        // Students type `oo` for ∞.
        let value = Value::parse(&number.to_lowercase().replace("oo", "inf")).ok()?;
        Some(Self {
            sign,
            number,
            value,
        })
    }

    fn decimals(&self) -> usize {
        match self.number.split_once(['.', ',']) {
            Some((_, digits)) => digits.len(),
            None => 0,
        }
    }

    /// Whether the number is a plain decimal that is `exact`, rounded or cut short.
    fn is_rounded_from(&self, exact: Value) -> bool {
        let decimals = self.decimals();
        if decimals == 0 || self.number.contains(['/', 'e', 'E']) {
            return false;
        }
        let mut last_digit_unit = 1.0;
        for _ in 0..decimals {
            last_digit_unit /= 10.0;
        }
        let difference = (self.value.to_f64() - exact.to_f64()).abs();
        difference < last_digit_unit * NEARLY_ONE_UNIT
    }
}

/// Whether a sign may stand before a call's value. The label's own sign is right. So is `≤` on an
/// exact value at or below α, as many courses write it, and likewise `≥` at or above β.
pub(crate) fn is_fair_sign(stage: &Stage, call: NodeIndex, claimed: Bound) -> bool {
    let label = stage.shown_label(call);
    let viewpoint = stage.lesson.viewpoint(call);
    let window = stage.trace.given_window(call).seen_by(viewpoint);
    let is_outside_window = match claimed {
        Bound::Upper => label.value <= window.alpha,
        Bound::Lower => label.value >= window.beta,
        Bound::Exact | Bound::Sample => false,
    };
    claimed == label.bound || (label.bound == Bound::Exact && is_outside_window)
}
