//! A lesson's table, in a panel beside the tree.

use std::ops::Range;

use crate::picture::marks::{Anchor, Area, Mark, Point, point};
use crate::picture::style::Style;
use crate::picture::table::{Alignment, Column, Grid, TableStyle};
use crate::picture::text;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::search::lessons::lesson::Table;

const STYLE: TableStyle = TableStyle {
    heading: Style::Note,
    cell: Style::Code,
};
const TITLE_STYLE: Style = Style::Keyword;

const LINE_HEIGHT: f64 = 20.0;
const PADDING: f64 = 9.0;
const LEAST_COLUMN_GAP: f64 = 11.0;
const WIDEST_CELL: f64 = 90.0;
const PANEL_RADIUS: f64 = 6.0;
const HIGHLIGHT_RADIUS: f64 = 3.0;

const TITLE_LINE: usize = 0;
const HEADINGS_LINE: usize = 1;
const FIRST_ROW_LINE: usize = 2;
const MOST_ROWS: usize = 12;

/// Only this many of the last steps are measured. That is enough, because the kinds of table take
/// turns from the first iterations on, and their numbers are longest at the end.
const STEPS_MEASURED: u32 = 60;

/// A size that holds the table of any step, so that the panel keeps its size. It is `None` if
/// there is no table to show.
pub(crate) fn size(stage: &Stage) -> Option<Point> {
    if !stage.grows || !stage.view.shows_table() {
        return None;
    }
    let last = stage.trace.last_step();
    let first = if stage.view.frames.is_some() {
        last.saturating_sub(STEPS_MEASURED)
    } else {
        last
    };

    let mut narrator = Narrator::new(stage);
    let steps = (first..=last).chain([stage.step]);
    let tables = steps.filter_map(|step| narrator.table(step));
    tables
        .map(|table| panel_size(&table))
        .reduce(|most, size| point(most.x.max(size.x), most.y.max(size.y)))
}

fn panel_size(table: &Table) -> Point {
    let widths = STYLE.text_widths(&table.columns, &shortened_rows(table));
    let with_gaps: f64 = widths.iter().map(|width| width + LEAST_COLUMN_GAP).sum();
    let width = (with_gaps - LEAST_COLUMN_GAP).max(TITLE_STYLE.width(&table.title));

    let lines = FIRST_ROW_LINE + table.rows.len().min(MOST_ROWS);
    point(width, LINE_HEIGHT * lines as f64) + point(PADDING, PADDING) * 2.0
}

/// The cells of each row, with the long ones cut short.
fn shortened_rows(table: &Table) -> Vec<Vec<String>> {
    let shorten =
        |cell: &String| text::wrap_within(cell, STYLE.cell.font(), WIDEST_CELL, 1).concat();
    let rows = table.rows.iter();
    rows.map(|row| row.cells.iter().map(shorten).collect())
        .collect()
}

pub(crate) fn paint(table: &Table, panel: Area) -> Vec<Mark> {
    let inner_width = panel.size().x - 2.0 * PADDING;
    let rows = shortened_rows(table);
    let grid = spread_columns(&STYLE.text_widths(&table.columns, &rows), inner_width);
    let start_of =
        |line: usize| panel.min + point(PADDING, PADDING + LINE_HEIGHT * (line as f64 + 0.5));

    let mut marks = vec![
        Style::Panel.rectangle(panel, PANEL_RADIUS),
        TITLE_STYLE.text(start_of(TITLE_LINE), Anchor::Start, &table.title),
    ];
    marks.extend(grid.paint_row(&table.columns, STYLE.heading, start_of(HEADINGS_LINE)));

    let shown = shown_rows(table, panel);
    let mut line = FIRST_ROW_LINE;
    for row in shown.clone() {
        if table.rows[row].is_current {
            let centre = point(panel.centre().x, start_of(line).y);
            let band = Area::around(centre, inner_width + PADDING, LINE_HEIGHT);
            marks.push(Style::RunningLine.rectangle(band, HIGHLIGHT_RADIUS));
        }
        marks.extend(grid.paint_row(&rows[row], STYLE.cell, start_of(line)));
        line += 1;
    }
    if shown.len() < rows.len() && lines_for_rows(panel) > 0 {
        marks.push(Style::Note.text(start_of(line), Anchor::Start, "…"));
    }
    marks
}

/// Right-aligned columns, with equal gaps between them, that fill `total_width`.
fn spread_columns(text_widths: &[f64], total_width: f64) -> Grid {
    let gap = (total_width - text_widths.iter().sum::<f64>()) / (text_widths.len() - 1) as f64;
    let column = |text_width: &f64| Column {
        width: gap + text_width,
        alignment: Alignment::Right,
    };
    Grid {
        // Each column starts with its gap, so the first gap lies outside the table.
        left: -gap,
        columns: text_widths.iter().map(column).collect(),
        right_padding: 0.0,
    }
}

fn lines_for_rows(panel: Area) -> usize {
    let lines = (panel.size().y - 2.0 * PADDING) / LINE_HEIGHT;
    lines.round() as usize - FIRST_ROW_LINE
}

/// The rows that the panel shows. If they do not all fit, the last line is kept for an ellipsis,
/// and the current row is among those that are shown.
fn shown_rows(table: &Table, panel: Area) -> Range<usize> {
    let lines = lines_for_rows(panel);
    if table.rows.len() <= lines {
        return 0..table.rows.len();
    }
    let count = lines.saturating_sub(1);
    let current = table.rows.iter().position(|row| row.is_current);
    let first = (current.unwrap_or(0) + 1).saturating_sub(count);
    first..first + count
}
