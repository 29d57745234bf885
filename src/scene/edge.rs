//! An edge's look as marks. An edge runs from `start`, at the parent, to the origin, at the child.

use super::look::EdgeLook;
use super::marks::{Anchor, Area, Mark, Point, Shape, point};
use super::style::Style;

// Where things sit along an edge, from the parent (0) to the child (1).
const ARROW_AT: f64 = 0.34;
pub(crate) const LABEL_AT: f64 = 0.62;
const CUT_BELOW_LABEL_AT: f64 = 0.85;

fn along(start: Point, share: f64) -> Point {
    start * (1.0 - share)
}

pub(crate) fn cut_centre(start: Point, has_label: bool) -> Point {
    along(start, if has_label { CUT_BELOW_LABEL_AT } else { LABEL_AT })
}

pub(super) fn label_width(label: &str) -> f64 {
    Style::Move.width(label) + 7.0
}

pub(super) fn paint(start: Point, label: Option<&str>, look: &EdgeLook) -> Vec<Mark> {
    let up = start.unit();
    let mut marks = vec![look.line_style().line(start, Point::default())];
    if look.has_arrow {
        let (style, size) = if look.is_best { (Style::ArrowBest, 9.5) } else { (Style::Arrow, 7.5) };
        marks.push(arrowhead(style, along(start, ARROW_AT), up, size));
    }
    if let Some(label) = label {
        let centre = along(start, LABEL_AT);
        marks.push(Style::Plate.rectangle(Area::around(centre, label_width(label), 17.0), 5.0));
        marks.push(Style::Move.text(centre, Anchor::Middle, label));
    }
    if look.is_cut {
        let (centre, across) = (cut_centre(start, label.is_some()), up.perpendicular() * 8.0);
        let bar = |offset: f64| [centre + up * offset - across, centre + up * offset + across];
        marks.push(Style::Cut.mark(Shape::Lines(vec![bar(-3.0), bar(3.0)])));
    }
    marks
}

fn arrowhead(style: Style, centre: Point, direction: Point, size: f64) -> Mark {
    let (base, across) = (centre - direction * size, direction.perpendicular() * (size * 0.85));
    style.mark(Shape::Polygon(vec![centre + direction * size, base + across, base - across]))
}

pub(crate) fn rising_centre(start: Point) -> Point {
    along(start, ARROW_AT)
}

/// A value in a pill, which covers the edge's arrow, with its own arrow toward the parent.
pub(super) fn rising(start: Point, text: &str) -> Vec<Mark> {
    let (centre, up) = (rising_centre(start), start.unit());
    let size = point((Style::RisingValue.width(text) + 16.0).max(30.0), 24.0);
    let to_rim = (size.x / 2.0 / up.x.abs()).min(size.y / 2.0 / up.y.abs());
    vec![
        arrowhead(Style::Rising, centre + up * (to_rim + 4.0), up, 5.5),
        Style::Rising.rectangle(Area::around(centre, size.x, size.y), size.y / 2.0),
        Style::RisingValue.text(centre, Anchor::Middle, text),
    ]
}
