//! A board as a table inside a node's label.

use super::html::{Markup, row};
use crate::game::{Board, Cell, Player};
use crate::lang::printable;
use crate::picture::style::Ink;
use crate::render::dot::escape::Html;
use crate::scene::paint::board::cell_size;

/// The font size of a text or a disc, which would make its cell grow if it were larger.
const SMALL_SYMBOL_POINTS: u32 = 11;
/// The font size of any other piece, as a share of its cell's height.
const SYMBOL_SHARE: f64 = 0.66;

/// `is_skipped` says that the search skipped this position, so that its pieces are faint.
pub(super) fn table(markup: Markup, board: &Board, is_skipped: bool) -> String {
    let cells = Cells {
        markup,
        board,
        is_skipped,
    };
    let mut rows = String::new();
    for first in (0..board.cells.len()).step_by(board.columns) {
        let indices = first..first + board.columns;
        let html: String = indices.map(|index| cells.cell(index)).collect();
        rows += &row(&html);
    }

    let border = u8::from(!board.is_heaps);
    let rule = markup.colour(Ink::Faint);
    let paper = markup.colour(Ink::Paper);
    format!(
        "<TABLE BORDER=\"0\" CELLBORDER=\"{border}\" CELLSPACING=\"0\" CELLPADDING=\"0\" \
         COLOR=\"{rule}\" BGCOLOR=\"{paper}\">{rows}</TABLE>"
    )
}

struct Cells<'a> {
    markup: Markup,
    board: &'a Board,
    is_skipped: bool,
}

impl Cells<'_> {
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
        } else if self.board.cells[index] == Cell::Disc(Player::Min) {
            // A ring this small is faint by itself.
            Some(Ink::MinFill)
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
            Cell::Cross | Cell::Disc(Player::Max) | Cell::Domino(Player::Max) => Ink::Max,
            Cell::Nought | Cell::Disc(_) | Cell::Domino(_) => Ink::Min,
            Cell::Filled => Ink::Chance,
            _ => Ink::Text,
        }
    }
}
