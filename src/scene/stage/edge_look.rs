//! What the edge that leads to a node shows at a step.

use petgraph::graph::NodeIndex;

use super::node::{Node, Visit};
use super::stage::Stage;
use super::status::{Status, present_visit};
use crate::picture::style::Style;
use crate::search::lessons::lesson::EdgeReading;
use crate::trace::Trace;

/// The styles of edges that are thicker than usual, from the thinnest.
const THICK_STYLES: [Style; 5] = [
    Style::Visits1,
    Style::Visits2,
    Style::Visits3,
    Style::Visits4,
    Style::Visits5,
];
/// The thickness of an edge of weight 1. Half of that weight already earns the last style.
const FULL_THICKNESS: f64 = 7.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct EdgeLook {
    pub status: Status,
    pub is_cut: bool,
    /// Whether the parent's value came up this edge.
    pub has_arrow: bool,
    pub is_best: bool,
    /// Whether the table answered, so that DOT ties the node to the one that was searched.
    pub is_recalled: bool,
    /// Whether the running iteration has chosen to follow this edge.
    pub is_followed: bool,
    /// The style of an edge that the lesson makes thicker than usual.
    pub thickness: Option<Style>,
}

impl EdgeLook {
    pub fn at(stage: &Stage, node: &Node, step: u32) -> Self {
        let trace = stage.trace;
        let visit = present_visit(stage, node, step);
        let call = visit.and_then(Visit::call);
        // A lesson may mark the way that the search is about to take.
        let is_to_come = |&call: &NodeIndex| trace.call(call).called_at > step;
        let reading = match call.or_else(|| node.calls().find(is_to_come)) {
            Some(call) => stage.lesson.edge_reading(call, step),
            None => EdgeReading::default(),
        };
        Self {
            status: Status::of(stage, node, step),
            is_cut: visit.is_some_and(Visit::is_cut),
            has_arrow: visit.is_some_and(|visit| is_held_by_parent(trace, visit, step)),
            is_best: node.is_on_best_line && stage.shows_best_line(step),
            is_recalled: call.is_some_and(|call| trace.twin(call).is_some()),
            is_followed: reading.is_followed,
            thickness: thickness(reading.weight),
        }
    }

    pub fn line_style(&self) -> Style {
        if self.is_best {
            return Style::EdgeBest;
        }
        self.thickness.unwrap_or(self.status.line_style())
    }
}

/// Whether the parent has kept this visit's value by a step, and found no better one since.
fn is_held_by_parent(trace: &Trace, visit: Visit, step: u32) -> bool {
    let Visit::Called {
        call,
        superseded_at,
        ..
    } = visit
    else {
        return false;
    };
    let call = trace.call(call);
    let was_kept = call.improved && call.received_at() <= step;
    was_kept && superseded_at.is_none_or(|later| step < later)
}

/// The eye takes an edge for a pipe, so its thickness goes with the square root of its weight.
fn thickness(weight: f64) -> Option<Style> {
    let level = (FULL_THICKNESS * weight.sqrt()).round() as usize;
    let index = level.min(THICK_STYLES.len()).checked_sub(1)?;
    Some(THICK_STYLES[index])
}
