//! A board as marks. It hangs from the origin by the middle of its top side.

pub(crate) mod coordinates;
mod grid;
mod pieces;

use grid::Grid;
pub(crate) use grid::cell_size;
use pieces::Pieces;

use crate::game::{Board, Cell};
use crate::picture::marks::{Area, Mark, Shape, point};
use crate::picture::style::Style;

const CORNER_RADIUS: f64 = 2.0;
/// A disc nearly fills its cell, so its highlight is this many times as large as the cell.
const DISC_HIGHLIGHT_SCALE: f64 = 1.4;

pub(crate) fn area(board: &Board) -> Area {
    Grid::of(board).area
}

/// A function that gives each cell's area from its number.
pub(crate) fn cell_areas(board: &Board) -> impl Fn(usize) -> Area {
    let grid = Grid::of(board);
    move |index| grid.cell(index)
}

pub(crate) fn paint(board: &Board, is_skipped: bool) -> Vec<Mark> {
    let grid = Grid::of(board);
    let frame_style = if is_skipped {
        Style::Skipped
    } else {
        Style::Board
    };
    let mut marks = vec![frame_style.rectangle(grid.area, CORNER_RADIUS)];

    if !board.is_heaps {
        marks.push(rules(board, &grid));
        marks.extend(
            board
                .marked
                .iter()
                .map(|&index| highlight(board, &grid, index)),
        );
    }

    let pieces = Pieces {
        board,
        grid,
        is_skipped,
    };
    marks.extend(pieces.paint());
    marks.retain(|mark| !is_empty(&mark.shape));
    marks
}

/// The highlight behind a cell that the last move changed.
fn highlight(board: &Board, grid: &Grid, index: usize) -> Mark {
    let cell = grid.cell(index);
    if !matches!(board.cells[index], Cell::Disc(_)) {
        return Style::LastMove.rectangle(cell, 0.0);
    }
    let size = cell.size() * DISC_HIGHLIGHT_SCALE;
    let area = Area::around(cell.centre(), size.x, size.y);
    Style::LastMove.rectangle(area, CORNER_RADIUS)
}

/// The lines between the columns and between the rows.
fn rules(board: &Board, grid: &Grid) -> Mark {
    let mut lines = Vec::new();
    for column in 1..board.columns {
        let top = grid.cell(column).min;
        lines.push([top, point(top.x, grid.area.max.y)]);
    }
    for row in 1..board.rows() {
        let left = grid.cell(row * board.columns).min;
        lines.push([left, point(grid.area.max.x, left.y)]);
    }
    Style::Rule.mark(Shape::Lines(lines))
}

fn is_empty(shape: &Shape) -> bool {
    match shape {
        Shape::Lines(lines) => lines.is_empty(),
        Shape::Circles { centres, .. } => centres.is_empty(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Player;

    #[test]
    fn each_kind_of_piece_is_drawn_unlike_the_others_even_when_pruned() {
        let cells = [
            Cell::Empty,
            Cell::Cross,
            Cell::Nought,
            Cell::Disc(Player::Max),
            Cell::Disc(Player::Min),
            Cell::Match,
            Cell::Text("7".into()),
            Cell::Filled,
            Cell::Poison,
            Cell::Domino(Player::Max),
            Cell::Domino(Player::Min),
        ];
        for is_skipped in [false, true] {
            let mut earlier = Vec::new();
            for cell in &cells {
                let marks = paint(&Board::new(2, vec![cell.clone(); 4]), is_skipped);
                assert!(!earlier.contains(&marks), "{cell:?}");
                earlier.push(marks);
            }
        }
    }
}
