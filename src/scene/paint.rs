//! A node's look as marks: its board, its shape and value, and the small print round it.

use super::board;
use super::look::{NodeLook, Note, Status};
use super::marks::{Anchor, Area, Mark, Point, Shape, point};
use super::node::Kind;
use super::outline::Outline;
use super::placed::{Metrics, Placed, SIDE_GAP};
use super::style::Style;

pub(super) const LINE_HEIGHT: f64 = 16.0;
const FAN_HEIGHT: f64 = 13.0;

pub(super) fn node(placed: &Placed, look: &NodeLook, is_blank: bool) -> Vec<Mark> {
    let Metrics { outline, shape, fan_top, .. } = placed.metrics;
    let mut marks = Vec::new();
    if look.is_active {
        marks.push(Style::Active.mark(outline.shape(shape)));
    }
    if fan_top > shape.max.y {
        marks.push(look.status.line_style().line(point(0.0, shape.max.y), point(0.0, fan_top)));
    }
    if let Some(position) = &placed.board {
        let area = board::area(position);
        if area.max.y < shape.min.y {
            marks.push(look.status.line_style().line(point(0.0, area.max.y), point(0.0, shape.min.y)));
        }
        marks.extend(board::paint(position, look.status == Status::Skipped));
    }
    let style =
        if is_blank && outline != Outline::Box { Style::Leaf } else { outline.style(look.status, placed.node.player) };
    marks.push(style.mark(outline.shape(shape)));
    if !look.value.is_empty() {
        let style = look.status.value_style();
        marks.push(style.text(outline.value_centre(shape), Anchor::Middle, &look.value));
    }
    let name_style = look.status.name_style();
    let mut below = shape.max.y;
    if look.folded.is_some() || matches!(placed.node.kind, Kind::Horizon(_)) {
        // Stubs of edges: the tree goes on below.
        let stub = |x: f64| [point(0.0, below), point(x, below + FAN_HEIGHT)];
        let style = if look.folded.is_some() { look.status.line_style() } else { Style::EdgeWaiting };
        marks.push(style.mark(Shape::Lines([-13.0, 0.0, 13.0].map(stub).into())));
        below += FAN_HEIGHT;
    }
    let mut next_line_below = || {
        below += LINE_HEIGHT + 2.0;
        point(0.0, below - 6.0)
    };
    if let Some(text) = look.folded.as_ref().filter(|text| !text.is_empty()) {
        marks.push(Style::Note.text(next_line_below(), Anchor::Middle, text));
    }
    if outline == Outline::Box {
        marks.extend(look.name.as_ref().map(|name| name_style.text(next_line_below(), Anchor::Middle, name)));
        marks.extend(
            look.visit
                .into_iter()
                .flat_map(|visit| visit_badge(visit, next_line_below() + point(0.0, 1.0), Anchor::Middle)),
        );
        marks.extend(look.notes.iter().map(|note| Style::Note.text(next_line_below(), Anchor::Middle, &note.text)));
    } else {
        paint_sides(&placed.metrics, look, name_style, &mut marks);
    }
    marks
}

/// The name and visit number on the left, and the notes on the right.
fn paint_sides(metrics: &Metrics, look: &NodeLook, name_style: Style, marks: &mut Vec<Mark>) {
    let (shape, middle) = (metrics.shape, metrics.shape.centre().y);
    // A triangle is narrow at half height, so a name can come closer.

    let left = shape.min.x - if metrics.outline.is_triangle() { 1.0 } else { SIDE_GAP + 2.0 };
    marks.extend(look.name.as_ref().map(|name| name_style.text(point(left, middle), Anchor::End, name)));
    let badge_rise = if metrics.outline == Outline::Down { -19.0 } else { 19.0 };
    marks.extend(
        look.visit.into_iter().flat_map(|visit| visit_badge(visit, point(left, middle - badge_rise), Anchor::End)),
    );
    let first_line = (middle - LINE_HEIGHT * look.notes.len().saturating_sub(1) as f64 / 2.0).max(shape.min.y + 4.0);
    for (line, note) in look.notes.iter().enumerate() {
        paint_note(note, point(shape.max.x + SIDE_GAP, first_line + LINE_HEIGHT * line as f64), marks);
    }
    if metrics.has_blanks {
        for (lead, area) in ["α", "β"].into_iter().zip(metrics.blanks()) {
            marks.push(Style::Note.text(point(shape.max.x + SIDE_GAP, area.centre().y), Anchor::Start, lead));
            marks.push(Style::Blank.rectangle(area, 3.0));
        }
    }
}

fn paint_note(note: &Note, mut at: Point, marks: &mut Vec<Mark>) {
    if note.struck.is_empty() {
        return marks.push(Style::Note.text(at, Anchor::Start, &format!("{}{}", note.lead, note.text)));
    }
    marks.push(Style::Note.text(at, Anchor::Start, note.lead.trim_end()));
    at.x += Style::Note.width(&note.lead);
    for old in &note.struck {
        let width = Style::Note.width(old);
        marks.push(Style::Note.text(at + point(width / 2.0, 0.0), Anchor::Middle, old));
        marks.push(Style::Strike.line(at + point(-1.0, 4.0), at + point(width + 1.0, -4.0)));
        at.x += width + 6.0;
    }
    marks.push(Style::Note.text(at, Anchor::Start, &note.text));
}

pub(super) fn visit_badge(visit: u32, at: Point, anchor: Anchor) -> [Mark; 2] {
    let text = visit.to_string();
    let width = (Style::VisitNumber.width(&text) + 7.0).max(16.0);
    let centre = if anchor == Anchor::End { at - point(width / 2.0, 0.0) } else { at };
    [
        Style::Visit.rectangle(Area::around(centre, width, 16.0), 8.0),
        Style::VisitNumber.text(centre, Anchor::Middle, &text),
    ]
}
