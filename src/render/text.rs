//! A tree for the terminal.

use std::io::{self, Write};

use crate::game::Player;
use crate::lang::printable;
use crate::scene::paint::code::Running;
use crate::scene::paint::node_shape::NodeShape;
use crate::scene::stage::look::{EdgeLook, NodeLook, Status};
use crate::scene::stage::narrator::Narrator;
use crate::scene::stage::node::Kind;
use crate::scene::{Drawn, Stage};
use crate::search::lessons::lesson::Table;

const BOLD: &str = "1";
const DIM: &str = "2";
const REVERSED: &str = "7";
const RED: &str = "31";
const GREEN: &str = "32";
const YELLOW: &str = "33";
const MAGENTA: &str = "35";
const CYAN: &str = "36";

/// Whether the text goes to a terminal that takes colours.
#[derive(Clone, Copy)]
struct Screen {
    ansi: bool,
}

impl Screen {
    fn coloured(self, code: &str, text: &str) -> String {
        if self.ansi {
            format!("\x1b[{code}m{text}\x1b[0m")
        } else {
            text.to_owned()
        }
    }
}

pub(super) fn write(stage: &Stage, ansi: bool, out: &mut dyn Write) -> io::Result<()> {
    let (lang, screen) = (stage.view.lang, Screen { ansi });
    if let Some(title) = &stage.view.title {
        writeln!(out, "{}\n", screen.coloured(BOLD, &printable(title)))?;
    }
    let mut rails: Vec<&str> = Vec::new();
    stage.walk(&mut |drawn| {
        let look = NodeLook::at(stage, drawn, stage.step);
        if look.status == Status::Absent {
            return Ok(());
        }
        rails.truncate(drawn.level.saturating_sub(1));
        let mut branch = rails.concat();
        if drawn.level > 0 {
            branch.push_str(if drawn.is_last_sibling {
                "└─ "
            } else {
                "├─ "
            });
            rails.push(if drawn.is_last_sibling {
                "   "
            } else {
                "│  "
            });
        }
        let line = line(
            stage,
            screen,
            drawn,
            &look,
            EdgeLook::at(stage, drawn.node, stage.step),
        );
        writeln!(out, "{}{line}", screen.coloured(DIM, &branch))
    })?;
    let mut narrator = Narrator::new(stage);
    narrator
        .table(stage.step)
        .map_or(Ok(()), |table| write_table(&table, out))?;
    writeln!(
        out,
        "\n{}",
        if stage.view.counts {
            stage.counts(stage.step)
        } else {
            stage.counts_out_of(stage.step, None)
        }
    )?;
    if stage.view.code {
        let running = Running::at(stage, stage.step);
        for (line, runs) in &running.lines {
            let indent = "  ".repeat(line.indent.into());
            writeln!(
                out,
                "{} {indent}{}",
                if *runs { "▶" } else { " " },
                line.text.replace('*', "")
            )?;
        }
        writeln!(out, "{}   {}", running.call, running.variables)?;
    }
    if stage.step < stage.trace.last_step()
        || stage.search.faults().is_some()
        || !stage.lesson.proves_values()
    {
        return writeln!(out, "{}", narrator.tell(stage.step).sentence());
    }
    let best_move = stage
        .search
        .best_move()
        .map_or_else(|| lang.no_move(), |name| printable(&name).into_owned());
    writeln!(
        out,
        "{}",
        lang.result_value(screen.coloured(BOLD, &lang.value(stage.search.value())))
    )?;
    writeln!(
        out,
        "{}",
        lang.result_move(screen.coloured(BOLD, &best_move))
    )
}

fn write_table(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let lines = || std::iter::once(&table.columns).chain(table.rows.iter().map(|row| &row.cells));
    let padded = |(column, cell): (usize, &String)| {
        let width = lines()
            .map(|cells| cells[column].chars().count())
            .max()
            .unwrap_or(0);
        format!("  {cell:>width$}")
    };
    writeln!(out, "\n{}", table.title)?;
    lines().try_for_each(|cells| {
        writeln!(
            out,
            "{}",
            cells.iter().enumerate().map(padded).collect::<String>()
        )
    })
}

fn line(stage: &Stage, screen: Screen, drawn: &Drawn, look: &NodeLook, edge: EdgeLook) -> String {
    let (node, lang) = (drawn.node, stage.view.lang);
    let mut parts: Vec<String> = Vec::new();
    parts.extend(
        drawn
            .parent
            .and(node.edge_label.as_ref())
            .map(|label| format!("{label}:")),
    );
    parts.extend(
        node.position
            .board()
            .map(|board| format!("[{}]", board.text("/"))),
    );
    let symbol = (node.kind == Kind::Inner)
        .then(|| NodeShape::of(node.kind, node.player, stage.view.shapes).symbols()[0]);
    let player_colour = match node.player {
        Player::Max => CYAN,
        Player::Min => YELLOW,
        Player::Chance => MAGENTA,
    };
    parts.extend(symbol.map(|symbol| screen.coloured(player_colour, symbol)));
    parts.extend(look.name.clone());
    if !look.value.is_empty() {
        parts.extend((look.name.is_some() && !look.is_bound).then(|| "=".to_owned()));
        parts.push(screen.coloured(
            if look.status == Status::Skipped {
                DIM
            } else {
                BOLD
            },
            &look.value,
        ));
    }
    if drawn.level > 0 && edge.has_arrow {
        parts.push(screen.coloured(GREEN, if edge.is_best { "↑ ★" } else { "↑" }));
    }
    // A long sum comes in several notes.
    let notes: Vec<String> = look.small_print().collect();
    parts.extend((!notes.is_empty()).then(|| {
        screen.coloured(
            DIM,
            &format!(" ({})", notes.join(", ").replace(", + ", " + ")),
        )
    }));
    parts.extend(
        (look.status == Status::Skipped)
            .then(|| screen.coloured(RED, &format!("✂ {}", lang.legend_cut()))),
    );
    parts.extend(look.is_faulty.then(|| screen.coloured(RED, "✗")));
    parts.extend(look.is_active.then(|| screen.coloured(REVERSED, "◀")));
    parts.join(" ")
}
