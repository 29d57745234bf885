//! The sizes of a node's shape and label, as Graphviz must be told them.

use crate::picture::marks::Point;
use crate::scene::paint::node_shape::NodeShape;

/// Graphviz warns of a label that is wider than 65,535, and a label has two such cells.
pub(super) const WIDEST_CELL: u32 = 30_000;

/// Graphviz centres a triangle on its centroid, so it fills only this much of the height asked for.
const TRIANGLE_SHARE: f64 = 0.75;
const POINTS_PER_HUNDREDTH_INCH: f64 = 0.72;

/// The size that Graphviz must be asked for to draw a shape of this size. Both are in points.
pub(super) fn whole_size(shape: NodeShape, mut size: Point) -> Point {
    if shape.is_triangle() {
        size.y /= TRIANGLE_SHARE;
    }
    size
}

/// The attributes that give a shape this size.
pub(super) fn size_attributes(shape: NodeShape, size: Point) -> String {
    let size = whole_size(shape, size);
    format!("width={}, height={}", inches(size.x), inches(size.y))
}

/// A length in points as inches, with two decimals.
fn inches(points: f64) -> String {
    let hundredths = (points / POINTS_PER_HUNDREDTH_INCH).round() as u32;
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}
