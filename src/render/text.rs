//! A tree for the terminal.

use std::io::{self, Write};

use crate::game::Player;
use crate::lang::printable;
use crate::scene::paint::code::Running;
use crate::scene::paint::node_shape::NodeShape;
use crate::scene::stage::look::{EdgeLook, NodeLook, Status};
use crate::scene::stage::narrator::Narrator;
use crate::scene::stage::node::{Kind, Node};
use crate::scene::{Drawn, Stage};
use crate::search::lessons::lesson::Table;

// These are ANSI's codes for each effect.
const BOLD: &str = "1";
const DIM: &str = "2";
const REVERSED: &str = "7";
const RED: &str = "31";
const GREEN: &str = "32";
const YELLOW: &str = "33";
const MAGENTA: &str = "35";
const CYAN: &str = "36";

#[derive(Clone, Copy)]
struct Terminal {
    has_colours: bool,
}

impl Terminal {
    fn coloured(self, code: &str, text: &str) -> String {
        if self.has_colours {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text.to_owned()
        }
    }
}

pub(super) fn write(stage: &Stage, has_colours: bool, out: &mut dyn Write) -> io::Result<()> {
    let terminal = Terminal { has_colours };
    if let Some(title) = &stage.view.title {
        writeln!(out, "{}\n", terminal.coloured(BOLD, &printable(title)))?;
    }
    write_tree(stage, terminal, out)?;
    if let Some(table) = Narrator::new(stage).table(stage.step) {
        write_table(&table, out)?;
    }
    if let Some(note) = stage.scores_note() {
        writeln!(out, "\n{note}")?;
    }
    let counts = if stage.view.counts {
        stage.counts(stage.step)
    } else {
        stage.counts_out_of(stage.step, None)
    };
    writeln!(out, "\n{counts}")?;
    if stage.view.code {
        write_code(&Running::at(stage, stage.step), out)?;
    }
    write_conclusion(stage, terminal, out)
}

fn write_tree(stage: &Stage, terminal: Terminal, out: &mut dyn Write) -> io::Result<()> {
    // Each ancestor that has siblings still to come leaves a rail down the left of the lines.
    let mut rails: Vec<&str> = Vec::new();
    stage.walk(&mut |drawn| {
        let look = NodeLook::at(stage, drawn, stage.step);
        if look.status == Status::Absent {
            return Ok(());
        }
        rails.truncate(drawn.level.saturating_sub(1));
        let mut branch = rails.concat();
        if drawn.level > 0 && drawn.is_last_sibling {
            branch.push_str("└─ ");
            rails.push("   ");
        } else if drawn.level > 0 {
            branch.push_str("├─ ");
            rails.push("│  ");
        }
        let mut parts = node_parts(stage, terminal, drawn, &look);
        parts.extend(search_parts(stage, terminal, drawn, &look));
        writeln!(
            out,
            "{}{}",
            terminal.coloured(DIM, &branch),
            parts.join(" ")
        )
    })
}

/// The start of a node's line: its move, its board, its shape, its name and its value.
fn node_parts(stage: &Stage, terminal: Terminal, drawn: &Drawn, look: &NodeLook) -> Vec<String> {
    let node = drawn.node;
    let mut parts = Vec::new();
    if let Some(label) = &node.edge_label
        && drawn.parent.is_some()
    {
        parts.push(format!("{label}:"));
    }
    if let Some(board) = node.position.board() {
        parts.push(format!("[{}]", board.text("/")));
    }
    if node.kind == Kind::Inner {
        parts.push(player_symbol(stage, terminal, node));
    }
    if let Some(name) = &look.name {
        parts.push(name.clone());
    }
    if !look.value.is_empty() {
        // A bound brings its own sign.
        if look.name.is_some() && !look.is_bound {
            parts.push("=".to_owned());
        }
        let effect = if look.status == Status::Skipped {
            DIM
        } else {
            BOLD
        };
        parts.push(terminal.coloured(effect, &look.plain_value()));
    }
    parts
}

fn player_symbol(stage: &Stage, terminal: Terminal, node: &Node) -> String {
    let colour = match node.turn.colour() {
        Player::Max => CYAN,
        Player::Min => YELLOW,
        Player::Chance => MAGENTA,
    };
    let shape = NodeShape::of(node.kind, node.turn, stage.view.shapes);
    let mut symbol = shape.symbols()[0].to_owned();
    if let Some(number) = node.turn.number() {
        symbol += &number.to_string();
    }
    terminal.coloured(colour, &symbol)
}

/// The end of a node's line: what the search did there.
fn search_parts(stage: &Stage, terminal: Terminal, drawn: &Drawn, look: &NodeLook) -> Vec<String> {
    let mut parts = Vec::new();
    let edge = EdgeLook::at(stage, drawn.node, stage.step);
    if drawn.level > 0 && edge.has_arrow {
        let arrow = if edge.is_best { "↑ ★" } else { "↑" };
        parts.push(terminal.coloured(GREEN, arrow));
    }
    let notes: Vec<String> = look.small_print().collect();
    if !notes.is_empty() {
        // A long sum comes in several notes, which need no comma between them.
        let notes = notes.join(", ").replace(", + ", " + ");
        parts.push(terminal.coloured(DIM, &format!(" ({notes})")));
    }
    if look.status == Status::Skipped {
        let pruned = format!("✂ {}", stage.view.lang.legend_cut());
        parts.push(terminal.coloured(RED, &pruned));
    }
    if look.is_faulty {
        parts.push(terminal.coloured(RED, "✗"));
    }
    if look.is_active {
        parts.push(terminal.coloured(REVERSED, "◀"));
    }
    parts
}

fn write_table(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let mut lines = vec![&table.columns];
    lines.extend(table.rows.iter().map(|row| &row.cells));
    let width_of = |column: usize| {
        let widths = lines.iter().map(|cells| cells[column].chars().count());
        widths.max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..table.columns.len()).map(width_of).collect();

    writeln!(out, "\n{}", table.title)?;
    for cells in lines {
        for (cell, &width) in cells.iter().zip(&widths) {
            write!(out, "  {cell:>width$}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_code(running: &Running, out: &mut dyn Write) -> io::Result<()> {
    for (line, runs) in &running.lines {
        let pointer = if *runs { "▶" } else { " " };
        let indent = "  ".repeat(line.indent.into());
        // Stars mark the keywords, which a terminal leaves plain.
        let text = line.text.replace('*', "");
        writeln!(out, "{pointer} {indent}{text}")?;
    }
    writeln!(out, "{}   {}", running.call, running.variables)
}

/// A search that has proved its result ends with it. Any other ends with its step's sentence.
fn write_conclusion(stage: &Stage, terminal: Terminal, out: &mut dyn Write) -> io::Result<()> {
    let is_finished = stage.step == stage.trace.last_step();
    let is_our_own = stage.search.faults().is_none();
    if !(is_finished && is_our_own && stage.lesson.proves_values()) {
        return writeln!(out, "{}", Narrator::new(stage).tell(stage.step).sentence());
    }
    let lang = stage.view.lang;
    if let Some(variable) = stage.search.variable() {
        writeln!(out, "{}", lang.start_varying(variable.equation(lang)))?;
    }
    let vector = stage.lesson.vector_text(stage.trace.root());
    let value = vector.unwrap_or_else(|| lang.value(stage.search.value()));
    writeln!(
        out,
        "{}",
        lang.result_value(terminal.coloured(BOLD, &value))
    )?;

    let best_move = match stage.search.best_move() {
        Some(name) => printable(&name).into_owned(),
        None => lang.no_move(),
    };
    writeln!(
        out,
        "{}",
        lang.result_move(terminal.coloured(BOLD, &best_move))
    )
}
