//! Placing measured nodes: side by side across the tree, and level after level along it.
//!
//! An arrangement has a least size, at which nothing overlaps, and a wished size, at which it looks
//! best. It can be set at any size between them, and stretched some way beyond.
//!
//! In this file `x` runs across the tree and `y` along it, whichever way the tree grows.

use super::form::{ByDensity, Form};
use super::placed::{self, Placed};
use super::tidy::{self, Item, Reach};
use crate::picture::marks::{Area, Point, point};
use crate::scene::Stage;

/// The gap between the last level and a playout's final position.
pub(crate) const PLAYOUT_GAP: f64 = 26.0;

const SIBLING_GAP: ByDensity = ByDensity::new(10.0, 5.0, 2.0);
/// A tree of at most `SMALL_TREE_NODES` can afford more air.
const SMALL_TREE_SIBLING_GAP: ByDensity = ByDensity::new(22.0, 5.0, 2.0);
const SMALL_TREE_NODES: usize = 30;

const LEAST_LEVEL_GAP: ByDensity = ByDensity::new(78.0, 24.0, 22.0);
const WISHED_LEVEL_GAP: ByDensity = ByDensity::new(78.0, 52.0, 46.0);
const WISHED_LABELLED_LEVEL_GAP: ByDensity = ByDensity::new(96.0, 60.0, 38.0);
/// Flat edges are hard to tell apart, so a gap grows to give them this slope, up to a limit.
const WISHED_SLOPE: ByDensity = ByDensity::new(0.24, 0.16, 0.09);
const MOST_GAP_FOR_SLOPE: f64 = 320.0;

/// Text may reach this far past a level's shapes before their edges need stems to clear it.
/// So may the stubs of a fold on a page, which lets a level take more folds at no cost in height.
const MOST_OVERHANG: f64 = 9.5;
/// How far a stem goes on past that text.
const STEM_CLEARANCE: f64 = 2.0;

/// How many times a drawing may be stretched to fill its page, across and between its levels.
/// Beyond this, a small tree would fall apart.
const MOST_SPREAD: f64 = 2.4;
const MOST_GAP_GROWTH: f64 = 2.2;

/// One level of the drawing. Its *line* is where the edges from the level before it arrive.
#[derive(Clone, Copy, Default)]
struct Level {
    /// How far its marks reach before the line.
    lead: f64,
    /// How far its marks reach past the line.
    depth: f64,
    /// How far past the line the shapes end that have children.
    shape_end: f64,
    /// The least gap before it that works.
    least_gap: f64,
    /// The gap before it that looks best.
    wished_gap: f64,
}

impl Level {
    /// How far past the line the edges to the next level fan out. That is right at the shapes,
    /// unless the edges would cross a neighbour's text. Then it is at the end of a stem.
    fn fan(&self) -> f64 {
        if self.depth > self.shape_end + MOST_OVERHANG {
            self.depth + STEM_CLEARANCE
        } else {
            self.shape_end
        }
    }

    /// Widens the gaps for the edge to a node that stands `sideways` from its parent.
    fn allow_for_edge(&mut self, placed: &Placed, sideways: f64) {
        let density = placed.metrics.form.density;
        let for_label = placed.edge.gap_needed(-turned_extent(placed).min.y);
        self.least_gap = self
            .least_gap
            .max(LEAST_LEVEL_GAP.at(density))
            .max(for_label);

        let usual = if placed.node.edge_label.is_some() {
            WISHED_LABELLED_LEVEL_GAP
        } else {
            WISHED_LEVEL_GAP
        };
        let for_slope = (sideways * WISHED_SLOPE.at(density)).min(MOST_GAP_FOR_SLOPE);
        let wished = usual.at(density).max(for_slope).max(self.least_gap);
        self.wished_gap = self.wished_gap.max(wished);
    }
}

pub(crate) struct Arrangement {
    form: Form,
    /// Each node's x before any stretching, with the root at 0.
    across: Vec<f64>,
    /// How far each node reaches on either side of its x.
    reaches: Vec<Reach>,
    levels: Vec<Level>,
    /// The length that is kept free past the last level.
    tail: f64,
}

impl Arrangement {
    pub fn new(stage: &Stage, nodes: &[Placed]) -> Self {
        let form = nodes[0].metrics.form;
        let items: Vec<Item> = nodes.iter().map(item_for).collect();
        let gap = if nodes.len() <= SMALL_TREE_NODES {
            SMALL_TREE_SIBLING_GAP
        } else {
            SIBLING_GAP
        };
        let across = if stage.is_abridged() {
            tidy::place_balanced(&items, gap.at(form.density))
        } else {
            tidy::place(&items, gap.at(form.density))
        };

        Self {
            form,
            levels: measure_levels(nodes, &across),
            across,
            reaches: items.iter().map(|item| item.reach).collect(),
            tail: playout_length(stage, &nodes[0]),
        }
    }

    /// The least size at which nothing overlaps, in the page's axes.
    pub fn least_size(&self) -> Point {
        self.form
            .turned(point(self.breadth(1.0), self.least_length()))
    }

    /// The size that looks best, in the page's axes.
    pub fn wished_size(&self) -> Point {
        self.form
            .turned(point(self.breadth(1.0), self.wished_length()))
    }

    /// Places the nodes and their edges from the corner (0, 0), in as much of the `available` size
    /// as suits them. Gives the size taken. Both sizes are in the page's axes.
    pub fn apply(&self, nodes: &mut [Placed], available: Point) -> Point {
        let available = self.form.turned(available);
        let spread = self.spread_to_fill(available.x);
        let lines = self.lines_to_fill(available.y);
        let reach = self.reach(spread);

        for (placed, across) in nodes.iter_mut().zip(&self.across) {
            let x = across * spread + reach.left;
            placed.origin = self.form.turned(point(x, lines[placed.level]));
        }
        self.attach_edges(nodes);

        let last = self.levels.len() - 1;
        let length = lines[last] + self.levels[last].depth + self.tail;
        self.form.turned(point(reach.left + reach.right, length))
    }

    /// How far the tree reaches on each side of its root, with nodes `spread` times as far apart.
    fn reach(&self, spread: f64) -> Reach {
        let mut whole = Reach {
            left: 0.0,
            right: 0.0,
        };
        for (x, &reach) in self.across.iter().zip(&self.reaches) {
            whole.cover(reach, x * spread);
        }
        whole
    }

    fn breadth(&self, spread: f64) -> f64 {
        let reach = self.reach(spread);
        reach.left + reach.right
    }

    fn least_length(&self) -> f64 {
        self.length_with(|level| level.least_gap)
    }

    fn wished_length(&self) -> f64 {
        self.length_with(|level| level.wished_gap)
    }

    fn length_with(&self, gap_before: fn(&Level) -> f64) -> f64 {
        let last = self.levels.len() - 1;
        let mut length = 0.0;
        for level in &self.levels[..last] {
            length += level.fan();
        }
        for level in &self.levels {
            length += level.lead + gap_before(level);
        }
        length + self.levels[last].depth + self.tail
    }

    /// How many times as far apart the nodes must stand to come near this breadth.
    fn spread_to_fill(&self, breadth: f64) -> f64 {
        // The breadth is a convex function of the spread, so interpolating never overshoots.
        let stretch = progress(breadth, self.breadth(1.0), self.breadth(MOST_SPREAD));
        1.0 + (MOST_SPREAD - 1.0) * stretch
    }

    /// The y of each level's line, in a tree that comes near this length. Spare length first brings
    /// the gaps from their least to their wished size, and then enlarges them all in proportion.
    fn lines_to_fill(&self, length: f64) -> Vec<f64> {
        let wished_length = self.wished_length();
        let share_of_wish = progress(length, self.least_length(), wished_length);

        let wished_gaps: f64 = self.levels.iter().map(|level| level.wished_gap).sum();
        let most_length = wished_length + wished_gaps * (MOST_GAP_GROWTH - 1.0);
        let growth = 1.0 + (MOST_GAP_GROWTH - 1.0) * progress(length, wished_length, most_length);

        let mut line = self.levels[0].lead;
        let mut lines = vec![line];
        for (before, level) in self.levels.iter().zip(&self.levels[1..]) {
            let gap = level.least_gap + (level.wished_gap - level.least_gap) * share_of_wish;
            line = line + before.fan() + gap * growth + level.lead;
            // Whole pixels look sharper, but only a figure with no page to fit can afford them.
            if self.form.is_roomy() {
                line = line.round();
            }
            lines.push(line);
        }
        lines
    }

    /// Starts each edge where its parent's level fans out, and gives the parent a stem if needed.
    fn attach_edges(&self, nodes: &mut [Placed]) {
        for index in 0..nodes.len() {
            let Some(parent_index) = nodes[index].parent else {
                continue;
            };
            let parent = &mut nodes[parent_index];
            let fan = self
                .form
                .turned(point(0.0, self.levels[parent.level].fan()));
            let needs_stem = fan != parent.metrics.exit;
            parent.metrics.fan = needs_stem.then_some(fan);
            let start = parent.origin + fan;

            let child = &mut nodes[index];
            child.edge.start = start - child.origin;
        }
    }
}

/// The area of all that a node draws, in the tree's axes.
fn turned_extent(placed: &Placed) -> Area {
    let form = placed.metrics.form;
    let extent = placed.metrics.extent;
    Area {
        min: form.turned(extent.min),
        max: form.turned(extent.max),
    }
}

/// What a node takes across the tree, with its marks and the label on its edge.
fn item_for(placed: &Placed) -> Item {
    let extent = turned_extent(placed);
    let half_label = placed.edge.breadth_needed() / 2.0;
    let reach = Reach {
        left: half_label.max(-extent.min.x),
        right: half_label.max(extent.max.x),
    };
    Item {
        parent: placed.parent,
        reach,
    }
}

fn measure_levels(nodes: &[Placed], across: &[f64]) -> Vec<Level> {
    let mut levels = vec![Level::default(); placed::level_count(nodes)];
    for (index, placed) in nodes.iter().enumerate() {
        let extent = turned_extent(placed);
        let level = &mut levels[placed.level];
        level.lead = level.lead.max(-extent.min.y);
        level.depth = level.depth.max(extent.max.y);

        if let Some(parent) = placed.parent {
            level.allow_for_edge(placed, (across[index] - across[parent]).abs());

            let parent_exit = placed.metrics.form.turned(nodes[parent].metrics.exit);
            let parent_level = &mut levels[placed.level - 1];
            parent_level.shape_end = parent_level.shape_end.max(parent_exit.y);
        }
    }
    levels
}

/// The length that a playout's final position takes past the last level. A written tree needs none,
/// since its leaves are drawn already, and nor does a picture of the result alone.
fn playout_length(stage: &Stage, top: &Placed) -> f64 {
    let is_written_tree = stage.search.tree().is_some();
    if !stage.shows_playouts() || is_written_tree {
        return 0.0;
    }
    PLAYOUT_GAP + top.metrics.form.turned(top.metrics.shape.size()).y
}

/// How far `value` has come on the way from `from` to `to`, between 0 and 1.
fn progress(value: f64, from: f64, to: f64) -> f64 {
    if to > from {
        ((value - from) / (to - from)).clamp(0.0, 1.0)
    } else {
        1.0
    }
}
