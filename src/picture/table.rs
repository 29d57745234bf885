//! Text in rows and columns: how wide the columns are, and where each cell goes.

use super::marks::{Anchor, Mark, Point, point};
use super::style::Style;
use super::text;

/// The styles of a table's text.
#[derive(Clone, Copy)]
pub(crate) struct TableStyle {
    pub heading: Style,
    pub cell: Style,
}

impl TableStyle {
    /// The width of the widest text in each column.
    pub fn text_widths(self, headings: &[String], rows: &[Vec<String>]) -> Vec<f64> {
        let mut widths = Vec::new();
        for (column, heading) in headings.iter().enumerate() {
            let cells = rows.iter().map(|row| self.cell.width(&row[column]));
            widths.push(cells.fold(self.heading.width(heading), f64::max));
        }
        widths
    }
}

/// Narrows the widest columns, all to one width, so that the columns together fit in `total`.
pub(crate) fn narrow_to_fit(widths: &mut [f64], total: f64) {
    let mut sorted = widths.to_vec();
    sorted.sort_by(f64::total_cmp);

    // Some of the narrowest columns keep their widths, and the others share what is left.
    let mut limit: f64 = 0.0;
    for kept in 0..sorted.len() {
        let left_over = total - sorted[..kept].iter().sum::<f64>();
        limit = limit.max(left_over / (sorted.len() - kept) as f64);
    }

    for width in widths {
        *width = width.min(limit);
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Alignment {
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub(crate) struct Column {
    /// From the column's left edge to the next column's.
    pub width: f64,
    pub alignment: Alignment,
}

/// Columns side by side, which place the cells of any row.
#[derive(Clone)]
pub(crate) struct Grid {
    /// Where the first column starts, measured from a row's origin.
    pub left: f64,
    pub columns: Vec<Column>,
    /// The space that each column keeps free at its right edge.
    pub right_padding: f64,
}

impl Grid {
    /// Where the text of the last column ends, measured from a row's origin.
    pub fn right(&self) -> f64 {
        let width: f64 = self.columns.iter().map(|column| column.width).sum();
        self.left + width - self.right_padding
    }

    /// The marks of one row, whose text is level with `origin`. An empty cell has no mark.
    pub fn paint_row(&self, cells: &[String], style: Style, origin: Point) -> Vec<Mark> {
        let mut marks = Vec::new();
        let mut left = self.left;
        for (cell, column) in cells.iter().zip(&self.columns) {
            let right = left + column.width;
            if !cell.is_empty() {
                let (x, anchor) = match column.alignment {
                    Alignment::Left => (left, Anchor::Start),
                    Alignment::Right => (right - self.right_padding, Anchor::End),
                };
                marks.push(style.text(origin + point(x, 0.0), anchor, cell));
            }
            left = right;
        }
        marks
    }

    /// Breaks a row into as many lines as it takes for each cell to stay in its column.
    pub fn wrap_row(&self, row: Vec<String>, style: Style) -> Vec<Vec<String>> {
        let text_width = |column: &Column| column.width - self.right_padding;
        let cells = || row.iter().zip(&self.columns);
        if cells().all(|(cell, column)| style.width(cell) <= text_width(column)) {
            return vec![row];
        }

        let mut lines: Vec<Vec<String>> = Vec::new();
        for (index, (cell, column)) in cells().enumerate() {
            let parts = text::wrap(cell, style.font(), text_width(column));
            if lines.len() < parts.len() {
                lines.resize(parts.len(), vec![String::new(); row.len()]);
            }
            for (line, part) in lines.iter_mut().zip(parts) {
                line[index] = part;
            }
        }
        lines
    }
}
