//! Where the cells of a board are. A board hangs from the origin by the middle of its top side.

use crate::game::{Board, Cell};
use crate::picture::marks::{Area, Point, point};
use crate::picture::style::Style;

/// A board with at most this many rows and columns has large cells.
const MOST_LARGE_CELLS: usize = 4;
const LARGE_CELL_SIDE: f64 = 22.0;
const SMALL_CELL_SIDE: f64 = 14.0;
/// How much wider a cell is than the text in it.
const TEXT_PADDING: f64 = 6.0;
/// The cell of one match in a heap.
const MATCH_CELL: Point = point(12.0, 26.0);
/// The margin on each side of a board of matches.
const HEAPS_MARGIN: f64 = 4.0;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// The area of the whole board.
    pub area: Area,
    pub cell_size: Point,
    /// The top left corner of the first cell.
    corner: Point,
    columns: usize,
}

impl Grid {
    pub fn of(board: &Board) -> Self {
        let cell_size = cell_size(board);
        let margin = if board.is_heaps { HEAPS_MARGIN } else { 0.0 };
        let half_width = cell_size.x * board.columns as f64 / 2.0 + margin;
        let area = Area {
            min: point(-half_width, 0.0),
            max: point(half_width, cell_size.y * board.rows() as f64),
        };
        Self {
            area,
            cell_size,
            corner: area.min + point(margin, 0.0),
            columns: board.columns,
        }
    }

    /// The area of a cell. Cells are numbered row by row, from the top left.
    pub fn cell(&self, index: usize) -> Area {
        let column = (index % self.columns) as f64;
        let row = (index / self.columns) as f64;
        let min = self.corner + point(self.cell_size.x * column, self.cell_size.y * row);
        Area {
            min,
            max: min + self.cell_size,
        }
    }
}

/// The size of each of a board's cells, which is wide enough for the longest text in any.
pub(crate) fn cell_size(board: &Board) -> Point {
    if board.is_heaps {
        return MATCH_CELL;
    }
    let has_few_cells = board.columns.max(board.rows()) <= MOST_LARGE_CELLS;
    let side = if has_few_cells {
        LARGE_CELL_SIDE
    } else {
        SMALL_CELL_SIDE
    };

    let mut width = side;
    for cell in &board.cells {
        if let Cell::Text(text) = cell {
            width = width.max(Style::BoardText.width(text) + TEXT_PADDING);
        }
    }
    point(width, side)
}
