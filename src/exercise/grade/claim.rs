//! Reading what a student wrote in a box, and whether it is the expected number. Fill in and Guided share this.

use petgraph::graph::NodeIndex;

use crate::lang::{Lang, brief};
use crate::notation::native::edit::may_be_thousands;
use crate::scene::Stage;
use crate::trace::Bound;
use crate::value::Value;

/// A rounded answer needs this many decimals, so that it cannot be a neighbour's.
const LEAST_DECIMALS: usize = 2;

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
    /// No mistake about the search: the text says what to write instead.
    Unclear(String),
}

/// `is_fair` says which signs may stand before the number.
pub(crate) fn judge(
    written: &str,
    expected: Value,
    is_fair: impl Fn(Bound) -> bool,
    lang: Lang,
) -> Judgement {
    let text = written.trim().trim_start_matches(['≈', '~']);
    let signed = SIGNS
        .into_iter()
        .find_map(|(sign, bound)| Some((Some(bound), text.strip_prefix(sign)?.trim())));
    let (bound, number) = signed.unwrap_or((None, text));
    let Ok(value) = Value::parse(&number.to_lowercase().replace("oo", "inf")) else {
        return Judgement::Unclear(lang.not_a_value(brief(written)));
    };
    let decimals = number
        .split_once(['.', ','])
        .map_or(0, |(_, digits)| digits.len());
    // Rounded or cut short: within one unit of its last digit.
    let error = (value.to_f64() - expected.to_f64()).abs();
    let unit = (0..decimals).fold(1.0, |unit, _| unit / 10.0);
    let is_near = decimals > 0 && !number.contains(['/', 'e', 'E']) && error < unit * 0.999;
    if value == expected || (is_near && decimals >= LEAST_DECIMALS) {
        if bound.is_none_or(is_fair) {
            Judgement::Right
        } else {
            Judgement::Wrong
        }
    } else if is_near {
        Judgement::Unclear(lang.too_rough(brief(written)))
    } else if may_be_thousands(number) {
        Judgement::Unclear(lang.comma_is_unclear(brief(written)))
    } else {
        Judgement::Wrong
    }
}

/// The label's own sign is right. So is `≤` on an exact value at or below α, as many courses write it, and likewise `≥`.
pub(crate) fn is_fair_sign(stage: &Stage, call: NodeIndex, claimed: Bound) -> bool {
    let label = stage.shown_label(call);
    let window = stage
        .trace
        .given_window(call)
        .seen_by(stage.lesson.viewpoint(call));
    let is_outside = match claimed {
        Bound::Upper => label.value <= window.alpha,
        Bound::Lower => label.value >= window.beta,
        Bound::Exact | Bound::Sample => false,
    };
    claimed == label.bound || (label.bound == Bound::Exact && is_outside)
}
