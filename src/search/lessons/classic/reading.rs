//! What a node shows of a classic search.

use petgraph::graph::NodeIndex;

use super::{Classic, bounded};
use crate::game::Player;
use crate::search::lessons::lesson::{Reading, Seen, Variable};
use crate::trace::{Bound, Window};
use crate::value::Value;

/// A chance node's sum is broken into lines of this many terms.
const TERMS_PER_LINE: usize = 3;
/// The terms of a sum after this many are left to an ellipsis.
const MOST_TERMS: usize = 8;

pub(super) fn read(search: &Classic, seen: &Seen) -> Reading {
    let trace = search.trace;
    let entry = trace.twin(seen.call);
    if entry.is_some_and(|entry| !trace.call(entry).is_leaf()) {
        // The table answered for a whole subtree, so this node has nothing to show but its value.
        Reading {
            label: Some(search.returned(seen.call)),
            ..Reading::default()
        }
    } else if trace.call(seen.call).is_leaf() {
        read_leaf(search, seen.call)
    } else {
        read_inner_node(search, seen)
    }
}

fn read_leaf(search: &Classic, call: NodeIndex) -> Reading {
    let mut notes = Vec::new();
    if search.side(call) == Player::Min {
        let negated = search.lang.value(search.returned(call).value);
        notes.push(format!("↑ {negated}"));
    }
    Reading {
        // When deepening, an inner node is a leaf for one iteration, and has no value of its own.
        label: Some(search.trace.label(call)),
        notes,
        ..Reading::default()
    }
}

fn read_inner_node(search: &Classic, seen: &Seen) -> Reading {
    let Classic { trace, lang, .. } = *search;
    let call = seen.call;
    let side = search.side(call);
    let has_returned = trace.call(call).returned_at <= seen.step;
    let locals = if has_returned {
        trace.final_locals(call)
    } else {
        trace.locals(call, seen.received.last().copied())
    };
    let label = if has_returned {
        Some(search.returned(call))
    } else {
        locals.label.map(|label| label.seen_by(side))
    };
    let mut reading = Reading {
        label,
        ..Reading::default()
    };

    if search.uses_window(trace.player(call)) {
        reading.variables = vec![
            window_end(search, seen, locals.window, "α", |window| window.alpha),
            window_end(search, seen, locals.window, "β", |window| window.beta),
        ];
    }
    if trace.player(call) == Player::Chance {
        reading.notes = weighted_sum(search, seen);
        let last_outcome = if has_returned {
            trace.children(call).pop()
        } else {
            seen.received.last().copied()
        };
        reading.interval =
            bounded::allowed(search, last_outcome).filter(|allowed| allowed.low != allowed.high);
    } else if !seen.received.is_empty() {
        let v = side.signed(locals.v);
        if label.is_none() {
            // Here v rests on a child's bound and proves nothing, so it stays out of the shape.
            reading.notes.push(format!("v = {}", lang.value(v)));
        } else if search.negates {
            reading
                .notes
                .push(format!("−({}) = {}", lang.value(-v), lang.value(v)));
        }
    }
    reading
}

/// α or β, whichever `pick` takes from a window, with the values that it had before.
fn window_end(
    search: &Classic,
    seen: &Seen,
    now: Window,
    name: &'static str,
    pick: fn(Window) -> Value,
) -> Variable {
    let trace = search.trace;
    let side = search.side(seen.call);
    let end_of = |window: Window| pick(window.seen_by(side));
    let value = end_of(now);

    let mut old_values = Vec::new();
    if seen.with_history {
        old_values.push(end_of(trace.given_window(seen.call)));
        for &child in seen.received {
            old_values.push(end_of(trace.locals(seen.call, Some(child)).window));
        }
        old_values.dedup();
        if old_values.last() == Some(&value) {
            old_values.pop();
        }
    }
    Variable {
        name,
        old_values,
        value,
    }
}

/// The lines of a sum such as `1/3×10 + 2/3×0`, for the outcomes received so far.
fn weighted_sum(search: &Classic, seen: &Seen) -> Vec<String> {
    let mut terms = Vec::new();
    for &outcome in seen.received.iter().take(MOST_TERMS) {
        let probability = (seen.probability)(outcome);
        let label = search.trace.label(outcome);
        if label.bound == Bound::Exact {
            terms.push(bounded::term(search.lang, &probability, label.value));
        } else {
            terms.push(format!("{probability}×({})", label.text(search.lang)));
        }
    }
    if !terms.is_empty() && terms.len() < seen.moves {
        terms.push("…".to_owned());
    }

    let mut lines: Vec<String> = terms
        .chunks(TERMS_PER_LINE)
        .map(|terms| terms.join(" + "))
        .collect();
    for later_line in lines.iter_mut().skip(1) {
        later_line.insert_str(0, "+ ");
    }
    lines
}
