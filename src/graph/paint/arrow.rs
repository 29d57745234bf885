//! An edge as marks: a line with an arrowhead.

use crate::graph::showing::EdgeLook;
use crate::picture::marks::{Mark, Point, Shape};
use crate::picture::style::Style;

const HEAD_LENGTH: f64 = 10.0;
const WINNING_HEAD_LENGTH: f64 = 14.0;
/// Half the width of an arrowhead, as a share of its length.
const HEAD_SPREAD: f64 = 0.42;
/// How far the moves that are not drawn reach, and how far they fan out.
const STUB_LENGTH: f64 = 15.0;
const STUB_FAN: f64 = 9.0;

pub(in crate::graph) fn paint(route: &[Point], look: EdgeLook) -> Vec<Mark> {
    let (line_style, head_style, head_length) = match look {
        EdgeLook::Winning => (Style::EdgeBest, Style::ArrowBest, WINNING_HEAD_LENGTH),
        EdgeLook::Idle => (Style::EdgeWaiting, Style::DiscFaint, HEAD_LENGTH),
        EdgeLook::Plain | EdgeLook::Forced => (Style::Edge, Style::Arrow, HEAD_LENGTH),
    };
    let tip = route[route.len() - 1];
    let is_behind_head = |&at: &Point| (at - tip).length() > head_length;
    let last_kept = route.iter().rposition(is_behind_head).unwrap_or(0);
    let backward = (route[last_kept] - tip).unit() * head_length;
    let base = tip + backward;
    let wing = backward.perpendicular() * HEAD_SPREAD;

    let mut points = route[..=last_kept].to_vec();
    points.push(base);
    vec![
        line_style.mark(pieces(&points)),
        head_style.mark(Shape::Polygon(vec![tip, base + wing, base - wing])),
    ]
}

/// The highlight behind an edge.
pub(in crate::graph) fn halo(route: &[Point]) -> Mark {
    Style::Followed.mark(pieces(route))
}

fn pieces(points: &[Point]) -> Shape {
    Shape::Lines(points.windows(2).map(|ends| [ends[0], ends[1]]).collect())
}

/// Three short lines from `exit`, which stand for the moves that are not drawn.
pub(in crate::graph) fn stubs(exit: Point, heading: Point) -> Mark {
    let end = exit + heading * STUB_LENGTH;
    let fan = heading.perpendicular() * STUB_FAN;
    let lines = [end - fan, end, end + fan].map(|end| [exit, end]);
    Style::EdgeWaiting.mark(Shape::Lines(lines.into()))
}
