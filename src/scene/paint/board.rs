//! A board as marks. It hangs from the origin by the middle of its top side.

mod grid;
mod pieces;

use grid::Grid;
pub(crate) use grid::cell_size;
use pieces::Pieces;

use crate::game::Board;
use crate::picture::marks::{Area, Mark, Shape, point};
use crate::picture::style::Style;

const CORNER_RADIUS: f64 = 2.0;
/// The height of the highlight behind the matches that were just taken.
const TAKEN_HEIGHT: f64 = 23.0;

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

    let last_move = board.marked.iter().map(|&index| grid.cell(index));
    if board.is_heaps {
        if let Some(taken) = last_move.reduce(Area::union) {
            let highlight = Area::around(taken.centre(), taken.size().x, TAKEN_HEIGHT);
            marks.push(Style::LastMove.rectangle(highlight, CORNER_RADIUS));
        }
    } else {
        marks.push(rules(board, &grid));
        marks.extend(last_move.map(|cell| Style::LastMove.rectangle(cell, 0.0)));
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
    use crate::game::{Cell, Player};

    #[test]
    fn each_kind_of_piece_is_drawn_unlike_the_others_even_when_pruned() {
        let cells = [
            Cell::Empty,
            Cell::Cross,
            Cell::Nought,
            Cell::Disc(Player::Max),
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
