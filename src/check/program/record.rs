//! Audited calls as a trace, which is all that the formats need besides a game.

use crate::check::findings::judged::Audit;
use crate::trace::{Bound, Ending, Label, Trace, TraceBuilder};
use crate::value::Value;

/// A call has the same number in the audit and in the trace.
pub(super) fn record(audit: &Audit) -> Trace {
    let mut trace = TraceBuilder::new(&|_| {});
    add(audit, 0, 0, &mut trace);
    trace.choose();
    trace.finish()
}

fn add(audit: &Audit, index: usize, place: u32, trace: &mut TraceBuilder) {
    let call = &audit.calls[index];
    trace.enter(place, call.player);
    if let Some(window) = audit.window(index) {
        trace.give_window(window);
    }

    let is_leaf = audit.is_leaf(index) && audit.said(index).answer.is_some();
    if !is_leaf {
        trace.expand();
    }
    for (place, child) in (0..).zip(audit.children(index)) {
        add(audit, child, place, trace);
    }

    let ending = if is_leaf {
        Ending::Terminal
    } else if call.stops {
        Ending::Stopped
    } else {
        Ending::AllMovesTried
    };
    if call.stops && call.has_unread && !call.has_missed_cut {
        trace.cut_on_leaving();
    }
    // A trace has no call without an end. What is made up here is never shown, because the formats
    // ask `Foreign::outcome`.
    let returned = Label {
        value: call.value.unwrap_or(Value::ZERO),
        bound: call.bound.unwrap_or(Bound::Exact),
    };
    trace.leave(returned, ending);
    trace.note_v(call.callers_best.unwrap_or(Value::ZERO), None, call.is_kept);
}
