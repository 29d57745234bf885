//! A ruled table, which a student fills in. Lengths are CSS pixels.

use crate::picture::marks::{Anchor, Mark, point};
use crate::picture::style::Style;
use crate::picture::text;

/// All the columns are equally wide, so that their widths say nothing of the answers.
const WIDEST_COLUMN: f64 = 190.0;
const PADDING_BESIDE_TEXT: f64 = 5.0;
const LINE_HEIGHT: f64 = 17.0;
const PADDING_ABOVE_TEXT: f64 = 2.0;
/// A row that has an empty cell is tall enough for handwriting.
pub(super) const HEIGHT_TO_WRITE_IN: f64 = 28.0;

pub(super) fn column_width(columns: usize, page_width: f64) -> f64 {
    WIDEST_COLUMN.min(page_width / columns as f64)
}

/// A row's marks, in the middle of the page's width, and then its height.
pub(super) fn paint_row(cells: &[String], style: Style, page_width: f64) -> (Vec<Mark>, f64) {
    let width = column_width(cells.len(), page_width);
    let left = (page_width - width * cells.len() as f64) / 2.0;
    let right = page_width - left;

    let wrap = |cell: &String| text::wrap(cell, style.font(), width - 2.0 * PADDING_BESIDE_TEXT);
    let wrapped: Vec<Vec<String>> = cells.iter().map(wrap).collect();
    let most_lines = wrapped.iter().map(Vec::len).max().unwrap_or_default();
    let mut height = LINE_HEIGHT * most_lines as f64 + 2.0 * PADDING_ABOVE_TEXT;
    if cells.iter().any(String::is_empty) {
        height = height.max(HEIGHT_TO_WRITE_IN);
    }

    let mut marks = Vec::new();
    for y in [0.0, height] {
        marks.push(Style::Rule.line(point(left, y), point(right, y)));
    }
    for border in 0..=cells.len() {
        let x = left + width * border as f64;
        marks.push(Style::Rule.line(point(x, 0.0), point(x, height)));
    }
    for (column, lines) in wrapped.iter().enumerate() {
        let x = left + width * (column as f64 + 0.5);
        let top = (height - LINE_HEIGHT * lines.len() as f64) / 2.0;
        for (index, line) in lines.iter().enumerate() {
            let y = text::line_middle(top, LINE_HEIGHT, index);
            marks.push(style.text(point(x, y), Anchor::Middle, line));
        }
    }
    (marks, height)
}
