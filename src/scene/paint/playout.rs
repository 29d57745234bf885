//! A playout: a wavy line from the tree to the position where its game ended.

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
const RING_RADIUS: f64 = 5.0;
/// How far to one side each of a wave's corners is.
const SWINGS: [f64; 4] = [0.0, 1.0, 0.0, -1.0];

/// What a playout is drawn among.
pub(crate) struct Drawn<'s> {
    pub stage: &'s Stage<'s>,
    pub nodes: &'s [Placed],
    /// The deepest running call that is drawn.
    pub last_running: Option<(&'s Placed, NodeIndex)>,
}

/// The node that a game's playout leaves, and its final position, placed beyond the last level.
///
/// A written tree gives `None`, since its leaves are drawn already.
pub(crate) fn ends<'s>(drawn: &Drawn<'s>, step: u32) -> Option<(&'s Placed, Placed)> {
    let stage = drawn.stage;
    let playout = stage.lesson.playout(step)?;
    let (from, call) = drawn.last_running?;
    if stage.search.tree().is_some() {
        return None;
    }

    // The playout may start inside a fold, some moves below the node that is drawn.
    let drawn_depth = stage.trace.places(call).len();
    let moves_left = playout.whole_line(stage.trace).split_off(drawn_depth);
    let places: Vec<u32> = moves_left.iter().map(|&place| place as u32).collect();

    let look = NodeLook {
        status: Status::Visited,
        value: stage.view.lang.value(playout.utility),
        ..NodeLook::default()
    };
    let form = from.metrics.form;
    let mut end = measure::lone(stage.nodes.beyond(&from.node, &places), look, form);

    let far_side = |placed: &Placed| form.turned(placed.origin + placed.metrics.extent.max).y;
    let tree_end = drawn.nodes.iter().map(far_side).fold(0.0, f64::max);
    end.origin = form.turned(point(form.turned(from.origin).x, tree_end + PLAYOUT_GAP));
    Some((from, end))
}

pub(crate) fn groups(drawn: &Drawn, step: u32) -> Vec<Group> {
    let Some((from, end)) = ends(drawn, step) else {
        return along_written_tree(drawn, step).into_iter().collect();
    };
    let line = wavy_group(wave(from.origin + from.metrics.exit, end.origin));
    let (_, look) = &end.looks[0];
    let position = Group {
        origin: end.origin,
        marks: node::node(&end, look),
        ..Group::default()
    };
    vec![line, position]
}

/// A written tree's playout follows the edges that it took, as far as they are drawn, and rings
/// the leaf that it ends on.
fn along_written_tree(drawn: &Drawn, step: u32) -> Option<Group> {
    let playout = drawn.stage.lesson.playout(step)?;
    let (mut from, call) = drawn.last_running?;
    if call != playout.from {
        return None;
    }
    let line = drawn
        .stage
        .nodes
        .along(&playout.whole_line(drawn.stage.trace));
    let ids: Vec<u32> = line.iter().map(|node| node.id).collect();

    let mut lines = Vec::new();
    let start_depth = from.node.depth;
    // The nodes are in preorder, so those of one line come from the top down.
    for next in drawn.nodes {
        let depth = next.node.depth;
        if depth > start_depth && ids.get(depth as usize) == Some(&next.node.id) {
            lines.extend(wave(next.origin + next.edge.start, next.origin));
            from = next;
        }
    }
    if lines.is_empty() {
        return None;
    }

    let mut group = wavy_group(lines);
    if ids.last() == Some(&from.node.id) {
        let leaf = from.metrics.shape.shifted(from.origin);
        group
            .marks
            .push(Style::Playout.rectangle(leaf, RING_RADIUS));
    }
    Some(group)
}

fn wavy_group(lines: Vec<[Point; 2]>) -> Group {
    Group {
        marks: vec![Style::Playout.mark(Shape::Lines(lines))],
        ..Group::default()
    }
}

/// A zigzag of whole waves from one point to another.
fn wave(from: Point, to: Point) -> Vec<[Point; 2]> {
    let way = to - from;
    let across = way.unit().perpendicular() * WAVE_HEIGHT;
    let waves = (way.length() / WAVE_LENGTH).ceil() as usize;
    let strokes = SWINGS.len() * waves;
    let corner = |index: usize| {
        let along = way * (index as f64 / strokes as f64);
        from + along + across * SWINGS[index % SWINGS.len()]
    };
    (0..strokes)
        .map(|index| [corner(index), corner(index + 1)])
        .collect()
}
