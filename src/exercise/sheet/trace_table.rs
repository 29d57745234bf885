//! A key's trace, set in as many columns as its page has room for.

use super::pieces::PRINTED_TEXT;
use crate::picture::marks::{Anchor, Group, Mark, point};
use crate::picture::style::Style;
use crate::picture::text;
use crate::render::table::{self, Row};
use crate::scene::Stage;

const STYLE: Style = Style::Note;
/// In the table's own units, as are the next three.
const LINE: f64 = 15.5;
const HEADER: f64 = 2.0 * LINE;
const CELL_GAP: f64 = 10.0;
const COLUMN_GAP: f64 = 16.0;
/// A table does not start with fewer lines at the foot of a page.
const LEAST_LINES: usize = 6;

pub(super) struct TraceTable {
    header: Row,
    /// A row that is too wide takes several.
    lines: Vec<Row>,
    widths: Vec<f64>,
    columns: usize,
    width: f64,
    scale: f64,
}

/// What each cell takes of `width`, with its gap. If the rows are wider, the widest cells give way.
pub(super) fn cell_widths(rows: &[Row], width: f64) -> Vec<f64> {
    let widest = |cell: usize| {
        rows.iter()
            .map(|row| STYLE.width(&row[cell]))
            .fold(0.0, f64::max)
            + CELL_GAP
            + 0.1
    };
    let widths: Vec<f64> = (0..rows[0].len()).map(widest).collect();
    let mut sorted = widths.clone();
    sorted.sort_by(f64::total_cmp);
    let share = |narrower: usize| {
        (width - sorted[..narrower].iter().sum::<f64>()) / (sorted.len() - narrower) as f64
    };
    let most = (0..sorted.len()).map(share).fold(0.0, f64::max);
    widths.into_iter().map(|own| own.min(most)).collect()
}

/// The header first.
pub(super) fn rows(stage: &Stage) -> Vec<Row> {
    std::iter::once(table::header(stage))
        .chain(table::rows(stage, false))
        .collect()
}

impl TraceTable {
    pub fn new(stage: &Stage, page_width: f64) -> Self {
        let (mut rows, scale) = (rows(stage), PRINTED_TEXT / STYLE.font().size * 1.01);
        let width = page_width / scale;
        let natural: f64 = cell_widths(&rows, f64::MAX).iter().sum();
        // A few wrapped lines are a small price for another column.
        let columns = (((width + COLUMN_GAP) / (natural * 0.9 + COLUMN_GAP)) as usize).clamp(1, 3);
        let widths = cell_widths(&rows, (width + COLUMN_GAP) / columns as f64 - COLUMN_GAP);
        let header = rows.remove(0);
        let lines = rows
            .into_iter()
            .flat_map(|row| wrapped(row, &widths))
            .collect();
        Self {
            header,
            lines,
            widths,
            columns,
            width,
            scale,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.lines.is_empty()
    }

    /// Takes as many lines as go in this height, and gives the height that they need. `None` if too few do.
    pub fn take(&mut self, height: f64) -> Option<(Group, f64)> {
        let (most, all) = (
            ((height / self.scale - HEADER) / LINE) as usize,
            self.lines.len().div_ceil(self.columns),
        );
        if most < all.min(LEAST_LINES) {
            return None;
        }
        let per_column = most.min(all);
        let taken: Vec<Row> = self
            .lines
            .drain(..self.lines.len().min(per_column * self.columns))
            .collect();
        let left = |column: usize| (self.width + COLUMN_GAP) / self.columns as f64 * column as f64;
        let marks = taken
            .chunks(per_column)
            .enumerate()
            .flat_map(|(column, lines)| self.column(left(column), lines));
        let group = Group {
            scale: self.scale,
            marks: marks.collect(),
            ..Group::default()
        };
        Some((group, (HEADER + LINE * per_column as f64) * self.scale))
    }

    fn column(&self, left: f64, lines: &[Row]) -> Vec<Mark> {
        let (right, rule) = (
            left + self.widths.iter().sum::<f64>() - CELL_GAP,
            HEADER - 3.0,
        );
        let mut marks = vec![Style::Rule.line(point(left, rule), point(right, rule))];
        let placed = lines
            .iter()
            .enumerate()
            .map(|(index, line)| (line, HEADER + LINE * (index as f64 + 0.5)));
        for (line, y) in std::iter::once((&self.header, HEADER - LINE + 3.0)).chain(placed) {
            let mut x = left;
            for (cell, (text, width)) in line.iter().zip(&self.widths).enumerate() {
                let is_number = cell == 0 || table::variable_columns(line).contains(&cell);
                let (at, anchor) = if is_number {
                    (x + width - CELL_GAP, Anchor::End)
                } else {
                    (x, Anchor::Start)
                };
                marks.push(STYLE.text(point(at, y), anchor, text));
                x += width;
            }
        }
        marks
    }
}

fn wrapped(row: Row, widths: &[f64]) -> Vec<Row> {
    if row
        .iter()
        .zip(widths)
        .all(|(text, width)| STYLE.width(text) <= width - CELL_GAP)
    {
        return vec![row];
    }
    let cells: Vec<Vec<String>> = row
        .iter()
        .zip(widths)
        .map(|(words, width)| text::wrap(words, STYLE.font(), width - CELL_GAP))
        .collect();
    let line = |index: usize| {
        cells
            .iter()
            .map(|lines| lines.get(index).cloned().unwrap_or_default())
            .collect()
    };
    (0..cells.iter().map(Vec::len).max().unwrap_or(0))
        .map(line)
        .collect()
}
