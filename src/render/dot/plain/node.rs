//! A node's statement.
//!
//! Graphviz would grow a triangle to several times the size of its text, and would set a board's
//! rows with letters of unequal widths. So a shape holds only its value, and a table arranges the
//! rest. Each text in a table ends a line, which lets the file be read back as a tree.

use std::fmt::Write as _;
use std::io::{self, Write};

use crate::choice::Choice;
use crate::game::{Board, Player};
use crate::lang::printable;
use crate::picture::style::Style;
use crate::render::dot::escape::{Html, Quoted};
use crate::render::dot::sizes::{WIDEST_CELL, size_attributes, whole_size};
use crate::scene::layout::form::Density;
use crate::scene::paint::board::cell_size;
use crate::scene::paint::node_shape::NodeShape;
use crate::scene::stage::look::{NodeLook, Status};
use crate::scene::stage::node::Node;
use crate::scene::{Direction, Shapes, View};

const BARE_TABLE: &str = r#"<TABLE BORDER="0" CELLSPACING="0">"#;
/// The font is the user's choice, so texts are measured in this style, which is wider than most.
const MEASURED_AS: Style = Style::ValueFaint;
/// The space between a shape and a text beside it, and round that text.
const GAP: f64 = 4.0;
/// The height of a line of that style.
const LINE_HEIGHT: usize = 20;
/// A board's cell is at least this wide, which holds any one letter in Graphviz's usual size.
const LEAST_CELL_WIDTH: u32 = 20;

pub(super) fn write(
    node: &Node,
    look: &NodeLook,
    view: &View,
    out: &mut dyn Write,
) -> io::Result<()> {
    if look.status == Status::Absent {
        return Ok(());
    }
    let shape = NodeShape::of(node.kind, node.turn, view.shapes);
    let texts = Texts::of(look);

    write!(out, "  n{} [", node.id)?;
    if let Some(board) = node.position.board() {
        write_card(&board, shape, &texts, out)?;
        if shape != NodeShape::Box {
            write!(out, ", class={}", node.player.name())?;
        }
    } else if shape == NodeShape::Box {
        write!(out, "label={}, shape=box", Quoted(&texts.stacked()))?;
    } else {
        write_inner(shape, &texts, view, out)?;
        write!(out, ", shape={}", shape_name(shape, node, view.shapes))?;
    }
    if look.is_active || look.is_faulty {
        write!(out, ", style=bold")?;
    } else if look.status == Status::Skipped {
        write!(out, ", style=dashed")?;
    }
    writeln!(out, "];")
}

fn shape_name(shape: NodeShape, node: &Node, shapes: Shapes) -> &'static str {
    match shape {
        NodeShape::Box => "box",
        // Graphviz would make a square as tall as its vector is long.
        NodeShape::Square if node.turn.number().is_some() => "box",
        NodeShape::Square => "square",
        NodeShape::Up => "triangle",
        NodeShape::Down => "invtriangle",
        // With squares, the circle is MIN's.
        NodeShape::Circle if node.player == Player::Chance && shapes == Shapes::Squares => {
            "diamond"
        }
        NodeShape::Circle => "circle",
    }
}

/// What is written on a node. Each part may be empty.
struct Texts<'a> {
    name: &'a str,
    value: String,
    notes: Vec<String>,
}

impl<'a> Texts<'a> {
    fn of(look: &'a NodeLook) -> Self {
        let notes = look.small_print().map(|note| note.replace(" = ", "="));
        Self {
            name: look.name.as_deref().unwrap_or_default(),
            value: look.plain_value(),
            notes: notes.collect(),
        }
    }

    /// The name, the value and the notes, each on its own line.
    fn stacked(&self) -> String {
        let mut lines = vec![self.name, &self.value];
        lines.extend(self.notes.iter().map(String::as_str));
        lines.retain(|line| !line.is_empty());
        lines.join("\n")
    }

    fn write_notes(&self, out: &mut dyn Write) -> io::Result<()> {
        for note in &self.notes {
            write_line(note, out)?;
        }
        Ok(())
    }
}

fn write_line(text: &str, out: &mut dyn Write) -> io::Result<()> {
    if text.is_empty() {
        return Ok(());
    }
    write!(out, "{}<BR/>", Html(text))
}

/// Writes the label and the size of a shape.
fn write_inner(
    shape: NodeShape,
    texts: &Texts,
    view: &View,
    out: &mut dyn Write,
) -> io::Result<()> {
    let size = shape.size(MEASURED_AS.width(&texts.value), Density::Compact);
    if texts.name.is_empty() && texts.notes.is_empty() {
        write!(out, "label={}", Quoted(&texts.value))?;
    } else if view.direction == Some(Direction::Right) {
        write_above_and_below(texts, whole_size(shape, size).y, out)?;
    } else {
        write_beside(texts, size.x, out)?;
    }
    write!(out, ", fixedsize=shape, {}", size_attributes(shape, size))
}

/// Writes a label with the name on the shape's left and the notes on its right. The two cells are
/// equally wide, which keeps the value in the middle of the shape.
fn write_beside(texts: &Texts, shape_width: f64, out: &mut dyn Write) -> io::Result<()> {
    let note_widths = texts.notes.iter().map(|note| MEASURED_AS.width(note));
    let widest = note_widths.fold(MEASURED_AS.width(texts.name), f64::max);
    let side = ((widest + GAP) as u32).min(WIDEST_CELL);
    let middle = (shape_width + GAP) as u32;

    write!(out, "label=<{BARE_TABLE}<TR>")?;
    write!(out, r#"<TD WIDTH="{side}" ALIGN="RIGHT">"#)?;
    write_line(texts.name, out)?;
    write!(out, r#"</TD><TD WIDTH="{middle}">"#)?;
    write_line(&texts.value, out)?;
    write!(out, r#"</TD><TD WIDTH="{side}" ALIGN="LEFT">"#)?;
    texts.write_notes(out)?;
    write!(out, "</TD></TR></TABLE>>")
}

/// The same for a tree that grows to the right, with the name above and the notes below.
fn write_above_and_below(texts: &Texts, shape_height: f64, out: &mut dyn Write) -> io::Result<()> {
    let end = texts.notes.len().max(1) * LINE_HEIGHT;
    let middle = shape_height as u32;
    let name = Html(texts.name);
    let value = Html(&texts.value);

    write!(out, "label=<{BARE_TABLE}")?;
    write!(
        out,
        r#"<TR><TD HEIGHT="{end}" VALIGN="BOTTOM">{name}</TD></TR>"#
    )?;
    write!(out, r#"<TR><TD HEIGHT="{middle}">{value}</TD></TR>"#)?;
    write!(out, r#"<TR><TD HEIGHT="{end}" VALIGN="TOP">"#)?;
    texts.write_notes(out)?;
    write!(out, "</TD></TR></TABLE>>")
}

/// Writes a box that holds the name, the board, whose turn it is, the value and the notes.
fn write_card(
    board: &Board,
    shape: NodeShape,
    texts: &Texts,
    out: &mut dyn Write,
) -> io::Result<()> {
    write!(out, "label=<{BARE_TABLE}")?;
    if !texts.name.is_empty() {
        write!(out, "<TR><TD>{}</TD></TR>", Html(texts.name))?;
    }
    write!(out, "<TR><TD>{}</TD></TR><TR><TD>", board_table(board))?;
    if shape != NodeShape::Box {
        let [turn, _] = shape.symbols();
        write!(out, "{} ", Html(turn))?;
    }
    write!(out, "{}<BR/>", Html(&texts.value))?;
    texts.write_notes(out)?;
    write!(out, "</TD></TR></TABLE>>, shape=box, margin=0.03")
}

fn board_table(board: &Board) -> String {
    let border = u8::from(!board.is_heaps);
    let mut width = cell_size(board).x as u32;
    if !board.is_heaps {
        width = width.max(LEAST_CELL_WIDTH);
    }
    // The first row sets the widths of the columns.
    let first_row_cell = format!(r#"<TD WIDTH="{width}">"#);

    let mut html =
        format!(r#"<TABLE BORDER="0" CELLBORDER="{border}" CELLSPACING="0" CELLPADDING="0">"#);
    for row in 0..board.rows() {
        html.push_str("<TR>");
        for column in 0..board.columns {
            html.push_str(if row == 0 { &first_row_cell } else { "<TD>" });
            let symbol = printable(board.symbol(row * board.columns + column));
            // Writing to a `String` cannot fail.
            let _ = write!(html, "{}</TD>", Html(&symbol));
        }
        html.push_str("</TR>");
    }
    html + "</TABLE>"
}
