//! What the page says and shows beside the tree at each step.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use super::naming;
use super::stack::Stack;
use crate::picture::playback::{Narration, Rising, Step, Table, TableRow};
use crate::scene::stage::narrator::Narrator;
use crate::scene::{Placed, Purpose, Scene, Stage};
use crate::search::lessons::lesson;
use crate::trace::{Event, Trace};

/// Step 1 calls the root, whose value no parent receives.
const FIRST_STEP_BELOW_ROOT: u32 = 2;

/// A drawn node that hands the value of one of its calls to its parent.
struct Sender<'a> {
    placed: &'a Placed,
    call: NodeIndex,
}

/// The steps that the page can show with this scene. Their calls' rows are added to `stack`.
pub(super) fn of(scene: &Scene, stack: &mut Stack) -> Vec<Step> {
    let stage = scene.stage;
    let senders = senders_by_step(scene);
    let mut narrator = Narrator::new(stage);

    let numbers = step_numbers(stage);
    let mut steps = Vec::with_capacity(numbers.len());
    for number in numbers {
        let playout_ends = scene.playout_ends(number);
        steps.push(Step {
            narration: narration(stage, &mut narrator, stack, number),
            rising: senders
                .get(&number)
                .and_then(|sender| rising(scene, sender)),
            overlay: scene.iteration_groups(number),
            playout_end: playout_ends.map(|(_, end)| end.metrics.extent.shifted(end.origin)),
            tables: tables(&mut narrator, number),
        });
    }
    steps
}

/// The steps that happen in the drawing, and the one that was asked for, in order.
fn step_numbers(stage: &Stage) -> Vec<u32> {
    let mut numbers = if stage.purpose == Purpose::Answers {
        vec![0]
    } else {
        stage.drawn_steps()
    };
    if let Err(index) = numbers.binary_search(&stage.step) {
        numbers.insert(index, stage.step);
    }
    numbers
}

/// Who sends the value, for each step at which one comes up an edge of the drawing.
fn senders_by_step<'a>(scene: &'a Scene) -> BTreeMap<u32, Sender<'a>> {
    let trace = scene.stage.trace;
    let mut senders = Vec::new();
    for placed in scene.edges() {
        for call in placed.node.calls() {
            let step = trace.call(call).received_at();
            if step <= trace.last_step() && event_at(trace, step) == Some(Event::Received) {
                senders.push((step, Sender { placed, call }));
            }
        }
    }
    BTreeMap::from_iter(senders)
}

fn rising(scene: &Scene, sender: &Sender) -> Option<Rising> {
    let child = sender.placed;
    let parent = &scene.nodes[child.parent?];
    let pill = scene.rising_pill(child, sender.call);
    let resting_point = child.origin + pill.centre(&child.edge);
    let offset_to = |end: &Placed| end.origin + end.metrics.shape.centre() - resting_point;
    Some(Rising {
        group: scene.rising_group(child, sender.call),
        to_child: offset_to(child),
        to_parent: offset_to(parent),
    })
}

/// What happens at a step. Nothing has happened at step 0.
fn event_at(trace: &Trace, step: u32) -> Option<Event> {
    if step == 0 {
        return None;
    }
    let (event, _) = trace.event(step);
    Some(event)
}

fn narration(stage: &Stage, narrator: &mut Narrator, stack: &mut Stack, number: u32) -> Narration {
    let trace = stage.trace;
    let event = event_at(trace, number);
    let (told, named) = naming::tell(stage, narrator, number);
    let program = stage.search.foreign();

    // No call runs before the search starts, or once its move is chosen.
    let is_running = event.is_some() && event != Some(Event::Chosen);

    Narration {
        number,
        node: is_running.then(|| narrator.node(trace.running(number)).id),
        named,
        headline: told.headline,
        detail: told.detail,
        function: told.function,
        lines: told.lines,
        source_line: program.and_then(|program| program.source_line(number, trace)),
        stack_row: is_running.then(|| stack.add_row(stage, narrator, number)),
        counts: stage.counts(number),
        visits: visits(stage, number),
        over: step_over(stage, number),
        next_cut: trace.next_cut(number),
        is_cut: event == Some(Event::Cut),
        suits: stage.suits(number),
    }
}

/// How often each of the root's moves has been visited by a step, if the search samples.
fn visits(stage: &Stage, number: u32) -> Vec<u32> {
    let moves = stage.search.root_moves(number).unwrap_or_default();
    moves.iter().map(|(_, tally)| tally.visits).collect()
}

/// Where "step over" leads: past the call that has just started, or else past the next one, to the
/// step at which its value arrives.
fn step_over(stage: &Stage, number: u32) -> u32 {
    if let Some(step) = stage.lesson.step_over(number) {
        return step;
    }
    let trace = stage.trace;
    let next = number + 1;
    let arrival = arrival_of_call(trace, number).or_else(|| arrival_of_call(trace, next));
    arrival.unwrap_or(next).min(trace.last_step())
}

/// If a call below the root starts at this step, the step at which its parent receives its value.
fn arrival_of_call(trace: &Trace, step: u32) -> Option<u32> {
    if step < FIRST_STEP_BELOW_ROOT || step > trace.last_step() {
        return None;
    }
    let (event, call) = trace.event(step);
    let starts_call = matches!(event, Event::Called | Event::LeafRead | Event::TableHit);
    starts_call.then(|| trace.call(call).received_at())
}

fn tables(narrator: &mut Narrator, number: u32) -> Vec<Table> {
    let tables = narrator.tables(number);
    tables.into_iter().map(played_table).collect()
}

fn played_table(table: lesson::Table) -> Table {
    let rows = table.rows.into_iter().map(|row| TableRow {
        cells: row.cells,
        step: row.step,
        is_current: row.is_current,
    });
    Table {
        title: table.title,
        columns: table.columns,
        rows: rows.collect(),
    }
}
