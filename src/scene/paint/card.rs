//! A game's node, which is one card: the board, over a footer with whose turn it is and the value.

use super::board::{self, coordinates};
use super::node_shape::NodeShape;
use crate::game::{Board, Cell, Player};
use crate::picture::marks::{Area, Mark, Point, point};
use crate::picture::style::Style;
use crate::scene::layout::form::{ByDensity, Density};
use crate::scene::layout::placed::{BLANK_CORNER_RADIUS, Metrics};
use crate::scene::stage::look::Status;

/// The space above the board and on each side of it.
const PADDING: ByDensity = ByDensity::new(5.0, 4.0, 3.0);
const FOOTER_HEIGHT: ByDensity = ByDensity::new(28.0, 22.0, 18.0);

/// The side of the symbol that says whose turn it is.
const TURN_SIZE: f64 = 10.0;
/// How far that symbol stands inside the padding.
const TURN_INDENT: f64 = 1.0;
/// The width of that symbol with the space round it.
const TURN_WIDTH: f64 = TURN_SIZE + 4.0;

const BOARD_SCALE: ByDensity = ByDensity::new(1.0, 0.7, 0.6);
/// A close drawing shrinks a large board further, to this size, but no cell under `LEAST_CELL`.
const LARGEST_BOARD: f64 = 84.0;
const LEAST_CELL: f64 = 4.0;
/// Text keeps its size when a board shrinks, so its cell must stay this tall.
const LEAST_TEXT_CELL: f64 = 16.0;

/// The box in which a student writes the value, and the part of the footer that holds it.
const BLANK: Point = point(56.0, 28.0);
const BLANK_FOOTER: Point = point(62.0, 36.0);

/// The least size that holds the board, and a value this wide.
pub(crate) fn size(position: &Board, value_width: f64, metrics: &Metrics) -> Point {
    let density = metrics.form.density;
    let board = board_size(position, metrics) + board_margin(position, metrics);
    let footer = footer_size(value_width, metrics);
    let padding = PADDING.at(density);
    point(
        board.x.max(footer.x) + 2.0 * padding,
        padding + board.y + footer.y,
    )
}

/// The space for the coordinates, on the left of the board and above it.
fn board_margin(position: &Board, metrics: &Metrics) -> Point {
    if metrics.has_coordinates {
        coordinates::margin(position)
    } else {
        Point::default()
    }
}

fn board_size(position: &Board, metrics: &Metrics) -> Point {
    let density = metrics.form.density;
    let full_size = board::area(position).size();
    if density == Density::Roomy {
        return full_size;
    }

    let cell = board::cell_size(position);
    let scale = if let Some(scale) = scale_for_text(position) {
        scale
    } else {
        let scale_to_largest = LARGEST_BOARD / full_size.x.max(full_size.y);
        let mut least_cell = LEAST_CELL;
        if metrics.has_coordinates {
            least_cell = least_cell.max(coordinates::least_cell(position));
        }
        let least_scale = least_cell / cell.x;
        BOARD_SCALE
            .at(density)
            .min(scale_to_largest)
            .max(least_scale)
    };
    full_size * scale.min(1.0)
}

/// The least scale at which a board's cells still hold their text, if they have any.
pub(super) fn scale_for_text(position: &Board) -> Option<f64> {
    let is_text = |cell: &Cell| matches!(cell, Cell::Text(_));
    if !position.cells.iter().any(is_text) {
        return None;
    }
    let cell = board::cell_size(position);
    if cell.x > cell.y {
        // These cells were widened to hold their text, so they have nothing to spare.
        Some(1.0)
    } else {
        Some((LEAST_TEXT_CELL / cell.y).min(1.0))
    }
}

fn footer_size(value_width: f64, metrics: &Metrics) -> Point {
    let turn = turn_width(metrics);
    if metrics.is_blank {
        BLANK_FOOTER + point(turn, 0.0)
    } else {
        point(turn + value_width, FOOTER_HEIGHT.at(metrics.form.density))
    }
}

/// Nobody moves at a leaf, so its card has no symbol for the turn.
fn shows_turn(metrics: &Metrics) -> bool {
    metrics.outline != NodeShape::Box
}

fn turn_width(metrics: &Metrics) -> f64 {
    if shows_turn(metrics) { TURN_WIDTH } else { 0.0 }
}

/// Where the board goes on the card, whose own area is `metrics.shape`.
pub(crate) fn board_area(position: &Board, metrics: &Metrics) -> Area {
    let card = metrics.shape;
    let size = board_size(position, metrics);
    let margin = board_margin(position, metrics);
    let top = card.min.y + PADDING.at(metrics.form.density) + margin.y;
    let centre = point(card.centre().x + margin.x / 2.0, top + size.y / 2.0);
    Area::around(centre, size.x, size.y)
}

/// Where the value goes: in the middle of what the turn's symbol leaves of the footer.
pub(crate) fn value_centre(board_area: Area, metrics: &Metrics) -> Point {
    let card = metrics.shape;
    point(
        card.centre().x + turn_width(metrics) / 2.0,
        (board_area.max.y + card.max.y) / 2.0,
    )
}

/// The board, the symbol of the player to move, and in an exercise the box for the value.
pub(crate) fn paint(
    position: &Board,
    board_area: Area,
    metrics: &Metrics,
    player: Player,
    status: Status,
) -> Vec<Mark> {
    let scale = board_area.size().x / board::area(position).size().x;
    let top_middle = point(board_area.centre().x, board_area.min.y);
    let full_size = board::paint(position, status == Status::Skipped);
    let mut marks: Vec<Mark> = full_size
        .into_iter()
        .map(|mark| mark.moved(scale, top_middle))
        .collect();

    if metrics.has_coordinates {
        marks.extend(coordinates::paint(position, board_area));
    }
    if shows_turn(metrics) {
        marks.push(turn_symbol(metrics, player, status));
    }
    if metrics.is_blank {
        let blank = Area::around(metrics.value_centre, BLANK.x, BLANK.y);
        marks.push(Style::Blank.rectangle(blank, BLANK_CORNER_RADIUS));
    }
    marks
}

fn turn_symbol(metrics: &Metrics, player: Player, status: Status) -> Mark {
    let player_style = match player {
        Player::Max => Style::Disc,
        Player::Min => Style::TurnMin,
        Player::Chance => Style::TurnChance,
    };
    let style = if status.is_faint() {
        Style::DiscFaint
    } else {
        player_style
    };

    let left = metrics.shape.min.x + PADDING.at(metrics.form.density);
    let centre = point(left + TURN_SIZE / 2.0 + TURN_INDENT, metrics.value_centre.y);
    let area = Area::around(centre, TURN_SIZE, TURN_SIZE);
    style.mark(metrics.outline.shape(area))
}
