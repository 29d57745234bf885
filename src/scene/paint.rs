//! A node's look as marks: its board, its shape and value, and the small print round it.

use super::look::{NodeLook, Note, Status};
use super::marks::{Anchor, Area, Mark, Point, Shape, point};
use super::node::Kind;
use super::style::Style;
use super::{Placed, Shapes, View, board};
use crate::game::Player;

pub(super) const LINE_HEIGHT: f64 = 16.0;
const LEAF_HEIGHT: f64 = 38.0;
const SIDE_GAP: f64 = 6.0;
const FAN_HEIGHT: f64 = 13.0;
/// The room for a handwritten α or β.
const BLANK: Point = point(48.0, 32.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outline {
    Up,
    Down,
    Square,
    Circle,
    Box,
}

impl Outline {
    pub fn of(kind: Kind, player: Player, shapes: Shapes) -> Self {
        match (kind, player, shapes) {
            (Kind::Leaf(_) | Kind::Horizon(_), ..) => Self::Box,
            (_, Player::Max, Shapes::Triangles) => Self::Up,
            (_, Player::Min, Shapes::Triangles) => Self::Down,
            (_, Player::Max, Shapes::Squares) => Self::Square,
            _ => Self::Circle,
        }
    }

    /// The size of a shape that a student writes in.
    pub fn blank_size(self) -> Point {
        if self.is_triangle() { point(80.0, 78.0) } else { point(68.0, 68.0) }
    }

    pub fn is_triangle(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// The least size that holds a value this wide.
    pub fn size(self, text_width: f64) -> Point {
        match self {
            Self::Up | Self::Down => point(((text_width + 5.0) / 0.6).max(72.0), 58.0),
            Self::Square => point((text_width + 14.0).max(52.0), 52.0),
            Self::Circle => point((text_width + 16.0).max(54.0), (text_width + 16.0).clamp(54.0, 88.0)),
            Self::Box => point((text_width + 14.0).max(42.0), LEAF_HEIGHT),
        }
    }

    pub fn shape(self, area: Area) -> Shape {
        let (Area { min, max }, middle) = (area, area.centre().x);
        match self {
            Self::Up => Shape::Polygon(vec![point(middle, min.y), max, point(min.x, max.y)]),
            Self::Down => Shape::Polygon(vec![min, point(max.x, min.y), point(middle, max.y)]),
            Self::Square => Shape::Rectangle { area, radius: 0.0 },
            Self::Circle => Shape::Rectangle { area, radius: area.size().y / 2.0 },
            Self::Box => Shape::Rectangle { area, radius: 5.0 },
        }
    }

    /// A triangle's value sits near its base, where there is room.
    pub fn value_centre(self, area: Area) -> Point {
        match self {
            Self::Up => point(area.centre().x, area.max.y - 14.0),
            Self::Down => point(area.centre().x, area.min.y + 14.0),
            _ => area.centre(),
        }
    }
}

/// A node's geometry, the same at every step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Metrics {
    pub outline: Outline,
    pub shape: Area,
    /// Whether it gets lines to write α and β on.
    pub has_blanks: bool,
    /// The y at which the edges to its children start; 0 if it has none.
    pub fan_top: f64,
    /// All that it ever draws.
    pub extent: Area,
}

impl Metrics {
    /// Where a student writes α, and β.
    pub fn blanks(&self) -> [Area; 2] {
        let centre =
            point(self.shape.max.x + SIDE_GAP + Style::Note.width("α ") + BLANK.x / 2.0, self.shape.centre().y);
        [-1.0, 1.0].map(|side| Area::around(centre + point(0.0, side * (BLANK.y / 2.0 + 2.0)), BLANK.x, BLANK.y))
    }
}

pub(crate) fn shape_style(status: Status, outline: Outline, player: Player) -> Style {
    match (status, outline, player) {
        (Status::Waiting, ..) => Style::Waiting,
        (Status::Skipped, ..) => Style::Skipped,
        (_, Outline::Box, _) => Style::Leaf,
        (_, _, Player::Max) => Style::Max,
        (_, _, Player::Min) => Style::Min,
        (_, _, Player::Chance) => Style::Chance,
    }
}

pub(super) fn node(view: &View, placed: &Placed, look: &NodeLook) -> Vec<Mark> {
    let Metrics { outline, shape, fan_top, .. } = placed.metrics;
    let is_faint = matches!(look.status, Status::Waiting | Status::Skipped);
    let mut marks = Vec::new();
    if look.is_active {
        marks.push(Style::Active.mark(outline.shape(shape)));
    }
    if fan_top > shape.max.y {
        marks.push(edge_style(look.status).line(point(0.0, shape.max.y), point(0.0, fan_top)));
    }
    if let Some(position) = &placed.board {
        let area = board::area(position);
        if area.max.y < shape.min.y {
            marks.push(edge_style(look.status).line(point(0.0, area.max.y), point(0.0, shape.min.y)));
        }
        marks.extend(board::paint(position, look.status == Status::Skipped));
    }
    let style = if view.blanks && outline != Outline::Box {
        Style::Leaf
    } else {
        shape_style(look.status, outline, placed.node.player)
    };
    marks.push(style.mark(outline.shape(shape)));
    if !look.value.is_empty() {
        let style = if is_faint { Style::ValueFaint } else { Style::Value };
        marks.push(style.text(outline.value_centre(shape), Anchor::Middle, &look.value));
    }
    let name_style = if is_faint { Style::NameFaint } else { Style::Name };
    let mut below = shape.max.y;
    if look.folded.is_some() || matches!(placed.node.kind, Kind::Horizon(_)) {
        // Stubs of edges: the tree goes on below.
        let stub = |x: f64| [point(0.0, below), point(x, below + FAN_HEIGHT)];
        let style = if look.folded.is_some() { edge_style(look.status) } else { Style::EdgeWaiting };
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
    at.x += Style::Note.width(note.lead);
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

pub(crate) fn edge_style(status: Status) -> Style {
    match status {
        Status::Plain | Status::Visited => Style::Edge,
        Status::Waiting => Style::EdgeWaiting,
        Status::Skipped => Style::EdgeSkipped,
    }
}
