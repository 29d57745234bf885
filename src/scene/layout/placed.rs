//! A node of a laid-out drawing: where it stands, and its looks over the whole search.

use super::form::{Density, Form};
use crate::game::Board;
use crate::picture::marks::{Area, Point, point};
use crate::picture::style::Style;
use crate::scene::paint::edge::Edge;
use crate::scene::paint::node_shape::NodeShape;
use crate::scene::stage::look::{EdgeLook, NodeLook};
use crate::scene::stage::node::{Node, Visit};
use crate::scene::{Drawn, Stage};

pub(crate) const SIDE_GAP: f64 = 6.0;
/// The room for a handwritten α or β.
const BLANK: Point = point(48.0, 32.0);
/// 8 × 6 mm, where the smallest text is 8 pt.
const CLOSE_BLANK: Point = point(38.0, 28.0);

/// Past this many steps into a call, its interval is redrawn only as its own children come and go.
const MOST_STEPS_FOLLOWED: u32 = 1000;

/// A drawn node, and the edge that leads to it.
pub(crate) struct Placed {
    pub node: Node,
    /// An index into the scene's nodes.
    pub parent: Option<usize>,
    pub level: usize,
    pub is_folded: bool,
    pub board: Option<Board>,
    pub looks: Changes<NodeLook>,
    pub edge_looks: Changes<EdgeLook>,
    /// Where its edge arrives. Its marks are relative to this.
    pub origin: Point,
    pub metrics: Metrics,
    pub edge: Edge,
    /// Whether its edge stands for several moves.
    pub is_jump: bool,
    /// The index of the node whose value the table gave to this one.
    pub twin: Option<usize>,
}

/// `(moment, state)` pairs, sorted, from moment 0.
pub(crate) type Changes<T> = Vec<(u32, T)>;

pub(crate) fn state_at<T>(changes: &Changes<T>, moment: u32) -> &T {
    &changes[changes.partition_point(|&(from, _)| from <= moment) - 1].1
}

/// A node's geometry, the same at every step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Metrics {
    pub form: Form,
    pub outline: NodeShape,
    /// The shape, or the card that holds a board.
    pub shape: Area,
    pub board: Option<Area>,
    pub value_centre: Point,
    /// Whether a student writes its value, and whether α and β too.
    pub is_blank: bool,
    pub has_blanks: bool,
    /// Where it ends on the side of its children.
    pub exit: Point,
    /// Where the edges to its children start, if a stem leads there.
    pub fan: Option<Point>,
    /// All that it ever draws.
    pub extent: Area,
}

impl Metrics {
    /// Where a student writes α, and β.
    pub fn blanks(&self) -> [Area; 2] {
        let size = if self.form.density == Density::Roomy {
            BLANK
        } else {
            CLOSE_BLANK
        };
        let centre = point(
            self.shape.max.x + SIDE_GAP + Style::Note.width("α ") + size.x / 2.0,
            self.shape.centre().y,
        );
        [-1.0, 1.0].map(|side| {
            Area::around(
                centre + point(0.0, side * (size.y / 2.0 + 2.0)),
                size.x,
                size.y,
            )
        })
    }
}

/// The steps at which a node's look, or its edge's, can change.
fn turning_points(stage: &Stage, drawn: &Drawn) -> Vec<u32> {
    let trace = stage.trace;
    let mut steps = vec![0, 1, trace.last_step(), stage.step];
    if let Some(stretch) = &stage.stretch {
        steps.extend(stretch.clone());
        steps.sort_unstable();
        steps.dedup();
        return steps;
    }
    steps.extend(stage.restarts.iter());
    for &visit in &drawn.node.visits {
        steps.push(visit.step());
        steps.extend(
            visit
                .call()
                .into_iter()
                .flat_map(|call| stage.faults_of(call)),
        );
        if let Visit::Called {
            call,
            superseded_at,
            ..
        } = visit
        {
            steps.extend(
                [trace.call(call).returned_at, trace.call(call).received_at()]
                    .into_iter()
                    .chain(superseded_at),
            );
        }
    }
    let child_visits = drawn.children.iter().flat_map(|children| {
        drawn
            .drawn_places
            .iter()
            .flat_map(|&place| &children.visits[place])
    });
    if stage.grows {
        // A child that is not drawn is counted once it appears.
        let first_visits = drawn
            .children
            .iter()
            .flat_map(|children| &children.visits)
            .filter_map(|visits| visits.first());
        steps.extend(first_visits.map(|visit| visit.step()));
    }
    let child_calls = child_visits
        .filter_map(|visit| visit.call())
        .map(|call| trace.call(call));
    steps.extend(child_calls.flat_map(|call| [call.called_at, call.received_at()]));
    if stage.proof.is_some() {
        // An interval narrows with every leaf read below, however deep.
        let spans = drawn.node.calls().map(|call| trace.call(call));
        steps.extend(spans.flat_map(|call| {
            call.called_at..call.returned_at.min(call.called_at + MOST_STEPS_FOLLOWED)
        }));
    }
    steps.sort_unstable();
    steps.dedup();
    steps
}

/// A node's looks and its edge's, over the whole search.
pub(crate) fn changes(stage: &Stage, drawn: &Drawn) -> (Changes<NodeLook>, Changes<EdgeLook>) {
    let steps = turning_points(stage, drawn);
    let mut looks: Changes<NodeLook> = steps
        .iter()
        .map(|&step| (step, NodeLook::at(stage, drawn, step)))
        .collect();
    let mut edge_looks: Changes<EdgeLook> = steps
        .iter()
        .map(|&step| (step, EdgeLook::at(stage, drawn.node, step)))
        .collect();
    looks.dedup_by(|later, earlier| later.1 == earlier.1);
    edge_looks.dedup_by(|later, earlier| later.1 == earlier.1);
    (looks, edge_looks)
}
