//! A board as a table inside a node's label.

use super::html::{Markup, row};
use super::space::COORDINATES_HEIGHT;
use crate::game::{Board, Cell, Player};
use crate::lang::printable;
use crate::picture::style::Ink;
use crate::render::dot::escape::Html;
use crate::scene::paint::board::cell_size;

/// The font size of a text or a disc, which would make its cell grow if it were larger.
const SMALL_SYMBOL_POINTS: u32 = 11;
/// The font size of any other piece, as a share of its cell's height.
const SYMBOL_SHARE: f64 = 0.66;
/// The font size of the names of the columns and rows.
const COORDINATE_POINTS: u32 = 11;

pub(super) struct BoardTable<'a> {
    pub markup: Markup,
    pub board: &'a Board,
    /// Whether the search skipped this position, so that its pieces are faint.
    pub is_skipped: bool,
    pub has_coordinates: bool,
}

impl BoardTable<'_> {
    pub fn html(&self) -> String {
        let board = self.board;
        let mut rows = Vec::new();
        for first in (0..board.cells.len()).step_by(board.columns) {
            let indices = first..first + board.columns;
            rows.push(indices.map(|index| self.cell(index)).collect());
        }
        if self.has_coordinates {
            self.add_coordinates(&mut rows);
        }
        let rows: String = rows.iter().map(|cells| row(cells)).collect();

        let border = u8::from(!board.is_heaps);
        let rule = self.markup.colour(Ink::Faint);
        let paper = self.markup.colour(Ink::Paper);
        format!(
            "<TABLE BORDER=\"0\" CELLBORDER=\"{border}\" CELLSPACING=\"0\" CELLPADDING=\"0\" \
             COLOR=\"{rule}\" BGCOLOR=\"{paper}\">{rows}</TABLE>"
        )
    }

    /// Puts each row's number before its cells, and the columns' names in a row above them all.
    fn add_coordinates(&self, rows: &mut Vec<String>) {
        let row_names = self.board.row_names();
        for (cells, name) in rows.iter_mut().zip(&row_names) {
            cells.insert_str(0, &self.coordinate(name));
        }
        let mut heading = self.board.column_names();
        if !row_names.is_empty() {
            heading.insert(0, " ".to_owned());
        }
        if !heading.is_empty() {
            rows.insert(
                0,
                heading.iter().map(|name| self.coordinate(name)).collect(),
            );
        }
    }

    fn coordinate(&self, name: &str) -> String {
        let colour = self.markup.colour(Ink::Muted);
        format!(
            "<TD BORDER=\"0\" WIDTH=\"12\" HEIGHT=\"{COORDINATES_HEIGHT}\">\
             <FONT POINT-SIZE=\"{COORDINATE_POINTS}\" COLOR=\"{colour}\">{name}</FONT></TD>"
        )
    }

    fn cell(&self, index: usize) -> String {
        let mut attributes = String::new();
        // The first row sets the widths, and the first column the heights.
        if index < self.board.columns {
            let with_border = cell_size(self.board).x as u32 + 1;
            attributes += &format!(r#" WIDTH="{with_border}""#);
        }
        if index.is_multiple_of(self.board.columns) {
            attributes += &format!(r#" HEIGHT="{}""#, cell_size(self.board).y as u32);
        }
        if let Some(ink) = self.background(index) {
            attributes += &format!(r#" BGCOLOR="{}""#, self.markup.colour(ink));
        }
        format!("<TD{attributes}>{}</TD>", self.piece(index))
    }

    fn background(&self, index: usize) -> Option<Ink> {
        if self.board.marked.contains(&index) {
            Some(Ink::Highlight)
        } else if self.board.cells[index] == Cell::Disc(Player::Min) && !self.is_skipped {
            // A font has no light disc, so a ring stands on that colour.
            Some(Ink::LightDisc)
        } else {
            None
        }
    }

    fn piece(&self, index: usize) -> String {
        let cell = &self.board.cells[index];
        let symbol = printable(self.board.symbol(index));
        if *cell == Cell::Empty || symbol.is_empty() {
            return String::new();
        }
        let points = match cell {
            Cell::Text(_) | Cell::Disc(_) => SMALL_SYMBOL_POINTS,
            _ => (cell_size(self.board).y * SYMBOL_SHARE) as u32,
        };
        let colour = self.markup.colour(self.ink(cell));
        let symbol = Html(&symbol);
        format!(r#"<FONT POINT-SIZE="{points}" COLOR="{colour}"><B>{symbol}</B></FONT>"#)
    }

    fn ink(&self, cell: &Cell) -> Ink {
        if self.is_skipped {
            return Ink::Faint;
        }
        match cell {
            Cell::Disc(Player::Max) => Ink::DarkDisc,
            Cell::Cross | Cell::Domino(Player::Max) => Ink::Max,
            Cell::Nought | Cell::Disc(_) | Cell::Domino(_) => Ink::Min,
            Cell::Filled => Ink::Chance,
            _ => Ink::Text,
        }
    }
}
