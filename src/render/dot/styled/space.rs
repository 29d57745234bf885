//! The space that a node's label keeps, so that `dot` moves nothing from one frame to the next.

use crate::game::Board;
use crate::picture::marks::Point;
use crate::picture::style::Style;
use crate::render::dot::sizes::WIDEST_CELL;
use crate::scene::paint::board;
use crate::scene::stage::look::NodeLook;

/// A line of small print with its padding. It is taller than any version of Graphviz sets the text,
/// so that rows keep their size.
pub(super) const CARD_LINE: usize = 21;
/// The height of the row that names a board's columns.
pub(super) const COORDINATES_HEIGHT: usize = 15;
/// The height of a card's value, and of the padding round the board and the value.
const CARD_VALUE_AND_PADDING: f64 = 44.0;

/// The width of the ellipsis that stands for a fold which has no text.
const ELLIPSIS_WIDTH: f64 = 14.0;
/// Graphviz may set a text in a wider font, so a cell is this many times as wide, plus the padding.
const FONT_SLACK: f64 = 1.06;
const CELL_PADDING: u32 = 8;

#[derive(Clone, Copy)]
pub(super) struct Space {
    /// The size of the node's shape.
    pub shape: Point,
    /// The width of a cell that holds the name, or any line of small print.
    pub side: u32,
    /// The most lines of small print.
    pub lines: usize,
    /// Whether its board has the names of its columns and rows, if the game gives any.
    pub has_coordinates: bool,
}

impl Space {
    /// The space that holds each of these looks.
    pub fn for_looks<'a>(shape: Point, looks: impl IntoIterator<Item = &'a NodeLook>) -> Self {
        let mut side = 0;
        let mut lines = 0;
        for look in looks {
            side = side.max(name_width(look)).max(notes_width(look));
            lines = lines.max(line_count(look));
        }
        Self {
            shape,
            side,
            lines,
            has_coordinates: false,
        }
    }

    /// The height of a card: the board, the value and the small print.
    pub fn card_height(self, position: &Board) -> f64 {
        let mut height = board::area(position).max.y + CARD_VALUE_AND_PADDING;
        if self.has_coordinates && !position.column_names().is_empty() {
            height += COORDINATES_HEIGHT as f64;
        }
        height + (self.lines * CARD_LINE) as f64
    }
}

fn line_count(look: &NodeLook) -> usize {
    look.notes.len() + usize::from(look.folded.is_some()) + usize::from(look.visit.is_some())
}

/// The width of the cell for a look's name.
pub(super) fn name_width(look: &NodeLook) -> u32 {
    let name = look.name.as_deref().unwrap_or_default();
    cell_width(Style::Name.width(name))
}

/// The width of the cell for a look's small print.
pub(super) fn notes_width(look: &NodeLook) -> u32 {
    let mut widest: f64 = 0.0;
    for note in &look.notes {
        let line = format!("{}{} {}", note.lead, note.struck.join(" "), note.text);
        widest = widest.max(Style::Note.width(&line));
    }
    if let Some(text) = &look.folded {
        widest = widest.max(Style::Note.width(text)).max(ELLIPSIS_WIDTH);
    }
    if let Some(visit) = look.visit {
        widest = widest.max(Style::Note.width(&format!("({visit})")));
    }
    cell_width(widest)
}

fn cell_width(text_width: f64) -> u32 {
    if text_width == 0.0 {
        return 0;
    }
    let width = (text_width * FONT_SLACK) as u32 + CELL_PADDING;
    width.min(WIDEST_CELL)
}
