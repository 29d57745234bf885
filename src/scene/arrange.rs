//! Building a scene: sizing the nodes, stacking the levels, and framing the whole.

use super::marks::{Area, Point, point};
use super::outline::Outline;
use super::placed::{self, Metrics, Placed};
use super::style::Style;
use super::{Purpose, Stage, board, edge, paint, tidy};

pub(super) const MARGIN: f64 = 20.0;
const BOARD_GAP: f64 = 7.0;
/// Shapes on one level match in width up to this; one long value does not widen them all.
const WIDEST_SHARED_SHAPE: f64 = 112.0;
const WIDEST_SHARED_LEAF: f64 = 56.0;

/// One level of the drawing.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    pub top: f64,
    /// From the top to the shapes, which sit under the boards.
    pub shape_top: f64,
    pub shape_size: Point,
    leaf_width: f64,
    /// How far anything reaches below the top.
    depth: f64,
    /// The longest sideways run of an edge that arrives here.
    longest_run: f64,
    has_edge_labels: bool,
}

impl Row {
    /// Where edges fan out: under the shapes, or at the end of a stem if they would cross a neighbour's text.
    fn fan_top(&self) -> f64 {
        let shape_bottom = self.shape_top + self.shape_size.y;
        if self.depth > shape_bottom + 8.0 { self.depth + 2.0 } else { shape_bottom }
    }
}

pub(super) fn collect(stage: &Stage) -> Vec<Placed> {
    let mut nodes: Vec<Placed> = Vec::new();
    let mut ancestors: Vec<usize> = Vec::new();
    stage.for_each(&mut |drawn| {
        let node = drawn.node.clone();
        let (looks, edge_looks) = placed::changes(stage, drawn);
        let outline = Outline::of(node.kind, node.player, stage.view.shapes);
        let has_blanks =
            stage.purpose == Purpose::Answers && stage.shows_window(node.player) && outline != Outline::Box;
        let mut placed = Placed {
            parent: drawn.level.checked_sub(1).map(|level| ancestors[level]),
            level: drawn.level,
            is_folded: drawn.is_folded,
            board: node.position.board(),
            origin: Point::default(),
            edge_start: Point::default(),
            metrics: Metrics { outline, shape: Area::default(), has_blanks, fan_top: 0.0, extent: Area::default() },
            node,
            looks,
            edge_looks,
        };
        if stage.purpose == Purpose::Answers {
            // Sizes must not depend on the answers.
            placed.looks.truncate(1);
            placed.edge_looks.truncate(1);
        }
        ancestors.truncate(drawn.level);
        ancestors.push(nodes.len());
        nodes.push(placed);
    });
    nodes
}

/// Gives each node the room for the widest thing that it ever shows.
pub(super) fn size_nodes(stage: &Stage, nodes: &mut [Placed]) -> Vec<Row> {
    let own_size = |placed: &Placed| {
        let widths = placed.looks.iter().map(|(_, look)| Style::Value.width(&look.value));
        let outline = placed.metrics.outline;
        if stage.purpose == Purpose::Answers && outline != Outline::Box {
            outline.blank_size()
        } else {
            outline.size(widths.fold(0.0, f64::max))
        }
    };
    let mut rows = vec![Row::default(); nodes.iter().map(|placed| placed.level + 1).max().unwrap_or(0)];
    for placed in nodes.iter() {
        let (row, size) = (&mut rows[placed.level], own_size(placed));
        row.shape_top =
            row.shape_top.max(placed.board.as_ref().map_or(0.0, |board| board::area(board).max.y + BOARD_GAP));
        row.has_edge_labels |= placed.node.edge_label.is_some();
        match placed.metrics.outline {
            Outline::Box => row.leaf_width = row.leaf_width.max(size.x.min(WIDEST_SHARED_LEAF)),
            Outline::Up | Outline::Down => {
                row.shape_size =
                    point(row.shape_size.x.max(size.x.min(WIDEST_SHARED_SHAPE)), row.shape_size.y.max(size.y))
            }
            Outline::Square | Outline::Circle => row.shape_size.y = row.shape_size.y.max(size.y),
        }
    }
    for placed in nodes {
        let (row, own) = (&mut rows[placed.level], own_size(placed));
        let size = match placed.metrics.outline {
            Outline::Box => point(own.x.max(row.leaf_width), own.y),
            Outline::Up | Outline::Down => point(own.x.max(row.shape_size.x), row.shape_size.y),
            Outline::Square | Outline::Circle => point(own.x.max(row.shape_size.y), row.shape_size.y),
        };
        let top = if placed.board.is_some() || placed.metrics.outline != Outline::Box { row.shape_top } else { 0.0 };
        placed.metrics.shape = Area::around(point(0.0, top + size.y / 2.0), size.x, size.y);
        let marks =
            placed.looks.iter().flat_map(|(_, look)| paint::node(placed, look, stage.purpose == Purpose::Answers));
        placed.metrics.extent = marks.map(|mark| mark.area()).fold(placed.metrics.shape, Area::union);
        row.depth = row.depth.max(placed.metrics.extent.max.y);
    }
    rows
}

/// A node's extent, widened for its edge's label. Labels stand part of the way down
/// their edges, where neighbours are that much closer together.
pub(super) fn reach(placed: &Placed) -> Area {
    let label = placed.parent.and(placed.node.edge_label.as_deref());
    let label_room = label.map_or(0.0, |label| edge::label_width(label) / edge::LABEL_AT);
    placed.metrics.extent.union(Area::around(Point::default(), label_room, 0.0))
}

pub(super) fn spread(nodes: &mut [Placed], rows: &mut [Row]) {
    let item = |placed: &Placed| {
        let area = reach(placed);

        tidy::Item { parent: placed.parent, reach: tidy::Reach { left: -area.min.x, right: area.max.x } }
    };
    // A small tree can afford air; a large one has to fit a slide.
    let gap = if nodes.len() <= 30 { 22.0 } else { 10.0 };
    let x = tidy::place(&nodes.iter().map(item).collect::<Vec<_>>(), gap);
    for (index, placed) in nodes.iter().enumerate() {
        let run = placed.parent.map_or(0.0, |parent| (x[index] - x[parent]).abs());
        rows[placed.level].longest_run = rows[placed.level].longest_run.max(run);
    }
    for level in 1..rows.len() {
        let (above, row) = (rows[level - 1], &mut rows[level]);

        let least: f64 = if row.has_edge_labels { 96.0 } else { 78.0 };
        // Flat edges are hard to tell apart.
        let gap = least.max((row.longest_run * 0.24).min(320.0));
        row.top = (above.top + above.fan_top() + gap).round();
    }
    for index in 0..nodes.len() {
        let origin = point(x[index], rows[nodes[index].level].top);
        let start =
            nodes[index].parent.map(|parent| nodes[parent].origin + point(0.0, rows[nodes[parent].level].fan_top()));
        (nodes[index].origin, nodes[index].edge_start) = (origin, start.unwrap_or(origin) - origin);
        if let Some(parent) = nodes[index].parent {
            nodes[parent].metrics.fan_top = rows[nodes[parent].level].fan_top();
        }
    }
}
