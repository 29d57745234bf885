//! A position as a grid of cells, which every format knows how to draw.

use super::Player;
use super::spelling::column_letter;
use crate::lang::printable;

/// What stands in one cell of a [`Board`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing.
    Empty,
    /// An X, in MAX's colour.
    Cross,
    /// An O, in MIN's colour.
    Nought,
    /// A disc: dark for MAX, light for MIN.
    Disc(Player),
    /// A matchstick. In a marked cell it is one that was just taken.
    Match,
    /// A few characters.
    Text(String),
    /// A filled square.
    Filled,
    /// A filled square that loses the game.
    Poison,
    /// Half a domino. MAX's goes on in the cell above or below, and MIN's in the cell beside it.
    Domino(Player),
}

impl Cell {
    fn written_as(character: char) -> Self {
        match character {
            'X' | 'x' => Self::Cross,
            'O' | 'o' => Self::Nought,
            '.' | ' ' | '-' | '_' => Self::Empty,
            other => Self::Text(other.to_string()),
        }
    }
}

/// How a game's moves name the cells of its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coordinates {
    None,
    /// By the column's number, as in `4`.
    Columns,
    /// By the column's letter and the row's number, as in `d3`.
    Squares,
}

/// A picture of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) columns: usize,
    pub(crate) cells: Vec<Cell>,
    /// The cells that the last move changed.
    pub(crate) marked: Vec<usize>,
    /// Whether its rows are heaps of matches, whose cells are narrow and have no rules.
    pub(crate) is_heaps: bool,
    coordinates: Coordinates,
}

impl Board {
    /// A grid this many columns wide, filled row by row from the top left.
    pub fn new(columns: usize, cells: impl IntoIterator<Item = Cell>) -> Self {
        let columns = columns.max(1);
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        let whole_rows = cells.len().max(1).next_multiple_of(columns);
        cells.resize(whole_rows, Cell::Empty);
        Self {
            columns,
            cells,
            marked: Vec::new(),
            is_heaps: false,
            coordinates: Coordinates::None,
        }
    }

    /// Highlights the cells, numbered from 0, that the last move changed.
    pub fn marking(mut self, cells: impl IntoIterator<Item = usize>) -> Self {
        self.marked = cells
            .into_iter()
            .filter(|&cell| cell < self.cells.len())
            .collect();
        self
    }

    /// Reads a board that is written a row to a line. Short rows are filled with empty cells.
    pub(crate) fn from_rows(rows: &str) -> Self {
        let widths = rows.split('\n').map(|row| row.chars().count());
        let columns = widths.max().unwrap_or(1);
        let mut cells = Vec::new();
        for row in rows.split('\n') {
            let row_end = cells.len() + columns;
            cells.extend(row.chars().map(Cell::written_as));
            cells.resize(row_end, Cell::Empty);
        }
        Self::new(columns, cells)
    }

    /// Highlights the cells that differ from those of an earlier board, if that has the same size.
    pub(crate) fn marking_changes_from(mut self, before: &Self) -> Self {
        if before.columns == self.columns && before.rows() == self.rows() {
            let has_changed = |&index: &usize| self.cells[index] != before.cells[index];
            self.marked = (0..self.cells.len()).filter(has_changed).collect();
        }
        self
    }

    pub(super) fn with_coordinates(mut self, coordinates: Coordinates) -> Self {
        self.coordinates = coordinates;
        self
    }

    /// What moves call each column, from the left. It is empty if they name none.
    pub(crate) fn column_names(&self) -> Vec<String> {
        match self.coordinates {
            Coordinates::None => Vec::new(),
            Coordinates::Columns => numbers_up_to(self.columns),
            Coordinates::Squares => {
                let letters = (0..self.columns as u8).map(column_letter);
                letters.map(String::from).collect()
            }
        }
    }

    /// What moves call each row, from the top. It is empty if they name none.
    pub(crate) fn row_names(&self) -> Vec<String> {
        if self.coordinates == Coordinates::Squares {
            numbers_up_to(self.rows())
        } else {
            Vec::new()
        }
    }

    pub(crate) fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The board as characters, with `separator` between its rows.
    pub(crate) fn text(&self, separator: &str) -> String {
        let mut text = String::new();
        for index in 0..self.cells.len() {
            if index > 0 && index.is_multiple_of(self.columns) {
                text.push_str(separator);
            }
            text.push_str(&printable(self.symbol(index)));
        }
        text
    }

    /// One cell as characters, for the formats that have nothing else.
    pub(crate) fn symbol(&self, index: usize) -> &str {
        match &self.cells[index] {
            Cell::Empty if self.is_heaps => "",
            Cell::Empty => ".",
            Cell::Cross => "X",
            Cell::Nought => "O",
            Cell::Disc(Player::Max) => "●",
            Cell::Disc(_) => "○",
            Cell::Match if self.marked.contains(&index) => "·",
            Cell::Match => "|",
            Cell::Text(text) => text,
            Cell::Filled => "#",
            Cell::Poison => "x",
            Cell::Domino(Player::Max) => "V",
            Cell::Domino(_) => "H",
        }
    }
}

fn numbers_up_to(last: usize) -> Vec<String> {
    (1..=last).map(|number| number.to_string()).collect()
}
