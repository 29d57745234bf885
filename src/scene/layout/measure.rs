//! Collecting the drawn nodes, and giving each the room for the widest thing that it ever shows.

use super::form::{Density, Form};
use super::placed::{self, Metrics, Placed};
use crate::game::Player;
use crate::picture::marks::{Area, Point, point};
use crate::picture::style::Style;
use crate::scene::paint::edge::Edge;
use crate::scene::paint::node_shape::NodeShape;
use crate::scene::paint::{card, node};
use crate::scene::stage::look::NodeLook;
use crate::scene::stage::node::Node;
use crate::scene::{Frames, Purpose, Stage, frames};

/// Shapes on one level match in width up to this; one long value does not widen them all.
const WIDEST_SHARED_SHAPE: [f64; 3] = [112.0, 84.0, 60.0];
const WIDEST_SHARED_LEAF: [f64; 3] = [56.0, 48.0, 34.0];
/// A roomy drawing has its gaps already.
const GAP_BESIDE_TEXT: [f64; 3] = [0.0, 12.0, 12.0];
const GAP_ABOVE_NAME: f64 = 6.0;

pub(crate) fn collect(stage: &Stage) -> Vec<Placed> {
    let mut nodes: Vec<Placed> = Vec::new();
    let mut ancestors: Vec<usize> = Vec::new();
    stage.for_each(&mut |drawn| {
        let (mut looks, mut edge_looks) = placed::changes(stage, drawn);
        if stage.purpose == Purpose::Answers {
            // Sizes must not depend on the answers.
            looks.truncate(1);
            edge_looks.truncate(1);
        }
        ancestors.truncate(drawn.level);
        nodes.push(Placed {
            node: drawn.node.clone(),
            parent: ancestors.last().copied(),
            level: drawn.level,
            is_folded: drawn.is_folded,
            board: drawn.node.position.board(),
            looks,
            edge_looks,
            origin: Point::default(),
            metrics: Metrics::default(),
            edge: Edge::default(),
            is_jump: drawn
                .parent
                .is_some_and(|parent| drawn.node.depth > parent.depth + 1),
            twin: None,
        });
        ancestors.push(nodes.len() - 1);
    });
    if stage.view.frames == Some(Frames::Levels) {
        frames::retime_by_level(&mut nodes);
    }
    nodes
}

/// Sets every node's metrics and edge for one form.
pub(crate) fn measure(stage: &Stage, nodes: &mut [Placed], form: Form) {
    for index in 0..nodes.len() {
        let label = edge_label(stage, nodes, &nodes[index], form);
        let placed = &mut nodes[index];
        let outline = NodeShape::of(placed.node.kind, placed.node.player, stage.view.shapes);
        let is_blank = stage.purpose == Purpose::Answers && outline != NodeShape::Box;
        let has_blanks = is_blank && stage.shows_window(placed.node.player);
        placed.metrics = Metrics {
            form,
            outline,
            is_blank,
            has_blanks,
            ..Metrics::default()
        };
        placed.edge = Edge::new(label.as_deref(), form, placed.is_jump);
    }
    let mut has_labels = vec![false; nodes.len()];
    nodes
        .iter()
        .filter(|placed| placed.edge.has_label())
        .filter_map(|placed| placed.parent)
        .for_each(|parent| has_labels[parent] = true);
    for placed in nodes.iter_mut() {
        placed.edge.is_among_labels = placed.parent.is_some_and(|parent| has_labels[parent]);
    }
    let own_sizes: Vec<Point> = nodes.iter().map(own_size).collect();
    let mut shared = vec![
        [Point::default(); 4];
        nodes
            .iter()
            .map(|placed| placed.level + 1)
            .max()
            .unwrap_or(0)
    ];
    for (placed, own) in nodes.iter().zip(&own_sizes) {
        let widest = form.density.pick(if family(placed) == 0 {
            WIDEST_SHARED_LEAF
        } else {
            WIDEST_SHARED_SHAPE
        });
        let size = &mut shared[placed.level][family(placed)];
        *size = point(size.x.max(own.x.min(widest)), size.y.max(own.y));
    }
    for (placed, own) in nodes.iter_mut().zip(own_sizes) {
        let shared = shared[placed.level][family(placed)];
        let is_round = matches!(
            placed.metrics.outline,
            NodeShape::Square | NodeShape::Circle
        ) && placed.board.is_none();
        set_size(
            placed,
            point(
                own.x.max(if is_round { shared.y } else { shared.x }),
                shared.y,
            ),
        );
    }
}

/// A node that stands outside the tree, and never changes.
pub(crate) fn lone(node: Node, look: NodeLook, form: Form) -> Placed {
    let mut placed = Placed {
        board: node.position.board(),
        node,
        parent: None,
        level: 0,
        is_folded: false,
        looks: vec![(0, look)],
        edge_looks: Vec::new(),
        origin: Point::default(),
        metrics: Metrics {
            form,
            ..Metrics::default()
        },
        edge: Edge::default(),
        is_jump: false,
        twin: None,
    };
    let size = own_size(&placed);
    set_size(&mut placed, size);
    placed
}

/// Nodes of one family share their size along a level.
fn family(placed: &Placed) -> usize {
    match placed.metrics.outline {
        _ if placed.board.is_some() => 3,
        NodeShape::Box => 0,
        NodeShape::Up | NodeShape::Down => 1,
        NodeShape::Square | NodeShape::Circle => 2,
    }
}

fn edge_label(stage: &Stage, nodes: &[Placed], placed: &Placed, form: Form) -> Option<String> {
    let parent = &nodes[placed.parent?];
    let board_shows_move = !placed.is_jump
        && placed
            .board
            .as_ref()
            .is_some_and(|board| !board.marked.is_empty());
    // An exercise's answers name positions by the moves that lead to them.
    let is_needed = form.density == Density::Roomy
        || parent.node.player == Player::Chance
        || stage.purpose != Purpose::Figure;
    if board_shows_move && !is_needed {
        None
    } else {
        stage.nodes.label_from(&parent.node, &placed.node)
    }
}

fn own_size(placed: &Placed) -> Point {
    let Metrics {
        form,
        outline,
        is_blank,
        ..
    } = placed.metrics;
    let text_width = placed
        .looks
        .iter()
        .map(|(_, look)| form.density.sized(Style::Value).width(&look.value))
        .fold(0.0, f64::max);
    match &placed.board {
        Some(board) => card::size(board, text_width, &placed.metrics),
        None if is_blank => outline.blank_size(form.density),
        None => outline.size(text_width, form.density),
    }
}

fn set_size(placed: &mut Placed, size: Point) {
    let metrics = &mut placed.metrics;
    let is_triangle = metrics.outline.is_triangle() && placed.board.is_none();
    // From the side, an edge meets a triangle halfway up, where it is half as wide.
    let length = if is_triangle && !metrics.form.is_down() {
        size.x / 2.0
    } else {
        metrics.form.turned(size).y
    };
    metrics.exit = metrics.form.turned(point(0.0, length));
    metrics.shape = Area::around(metrics.exit * 0.5, size.x, size.y);
    metrics.value_centre = metrics
        .outline
        .value_centre(metrics.shape, metrics.form.density);
    if let Some(position) = &placed.board {
        let (board, value_centre) = card::arrange(position, metrics);
        (metrics.board, metrics.value_centre) = (Some(board), value_centre);
    }
    let marks = placed
        .looks
        .iter()
        .flat_map(|(_, look)| node::node(placed, look));
    let mut extent = marks
        .map(|mark| mark.area())
        .fold(placed.metrics.shape, Area::union);
    // However close the drawing, one node's text must not read as its neighbour's.
    let Metrics {
        form,
        outline,
        shape,
        is_blank,
        ..
    } = placed.metrics;
    match (form.is_down(), outline == NodeShape::Box) {
        (true, true) if extent.size().x > shape.size().x => {
            extent = Area::around(
                extent.centre(),
                extent.size().x + form.density.pick(GAP_BESIDE_TEXT),
                extent.size().y,
            );
        }
        (false, false) if extent.min.y < shape.min.y => {
            // A tight figure would have to fold to gain this height, which a sheet never does.
            extent.min.y -= form.density.pick([
                0.0,
                GAP_ABOVE_NAME,
                if is_blank { GAP_ABOVE_NAME } else { 0.0 },
            ]);
        }
        _ => {}
    }
    placed.metrics.extent = extent;
}
