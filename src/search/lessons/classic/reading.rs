//! What a node shows of a classic search.

use super::Classic;
use crate::game::Player;
use crate::search::lessons::lesson::{Reading, Seen, Variable};
use crate::trace::Window;
use crate::value::Value;

const TERMS_PER_LINE: usize = 3;
const MOST_TERMS: usize = 8;

pub(super) fn read(search: &Classic, seen: &Seen) -> Reading {
    let (&Classic { trace, lang, .. }, call) = (search, seen.call);
    let (side, returned, mut reading) =
        (search.side(call), search.returned(call), Reading::default());
    if trace
        .twin(call)
        .is_some_and(|twin| !trace.call(twin).is_leaf())
    {
        return Reading {
            label: Some(returned),
            ..reading
        };
    }
    if trace.call(call).is_leaf() {
        // When deepening, an inner node is a leaf for one iteration.
        reading.label = Some(trace.label(call));
        reading
            .notes
            .extend((side == Player::Min).then(|| format!("↑ {}", lang.value(returned.value))));
        return reading;
    }
    let has_returned = trace.call(call).returned_at <= seen.step;
    let locals = if has_returned {
        trace.final_locals(call)
    } else {
        trace.locals(call, seen.received.last().copied())
    };
    reading.label = if has_returned {
        Some(returned)
    } else {
        locals.label.map(|label| label.seen_by(side))
    };
    if trace.player(call) == Player::Chance {
        reading.notes = weighted_sum(search, seen);
    } else if search.prunes {
        reading.variables = alpha_and_beta(search, seen, locals.window).into();
    }
    // Its v then rests on a child's bound, and proves nothing.
    if reading.label.is_none() && !seen.received.is_empty() && trace.player(call) != Player::Chance
    {
        reading
            .notes
            .push(format!("v = {}", lang.value(side.signed(locals.v))));
    } else if search.negates && !seen.received.is_empty() {
        let v = side.signed(locals.v);
        reading
            .notes
            .push(format!("−({}) = {}", lang.value(-v), lang.value(v)));
    }
    reading
}

fn alpha_and_beta(search: &Classic, seen: &Seen, now: Window) -> [Variable; 2] {
    let (trace, side) = (search.trace, search.side(seen.call));
    let variable = |name: &'static str, pick: fn(Window) -> Value| {
        let mut old_values: Vec<Value> = Vec::new();
        if seen.with_history {
            let later = seen
                .received
                .iter()
                .map(|&child| trace.locals(seen.call, Some(child)).window);
            let windows = std::iter::once(trace.given_window(seen.call))
                .chain(later)
                .chain([now]);
            old_values.extend(windows.map(|window| pick(window.seen_by(side))));
            old_values.dedup();
            old_values.pop();
        }
        Variable {
            name,
            old_values,
            value: pick(now.seen_by(side)),
        }
    };
    [
        variable("α", |window| window.alpha),
        variable("β", |window| window.beta),
    ]
}

/// `1/3×10 + 2/3×0`, for the outcomes received so far.
fn weighted_sum(search: &Classic, seen: &Seen) -> Vec<String> {
    let term = |&outcome| {
        let value = search.trace.label(outcome).value;
        let (open, close) = if value < Value::ZERO || value == Value::INFINITY {
            ("(", ")")
        } else {
            ("", "")
        };
        format!(
            "{}×{open}{}{close}",
            (seen.probability)(outcome),
            search.lang.value(value)
        )
    };
    let mut terms: Vec<String> = seen.received.iter().take(MOST_TERMS).map(term).collect();
    if !terms.is_empty() && terms.len() < seen.moves {
        terms.push("…".to_owned());
    }
    let line = |(index, terms): (usize, &[String])| {
        format!("{}{}", if index > 0 { "+ " } else { "" }, terms.join(" + "))
    };
    terms.chunks(TERMS_PER_LINE).enumerate().map(line).collect()
}
