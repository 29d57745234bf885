//! The steps at which a node's look, or its edge's, can change.
//!
//! A search may have millions of steps, but few of them touch any one node. Working its look out at
//! only those is what lets a scene hold every step. A step too many costs only time, whereas a
//! missing one would leave an old look on show.

use crate::scene::stage::children::Children;
use crate::scene::stage::node::{Node, Visit};
use crate::scene::{Drawn, Stage};

/// Past this many steps into a call, its interval is redrawn only as its own children come and go.
const MOST_STEPS_FOLLOWED: u32 = 1000;

/// The turning points of one drawn node, in order, from the first step that the stage serves.
pub(super) fn of(stage: &Stage, drawn: &Drawn) -> Vec<u32> {
    if let Some(stretch) = &stage.stretch {
        // The stage serves only these few steps, so all of them are taken.
        return stretch.clone().collect();
    }

    // Every node changes when the search starts, and may change when the move is chosen.
    let mut steps = vec![0, 1, stage.trace.last_step(), stage.step];
    steps.extend(stage.nodes.iteration.map(|shown| shown.last_step));
    steps.extend(stage.restarts.iter());
    add_own_steps(stage, drawn.node, &mut steps);
    if let Some(children) = drawn.children {
        add_child_steps(stage, children, drawn.drawn_places, &mut steps);
    }
    if stage.proof.is_some() {
        add_interval_steps(stage, drawn.node, &mut steps);
    }

    steps.sort_unstable();
    steps.dedup();
    steps
}

fn add_own_steps(stage: &Stage, node: &Node, steps: &mut Vec<u32>) {
    for &visit in &node.visits {
        steps.push(visit.step());
        if stage.accumulates() {
            // A node is chosen in the step before it is entered.
            steps.push(visit.step() - 1);
        }
        if let Visit::Called {
            call,
            superseded_at,
            ..
        } = visit
        {
            steps.push(stage.trace.call(call).returned_at);
            steps.push(stage.trace.call(call).received_at());
            steps.extend(superseded_at);
            steps.extend(stage.faults_of(call));
        }
    }
}

fn add_child_steps(
    stage: &Stage,
    children: &Children,
    drawn_places: &[usize],
    steps: &mut Vec<u32>,
) {
    for &place in drawn_places {
        for call in children.visits[place]
            .iter()
            .filter_map(|visit| visit.call())
        {
            steps.push(stage.trace.call(call).called_at);
            steps.push(stage.trace.call(call).received_at());
        }
    }

    if stage.grows {
        // A note counts the children that are not drawn, and each is counted once it appears.
        let first_visits = children.visits.iter().filter_map(|visits| visits.first());
        steps.extend(first_visits.map(|visit| visit.step()));
    }
}

/// An interval narrows with every leaf that is read below its node, however deep.
fn add_interval_steps(stage: &Stage, node: &Node, steps: &mut Vec<u32>) {
    for id in node.calls() {
        let call = stage.trace.call(id);
        let end = call.returned_at.min(call.called_at + MOST_STEPS_FOLLOWED);
        steps.extend(call.called_at..end);
    }
}
