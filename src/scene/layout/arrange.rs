//! Placing measured nodes: side by side across the tree, and level after level along it.
//!
//! Here `x` runs across and `y` along, whichever way the tree grows.

use super::form::{Density, Form};
use super::placed::Placed;
use super::tidy::{self, Item, Reach};
use crate::picture::marks::{Area, Point, point};
use crate::scene::Stage;

/// Between the last level and a playout's final position.
pub(crate) const PLAYOUT_GAP: f64 = 26.0;

/// How far a drawing is stretched to fill its page: beyond this, a small tree would fall apart.
const MOST_SPREAD: f64 = 2.4;
const MOST_GAP_GROWTH: f64 = 2.2;

/// One level of the drawing.
#[derive(Clone, Copy, Default)]
struct Row {
    /// How far anything reaches before the level's line, and past it.
    lead: f64,
    depth: f64,
    /// Where the shapes of its parents end.
    shape_end: f64,
    /// The gap before it: the least that works, and what looks best.
    least_gap: f64,
    wished_gap: f64,
}

pub(crate) struct Arrangement {
    form: Form,
    /// By node.
    across: Vec<f64>,
    reaches: Vec<Reach>,
    rows: Vec<Row>,
    /// What is kept free past the last level.
    tail: f64,
}

impl Row {
    /// Where edges fan out: under the shapes, or at the end of a stem if they would cross a neighbour's text.
    fn fan(&self) -> f64 {
        if self.depth > self.shape_end + 8.0 {
            self.depth + 2.0
        } else {
            self.shape_end
        }
    }
}

impl Arrangement {
    pub fn new(stage: &Stage, nodes: &[Placed]) -> Self {
        let form = nodes[0].metrics.form;
        let extent = |placed: &Placed| Area {
            min: form.turned(placed.metrics.extent.min),
            max: form.turned(placed.metrics.extent.max),
        };
        let label_room = |placed: &Placed| placed.edge.room(-extent(placed).min.y);
        let item = |placed: &Placed| {
            let half_label = label_room(placed).x / 2.0;
            let reach = Reach {
                left: half_label.max(-extent(placed).min.x),
                right: half_label.max(extent(placed).max.x),
            };
            Item {
                parent: placed.parent,
                reach,
            }
        };
        let items: Vec<Item> = nodes.iter().map(item).collect();
        // A small tree can afford air.
        let gap = form
            .density
            .pick([if nodes.len() <= 30 { 22.0 } else { 10.0 }, 5.0, 2.0]);
        // In a folded tree, a lone line of open nodes stays under the rest, and does not step aside.
        let across = if stage.is_abridged() {
            tidy::place_balanced(&items, gap)
        } else {
            tidy::place(&items, gap)
        };
        let mut rows = vec![
            Row::default();
            nodes
                .iter()
                .map(|placed| placed.level + 1)
                .max()
                .unwrap_or(0)
        ];
        for (index, placed) in nodes.iter().enumerate() {
            let row = &mut rows[placed.level];
            (row.lead, row.depth) = (
                row.lead.max(-extent(placed).min.y),
                row.depth.max(extent(placed).max.y),
            );
            let Some(parent) = placed.parent else {
                continue;
            };
            // Flat edges are hard to tell apart.
            let (label, run) = (label_room(placed).y, (across[index] - across[parent]).abs());
            let steep = (run * form.density.pick([0.24, 0.16, 0.09])).min(320.0);
            row.least_gap = row
                .least_gap
                .max(label.max(form.density.pick([78.0, 24.0, 22.0])));
            let wished = if placed.node.edge_label.is_some() {
                [96.0, 60.0, 38.0]
            } else {
                [78.0, 52.0, 46.0]
            };
            row.wished_gap = row
                .wished_gap
                .max(row.least_gap)
                .max(form.density.pick(wished))
                .max(steep);
            let above = &mut rows[placed.level - 1];
            above.shape_end = above
                .shape_end
                .max(form.turned(nodes[parent].metrics.exit).y);
        }
        Self {
            form,
            across,
            reaches: items.iter().map(|item| item.reach).collect(),
            rows,
            tail: playout_room(stage, &nodes[0]),
        }
    }

    /// The least and the greatest `x`, with the nodes this many times as far apart.
    fn span(&self, spread: f64) -> (f64, f64) {
        let ends = self
            .across
            .iter()
            .zip(&self.reaches)
            .map(|(x, reach)| (x * spread - reach.left, x * spread + reach.right));
        ends.fold((0.0, 0.0), |(least, most), (left, right)| {
            (left.min(least), right.max(most))
        })
    }

    fn size_with(&self, gap: fn(&Row) -> f64) -> Point {
        let ((left, right), last) = (self.span(1.0), self.rows.len() - 1);
        let levels: f64 = self.rows[..last]
            .iter()
            .map(Row::fan)
            .chain(self.rows.iter().map(|row| row.lead + gap(row)))
            .sum();
        self.form.turned(point(
            right - left,
            levels + self.rows[last].depth + self.tail,
        ))
    }

    /// On the page.
    pub fn least_size(&self) -> Point {
        self.size_with(|row| row.least_gap)
    }

    pub fn wished_size(&self) -> Point {
        self.size_with(|row| row.wished_gap)
    }

    /// Sets the nodes' origins, from the corner (0, 0), in as much of `room` as suits them. Gives the size taken.
    pub fn apply(&self, nodes: &mut [Placed], room: Point) -> Point {
        let form = self.form;
        let [room, least, wished] =
            [room, self.least_size(), self.wished_size()].map(|size| form.turned(size));
        let ((left, right), (wide_left, wide_right)) = (self.span(1.0), self.span(MOST_SPREAD));
        // The span is convex in the spread, so this never overshoots.
        let spread =
            1.0 + (MOST_SPREAD - 1.0) * share(room.x, right - left, wide_right - wide_left);
        let wished_gaps: f64 = self.rows.iter().map(|row| row.wished_gap).sum();
        let growth = 1.0
            + (MOST_GAP_GROWTH - 1.0)
                * share(
                    room.y,
                    wished.y,
                    wished.y + wished_gaps * (MOST_GAP_GROWTH - 1.0),
                );
        let gap = |row: &Row| {
            (row.least_gap + (row.wished_gap - row.least_gap) * share(room.y, least.y, wished.y))
                * growth
        };
        let mut lines = vec![self.rows[0].lead];
        for pair in self.rows.windows(2) {
            let line = lines[lines.len() - 1] + pair[0].fan() + gap(&pair[1]) + pair[1].lead;
            lines.push(if form.density == Density::Roomy {
                line.round()
            } else {
                line
            });
        }
        let (left, right) = self.span(spread);
        for index in 0..nodes.len() {
            let origin = form.turned(point(
                self.across[index] * spread - left,
                lines[nodes[index].level],
            ));
            nodes[index].origin = origin;
            let Some(parent) = nodes[index].parent else {
                continue;
            };
            let fan = form.turned(point(0.0, self.rows[nodes[parent].level].fan()));
            nodes[index].edge.start = nodes[parent].origin + fan - origin;
            nodes[parent].metrics.fan = (fan != nodes[parent].metrics.exit).then_some(fan);
        }
        form.turned(point(
            right - left,
            lines[lines.len() - 1] + self.rows[lines.len() - 1].depth + self.tail,
        ))
    }
}

/// How far `value` is from `from` to `to`, between 0 and 1.
fn share(value: f64, from: f64, to: f64) -> f64 {
    if to > from {
        ((value - from) / (to - from)).clamp(0.0, 1.0)
    } else {
        1.0
    }
}

/// What final positions take past the last level. A written tree has its leaves drawn already.
fn playout_room(stage: &Stage, top: &Placed) -> f64 {
    let is_result = stage.view.frames.is_none() && stage.view.step.is_none();
    let is_needed = stage.lesson.has_playouts() && stage.search.tree().is_none() && !is_result;
    if is_needed {
        PLAYOUT_GAP + top.metrics.form.turned(top.metrics.shape.size()).y
    } else {
        0.0
    }
}
