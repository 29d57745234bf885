//! The steps and the result as text: for a terminal, in Markdown, and as CSV.

use std::io::{self, Write};

use crate::graph::Vertex;
use crate::graph::showing::Showing;
use crate::lang::printable;
use crate::render::table::{markdown_text, write_csv_row};

/// Each layer with why its vertices join, and then the result.
pub(super) fn write(showing: &Showing, out: &mut dyn Write) -> io::Result<()> {
    let solution = showing.solution;
    if let Some(title) = &showing.view.title {
        writeln!(out, "{}\n", printable(title))?;
    }
    let mut by_step = showing.excerpt.vertices.clone();
    by_step.sort_by_key(|&vertex| solution.step_of(vertex));
    let mut unexplained = by_step.into_iter().peekable();
    for step in showing.steps() {
        if step > showing.step() {
            return Ok(());
        }
        let told = showing.tell(step);
        let is_explained_below = solution
            .layer_at(step)
            .is_some_and(|at| !at.members.is_empty());
        if step == solution.last_step() {
            writeln!(out, "\n{}\n", told.sentence())?;
        } else if is_explained_below {
            writeln!(out, "{}", told.headline)?;
            while let Some(vertex) = unexplained.next_if(|&at| solution.step_of(at) == step) {
                writeln!(
                    out,
                    "  {}  {}",
                    showing.name(vertex),
                    showing.reason(vertex)
                )?;
            }
        } else {
            writeln!(out, "{}", told.sentence())?;
        }
    }
    write_aligned(showing, out)
}

fn write_aligned(showing: &Showing, out: &mut dyn Write) -> io::Result<()> {
    let mut rows = vec![showing.columns()];
    rows.extend(showing.excerpt.vertices.iter().map(|&at| showing.row(at)));
    let mut widths = vec![0; rows[0].len()];
    for row in &rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.chars().count().max(*width);
        }
    }
    for row in rows {
        let mut line = String::new();
        for (cell, &width) in row.iter().zip(&widths) {
            line += cell;
            line += &" ".repeat(width - cell.chars().count() + "  ".len());
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// The headings, and then a row for every vertex, which ends with its reason.
fn explained_rows<'a>(showing: &'a Showing) -> impl Iterator<Item = Vec<String>> + 'a {
    let mut headings = showing.columns();
    headings.push(showing.view.lang.column_reason());
    let row = |vertex: Vertex| {
        let mut row = showing.row(vertex);
        row.push(showing.reason(vertex));
        row
    };
    std::iter::once(headings).chain(showing.arena.vertices().map(row))
}

pub(super) fn write_markdown(showing: &Showing, out: &mut dyn Write) -> io::Result<()> {
    if let Some(title) = &showing.view.title {
        writeln!(out, "# {}\n", markdown_text(&printable(title)))?;
    }
    for (index, row) in explained_rows(showing).enumerate() {
        let cells: Vec<String> = row.iter().map(|cell| markdown_text(cell)).collect();
        writeln!(out, "| {} |", cells.join(" | "))?;
        if index == 0 {
            writeln!(out, "|{}", "---|".repeat(row.len()))?;
        }
    }
    Ok(())
}

pub(super) fn write_csv(showing: &Showing, out: &mut dyn Write) -> io::Result<()> {
    explained_rows(showing).try_for_each(|row| write_csv_row(&row, out))
}
