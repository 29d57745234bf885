//! A playout: a thin line from the tree to the position where its game ended.

use super::arrange::PLAYOUT_GAP;
use super::look::{NodeLook, Status};
use super::marks::{Group, Point, Shape, point};
use super::style::Style;
use super::{Placed, Scene, Stage, measure, paint};
use crate::trace::{Event, Round};

const WAVE_LENGTH: f64 = 12.0;
const WAVE_HEIGHT: f64 = 3.0;

/// The iteration whose playout shows at a step, with its moves, if it has any.
fn shown<'a>(stage: &Stage<'a>, step: u32) -> Option<(&'a Round, &'a [u32])> {
    let samples = stage.trace.samples()?;
    let round = &samples.rounds()[samples.round_at(step)];
    let is_shown = step > 0 && matches!(stage.trace.event(step).0, Event::PlayedOut | Event::BackedUp);
    (is_shown && !samples.playout(round).is_empty()).then(|| (round, samples.playout(round)))
}

/// The last drawn node of the iteration at a step, and where its playout ended, unless that is a node of the drawing.
pub(crate) fn ends<'s>(scene: &'s Scene, step: u32) -> Option<(&'s Placed, Placed)> {
    let stage = scene.stage;
    let ((round, moves), (from, call)) = (shown(stage, step)?, scene.running_line(step).pop()?);
    if stage.search.tree().is_some() {
        return None;
    }
    let undrawn = stage.trace.places(round.leaf).split_off(stage.trace.places(call).len());
    let places: Vec<u32> = undrawn.into_iter().map(|place| place as u32).chain(moves.iter().copied()).collect();
    let (form, value) = (from.metrics.form, stage.view.lang.value(round.utility));
    let look = NodeLook { status: Status::Visited, value, ..NodeLook::default() };
    let mut end = measure::lone(stage.nodes.beyond(&from.node, &places), look, form);
    let reach =
        scene.nodes.iter().map(|placed| form.turned(placed.origin + placed.metrics.extent.max).y).fold(0.0, f64::max);
    end.origin = form.turned(point(form.turned(from.origin).x, reach + PLAYOUT_GAP));
    Some((from, end))
}

pub(super) fn groups(scene: &Scene, step: u32) -> Vec<Group> {
    let Some((from, end)) = ends(scene, step) else { return along_written_tree(scene, step).into_iter().collect() };
    let line = Style::Playout.mark(Shape::Lines(wave(from.origin + from.metrics.exit, end.origin)));
    let position = Group { origin: end.origin, marks: paint::node(&end, &end.looks[0].1), ..Group::default() };
    vec![Group { marks: vec![line], ..Group::default() }, position]
}

/// Along the edges that it took, as far as they are drawn.
fn along_written_tree(scene: &Scene, step: u32) -> Option<Group> {
    let ((round, moves), (mut from, call)) = (shown(scene.stage, step)?, scene.running_line(step).pop()?);
    let mut lines = Vec::new();
    for &place in if call == round.leaf { moves } else { &[] } {
        let is_next = |next: &&Placed| {
            next.node.place == place as usize
                && next.parent.is_some_and(|parent| scene.nodes[parent].node.id == from.node.id)
        };
        let Some(next) = scene.nodes.iter().find(is_next) else { break };
        lines.extend(wave(next.origin + next.edge.start, next.origin));
        from = next;
    }
    (!lines.is_empty()).then(|| Group { marks: vec![Style::Playout.mark(Shape::Lines(lines))], ..Group::default() })
}

fn wave(from: Point, to: Point) -> Vec<[Point; 2]> {
    let (way, across) = (to - from, (to - from).unit().perpendicular() * WAVE_HEIGHT);
    let quarters = 4 * (way.length() / WAVE_LENGTH).ceil() as usize;
    let corner =
        |quarter: usize| from + way * (quarter as f64 / quarters as f64) + across * [0.0, 1.0, 0.0, -1.0][quarter % 4];
    (0..quarters).map(|quarter| [corner(quarter), corner(quarter + 1)]).collect()
}
