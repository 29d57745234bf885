//! Gives each slot its coordinates, in whatever space there is.

use super::columns::{Columns, Slot};
use super::route::{self, Obstacle};
use crate::picture::marks::{Area, Point, point};
use crate::scene::Direction;

/// The space between two columns: the least, and what is wished for.
const LEAST_COLUMN_GAP: f64 = 27.0;
const COLUMN_GAP: f64 = 58.0;
/// Tall columns stand at least this share of their height apart, so that edges are not too steep.
const GAP_SHARE_OF_HEIGHT: f64 = 0.12;
/// The least space that a slot keeps above and below itself.
const VERTEX_MARGIN: f64 = 7.0;
const WAYPOINT_MARGIN: f64 = 4.0;
/// How many times those margins are wished for.
const WISHED_SPREAD: f64 = 2.4;
/// With room to spare, gaps and margins grow to this many times what is wished.
const MOST_STRETCH: f64 = 1.8;
/// What surrounds the drawing, for halos and for the start's arrow.
const BORDER: Point = point(24.0, 8.0);
const BALANCING_ROUNDS: usize = 40;

/// What a layout needs to know of a vertex.
#[derive(Clone, Copy)]
pub(in crate::graph) struct Body {
    pub size: Point,
    pub corner_radius: f64,
}

/// The size of a drawing at its tightest, and at its best.
pub(in crate::graph) struct Sizes {
    pub least: Point,
    pub wished: Point,
}

pub(in crate::graph) struct Layout {
    pub size: Point,
    pub direction: Direction,
    pub centres: Vec<Point>,
    /// For each edge, a line from the outline of its source to that of its end.
    pub routes: Vec<Vec<Point>>,
}

/// Turns a drawing that grows to the right into one that grows this way, or back.
fn turned(at: Point, direction: Direction) -> Point {
    match direction {
        Direction::Down => point(at.y, at.x),
        Direction::Right => at,
    }
}

struct Placer<'a> {
    columns: &'a Columns,
    /// The size of each slot, in a drawing that grows to the right.
    sizes: Vec<Point>,
    /// The height that each slot keeps above itself for a loop.
    loop_heights: Vec<f64>,
}

impl Columns {
    fn placer(&self, bodies: &[Body], direction: Direction) -> Placer<'_> {
        let mut sizes = vec![Point::default(); self.column_of.len()];
        for (size, body) in sizes.iter_mut().zip(bodies) {
            *size = turned(body.size, direction);
        }
        let mut loop_heights = vec![0.0; sizes.len()];
        for path in &self.paths {
            if let [vertex] = path[..] {
                loop_heights[vertex] = route::LOOP_HEIGHT;
            }
        }
        Placer {
            columns: self,
            sizes,
            loop_heights,
        }
    }

    pub fn sizes(&self, bodies: &[Body], direction: Direction) -> Sizes {
        let placer = self.placer(bodies, direction);
        let size = |gap, spread| {
            let inner = point(placer.width(gap), placer.height(spread));
            turned(inner + BORDER * 2.0, direction)
        };
        Sizes {
            least: size(LEAST_COLUMN_GAP, 1.0),
            wished: size(placer.wished_gap(), WISHED_SPREAD),
        }
    }

    /// A layout that fills as much of `space` as looks well. It is larger if it has to be.
    pub fn lay_out(&self, bodies: &[Body], direction: Direction, space: Point) -> Layout {
        let placer = self.placer(bodies, direction);
        let space = turned(space, direction) - BORDER * 2.0;
        let gap_count = self.slots.len().saturating_sub(1).max(1) as f64;
        let gap = (space.x - placer.width(0.0)) / gap_count;
        let gap = gap.clamp(LEAST_COLUMN_GAP, placer.wished_gap() * MOST_STRETCH);
        let spread = placer.spread_within(space.y);
        let heights = placer.heights(spread, space.y.max(placer.height(spread)));

        let mut slots = vec![Obstacle::default(); heights.len()];
        let mut left = BORDER.x;
        for column in &self.slots {
            let width = placer.column_width(column);
            for &slot in column {
                let centre = point(left + width / 2.0, BORDER.y + heights[slot]);
                let size = placer.sizes[slot];
                slots[slot] = Obstacle {
                    area: Area::around(centre, size.x, size.y),
                    corner_radius: bodies.get(slot).map_or(0.0, |body| body.corner_radius),
                    column_width: width,
                    loop_height: placer.loop_heights[slot],
                };
            }
            left += width + gap;
        }

        let bottom = slots.iter().map(|slot| slot.area.max.y).fold(0.0, f64::max);
        let mut routes = route::all(self, &slots);
        for at in routes.iter_mut().flatten() {
            *at = turned(*at, direction);
        }
        let centre = |slot: &Obstacle| turned(slot.area.centre(), direction);
        Layout {
            size: turned(point(left - gap, bottom) + BORDER, direction),
            direction,
            centres: slots[..self.vertex_count].iter().map(centre).collect(),
            routes,
        }
    }
}

impl Placer<'_> {
    fn column_width(&self, column: &[Slot]) -> f64 {
        let widths = column.iter().map(|&slot| self.sizes[slot].x);
        widths.fold(0.0, f64::max)
    }

    fn width(&self, gap: f64) -> f64 {
        let columns = self.columns.slots.iter();
        let widths = columns.map(|column| self.column_width(column) + gap);
        widths.sum::<f64>() - gap
    }

    fn wished_gap(&self) -> f64 {
        COLUMN_GAP.max(self.height(WISHED_SPREAD) * GAP_SHARE_OF_HEIGHT)
    }

    /// The height of the tallest column, when its margins are `spread` times the least.
    fn height(&self, spread: f64) -> f64 {
        let heights = self.columns.slots.iter().map(|column| {
            let (_, height) = self.stacked(column, spread);
            height
        });
        heights.fold(0.0, f64::max)
    }

    /// The widest spread at which every column is within this height.
    fn spread_within(&self, height: f64) -> f64 {
        const STEP: f64 = 0.1;
        let mut spread = WISHED_SPREAD * MOST_STRETCH;
        while spread > 1.0 && self.height(spread) > height {
            spread -= STEP;
        }
        spread.max(1.0)
    }

    /// The middle of each slot when a column is packed against the top, and the column's height.
    fn stacked(&self, column: &[Slot], spread: f64) -> (Vec<f64>, f64) {
        let mut middles = Vec::new();
        let mut bottom = 0.0;
        let mut last_margin = None;
        for &slot in column {
            let is_vertex = self.columns.is_vertex(slot);
            let margin = spread
                * if is_vertex {
                    VERTEX_MARGIN
                } else {
                    WAYPOINT_MARGIN
                };
            if let Some(last_margin) = last_margin.replace(margin) {
                bottom += last_margin + margin;
            }
            bottom += self.loop_heights[slot] + self.sizes[slot].y;
            middles.push(bottom - self.sizes[slot].y / 2.0);
        }
        (middles, bottom)
    }

    /// Brings each slot as near as it can be to the mean height of its neighbours.
    fn heights(&self, spread: f64, most_height: f64) -> Vec<f64> {
        let columns = self.columns;
        let mut heights = vec![most_height / 2.0; self.sizes.len()];
        for round in 0..BALANCING_ROUNDS {
            for column in &columns.slots {
                let (middles, height) = self.stacked(column, spread);
                let slack = (most_height - height).max(0.0);
                let mut drops = Vec::new();
                for (&slot, middle) in column.iter().zip(&middles) {
                    let neighbours = columns.before[slot].iter().chain(&columns.after[slot]);
                    let count = neighbours.clone().count() as f64;
                    drops.push(if round == 0 || count == 0.0 {
                        slack / 2.0
                    } else {
                        neighbours.map(|&other| heights[other]).sum::<f64>() / count - middle
                    });
                }
                for (index, drop) in never_decreasing(&drops).into_iter().enumerate() {
                    heights[column[index]] = middles[index] + drop.clamp(0.0, slack);
                }
            }
        }
        let top_of =
            |slot: Slot| heights[slot] - self.sizes[slot].y / 2.0 - self.loop_heights[slot];
        let top = (0..heights.len()).map(top_of).fold(f64::MAX, f64::min);
        heights.iter().map(|height| height - top).collect()
    }
}

/// The nearest list that never decreases: each run that does is replaced by its mean. Slots whose
/// drops never decrease keep their order and their margins.
fn never_decreasing(numbers: &[f64]) -> Vec<f64> {
    struct Run {
        total: f64,
        count: usize,
    }
    let mean = |run: &Run| run.total / run.count as f64;
    let mut runs: Vec<Run> = Vec::new();
    for &total in numbers {
        let mut run = Run { total, count: 1 };
        while let Some(earlier) = runs.pop_if(|earlier| mean(earlier) > mean(&run)) {
            run.total += earlier.total;
            run.count += earlier.count;
        }
        runs.push(run);
    }
    let repeated = |run: &Run| std::iter::repeat_n(mean(run), run.count);
    runs.iter().flat_map(repeated).collect()
}
