//! A node's label. A table holds the name, the value and the notes, so that `dot` leaves room for
//! them, whereas an `xlabel` can land on an edge.

use super::board::BoardTable;
use super::html::{Markup, bare_table, row, row_of_height};
use super::space::{CARD_LINE, Space, name_width, notes_width};
use super::writer::stroke;
use crate::game::Board;
use crate::picture::style::{Ink, Pen, Style};
use crate::render::dot::escape::Html;
use crate::scene::paint::node_shape::NodeShape;
use crate::scene::stage::look::{NodeLook, Note, Status};

/// The height of a line of small print beside a shape.
const NOTE_HEIGHT: usize = 16;
/// The cell of an inner node's value is at least this many of those lines tall.
const LEAST_LINES: usize = 2;
/// That cell is this much wider than the shape, which keeps the texts beside it off its border.
const SHAPE_CLEARANCE: u32 = 10;

pub(super) struct Label<'a> {
    pub markup: Markup,
    pub look: &'a NodeLook,
    pub space: Space,
}

impl Label<'_> {
    /// A leaf, which has everything inside its box.
    pub fn inside(&self) -> String {
        let value = self.value();
        let width = self.space.side;
        if width == 0 {
            return value;
        }
        let value_row = row(&format!(r#"<TD WIDTH="{width}">{value}</TD>"#));
        bare_table(&(value_row + &self.name_row() + &self.note_rows()))
    }

    /// An inner node: the value in its shape, the name on the left and the notes on the right.
    pub fn beside(&self) -> String {
        let side = self.space.side;
        let width = self.space.shape.x as u32 + SHAPE_CLEARANCE;
        let height = self.space.lines.max(LEAST_LINES) * NOTE_HEIGHT;

        let name = self.name().unwrap_or_default();
        let name = self.on_paper(&name, "RIGHT", name_width(self.look));
        let mut notes = String::new();
        for note in self.notes() {
            notes += &note;
            notes += r#"<BR ALIGN="LEFT"/>"#;
        }
        let notes = self.on_paper(&notes, "LEFT", notes_width(self.look));
        let value = self.value();

        bare_table(&row(&format!(
            "<TD WIDTH=\"{side}\">{name}</TD>\
             <TD WIDTH=\"{width}\" HEIGHT=\"{height}\">{value}</TD>\
             <TD WIDTH=\"{side}\">{notes}</TD>"
        )))
    }

    /// A text beside a shape. Edges may come from any side, so it has paper behind it.
    fn on_paper(&self, html: &str, align: &str, width: u32) -> String {
        if html.is_empty() {
            return String::new();
        }
        let paper = self.markup.colour(Ink::Paper);
        let text = format!(r#"<TD BGCOLOR="{paper}" ALIGN="{align}" WIDTH="{width}">{html}</TD>"#);
        // Graphviz stretches a cell to its row, so an empty one takes what the text does not need.
        let spare = self.space.side.saturating_sub(width);
        let filler = format!(r#"<TD WIDTH="{spare}"></TD>"#);
        let cells = if align == "LEFT" {
            text + &filler
        } else {
            filler + &text
        };
        bare_table(&row(&cells))
    }

    /// A card: a board, with the node's symbol and value under it.
    pub fn with_board(&self, position: &Board, shape: NodeShape, pen: Pen) -> String {
        let (border_ink, _) = stroke(pen);
        let ink = self.markup.colour(border_ink);
        let fill = self.markup.colour(self.fill(pen));
        let border = if pen.dashed { "DASHED" } else { "ROUNDED" };
        let width = self.space.side.max(self.space.shape.x as u32);

        let board = BoardTable {
            markup: self.markup,
            board: position,
            is_skipped: self.look.status == Status::Skipped,
            has_coordinates: self.space.has_coordinates,
        };
        let board = board.html();
        let [_, solid_symbol] = shape.symbols();
        let turn = if solid_symbol.is_empty() {
            String::new()
        } else {
            format!(r#"<FONT COLOR="{ink}">{} </FONT>"#, Html(solid_symbol))
        };
        let value = self.value();
        let name = self.name_row();
        let notes = self.note_rows();

        format!(
            "<TABLE CELLBORDER=\"0\" CELLSPACING=\"0\" CELLPADDING=\"2\" \
             STYLE=\"{border}\" COLOR=\"{ink}\" BGCOLOR=\"{fill}\">\
             <TR><TD CELLPADDING=\"5\">{board}</TD></TR>\
             <TR><TD WIDTH=\"{width}\" HEIGHT=\"30\">{turn}{value}</TD></TR>\
             {name}{notes}</TABLE>"
        )
    }

    /// The colour inside the node's shape or card.
    pub fn fill(&self, pen: Pen) -> Ink {
        if self.look.is_active {
            Ink::Highlight
        } else {
            pen.fill.unwrap_or(Ink::Paper)
        }
    }

    fn value(&self) -> String {
        let style = self.look.status.value_style();
        let Some(pieces) = self.look.marked_value() else {
            return self.markup.text(style, &self.look.value);
        };
        let [before, marked, after] = pieces.map(Html);
        self.markup
            .styled(style, format!("{before}<U>{marked}</U>{after}"))
    }

    fn name(&self) -> Option<String> {
        let name = self.look.name.as_ref()?;
        Some(self.markup.text(self.look.status.name_style(), name))
    }

    fn name_row(&self) -> String {
        match self.name() {
            Some(name) => row(&format!("<TD>{name}</TD>")),
            None => String::new(),
        }
    }

    /// The lines of small print.
    fn notes(&self) -> Vec<String> {
        let mut lines: Vec<String> = self.look.notes.iter().map(note_html).collect();
        if let Some(text) = &self.look.folded {
            let text = if text.is_empty() { "…" } else { text };
            lines.push(Html(text).to_string());
        }
        if let Some(visit) = self.look.visit {
            lines.push(format!("({visit})"));
        }
        let styled = |line| self.markup.styled(Style::Note, line);
        lines.into_iter().map(styled).collect()
    }

    /// A row for each line that the node ever has, even if it is empty for now.
    fn note_rows(&self) -> String {
        let mut notes = self.notes();
        notes.resize(self.space.lines, String::new());
        let rows = notes.iter().map(|note| row_of_height(CARD_LINE, note));
        rows.collect()
    }
}

fn note_html(note: &Note) -> String {
    let mut html = Html(&note.lead).to_string();
    for old in &note.struck {
        html += &format!("<S>{}</S> ", Html(old));
    }
    html + &Html(&note.text).to_string()
}
