//! A game's node: one card, with the board above, and whose turn it is and the value below.

use super::board;
use super::node_shape::NodeShape;
use crate::game::{Board, Cell, Player};
use crate::picture::marks::{Area, Mark, Point, point};
use crate::picture::style::Style;
use crate::scene::layout::form::Density;
use crate::scene::layout::placed::Metrics;
use crate::scene::stage::look::Status;

const TURN_SIZE: f64 = 10.0;
/// The turn's symbol and the space after it.
const TURN_ROOM: f64 = TURN_SIZE + 4.0;
/// A close drawing shrinks a board to this, but no cell under `LEAST_CELL`.
const LARGEST_BOARD: f64 = 84.0;
const LEAST_CELL: f64 = 4.0;
const BLANK_FOOTER: Point = point(62.0, 36.0);

fn padding(density: Density) -> f64 {
    density.pick([5.0, 4.0, 3.0])
}

fn board_size(position: &Board, density: Density) -> Point {
    let (size, cell) = (board::area(position).size(), board::cell_size(position));
    let has_text = position
        .cells
        .iter()
        .any(|cell| matches!(cell, Cell::Text(_)));
    let scale = match has_text {
        _ if density == Density::Roomy => 1.0,
        true => (16.0 / cell.y).max(if cell.x > cell.y { 1.0 } else { 0.0 }),
        false => density
            .pick([1.0, 0.7, 0.6])
            .min(LARGEST_BOARD / size.x.max(size.y))
            .max(LEAST_CELL / cell.x),
    };
    size * scale.min(1.0)
}

fn footer(text_width: f64, metrics: &Metrics) -> Point {
    let turn = if metrics.outline == NodeShape::Box {
        0.0
    } else {
        TURN_ROOM
    };
    match metrics.is_blank {
        true => BLANK_FOOTER + point(turn, 0.0),
        false => point(
            turn + text_width,
            metrics.form.density.pick([28.0, 22.0, 18.0]),
        ),
    }
}

/// The least size that holds the board, and a value this wide.
pub(crate) fn size(position: &Board, text_width: f64, metrics: &Metrics) -> Point {
    let (board, footer) = (
        board_size(position, metrics.form.density),
        footer(text_width, metrics),
    );
    let padding = padding(metrics.form.density);
    point(
        board.x.max(footer.x) + 2.0 * padding,
        padding + board.y + footer.y,
    )
}

/// Where the board and the value go in `metrics.shape`.
pub(crate) fn arrange(position: &Board, metrics: &Metrics) -> (Area, Point) {
    let (card, size) = (metrics.shape, board_size(position, metrics.form.density));
    let centre = point(
        card.centre().x,
        card.min.y + padding(metrics.form.density) + size.y / 2.0,
    );
    let board = Area::around(centre, size.x, size.y);
    let turn = if metrics.outline == NodeShape::Box {
        0.0
    } else {
        TURN_ROOM
    };
    (
        board,
        point(centre.x + turn / 2.0, (board.max.y + card.max.y) / 2.0),
    )
}

/// The board, the symbol of the player to move, and in an exercise the box for the value.
pub(crate) fn paint(
    position: &Board,
    area: Area,
    metrics: &Metrics,
    player: Player,
    status: Status,
) -> Vec<Mark> {
    let (scale, top) = (
        area.size().x / board::area(position).size().x,
        point(area.centre().x, area.min.y),
    );
    let marks = board::paint(position, status == Status::Skipped)
        .into_iter()
        .map(|mark| mark.moved(scale, top));
    let style = match player {
        _ if status.is_faint() => Style::DiscFaint,
        Player::Max => Style::Disc,
        Player::Min => Style::TurnMin,
        Player::Chance => Style::TurnChance,
    };
    let centre = point(
        metrics.shape.min.x + padding(metrics.form.density) + TURN_SIZE / 2.0 + 1.0,
        metrics.value_centre.y,
    );
    let turn = style.mark(
        metrics
            .outline
            .shape(Area::around(centre, TURN_SIZE, TURN_SIZE)),
    );
    let blank = Style::Blank.rectangle(
        Area::around(
            metrics.value_centre,
            BLANK_FOOTER.x - 6.0,
            BLANK_FOOTER.y - 8.0,
        ),
        3.0,
    );
    marks
        .chain((metrics.outline != NodeShape::Box).then_some(turn))
        .chain(metrics.is_blank.then_some(blank))
        .collect()
}
