//! The graph's own label, which holds all but the tree: the title, the legend, the code and so on.

use super::html::{Markup, bare_table, row, row_of_height};
use crate::lang::printable;
use crate::picture::style::{Ink, Style};
use crate::picture::text;
use crate::scene::Stage;
use crate::scene::paint::code::{self, Running};
use crate::scene::stage::legend;
use crate::scene::stage::narrator::Narrator;
use crate::search::lessons::lesson::{Line, Table};

const TITLE_HEIGHT: usize = 40;
/// The height of the legend, and of the counts.
const LINE_HEIGHT: usize = 30;
/// A caption's box has one size, so that the tree stays still from one frame to the next.
const CAPTION_WIDTH: u32 = 640;
const CAPTION_HEIGHT: u32 = 84;
/// A caption's lines fill this share of their box, since Graphviz may set them in a wider font.
const CAPTION_SHARE: f64 = 0.9;
const SPACES_PER_INDENT: usize = 4;

/// Gives `None` if the figure has nothing but its tree.
pub(super) fn label(stage: &Stage, step: u32, caption: Option<&str>) -> Option<String> {
    let view = stage.view;
    let markup = Markup { theme: view.theme };
    let mut rows = String::new();

    if let Some(title) = &view.title {
        rows += &row_of_height(TITLE_HEIGHT, &markup.text(Style::Title, &printable(title)));
    }
    if view.legend {
        rows += &row_of_height(LINE_HEIGHT, &markup.text(Style::Note, &legend_text(stage)));
    }
    if let Some(note) = stage.scores_note() {
        rows += &row_of_height(LINE_HEIGHT, &wrapped(markup, Style::Note, note));
    }
    if view.shows_table() {
        for table in Narrator::new(stage).tables(step) {
            rows += &table_row(markup, &table);
        }
    }
    if view.code {
        rows += &code_rows(markup, &Running::at(stage, step));
    }
    if view.counts {
        rows += &row_of_height(LINE_HEIGHT, &markup.text(Style::Name, &stage.counts(step)));
    }
    if let Some(caption) = caption {
        rows += &caption_row(markup, caption);
    }

    if rows.is_empty() {
        return None;
    }
    Some(bare_table(&rows))
}

fn legend_text(stage: &Stage) -> String {
    let mut entries = Vec::new();
    for (symbol, meaning) in legend::entries(stage) {
        entries.push(format!("{} {meaning}", symbol.text()));
    }
    entries.join("    ")
}

fn background(is_current: bool) -> Ink {
    if is_current {
        Ink::Highlight
    } else {
        Ink::Paper
    }
}

/// A lesson's table, as one row of the heading.
fn table_row(markup: Markup, table: &Table) -> String {
    let row_of = |cells: &[String], style: Style, ink: Ink| {
        let cell = |text: &String| markup.cell_on(ink, "RIGHT", &markup.text(style, text));
        row(&cells.iter().map(cell).collect::<String>())
    };

    let title = markup.text(Style::Keyword, &table.title);
    let columns = table.columns.len();
    let mut rows = row(&format!(r#"<TD COLSPAN="{columns}">{title}</TD>"#));
    rows += &row_of(&table.columns, Style::Note, Ink::Paper);
    for entry in &table.rows {
        rows += &row_of(&entry.cells, Style::Code, background(entry.is_current));
    }
    row(&format!(
        r#"<TD><TABLE BORDER="0" CELLSPACING="0" CELLPADDING="3">{rows}</TABLE></TD>"#
    ))
}

/// A row for each line of the running function, then one for its variables.
fn code_rows(markup: Markup, running: &Running) -> String {
    let mut rows = String::new();
    for (line, is_running) in &running.lines {
        let html = code_line(markup, line);
        rows += &row(&markup.cell_on(background(*is_running), "LEFT", &html));
    }
    let footer = format!("{}   {}", running.call, running.variables);
    let footer = markup.text(Style::Name, &footer);
    rows + &row(&markup.cell_on(Ink::Paper, "LEFT", &footer))
}

fn code_line(markup: Markup, line: &Line) -> String {
    // Graphviz would drop ordinary spaces at the start of a line.
    let indent = "\u{a0}".repeat(SPACES_PER_INDENT * usize::from(line.indent));
    let mut pieces = vec![(Style::Code, indent.as_str())];
    pieces.extend(code::pieces(line));

    let mut html = String::new();
    for (style, text) in pieces {
        if !text.is_empty() {
            html += &markup.text(style, text);
        }
    }
    html
}

/// A sentence, broken into lines that fit a caption's box.
fn wrapped(markup: Markup, style: Style, sentence: &str) -> String {
    let width = f64::from(CAPTION_WIDTH) * CAPTION_SHARE;
    let mut lines = Vec::new();
    for line in text::wrap(sentence, style.font(), width) {
        lines.push(markup.text(style, &line));
    }
    lines.join("<BR/>")
}

fn caption_row(markup: Markup, caption: &str) -> String {
    let lines = wrapped(markup, Style::Caption, caption);
    row(&format!(
        r#"<TD WIDTH="{CAPTION_WIDTH}" HEIGHT="{CAPTION_HEIGHT}">{lines}</TD>"#
    ))
}
