//! A node of a scene: where it stands, and its looks over the whole search.

use super::form::{ByDensity, Form};
use super::turning_points;
use crate::game::Board;
use crate::picture::marks::{Area, Point, point};
use crate::picture::style::Style;
use crate::scene::paint::edge::Edge;
use crate::scene::paint::node_shape::NodeShape;
use crate::scene::stage::look::{EdgeLook, NodeLook};
use crate::scene::stage::node::Node;
use crate::scene::{Drawn, Stage};

/// The gap between a shape and the text on its right.
pub(crate) const SIDE_GAP: f64 = 6.0;

/// The size of the box for a handwritten α or β. In a close drawing it is 8 × 6 mm when the
/// smallest text is 8 pt.
const BLANK_WIDTH: ByDensity = ByDensity::new(48.0, 38.0, 38.0);
const BLANK_HEIGHT: ByDensity = ByDensity::new(32.0, 28.0, 28.0);
const GAP_BETWEEN_BLANKS: f64 = 4.0;
pub(crate) const BLANK_CORNER_RADIUS: f64 = 3.0;

/// A drawn node, and the edge that leads to it.
pub(crate) struct Placed {
    pub node: Node,
    /// The parent's index among the scene's nodes.
    pub parent: Option<usize>,
    /// How many levels it is drawn below the top node.
    pub level: usize,
    pub is_folded: bool,
    pub board: Option<Board>,
    pub looks: Changes<NodeLook>,
    pub edge_looks: Changes<EdgeLook>,
    /// The point where its edge arrives. Its marks are relative to this.
    pub origin: Point,
    pub metrics: Metrics,
    pub edge: Edge,
    /// Whether its edge stands for several moves.
    pub is_jump: bool,
    /// The index of the node whose value the table gave to this one.
    pub twin: Option<usize>,
}

impl Placed {
    /// A node that has no parent, size or position yet.
    pub fn new(node: Node, looks: Changes<NodeLook>) -> Self {
        Self {
            board: node.position.board(),
            node,
            parent: None,
            level: 0,
            is_folded: false,
            looks,
            edge_looks: Vec::new(),
            origin: Point::default(),
            metrics: Metrics::default(),
            edge: Edge::default(),
            is_jump: false,
            twin: None,
        }
    }
}

pub(super) fn level_count(nodes: &[Placed]) -> usize {
    let deepest = nodes.iter().map(|placed| placed.level).max();
    deepest.map_or(0, |level| level + 1)
}

/// A node's geometry, relative to its origin. It is the same at every step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Metrics {
    pub form: Form,
    /// Which shape the node has. A card shows it as the symbol of whose turn it is.
    pub outline: NodeShape,
    /// The area of the shape, or of the card that holds a board.
    pub shape: Area,
    pub board: Option<Area>,
    /// Whether its board has the names of its columns and rows, if the game gives any.
    pub has_coordinates: bool,
    pub value_centre: Point,
    /// Whether a student writes its value.
    pub is_blank: bool,
    /// Whether a student also writes α and β beside it.
    pub has_blanks: bool,
    /// The point where the shape ends on the side of its children.
    pub exit: Point,
    /// The point where the edges to its children start, if a stem leads there from the exit.
    pub fan: Option<Point>,
    /// The area of all that it ever draws.
    pub extent: Area,
}

impl Metrics {
    /// The box where a student writes α, then the one under it for β.
    pub fn blanks(&self) -> [Area; 2] {
        let width = BLANK_WIDTH.at(self.form.density);
        let height = BLANK_HEIGHT.at(self.form.density);
        let left = self.shape.max.x + SIDE_GAP + Style::Note.width("α ");
        let middle = point(left + width / 2.0, self.shape.centre().y);
        let offset = point(0.0, (height + GAP_BETWEEN_BLANKS) / 2.0);
        [
            Area::around(middle - offset, width, height),
            Area::around(middle + offset, width, height),
        ]
    }
}

/// Each state that something takes, with the moment at which it begins. They are in order, and the
/// first begins at moment 0.
pub(crate) type Changes<T> = Vec<(u32, T)>;

pub(crate) fn state_at<T>(changes: &Changes<T>, moment: u32) -> &T {
    let begun = changes.partition_point(|&(from, _)| from <= moment);
    let (_, state) = &changes[begun - 1];
    state
}

/// A node's looks and its edge's, over the whole search.
pub(crate) fn changes(stage: &Stage, drawn: &Drawn) -> (Changes<NodeLook>, Changes<EdgeLook>) {
    if stage.is_still {
        let look = NodeLook::at(stage, drawn, stage.step);
        let edge_look = EdgeLook::at(stage, drawn.node, stage.step);
        return (vec![(0, look)], vec![(0, edge_look)]);
    }
    let steps = turning_points::of(stage, drawn);
    let looks = changes_among(&steps, |step| NodeLook::at(stage, drawn, step));
    let edge_looks = changes_among(&steps, |step| EdgeLook::at(stage, drawn.node, step));
    (looks, edge_looks)
}

/// Works a state out at each of these steps, and keeps it where it differs from the one before.
fn changes_among<T: PartialEq>(steps: &[u32], state_of: impl Fn(u32) -> T) -> Changes<T> {
    let mut changes: Changes<T> = steps.iter().map(|&step| (step, state_of(step))).collect();
    changes.dedup_by(|(_, later), (_, earlier)| later == earlier);
    // A stage that serves only some steps shows the first of them until then.
    changes[0].0 = 0;
    changes
}
