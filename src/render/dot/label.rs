//! Graphviz's HTML-like labels. A table holds the name, the value and the notes of
//! a node, so that `dot` leaves room for them; an `xlabel` can land on an edge.

use std::fmt::{self, Write};

use super::escape::Html;
use crate::game::{Board, Cell, Player};
use crate::lang::printable;
use crate::picture::marks::Point;
use crate::picture::style::{Ink, Pen, Style};
use crate::picture::text;
use crate::render::palette::colour;
use crate::scene::paint::board;
use crate::scene::paint::code::{self, Running};
use crate::scene::paint::node_shape::NodeShape;
use crate::scene::stage::legend;
use crate::scene::stage::look::{NodeLook, Note, Status};
use crate::scene::stage::narrator::Narrator;
use crate::scene::{Stage, View};
use crate::search::lessons::lesson::{Line, Table};

const TABLE: &str = "<TABLE BORDER=\"0\" CELLSPACING=\"0\" CELLPADDING=\"0\">";
const CAPTION_WIDTH: f64 = 640.0;
const CAPTION_HEIGHT: u32 = 84;
/// Graphviz warns past 65,535.
const WIDEST_CELL: u32 = 30_000;
const NOTE_HEIGHT: usize = 16;
/// With its padding, and taller than any version of Graphviz sets the text, so that rows keep their size.
const CARD_LINE: usize = 21;

/// The space that a node's label keeps, whatever it shows at the moment.
#[derive(Clone, Copy)]
pub(super) struct Space {
    pub shape: Point,
    /// The widest line of small print.
    side: u32,
    lines: usize,
}

impl Space {
    /// The height of a node drawn by [`Labeller::with_board`]: the board, the value and the notes, with their padding.
    pub fn card_height(self, position: &Board) -> f64 {
        board::area(position).max.y + 44.0 + (self.lines * CARD_LINE) as f64
    }

    pub fn for_looks<'a>(shape: Point, looks: impl Iterator<Item = &'a NodeLook>) -> Self {
        let (mut side, mut lines) = (0.0_f64, 0);
        for look in looks {
            side = look
                .name
                .iter()
                .map(|name| Style::Name.width(name))
                .fold(side.max(notes_width(look)), f64::max);
            lines = lines.max(
                look.notes.len()
                    + usize::from(look.folded.is_some())
                    + usize::from(look.visit.is_some()),
            );
        }
        Self {
            shape,
            side: cell_width(side),
            lines,
        }
    }
}

fn notes_width(look: &NodeLook) -> f64 {
    let note = |note: &Note| {
        Style::Note.width(&[&*note.lead, &note.struck.join(" "), " ", &note.text].concat())
    };
    let folded = look
        .folded
        .iter()
        .map(|text| Style::Note.width(text).max(14.0));
    let visit = look
        .visit
        .iter()
        .map(|visit| Style::Note.width(&format!("({visit})")));
    look.notes
        .iter()
        .map(note)
        .chain(folded)
        .chain(visit)
        .fold(0.0, f64::max)
}

/// With slack, since Graphviz may set the text in a wider font.
fn cell_width(text_width: f64) -> u32 {
    if text_width > 0.0 {
        ((text_width * 1.06) as u32 + 8).min(WIDEST_CELL)
    } else {
        0
    }
}

pub(super) struct Labeller<'a> {
    pub view: &'a View,
}

impl Labeller<'_> {
    fn colour(&self, ink: Ink) -> &'static str {
        colour(self.view.theme, ink)
    }

    /// Already escaped text in a style. Graphviz refuses an empty element.
    fn styled(&self, style: Style, html: impl fmt::Display) -> String {
        let (pen, font, html) = (style.pen(), style.font(), html.to_string());
        let (open, close) = if font.bold { ("<B>", "</B>") } else { ("", "") };
        let colour = self.colour(pen.fill.unwrap_or(Ink::Text));
        let html = if html.is_empty() { " " } else { &html };
        format!(
            "<FONT POINT-SIZE=\"{}\" COLOR=\"{colour}\">{open}{html}{close}</FONT>",
            font.size as u32
        )
    }

    fn value(&self, look: &NodeLook) -> String {
        self.styled(look.status.value_style(), Html(&look.value))
    }

    fn name(&self, look: &NodeLook) -> Option<String> {
        look.name
            .as_ref()
            .map(|name| self.styled(look.status.name_style(), Html(name)))
    }

    fn notes(&self, look: &NodeLook) -> Vec<String> {
        let note = |note: &Note| {
            let struck: String = note
                .struck
                .iter()
                .map(|old| format!("<S>{}</S> ", Html(old)))
                .collect();
            format!("{}{struck}{}", Html(&note.lead), Html(&note.text))
        };
        let folded = look
            .folded
            .iter()
            .map(|text| Html(if text.is_empty() { "…" } else { text }).to_string());
        let visit = look.visit.iter().map(|visit| format!("({visit})"));
        look.notes
            .iter()
            .map(note)
            .chain(folded)
            .chain(visit)
            .map(|line| self.styled(Style::Note, line))
            .collect()
    }

    /// A move, on paper that hides its edge where `dot` puts the two together.
    pub fn on_plate(&self, text: &str) -> String {
        let paper = self.colour(Ink::Paper);
        format!(
            "<TABLE BORDER=\"0\" CELLSPACING=\"4\" CELLPADDING=\"0\"><TR><TD BGCOLOR=\"{paper}\"><I>{}</I></TD></TR></TABLE>",
            Html(text)
        )
    }

    /// A leaf: everything inside its box.
    pub fn inside(&self, look: &NodeLook, space: Space) -> String {
        if space.side == 0 {
            return self.value(look);
        }
        let mut html = format!(
            "{TABLE}<TR><TD WIDTH=\"{}\">{}</TD></TR>",
            space.side,
            self.value(look)
        );
        html.extend(
            self.name(look)
                .map(|name| format!("<TR><TD>{name}</TD></TR>")),
        );
        html + &self.note_rows(look, space) + "</TABLE>"
    }

    fn note_rows(&self, look: &NodeLook, space: Space) -> String {
        let mut notes = self.notes(look);
        notes.resize(space.lines, String::new());
        notes
            .iter()
            .map(|note| format!("<TR><TD HEIGHT=\"{}\">{note}</TD></TR>", CARD_LINE))
            .collect()
    }

    /// An inner node: the value in its shape, the name on the left and the notes on the right.
    /// Edges may come from any side, so each text has paper behind it.
    pub fn beside(&self, look: &NodeLook, space: Space) -> String {
        let (side, width) = (space.side, space.shape.x as u32 + 10);
        let height = space.lines.max(2) * NOTE_HEIGHT;
        let paper = self.colour(Ink::Paper);
        // Graphviz stretches a cell to its row, so a bare one takes the room that the text does not need.
        let on_paper = |align: &str, html: String, needed: u32| {
            let text =
                format!("<TD BGCOLOR=\"{paper}\" ALIGN=\"{align}\" WIDTH=\"{needed}\">{html}</TD>");
            let rest = format!("<TD WIDTH=\"{}\"></TD>", side.saturating_sub(needed));
            let cells = if align == "LEFT" {
                text + &rest
            } else {
                rest + &text
            };
            if html.is_empty() {
                html
            } else {
                format!("{TABLE}<TR>{cells}</TR></TABLE>")
            }
        };
        let notes: String = self
            .notes(look)
            .into_iter()
            .map(|note| note + "<BR ALIGN=\"LEFT\"/>")
            .collect();
        let name_width = cell_width(
            look.name
                .as_deref()
                .map_or(0.0, |name| Style::Name.width(name)),
        );
        format!(
            "{TABLE}<TR><TD WIDTH=\"{side}\">{}</TD><TD WIDTH=\"{width}\" HEIGHT=\"{height}\">{}</TD>\
             <TD WIDTH=\"{side}\">{}</TD></TR></TABLE>",
            on_paper("RIGHT", self.name(look).unwrap_or_default(), name_width),
            self.value(look),
            on_paper("LEFT", notes, cell_width(notes_width(look))),
        )
    }

    /// A board, with the node's symbol and value under it.
    pub fn with_board(
        &self,
        position: &Board,
        outline: NodeShape,
        pen: Pen,
        look: &NodeLook,
        space: Space,
    ) -> String {
        let ink = self.colour(pen.stroke.map_or(Ink::Text, |(ink, _)| ink));
        let fill = self.colour(if look.is_active {
            Ink::Highlight
        } else {
            pen.fill.unwrap_or(Ink::Paper)
        });
        let symbol = outline.symbols()[1];
        let symbol = if symbol.is_empty() {
            String::new()
        } else {
            format!("<FONT COLOR=\"{ink}\">{} </FONT>", Html(symbol))
        };
        let style = if pen.dashed { "DASHED" } else { "ROUNDED" };
        let width = space.side.max(space.shape.x as u32);
        let name = self
            .name(look)
            .map(|name| format!("<TR><TD>{name}</TD></TR>"))
            .unwrap_or_default();
        format!(
            "<TABLE CELLBORDER=\"0\" CELLSPACING=\"0\" CELLPADDING=\"2\" STYLE=\"{style}\" COLOR=\"{ink}\" BGCOLOR=\"{fill}\"><TR><TD CELLPADDING=\"5\">{}</TD></TR>\
             <TR><TD WIDTH=\"{width}\" HEIGHT=\"30\">{symbol}{}</TD></TR>{name}{}</TABLE>",
            self.board(position, look.status == Status::Skipped),
            self.value(look),
            self.note_rows(look, space),
        )
    }

    fn board(&self, position: &Board, is_skipped: bool) -> String {
        let size = board::cell_size(position);
        let (paper, rule, border) = (
            self.colour(Ink::Paper),
            self.colour(Ink::Faint),
            u8::from(!position.is_heaps),
        );
        let mut html = format!(
            "<TABLE BORDER=\"0\" CELLBORDER=\"{border}\" CELLSPACING=\"0\" CELLPADDING=\"0\" COLOR=\"{rule}\" BGCOLOR=\"{paper}\">"
        );
        for (index, cell) in position.cells.iter().enumerate() {
            let (row, column) = (index / position.columns, index % position.columns);
            html.push_str(if column == 0 { "<TR><TD" } else { "<TD" });
            // The first row sets the widths, and the first column the heights.
            let _ = if row == 0 {
                write!(html, " WIDTH=\"{}\"", size.x as u32 + 1)
            } else {
                Ok(())
            };
            let _ = if column == 0 {
                write!(html, " HEIGHT=\"{}\"", size.y as u32)
            } else {
                Ok(())
            };
            if position.marked.contains(&index) {
                let _ = write!(html, " BGCOLOR=\"{}\"", self.colour(Ink::Highlight));
            } else if *cell == Cell::Disc(Player::Min) {
                // A ring this small is faint by itself.
                let _ = write!(html, " BGCOLOR=\"{}\"", self.colour(Ink::MinFill));
            }
            html.push('>');
            let ink = match cell {
                _ if is_skipped => Ink::Faint,
                Cell::Cross | Cell::Disc(Player::Max) | Cell::Domino(Player::Max) => Ink::Max,
                Cell::Nought | Cell::Disc(_) | Cell::Domino(_) => Ink::Min,
                Cell::Filled => Ink::Chance,
                _ => Ink::Text,
            };
            let symbol = printable(position.symbol(index));
            if *cell != Cell::Empty && !symbol.is_empty() {
                let points = match cell {
                    Cell::Text(_) | Cell::Disc(_) => 11,
                    _ => (size.y * 0.66) as u32,
                };
                let _ = write!(
                    html,
                    "<FONT POINT-SIZE=\"{points}\" COLOR=\"{}\"><B>{}</B></FONT>",
                    self.colour(ink),
                    Html(&symbol)
                );
            }
            html.push_str(if column + 1 == position.columns {
                "</TD></TR>"
            } else {
                "</TD>"
            });
        }
        html + "</TABLE>"
    }

    fn code_rows(&self, running: &Running) -> Vec<String> {
        let row = |html: String, ink: Ink| {
            format!(
                "<TD ALIGN=\"LEFT\" BGCOLOR=\"{}\">{html}</TD>",
                self.colour(ink)
            )
        };
        let line = |(line, runs): &(Line, bool)| {
            let indent = "\u{a0}".repeat(4 * usize::from(line.indent));
            let pieces = [(Style::Code, indent.as_str())]
                .into_iter()
                .chain(code::pieces(line))
                .filter(|(_, text)| !text.is_empty());
            row(
                pieces
                    .map(|(style, text)| self.styled(style, Html(text)))
                    .collect(),
                if *runs { Ink::Highlight } else { Ink::Paper },
            )
        };
        let variables = self.styled(
            Style::Name,
            Html(&format!("{}   {}", running.call, running.variables)),
        );
        running
            .lines
            .iter()
            .map(line)
            .chain([row(variables, Ink::Paper)])
            .collect()
    }

    fn table_row(&self, table: &Table) -> String {
        let row = |cells: &[String], style: Style, ink: Ink| {
            let cell = |cell: &String| {
                format!(
                    "<TD ALIGN=\"RIGHT\" BGCOLOR=\"{}\">{}</TD>",
                    self.colour(ink),
                    self.styled(style, Html(cell))
                )
            };
            format!("<TR>{}</TR>", cells.iter().map(cell).collect::<String>())
        };
        let rows = table.rows.iter().map(|own| {
            row(
                &own.cells,
                Style::Code,
                if own.is_current {
                    Ink::Highlight
                } else {
                    Ink::Paper
                },
            )
        });
        format!(
            "<TD><TABLE BORDER=\"0\" CELLSPACING=\"0\" CELLPADDING=\"3\"><TR><TD COLSPAN=\"{}\">{}</TD></TR>{}{}</TABLE></TD>",
            table.columns.len(),
            self.styled(Style::Keyword, Html(&table.title)),
            row(&table.columns, Style::Note, Ink::Paper),
            rows.collect::<String>(),
        )
    }

    /// The graph's own label: the title, the legend, and a frame's caption in a box of constant size.
    pub fn heading(&self, stage: &Stage, step: u32, caption: Option<&str>) -> Option<String> {
        let title = self.view.title.as_deref().map(printable);
        let mut rows: Vec<String> = title
            .iter()
            .map(|title| {
                format!(
                    "<TD HEIGHT=\"40\">{}</TD>",
                    self.styled(Style::Title, Html(title))
                )
            })
            .collect();
        if self.view.legend {
            let entries: Vec<String> = legend::entries(stage)
                .iter()
                .map(|(symbol, meaning)| format!("{} {meaning}", symbol.text()))
                .collect();
            rows.push(format!(
                "<TD HEIGHT=\"30\">{}</TD>",
                self.styled(Style::Note, Html(&entries.join("    ")))
            ));
        }
        if self.view.shows_table() {
            rows.extend(
                Narrator::new(stage)
                    .table(step)
                    .map(|table| self.table_row(&table)),
            );
        }
        if self.view.code {
            rows.extend(self.code_rows(&Running::at(stage, step)));
        }
        rows.extend(self.view.counts.then(|| {
            format!(
                "<TD HEIGHT=\"30\">{}</TD>",
                self.styled(Style::Name, Html(&stage.counts(step)))
            )
        }));
        rows.extend(caption.map(|caption| {
            let lines = text::wrap(caption, Style::Caption.font(), CAPTION_WIDTH * 0.9);
            let lines: Vec<String> = lines
                .iter()
                .map(|line| self.styled(Style::Caption, Html(line)))
                .collect();
            format!(
                "<TD WIDTH=\"{}\" HEIGHT=\"{CAPTION_HEIGHT}\">{}</TD>",
                CAPTION_WIDTH as u32,
                lines.join("<BR/>")
            )
        }));
        (!rows.is_empty()).then(|| format!("{TABLE}<TR>{}</TR></TABLE>", rows.join("</TR><TR>")))
    }
}
