//! The names of a board's columns, above it, and the numbers of its rows, on its left.

use crate::game::Board;
use crate::picture::marks::{Anchor, Area, Mark, Point, point};
use crate::picture::style::Style;

/// The height of the band that holds the columns' names.
const BAND_HEIGHT: f64 = 14.0;
/// The space between the rows' numbers and the board.
const GAP_TO_BOARD: f64 = 3.0;
/// Text keeps its size when a board shrinks, so a named column or row must stay this large.
const LEAST_COLUMN_WIDTH: f64 = 9.8;
const LEAST_ROW_HEIGHT: f64 = 13.1;

/// The least side of a square cell that keeps the coordinates apart.
pub(crate) fn least_cell(board: &Board) -> f64 {
    if !board.row_names().is_empty() {
        LEAST_ROW_HEIGHT
    } else if !board.column_names().is_empty() {
        LEAST_COLUMN_WIDTH
    } else {
        0.0
    }
}

/// The space that the coordinates take on the left of the board, and above it.
pub(crate) fn margin(board: &Board) -> Point {
    let mut margin = Point::default();
    if let Some(longest) = board.row_names().last() {
        margin.x = Style::Coordinate.width(longest) + GAP_TO_BOARD;
    }
    if !board.column_names().is_empty() {
        margin.y = BAND_HEIGHT;
    }
    margin
}

/// Paints the coordinates round a board that fills this area.
pub(crate) fn paint(board: &Board, area: Area) -> Vec<Mark> {
    let cell_width = area.size().x / board.columns as f64;
    let cell_height = area.size().y / board.rows() as f64;
    let first_centre = area.min + point(cell_width, cell_height) * 0.5;

    let mut marks = Vec::new();
    for (column, name) in board.column_names().iter().enumerate() {
        let x = first_centre.x + cell_width * column as f64;
        // A letter's tail must clear the board, so the name stands a little above the middle.
        let y = area.min.y - BAND_HEIGHT / 2.0 - 1.0;
        marks.push(Style::Coordinate.text(point(x, y), Anchor::Middle, name));
    }
    for (row, name) in board.row_names().iter().enumerate() {
        let y = first_centre.y + cell_height * row as f64;
        marks.push(Style::Coordinate.text(point(area.min.x - GAP_TO_BOARD, y), Anchor::End, name));
    }
    marks
}
