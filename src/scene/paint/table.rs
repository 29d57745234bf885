//! A lesson's table, in a panel beside the tree.

use crate::picture::marks::{Anchor, Area, Mark, Point, point};
use crate::picture::style::Style;
use crate::picture::text;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::search::lessons::lesson::Table;

const LINE: f64 = 20.0;
const PADDING: f64 = 9.0;
const COLUMN_GAP: f64 = 11.0;
const WIDEST_CELL: f64 = 90.0;
const MOST_ROWS: usize = 12;
/// The kinds of table take turns from the first iterations on, and their numbers are longest at the end.
const STEPS_MEASURED: u32 = 60;

fn cell_text(cell: &str) -> String {
    text::wrap_within(cell, Style::Code.font(), WIDEST_CELL, 1).concat()
}

fn column_widths(table: &Table) -> Vec<f64> {
    let width = |(column, heading): (usize, &String)| {
        let cells = table
            .rows
            .iter()
            .map(|row| Style::Code.width(&cell_text(&row.cells[column])));
        cells.fold(Style::Note.width(heading), f64::max)
    };
    table.columns.iter().enumerate().map(width).collect()
}

fn size_of(table: &Table) -> Point {
    let columns = column_widths(table)
        .iter()
        .map(|width| width + COLUMN_GAP)
        .sum::<f64>()
        - COLUMN_GAP;
    let lines = 2 + table.rows.len().min(MOST_ROWS);
    point(
        columns.max(Style::Keyword.width(&table.title)),
        LINE * lines as f64,
    ) + point(PADDING, PADDING) * 2.0
}

/// Room for the table of any step, so that the panel keeps its size. `None` if there is none to show.
pub(crate) fn size(stage: &Stage) -> Option<Point> {
    if !stage.grows || !stage.view.shows_table() {
        return None;
    }
    let (last, mut narrator) = (stage.trace.last_step(), Narrator::new(stage));
    let first = if stage.view.frames.is_some() {
        last.saturating_sub(STEPS_MEASURED)
    } else {
        last
    };
    let sizes = (first..=last)
        .chain([stage.step])
        .filter_map(|step| Some(size_of(&narrator.table(step)?)));
    sizes.reduce(|most, size| point(most.x.max(size.x), most.y.max(size.y)))
}

pub(crate) fn paint(table: &Table, panel: Area) -> Vec<Mark> {
    let (widths, inside) = (column_widths(table), panel.size().x - 2.0 * PADDING);
    let gap = (inside - widths.iter().sum::<f64>()) / (widths.len() - 1) as f64;
    let start_of = |line: usize| panel.min + point(PADDING, PADDING + LINE * (line as f64 + 0.5));
    let cells = |line: usize, style: Style, cells: Vec<String>| {
        let ends = widths.iter().scan(-gap, move |end, width| {
            *end += gap + width;
            Some(*end)
        });
        let filled = cells
            .into_iter()
            .zip(ends)
            .filter(|(cell, _)| !cell.is_empty());
        filled.map(move |(cell, end)| {
            style.text(start_of(line) + point(end, 0.0), Anchor::End, &cell)
        })
    };
    let mut marks = vec![
        Style::Panel.rectangle(panel, 6.0),
        Style::Keyword.text(start_of(0), Anchor::Start, &table.title),
    ];
    marks.extend(cells(1, Style::Note, table.columns.clone()));
    // Rows that do not fit give way to an ellipsis, and the current one is always among the rest.
    let room = ((panel.size().y - 2.0 * PADDING) / LINE).round() as usize - 2;
    let shown = if table.rows.len() > room {
        room.saturating_sub(1)
    } else {
        room
    };
    let current = table
        .rows
        .iter()
        .position(|row| row.is_current)
        .unwrap_or(0);
    for (line, row) in (2..).zip(
        table
            .rows
            .iter()
            .skip((current + 1).saturating_sub(shown))
            .take(shown),
    ) {
        let band = Area::around(
            point(panel.centre().x, start_of(line).y),
            inside + PADDING,
            LINE,
        );
        marks.extend(
            row.is_current
                .then(|| Style::RunningLine.rectangle(band, 3.0)),
        );
        marks.extend(cells(
            line,
            Style::Code,
            row.cells.iter().map(|cell| cell_text(cell)).collect(),
        ));
    }
    marks.extend((shown < room).then(|| Style::Note.text(start_of(2 + shown), Anchor::Start, "…")));
    marks
}
