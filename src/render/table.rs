//! The trace as a table, as an exercise key prints it: Markdown and CSV.

use std::io::{self, Write};
use std::ops::Range;

use crate::lang::printable;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::value::Value;

/// Scripts read these by position, so a CSV has them whatever the algorithm.
const CSV_VARIABLES: [&str; 3] = ["α", "β", "v"];
/// The step, the call and the node come before the variables.
const LEADING_COLUMNS: usize = 3;

/// The step, the call, the node, the lesson's variables, and what happened.
pub(crate) type Row = Vec<String>;

/// Where a row holds the variables.
pub(crate) fn variable_columns(row: &Row) -> Range<usize> {
    LEADING_COLUMNS..row.len() - 1
}

pub(crate) fn header(stage: &Stage) -> Row {
    header_with(stage, stage.lesson.columns())
}

fn header_with(stage: &Stage, variables: &[&str]) -> Row {
    let lang = stage.view.lang;
    let mut row = vec![lang.column_step(), lang.column_call(), lang.column_node()];
    row.extend(variables.iter().map(|&name| name.to_owned()));
    row.push(lang.column_event());
    row
}

/// A row for each step up to the stage's. `in_full` gives the reason as well as the event.
pub(crate) fn rows<'a>(stage: &'a Stage, in_full: bool) -> impl Iterator<Item = Row> + 'a {
    rows_with(stage, stage.lesson.columns(), in_full)
}

fn rows_with<'a>(
    stage: &'a Stage,
    variables: &'a [&str],
    in_full: bool,
) -> impl Iterator<Item = Row> + 'a {
    let mut narrator = Narrator::new(stage);
    let listing = stage.lesson.listing();
    // Step 0 is before the first event, so it has no row.
    let steps = stage.shown_steps().skip(1);

    steps
        .take_while(|&step| step <= stage.step)
        .map(move |step| {
            let told = narrator.tell(step);
            let function = listing.iter().find(|listed| listed.key == told.function);
            let call = function.map(|function| function.name.clone());
            let node = narrator.node(stage.trace.running(step));

            let mut row = vec![step.to_string(), call.unwrap_or_default(), node.name];
            row.extend(values_at(stage, step, variables));
            if in_full {
                row.push(narrator.with_working(step));
            } else {
                row.push(told.headline);
            }
            row
        })
}

/// The value of each of these variables. It is empty if the running call has no such variable.
fn values_at(stage: &Stage, step: u32, wanted: &[&str]) -> Vec<String> {
    let variables = stage.lesson.variables(step);
    let value_of = |wanted: &&str| match variables.iter().find(|(name, _)| name == wanted) {
        Some((_, value)) => value.clone(),
        None => String::new(),
    };
    wanted.iter().map(value_of).collect()
}

pub(super) fn write_markdown(stage: &Stage, out: &mut dyn Write) -> io::Result<()> {
    if let Some(title) = &stage.view.title {
        writeln!(out, "# {}\n", markdown_text(&printable(title)))?;
    }
    write_markdown_row(&header(stage), out)?;
    // The step and the variables are numbers, so they are aligned on the right.
    let variables = "--:|".repeat(stage.lesson.columns().len());
    writeln!(out, "|--:|---|---|{variables}---|")?;
    for row in rows(stage, true) {
        write_markdown_row(&row, out)?;
    }
    Ok(())
}

fn write_markdown_row(row: &Row, out: &mut dyn Write) -> io::Result<()> {
    let cells: Vec<String> = row.iter().map(|cell| markdown_text(cell)).collect();
    writeln!(out, "| {} |", cells.join(" | "))
}

pub(crate) fn markdown_text(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        match character {
            // Before a space it is only an inequality.
            '<' if text[at + 1..].starts_with(' ') => escaped.push('<'),
            '<' => escaped.push_str("&lt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '|' | '*' | '_' | '`' | '[' | ']' | '~' | '$' | '#' | '^' | '@' => {
                escaped.extend(['\\', character])
            }
            _ => escaped.push(character),
        }
    }
    escaped
}

pub(super) fn write_csv(stage: &Stage, out: &mut dyn Write) -> io::Result<()> {
    let mut variables = CSV_VARIABLES.to_vec();
    for &name in stage.lesson.columns() {
        if !CSV_VARIABLES.contains(&name) {
            variables.push(name);
        }
    }

    write_csv_row(&header_with(stage, &variables), out)?;
    for mut row in rows_with(stage, &variables, true) {
        for column in variable_columns(&row) {
            row[column] = csv_number(&row[column]);
        }
        write_csv_row(&row, out)?;
    }
    Ok(())
}

/// A shown value as a spreadsheet wants it: decimals with a plain minus; the rest stays text.
pub(crate) fn csv_number(shown: &str) -> String {
    let is_decimal = !shown.contains('/') && Value::parse(shown).is_ok_and(Value::is_finite);
    if is_decimal {
        shown.replace('−', "-")
    } else {
        shown.trim_start_matches('+').to_owned()
    }
}

pub(crate) fn write_csv_row(cells: &[String], out: &mut dyn Write) -> io::Result<()> {
    let fields: Vec<String> = cells.iter().map(|cell| csv_field(cell)).collect();
    writeln!(out, "{}", fields.join(","))
}

/// A cell, written so that a spreadsheet shows it as it is.
fn csv_field(cell: &str) -> String {
    if looks_like_a_date(cell) {
        // A tab keeps `8/3` from becoming a date, and programs that read numbers pass over it.
        return format!("\"\t{cell}\"");
    }
    // The apostrophe makes a formula text, so that it is not run.
    let guard = if looks_like_a_formula(cell) { "'" } else { "" };
    if cell.contains([',', ';', '"']) {
        format!("\"{guard}{}\"", cell.replace('"', "\"\""))
    } else {
        format!("{guard}{cell}")
    }
}

fn looks_like_a_date(cell: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    cell.contains(['/', '-']) && cell.split(['/', '-']).all(is_number)
}

fn looks_like_a_formula(cell: &str) -> bool {
    cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_plain_number(cell)
}

fn is_plain_number(cell: &str) -> bool {
    let is_in_a_number = |character: char| character.is_ascii_digit() || ".,".contains(character);
    let unsigned = cell.trim_start_matches('-');
    unsigned.chars().all(is_in_a_number) && Value::parse(cell).is_ok()
}
