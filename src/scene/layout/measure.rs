//! Collecting the drawn nodes, and giving each the space for the widest thing that it ever shows.

use super::form::{ByDensity, Density, Form};
use super::placed::{self, Metrics, Placed};
use crate::game::Player;
use crate::picture::marks::{Area, Point, point};
use crate::picture::style::Style;
use crate::scene::paint::edge::{Clearance, Edge};
use crate::scene::paint::node_shape::NodeShape;
use crate::scene::paint::{card, horizon, node, pill};
use crate::scene::stage::look::NodeLook;
use crate::scene::stage::node::Node;
use crate::scene::{Frames, Purpose, Stage, frames};

/// Shapes on one level match in width up to this, so that one long value does not widen them all.
const WIDEST_SHARED_SHAPE: ByDensity = ByDensity::new(112.0, 84.0, 60.0);
const WIDEST_SHARED_LEAF: ByDensity = ByDensity::new(56.0, 48.0, 34.0);
/// The space that keeps a node's text from its neighbours. A roomy drawing has enough already.
const GAP_BESIDE_TEXT: ByDensity = ByDensity::new(0.0, 12.0, 12.0);
const GAP_ABOVE_NAME: ByDensity = ByDensity::new(0.0, 6.0, 6.0);
/// A student who writes a vector in a node needs this much for each of its utilities.
const BLANK_WIDTH_PER_PLAYER: f64 = 40.0;

/// The nodes that a stage draws, in preorder, with their looks but no size or position yet.
pub(crate) fn collect(stage: &Stage) -> Vec<Placed> {
    let mut nodes: Vec<Placed> = Vec::new();
    let mut ancestors: Vec<usize> = Vec::new();
    stage.for_each(&mut |drawn| {
        let (mut looks, mut edge_looks) = placed::changes(stage, drawn);
        if stage.purpose == Purpose::Answers {
            // Sizes must not give the answers away.
            looks.truncate(1);
            edge_looks.truncate(1);
        }
        let is_jump = drawn
            .parent
            .is_some_and(|parent| drawn.node.depth > parent.depth + 1);

        ancestors.truncate(drawn.level);
        nodes.push(Placed {
            parent: ancestors.last().copied(),
            level: drawn.level,
            is_folded: drawn.is_folded,
            edge_looks,
            is_jump,
            ..Placed::new(drawn.node.clone(), looks)
        });
        ancestors.push(nodes.len() - 1);
    });

    if stage.view.frames == Some(Frames::Levels) {
        frames::retime_by_level(&mut nodes);
    }
    nodes
}

/// Measures a node that stands outside the tree, and never changes.
pub(crate) fn lone(node: Node, look: NodeLook, form: Form) -> Placed {
    let mut placed = Placed::new(node, vec![(0, look)]);
    placed.metrics.form = form;
    let size = own_size(&placed);
    set_size(&mut placed, size);
    placed
}

/// Sets every node's metrics and edge for one form.
pub(crate) fn measure(stage: &Stage, nodes: &mut [Placed], form: Form) {
    for placed in nodes.iter_mut() {
        placed.metrics = unsized_metrics(stage, &placed.node, form);
    }
    // One board with coordinates is enough to read them all.
    nodes[0].metrics.has_coordinates = true;
    set_edges(stage, nodes, form);
    set_sizes(nodes, form.density);
    horizon::reserve_space(stage, nodes);
}

fn unsized_metrics(stage: &Stage, node: &Node, form: Form) -> Metrics {
    let node_shape = NodeShape::of(node.kind, node.turn, stage.view.shapes);
    let is_blank = stage.purpose == Purpose::Answers && node_shape != NodeShape::Box;
    Metrics {
        form,
        outline: node_shape,
        is_blank: is_blank || stage.asks_estimate(node),
        has_blanks: is_blank && stage.shows_window(node.player),
        ..Metrics::default()
    }
}

fn set_edges(stage: &Stage, nodes: &mut [Placed], form: Form) {
    let mut clearances: Vec<Option<Clearance>> = vec![None; nodes.len()];
    for index in 0..nodes.len() {
        let label = edge_label(stage, nodes, &nodes[index], form);
        let placed = &mut nodes[index];
        placed.edge = Edge::new(label.as_deref(), form);
        placed.edge.is_jump = placed.is_jump;
        if let Some(parent) = placed.parent
            && placed.edge.has_label()
        {
            let family = clearances[parent].get_or_insert_default();
            family.label = family.label.max(placed.edge.label_length());
            family.pill = pill::length_needed(stage, &placed.node, form).max(family.pill);
        }
    }

    for placed in nodes {
        if let Some(parent) = placed.parent {
            placed.edge.clearance = clearances[parent];
        }
    }
}

/// The text on the edge to a node. A close figure leaves out a move that the board shows anyway.
fn edge_label(stage: &Stage, nodes: &[Placed], placed: &Placed, form: Form) -> Option<String> {
    let parent = &nodes[placed.parent?];
    let has_marked_cells = placed
        .board
        .as_ref()
        .is_some_and(|board| !board.marked.is_empty());
    let board_shows_move = has_marked_cells && !placed.is_jump;
    // An exercise's answers name positions by the moves that lead to them.
    let is_exercise = stage.purpose != Purpose::Figure;
    let is_needed = form.is_roomy() || parent.node.player == Player::Chance || is_exercise;

    if board_shows_move && !is_needed {
        return None;
    }
    stage.nodes.label_from(&parent.node, &placed.node)
}

/// The nodes of one class share their size along a level, so that the level looks even.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SizeClass {
    Leaf,
    Triangle,
    SquareOrCircle,
    Card,
}

impl SizeClass {
    const COUNT: usize = 4;

    fn of(placed: &Placed) -> Self {
        if placed.board.is_some() {
            return Self::Card;
        }
        match placed.metrics.outline {
            NodeShape::Box => Self::Leaf,
            NodeShape::Up | NodeShape::Down => Self::Triangle,
            NodeShape::Square | NodeShape::Circle => Self::SquareOrCircle,
        }
    }

    fn widest_shared(self, density: Density) -> f64 {
        match self {
            Self::Leaf => WIDEST_SHARED_LEAF.at(density),
            _ => WIDEST_SHARED_SHAPE.at(density),
        }
    }
}

fn set_sizes(nodes: &mut [Placed], density: Density) {
    let own_sizes: Vec<Point> = nodes.iter().map(own_size).collect();

    let mut shared_sizes = vec![[Point::default(); SizeClass::COUNT]; placed::level_count(nodes)];
    for (placed, own) in nodes.iter().zip(&own_sizes) {
        let class = SizeClass::of(placed);
        let shared = &mut shared_sizes[placed.level][class as usize];
        shared.x = shared.x.max(own.x.min(class.widest_shared(density)));
        shared.y = shared.y.max(own.y);
    }

    for (placed, own) in nodes.iter_mut().zip(own_sizes) {
        let class = SizeClass::of(placed);
        let shared = shared_sizes[placed.level][class as usize];
        // A square or a circle stays as wide as it is tall, unless its own value needs more.
        let least_width = if class == SizeClass::SquareOrCircle {
            shared.y
        } else {
            shared.x
        };
        set_size(placed, point(own.x.max(least_width), shared.y));
    }
}

/// The least size that holds every value that a node ever shows.
fn own_size(placed: &Placed) -> Point {
    let metrics = &placed.metrics;
    let density = metrics.form.density;
    let style = density.sized(Style::Value);
    let widths = placed
        .looks
        .iter()
        .map(|(_, look)| style.width(&look.value));
    let value_width = widths.fold(0.0, f64::max);

    if let Some(board) = &placed.board {
        card::size(board, value_width, metrics)
    } else if metrics.is_blank {
        let size = metrics.outline.blank_size(density);
        let players = placed.node.turn.utility_count() as f64;
        point(size.x.max(players * BLANK_WIDTH_PER_PLAYER), size.y)
    } else {
        metrics.outline.size(value_width, density)
    }
}

/// Gives a node's shape its size, and works out all the metrics that follow from that.
fn set_size(placed: &mut Placed, size: Point) {
    let is_triangle = SizeClass::of(placed) == SizeClass::Triangle;
    let metrics = &mut placed.metrics;
    let form = metrics.form;

    // From the side, an edge meets a triangle halfway up, where it is half as wide.
    let entry_to_exit = if is_triangle && !form.is_down() {
        size.x / 2.0
    } else {
        form.turned(size).y
    };
    metrics.exit = form.turned(point(0.0, entry_to_exit));
    metrics.shape = Area::around(metrics.exit * 0.5, size.x, size.y);

    if let Some(board) = &placed.board {
        let board_area = card::board_area(board, metrics);
        metrics.board = Some(board_area);
        metrics.value_centre = card::value_centre(board_area, metrics);
    } else {
        metrics.value_centre = metrics.outline.value_centre(metrics.shape, form.density);
    }

    placed.metrics.extent = with_clearance(painted_area(placed), &placed.metrics);
}

/// The area that covers every mark of every look that a node has.
fn painted_area(placed: &Placed) -> Area {
    let mut area = placed.metrics.shape;
    for (_, look) in &placed.looks {
        for mark in node::node(placed, look) {
            area = area.union(mark.area());
        }
    }
    area
}

/// Adds space where text sticks out toward a neighbour. However close the drawing, one node's text
/// must not read as another's.
fn with_clearance(mut painted: Area, metrics: &Metrics) -> Area {
    let form = metrics.form;
    let is_leaf = metrics.outline == NodeShape::Box;

    let sticks_out_sideways = painted.size().x > metrics.shape.size().x;
    if form.is_down() && is_leaf && sticks_out_sideways {
        let width = painted.size().x + GAP_BESIDE_TEXT.at(form.density);
        return Area::around(painted.centre(), width, painted.size().y);
    }

    let sticks_out_above = painted.min.y < metrics.shape.min.y;
    // A tight figure would have to fold to gain this height. An answer sheet never folds.
    let can_afford_height = form.density != Density::Tight || metrics.is_blank;
    if !form.is_down() && !is_leaf && sticks_out_above && can_afford_height {
        painted.min.y -= GAP_ABOVE_NAME.at(form.density);
    }
    painted
}
