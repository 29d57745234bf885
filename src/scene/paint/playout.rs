//! A playout: a thin line from the tree to the position where its game ended.

use petgraph::graph::NodeIndex;

use super::node;
use crate::picture::marks::{Group, Point, Shape, point};
use crate::picture::style::Style;
use crate::scene::layout::arrange::PLAYOUT_GAP;
use crate::scene::layout::measure;
use crate::scene::stage::look::{NodeLook, Status};
use crate::scene::{Placed, Stage};

const WAVE_LENGTH: f64 = 12.0;
const WAVE_HEIGHT: f64 = 3.0;

/// What a playout is drawn among.
pub(crate) struct Drawn<'s> {
    pub stage: &'s Stage<'s>,
    pub nodes: &'s [Placed],
    /// The deepest running call that is drawn.
    pub last_running: Option<(&'s Placed, NodeIndex)>,
}

pub(crate) fn ends<'s>(drawn: &Drawn<'s>, step: u32) -> Option<(&'s Placed, Placed)> {
    let stage = drawn.stage;
    let line = stage.lesson.playout(step)?;
    let (from, call) = drawn.last_running?;
    if stage.search.tree().is_some() {
        return None;
    }
    let undrawn = stage
        .trace
        .places(line.from)
        .split_off(stage.trace.places(call).len());
    let places: Vec<u32> = undrawn
        .into_iter()
        .map(|place| place as u32)
        .chain(line.places.iter().copied())
        .collect();
    let (form, value) = (from.metrics.form, stage.view.lang.value(line.utility));
    let look = NodeLook {
        status: Status::Visited,
        value,
        ..NodeLook::default()
    };
    let mut end = measure::lone(stage.nodes.beyond(&from.node, &places), look, form);
    let reach = drawn
        .nodes
        .iter()
        .map(|placed| form.turned(placed.origin + placed.metrics.extent.max).y)
        .fold(0.0, f64::max);
    end.origin = form.turned(point(form.turned(from.origin).x, reach + PLAYOUT_GAP));
    Some((from, end))
}

pub(crate) fn groups(drawn: &Drawn, step: u32) -> Vec<Group> {
    let Some((from, end)) = ends(drawn, step) else {
        return along_written_tree(drawn, step).into_iter().collect();
    };
    let line = Style::Playout.mark(Shape::Lines(wave(
        from.origin + from.metrics.exit,
        end.origin,
    )));
    let position = Group {
        origin: end.origin,
        marks: node::node(&end, &end.looks[0].1),
        ..Group::default()
    };
    vec![
        Group {
            marks: vec![line],
            ..Group::default()
        },
        position,
    ]
}

/// Along the edges that it took, as far as they are drawn.
fn along_written_tree(drawn: &Drawn, step: u32) -> Option<Group> {
    let line = drawn.stage.lesson.playout(step)?;
    let (mut from, call) = drawn.last_running?;
    let mut lines = Vec::new();
    for &place in if call == line.from { line.places } else { &[] } {
        let is_next = |next: &&Placed| {
            next.node.place == place as usize
                && next
                    .parent
                    .is_some_and(|parent| drawn.nodes[parent].node.id == from.node.id)
        };
        let Some(next) = drawn.nodes.iter().find(is_next) else {
            break;
        };
        lines.extend(wave(next.origin + next.edge.start, next.origin));
        from = next;
    }
    (!lines.is_empty()).then(|| Group {
        marks: vec![Style::Playout.mark(Shape::Lines(lines))],
        ..Group::default()
    })
}

fn wave(from: Point, to: Point) -> Vec<[Point; 2]> {
    let (way, across) = (to - from, (to - from).unit().perpendicular() * WAVE_HEIGHT);
    let quarters = 4 * (way.length() / WAVE_LENGTH).ceil() as usize;
    let corner = |quarter: usize| {
        from + way * (quarter as f64 / quarters as f64)
            + across * [0.0, 1.0, 0.0, -1.0][quarter % 4]
    };
    (0..quarters)
        .map(|quarter| [corner(quarter), corner(quarter + 1)])
        .collect()
}
