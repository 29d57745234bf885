//! A vertex as marks: a round or square outline, with its board, its name and its badge inside.

use crate::game::{Board, Cell, Player};
use crate::graph::arena::Vertex;
use crate::graph::layout::Body;
use crate::graph::showing::{Showing, VertexLook};
use crate::picture::marks::{Anchor, Area, Mark, Point, Shape, point};
use crate::picture::style::Style;
use crate::picture::text;
use crate::scene::paint::board;

const LINE_HEIGHT: f64 = 16.0;
const WISHED_NAME_WIDTH: f64 = 110.0;
/// The space round the text of a vertex, and round what a card holds.
const TEXT_PADDING: Point = point(10.0, 9.0);
const CARD_PADDING: Point = point(7.0, 6.0);
const ROUND_CARD_RADIUS: f64 = 20.0;
/// On a narrow card the radius is at most this share of the width, which spares the board.
const MOST_ROUNDING: f64 = 0.3;
/// A card's board is drawn this much smaller, unless it holds text.
const BOARD_SCALE: f64 = 0.64;
const BOARD_GAP: f64 = 2.0;
/// How far inside a target's outline its second one runs.
const TARGET_INSET: f64 = 4.0;

/// What a vertex holds at every step.
pub(in crate::graph) struct Face {
    pub body: Body,
    board: Option<Board>,
    name_lines: Vec<String>,
    name_style: Style,
    is_target: bool,
}

/// The face of each vertex that is shown. All leave the same room for their badges, so that no size
/// gives an answer away.
pub(in crate::graph) fn faces(showing: &Showing) -> Vec<Face> {
    let vertices = &showing.excerpt.vertices;
    let mut badges = point(0.0, 0.0);
    for &vertex in vertices {
        let look = showing.vertex_look(vertex, showing.solution.last_step());
        let lines = badge_lines(&look);
        badges.y = LINE_HEIGHT * lines.len() as f64;
        for (style, line) in lines {
            badges.x = badges.x.max(style.width(line));
        }
    }
    let face = |&vertex: &Vertex| Face::new(showing, vertex, badges);
    vertices.iter().map(face).collect()
}

fn badge_lines(look: &VertexLook) -> Vec<(Style, &str)> {
    let mut lines = Vec::new();
    if let Some(badge) = &look.badge {
        let is_layer = badge.ends_with(|last: char| last.is_ascii_digit());
        let style = match look.winner {
            Some(Player::Max) => Style::LayerMax,
            Some(_) => Style::LayerMin,
            None if is_layer => Style::ValueSmall,
            None => Style::MoveSmall,
        };
        lines.push((style, badge.as_str()));
    }
    if let Some(grundy) = &look.grundy {
        lines.push((Style::Code, grundy.as_str()));
    }
    lines
}

fn board_scale(position: &Board) -> f64 {
    let has_text = |cell: &Cell| matches!(cell, Cell::Text(_));
    if position.cells.iter().any(has_text) {
        1.0
    } else {
        BOARD_SCALE
    }
}

fn board_size(position: &Board) -> Point {
    board::area(position).size() * board_scale(position) + point(0.0, BOARD_GAP)
}

impl Face {
    fn new(showing: &Showing, vertex: Vertex, badges: Point) -> Self {
        let arena = showing.arena;
        let board = arena.boards.as_ref().and_then(|boards| boards(vertex));
        let mut name = showing.name(vertex).to_owned();
        let mut name_style = Style::Name;
        let mut padding = TEXT_PADDING;
        if let Some(position) = &board {
            if name.starts_with(&format!("({},", position.text("/"))) {
                // The name only spells the board, so the card keeps just whose turn it is.
                name = arena.owner(vertex).title(showing.view.lang);
            }
            name_style = Style::BoardText;
            padding = CARD_PADDING;
        }
        let name_lines = text::wrap_label(&name, name_style.font(), WISHED_NAME_WIDTH);

        let mut content = board.as_ref().map(board_size).unwrap_or_default();
        content.x = content.x.max(badges.x);
        content.y += badges.y;
        for line in &name_lines {
            content.x = content.x.max(name_style.width(line));
            content.y += LINE_HEIGHT;
        }
        let mut size = content + padding * 2.0;
        if board.is_none() {
            size.x = size.x.max(size.y);
        }
        let is_target = arena.is_marked_target(vertex);
        if is_target {
            size = size + point(TARGET_INSET, TARGET_INSET) * 2.0;
        }
        let corner_radius = if !showing.is_round(arena.owner(vertex)) {
            0.0
        } else if board.is_some() {
            ROUND_CARD_RADIUS.min(size.x * MOST_ROUNDING)
        } else {
            size.y / 2.0
        };
        Self {
            body: Body {
                size,
                corner_radius,
            },
            board,
            name_lines,
            name_style,
            is_target,
        }
    }

    /// Its area, about the origin.
    pub fn area(&self) -> Area {
        Area::around(Point::default(), self.body.size.x, self.body.size.y)
    }

    pub fn paint(&self, look: &VertexLook) -> Vec<Mark> {
        // A vertex that has just joined is lit from inside, since a halo would hide arrowheads.
        let style = match look.winner {
            Some(Player::Max) if look.is_new => Style::PieceMax,
            Some(Player::Max) => Style::Max,
            Some(_) if look.is_new => Style::PieceMin,
            Some(_) => Style::Min,
            None => Style::Leaf,
        };
        let radius = self.body.corner_radius;
        let mut marks = Vec::new();
        if look.is_new {
            marks.push(Style::RunningLine.mark(outline(self.area(), radius)));
        }
        marks.extend(outlines(style, self.area(), radius, self.is_target));

        let names = self.name_lines.iter();
        let mut lines: Vec<_> = names.map(|line| (self.name_style, line.as_str())).collect();
        lines.extend(badge_lines(look));
        let mut top = -LINE_HEIGHT * lines.len() as f64 / 2.0;
        if let Some(position) = &self.board {
            let ring = if self.is_target { TARGET_INSET } else { 0.0 };
            top = self.area().min.y + ring + CARD_PADDING.y;
            for mark in board::paint(position, false) {
                marks.push(mark.moved(board_scale(position), point(0.0, top)));
            }
            top += board_size(position).y;
        }
        for (index, (style, line)) in lines.into_iter().enumerate() {
            let middle = point(0.0, text::line_middle(top, LINE_HEIGHT, index));
            marks.push(style.text(middle, Anchor::Middle, line));
        }
        marks
    }
}

fn outline(area: Area, radius: f64) -> Shape {
    if area.size().x > 2.0 * radius {
        return Shape::Rectangle { area, radius };
    }
    Shape::Circles {
        centres: vec![area.centre()],
        radius,
    }
}

/// A vertex's outline, which is doubled for a target.
pub(super) fn outlines(style: Style, area: Area, radius: f64, is_target: bool) -> Vec<Mark> {
    let mut marks = vec![style.mark(outline(area, radius))];
    if is_target {
        let size = area.size() - point(TARGET_INSET, TARGET_INSET) * 2.0;
        let inner = Area::around(area.centre(), size.x, size.y);
        marks.push(style.mark(outline(inner, (radius - TARGET_INSET).max(0.0))));
    }
    marks
}
