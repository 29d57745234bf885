//! Draws each edge through its slots: straight where it can be, and never across another vertex.

use super::columns::{Columns, Slot};
use crate::picture::marks::{Area, Point, point};

/// How far a loop rises above its vertex.
pub(super) const LOOP_HEIGHT: f64 = 26.0;
/// From a vertex's middle to each foot of its loop, and to each of the loop's control points.
const LOOP_FOOT: f64 = 9.0;
const LOOP_BULGE: f64 = 30.0;
/// An edge stays this far from a vertex that it only passes.
const CLEARANCE: f64 = 5.0;
/// The edges on one side of a vertex aim at points this far apart, within this share of its height.
const PORT_GAP: f64 = 15.0;
const PORT_SHARE: f64 = 0.62;
/// The share of each side that a rounded corner takes. It shrinks if it would hit a vertex.
const ROUNDINGS: [f64; 3] = [0.5, 0.25, 0.08];
const CURVE_PIECES: u8 = 10;
/// Halving a line this often finds where it meets an outline.
const HALVINGS: usize = 14;

/// A slot, once it is placed.
#[derive(Clone, Copy, Default)]
pub(super) struct Obstacle {
    pub area: Area,
    pub corner_radius: f64,
    pub column_width: f64,
    pub loop_height: f64,
}

impl Obstacle {
    /// How far a point is outside the outline. It is negative inside.
    fn distance(&self, at: Point) -> f64 {
        let offset = at - self.area.centre();
        let straight = self.area.size() * 0.5 - point(self.corner_radius, self.corner_radius);
        let past = point(offset.x.abs(), offset.y.abs()) - straight;
        let outside = point(past.x.max(0.0), past.y.max(0.0)).length();
        outside + past.x.max(past.y).min(0.0) - self.corner_radius
    }

    /// Whether a straight line comes too near the vertex or its loop.
    fn blocks(&self, from: Point, to: Point) -> bool {
        let left = (self.area.min.x - CLEARANCE).max(from.x.min(to.x));
        let right = (self.area.max.x + CLEARANCE).min(from.x.max(to.x));
        if left >= right {
            return false;
        }
        let slope = (to.y - from.y) / (to.x - from.x);
        let [one, other] = [left, right].map(|x| from.y + slope * (x - from.x));
        let top = self.area.min.y - self.loop_height - CLEARANCE;
        one.max(other) > top && one.min(other) < self.area.max.y + CLEARANCE
    }

    /// Drops the start of a line, as far as where it leaves this outline.
    fn trim(&self, line: &mut Vec<Point>) {
        let Some(first_outside @ 1..) = line.iter().position(|&at| self.distance(at) > 0.0) else {
            return;
        };
        let mut inside = line[first_outside - 1];
        let mut outside = line[first_outside];
        for _ in 0..HALVINGS {
            let middle = (inside + outside) * 0.5;
            if self.distance(middle) > 0.0 {
                outside = middle;
            } else {
                inside = middle;
            }
        }
        line.splice(..first_outside, [inside]);
    }
}

struct Router<'a> {
    columns: &'a Columns,
    slots: &'a [Obstacle],
}

pub(super) fn all(columns: &Columns, slots: &[Obstacle]) -> Vec<Vec<Point>> {
    let router = Router { columns, slots };
    let ports = router.ports();
    let mut routes = Vec::new();
    for (path, ports) in columns.paths.iter().zip(ports) {
        let mut route = match path[..] {
            [vertex] => loop_over(&slots[vertex]),
            _ => router.route(path, ports),
        };
        for end in [path[0], path[path.len() - 1]] {
            slots[end].trim(&mut route);
            route.reverse();
        }
        routes.push(route);
    }
    routes
}

/// One end of an edge at a vertex.
struct Arrival {
    edge: usize,
    /// It is 0 at the edge's source, and 1 at its end.
    end: usize,
    /// The height of the edge's next slot.
    height: f64,
}

impl Router<'_> {
    /// For each edge, the points inside its two vertices that it aims at. Spreading them keeps
    /// arrowheads apart, and so too the two edges between vertices that lead to each other.
    fn ports(&self) -> Vec<[Point; 2]> {
        let columns = self.columns;
        let mut sides: Vec<[Vec<Arrival>; 2]> = Vec::new();
        sides.resize_with(columns.vertex_count, Default::default);
        for (edge, path) in columns.paths.iter().enumerate() {
            let last = path.len() - 1;
            if last == 0 {
                continue;
            }
            let ends = [(path[0], path[1]), (path[last], path[last - 1])];
            for (end, (vertex, next)) in ends.into_iter().enumerate() {
                let is_on_right = columns.column_of[next] > columns.column_of[vertex];
                let height = self.slots[next].area.centre().y;
                sides[vertex][usize::from(is_on_right)].push(Arrival { edge, end, height });
            }
        }

        let mut ports = vec![[Point::default(); 2]; columns.paths.len()];
        for (vertex, sides) in sides.iter_mut().enumerate() {
            let area = self.slots[vertex].area;
            for side in sides {
                side.sort_by(|one, other| one.height.total_cmp(&other.height));
                let gap_count = side.len().saturating_sub(1) as f64;
                let gap = PORT_GAP.min(area.size().y * PORT_SHARE / gap_count.max(1.0));
                for (index, arrival) in side.iter().enumerate() {
                    let drop = gap * (index as f64 - gap_count / 2.0);
                    ports[arrival.edge][arrival.end] = area.centre() + point(0.0, drop);
                }
            }
        }
        ports
    }

    fn route(&self, path: &[Slot], ports: [Point; 2]) -> Vec<Point> {
        let ends = [path[0], path[path.len() - 1]];
        let [first_column, last_column] = ends.map(|end| self.columns.column_of[end]);
        let spanned = first_column.min(last_column)..=first_column.max(last_column);
        let mut obstacles = Vec::new();
        for &slot in self.columns.slots[spanned].iter().flatten() {
            if self.columns.is_vertex(slot) && !ends.contains(&slot) {
                obstacles.push(self.slots[slot]);
            }
        }
        let is_clear = |from, to| !obstacles.iter().any(|other| other.blocks(from, to));

        // A line that crosses each column level with its slot hits nothing.
        let heading = if last_column > first_column {
            1.0
        } else {
            -1.0
        };
        let half_column = |slot: Slot| {
            let half_width = self.slots[slot].column_width / 2.0 + CLEARANCE;
            point(heading * half_width, 0.0)
        };
        let mut safe = vec![ports[0], ports[0] + half_column(ends[0])];
        for &waypoint in &path[1..path.len() - 1] {
            let centre = self.slots[waypoint].area.centre();
            safe.extend([
                centre - half_column(waypoint),
                centre + half_column(waypoint),
            ]);
        }
        safe.extend([ports[1] - half_column(ends[1]), ports[1]]);

        let corners = pulled_taut(&safe, &is_clear);
        let curves = ROUNDINGS.iter().map(|&share| rounded(&corners, share));
        curves
            .into_iter()
            .find(|curve| curve.windows(2).all(|piece| is_clear(piece[0], piece[1])))
            .unwrap_or(corners)
    }
}

/// Drops each corner that the line can do without.
fn pulled_taut(line: &[Point], is_clear: &dyn Fn(Point, Point) -> bool) -> Vec<Point> {
    let mut kept = vec![line[0]];
    let mut at = 0;
    while at + 1 < line.len() {
        let mut farther = (at + 2..line.len()).rev();
        let farthest = farther.find(|&next| is_clear(line[at], line[next]));
        at = farthest.unwrap_or(at + 1);
        kept.push(line[at]);
    }
    kept
}

fn rounded(line: &[Point], share: f64) -> Vec<Point> {
    let mut curve = vec![line[0]];
    for corner in line.windows(3) {
        let toward = |other: Point| corner[1] + (other - corner[1]) * share;
        curve.extend(bezier(&[toward(corner[0]), corner[1], toward(corner[2])]));
    }
    curve.push(line[line.len() - 1]);
    curve
}

/// Points along the Bézier curve with these control points.
fn bezier(controls: &[Point]) -> Vec<Point> {
    let at = |piece: u8| {
        let time = f64::from(piece) / f64::from(CURVE_PIECES);
        let mut points = controls.to_vec();
        while points.len() > 1 {
            let between = |pair: &[Point]| pair[0] + (pair[1] - pair[0]) * time;
            points = points.windows(2).map(between).collect();
        }
        points[0]
    };
    (0..=CURVE_PIECES).map(at).collect()
}

fn loop_over(vertex: &Obstacle) -> Vec<Point> {
    let top = point(vertex.area.centre().x, vertex.area.min.y);
    // The curve rises three quarters of the way to its control points.
    let rise = -LOOP_HEIGHT * 4.0 / 3.0;
    bezier(&[
        top + point(-LOOP_FOOT, LOOP_FOOT / 2.0),
        top + point(-LOOP_BULGE, rise),
        top + point(LOOP_BULGE, rise),
        top + point(LOOP_FOOT, LOOP_FOOT / 2.0),
    ])
}
