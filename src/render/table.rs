//! The trace as a table, as an exercise key prints it: Markdown and CSV.

use std::io::{self, Write};
use std::ops::Range;

use crate::lang::printable;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::value::Value;

/// Scripts read these by position, so a CSV has them whatever the algorithm.
const CSV_VARIABLES: [&str; 3] = ["α", "β", "v"];

/// The step, the call, the node, the lesson's variables, and what happened.
pub(crate) type Row = Vec<String>;

/// Where a row holds the variables.
pub(crate) fn variable_columns(row: &Row) -> Range<usize> {
    3..row.len() - 1
}

pub(crate) fn header(stage: &Stage) -> Row {
    header_with(stage, stage.lesson.columns())
}

fn header_with(stage: &Stage, columns: &[&str]) -> Row {
    let lang = stage.view.lang;
    let variables = columns.iter().map(|&name| name.to_owned());
    [lang.column_step(), lang.column_call(), lang.column_node()]
        .into_iter()
        .chain(variables)
        .chain([lang.column_event()])
        .collect()
}

/// A row for each step up to the stage's. `in_full` gives the reason as well as the event.
pub(crate) fn rows<'a>(stage: &'a Stage, in_full: bool) -> impl Iterator<Item = Row> + 'a {
    rows_with(stage, stage.lesson.columns(), in_full)
}

fn rows_with<'a>(
    stage: &'a Stage,
    columns: &'a [&str],
    in_full: bool,
) -> impl Iterator<Item = Row> + 'a {
    let (mut narrator, listing) = (Narrator::new(stage), stage.lesson.listing());
    stage
        .shown_steps()
        .skip(1)
        .take_while(|&step| step <= stage.step)
        .map(move |step| {
            let (told, variables) = (narrator.tell(step), stage.lesson.variables(step));
            let function = listing
                .iter()
                .find(|function| function.key == told.function)
                .map(|function| function.name.clone());
            let value = |column: &&str| {
                variables
                    .iter()
                    .find(|(name, _)| name == column)
                    .map(|(_, value)| value.clone())
            };
            let mut row = vec![
                step.to_string(),
                function.unwrap_or_default(),
                narrator.node(stage.trace.running(step)).name,
            ];
            row.extend(
                columns
                    .iter()
                    .map(|column| value(column).unwrap_or_default()),
            );
            row.push(if in_full {
                narrator.with_working(step)
            } else {
                told.headline
            });
            row
        })
}

pub(super) fn write_markdown(stage: &Stage, out: &mut dyn Write) -> io::Result<()> {
    if let Some(title) = &stage.view.title {
        writeln!(out, "# {}\n", markdown_text(&printable(title)))?;
    }
    let line = |row: Row| {
        format!(
            "| {} |",
            row.iter()
                .map(|cell| markdown_text(cell))
                .collect::<Vec<_>>()
                .join(" | ")
        )
    };
    writeln!(
        out,
        "{}\n|--:|---|---|{}---|",
        line(header(stage)),
        "--:|".repeat(stage.lesson.columns().len())
    )?;
    rows(stage, true).try_for_each(|row| writeln!(out, "{}", line(row)))
}

fn markdown_text(text: &str) -> String {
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
    let others = stage
        .lesson
        .columns()
        .iter()
        .filter(|column| !CSV_VARIABLES.contains(column));
    let columns: Vec<&str> = CSV_VARIABLES.iter().chain(others).copied().collect();
    write_csv_row(&header_with(stage, &columns), out)?;
    rows_with(stage, &columns, true).try_for_each(|mut row| {
        for column in variable_columns(&row) {
            row[column] = csv_number(&row[column]);
        }
        write_csv_row(&row, out)
    })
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

fn looks_like_a_date(cell: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    cell.contains(['/', '-']) && cell.split(['/', '-']).all(is_number)
}

pub(crate) fn write_csv_row(cells: &[String], out: &mut dyn Write) -> io::Result<()> {
    let field = |cell: &String| {
        let is_plain_number = cell
            .trim_start_matches('-')
            .chars()
            .all(|c| c.is_ascii_digit() || ".,".contains(c))
            && Value::parse(cell).is_ok();
        // A spreadsheet would run these as a formula; the apostrophe makes them text.
        let guard = if cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_plain_number {
            "'"
        } else {
            ""
        };
        // It would take `8/3` for a date. A tab stops that, and programs that read numbers pass over it.
        let guard = if looks_like_a_date(cell) { "\t" } else { guard };
        match guard == "\t" || cell.contains([',', ';', '"']) {
            true => format!("\"{guard}{}\"", cell.replace('"', "\"\"")),
            false => format!("{guard}{cell}"),
        }
    };
    writeln!(
        out,
        "{}",
        cells.iter().map(field).collect::<Vec<_>>().join(",")
    )
}
