//! What is said and shown of α and β on their way down, from a caller to its call.

use petgraph::graph::NodeIndex;

use super::Classic;
use crate::game::Player;
use crate::lang::phrases;
use crate::search::lessons::lesson::{Descent, Names};
use crate::trace::Event;

phrases! {
    window_handed_down(caller)
        = "Both come down from {caller}."
        | "Tous deux descendent {caller}.";
    window_handed_down_negated(caller)
        = "Both come down from {caller}, negated and swapped."
        | "Tous deux descendent {caller}, échangés et changés de signe.";
}

/// The caller that hands its window to a call, if both have one.
fn giver(search: &Classic, call: NodeIndex) -> Option<NodeIndex> {
    let trace = search.trace;
    let caller = trace.parent(call)?;
    let has_window = |call: NodeIndex| search.uses_window(trace.player(call));
    (has_window(caller) && has_window(call)).then_some(caller)
}

/// The window that goes down an edge at this step, if a call starts with one.
pub(super) fn descent(search: &Classic, step: u32) -> Option<Descent> {
    let trace = search.trace;
    if trace.event_at(step) != Some(Event::Called) {
        return None;
    }
    let (_, call) = trace.event(step);
    giver(search, call)?;
    let given = search.shown(call, trace.locals(call, None));
    Some(Descent {
        call,
        parts: vec![
            format!("α = {}", given.alpha),
            format!("β = {}", given.beta),
        ],
        is_window: true,
        is_key: trace.given_window(call) != trace.full_window(),
    })
}

/// Says where a call's window comes from, once that window can cut.
pub(super) fn source(search: &Classic, call: NodeIndex, names: &mut dyn Names) -> Option<String> {
    if search.trace.given_window(call) == search.trace.full_window() {
        return None;
    }
    // A chance node hands down a window that it has worked out, and not its own.
    let giver =
        giver(search, call).filter(|&giver| search.trace.player(giver) != Player::Chance)?;
    let caller = names.mention(giver).of();
    if search.negates {
        Some(search.lang.window_handed_down_negated(caller))
    } else {
        Some(search.lang.window_handed_down(caller))
    }
}
