//! Why a guess is wrong, with the numbers that it should have come from. The stage's step is the
//! one before the question's. Where there is no reason to give, the question's hint serves.

use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::trace::Event;

/// Why the running call does not cut here, or else does not search the move that was guessed.
pub(super) fn against_action(stage: &Stage, guessed_a_cut: bool) -> Option<String> {
    let trace = stage.trace;
    let lang = stage.view.lang;
    let last_event = trace.event_at(stage.step)?;
    let (next_event, _) = trace.event(stage.step + 1);
    if next_event == Event::Chosen {
        return None;
    }

    let mut narrator = Narrator::new(stage);
    let node = stage
        .nodes
        .mention(&narrator.node(trace.running(stage.step)));
    let window = narrator.window_at(stage.step);
    if next_event == Event::Cut {
        return Some(lang.cut_test_comes_first(node, window?));
    }
    if !guessed_a_cut {
        return Some(lang.another_move_is_first());
    }
    let why = match window {
        None => lang.nothing_is_cut_at(node),
        Some(_) if last_event == Event::Called => lang.no_value_to_test(node),
        Some(variables) => lang.cut_test_fails(node, variables),
    };
    Some(lang.not_cut_because(why))
}

/// What v is made from when a value rises.
pub(super) fn against_number(stage: &Stage) -> Option<String> {
    let trace = stage.trace;
    let lang = stage.view.lang;
    let next_step = stage.step + 1;
    let (Event::Received, child) = trace.event(next_step) else {
        return None;
    };

    let caller = trace.running(next_step);
    let node = stage.nodes.mention(&Narrator::new(stage).node(caller));
    let v = stage
        .lesson
        .viewpoint(caller)
        .signed(trace.locals_before(child).v);
    let returned = lang.value(stage.shown_label(child).value);
    let facts = lang.value_arrives(node.at(), lang.value(v), returned);
    let rule = stage.lesson.hint(trace.player(caller), &node.to_string());
    Some(format!("{facts} {rule}"))
}
