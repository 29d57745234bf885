//! The four phases of an iteration: their names, their steps, and what marks each in the tree.

use super::Sampling;
use crate::lang::phrases;
use crate::search::lessons::lesson::{Descent, Iteration, Phases};
use crate::trace::{Event, Round};

phrases! {
    phase_selection()
        = "Selection"
        | "Sélection";
    phase_expansion()
        = "Expansion"
        | "Expansion";
    phase_playout()
        = "Playout"
        | "Simulation";
    phase_backing_up()
        = "Backing up"
        | "Rétropropagation";
    heading_each_iteration()
        = "Each iteration:"
        | "Chaque itération\u{a0}:";
    heading_iteration(number)
        = "Iteration {number}:"
        | "Itération {number}\u{a0}:";
    heading_after(playouts)
        = "After {playouts}:"
        | "Après {playouts}\u{a0}:";
    new_node()
        = "new"
        | "nouveau";
}

/// The event of each phase, in order.
const EVENTS: [Event; 4] = [
    Event::Selected,
    Event::Expanded,
    Event::PlayedOut,
    Event::BackedUp,
];

/// Where a step stands among the phases.
pub(super) fn at(search: &Sampling, step: u32) -> Phases {
    let lang = search.lang;
    let event = search.trace.event_at(step);
    let heading = match event {
        None => lang.heading_each_iteration(),
        Some(Event::Chosen) => lang.heading_after(lang.playouts(search.conventions.iterations)),
        Some(_) => lang.heading_iteration(lang.count(search.samples.round_at(step) as u32 + 1)),
    };
    Phases {
        heading,
        names: vec![
            lang.phase_selection(),
            lang.phase_expansion(),
            lang.phase_playout(),
            lang.phase_backing_up(),
        ],
        current: EVENTS.iter().position(|&phase| Some(phase) == event),
    }
}

/// The steps of the iteration that a step belongs to. The choice of the move stands alone.
pub(super) fn iteration(search: &Sampling, step: u32) -> Iteration {
    let round = search.round(step);
    if step > round.last_step {
        return Iteration {
            first_step: step,
            last_step: step,
            depth: None,
        };
    }
    let root = search.trace.roots()[search.samples.round_at(step)];
    Iteration {
        first_step: search.trace.call(root).called_at,
        last_step: round.last_step,
        depth: None,
    }
}

/// The mark on the edge to the child that a step chooses, or to the one that it adds.
pub(super) fn descent(search: &Sampling, step: u32) -> Option<Descent> {
    let mark = |call, text| Descent {
        call,
        parts: vec![text],
        is_window: false,
        is_key: false,
    };
    if let Some(chosen) = search.chosen_at(step) {
        return Some(mark(chosen, "max UCB1".to_owned()));
    }
    let is_expansion = search.trace.event_at(step) == Some(Event::Expanded);
    is_expansion.then(|| mark(search.trace.event(step).1, search.lang.new_node()))
}

/// A step for each phase of the last iteration in which all four have something to show. If there
/// is no such iteration, it takes the last of those that have most.
pub(super) fn steps_to_show(search: &Sampling) -> Vec<u32> {
    let rounds = search.samples.rounds().iter();
    let fullest = rounds.max_by_key(|round| phases_at_work(search, round));
    let Some(round) = fullest else {
        return Vec::new();
    };

    // The step before the playout adds a node, or else says why none is added.
    let playout = round.last_step - 1;
    let expansion = playout - 1;
    let first_step = iteration(search, round.last_step).first_step;
    let selection = last_choice(search, round).unwrap_or(first_step);
    let mut steps = vec![selection, expansion, playout, round.last_step];
    steps.dedup();
    steps
}

/// How many of an iteration's first three phases do something. Backing up always does.
fn phases_at_work(search: &Sampling, round: &Round) -> usize {
    let added_at = search.trace.call(round.leaf).called_at;
    let is_at_work = [
        last_choice(search, round).is_some(),
        search.trace.event_at(added_at) == Some(Event::Expanded),
        !search.samples.playout(round).is_empty(),
    ];
    is_at_work.into_iter().filter(|&works| works).count()
}

/// The last step of an iteration at which UCB1 chooses. The whole selected line shows by then.
fn last_choice(search: &Sampling, round: &Round) -> Option<u32> {
    let first_step = iteration(search, round.last_step).first_step;
    (first_step..round.last_step).rfind(|&step| search.is_choosing(step))
}
