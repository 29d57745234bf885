//! A key's trace as a table. A narrow table is cut into sections that stand side by side, like
//! the columns of a newspaper.

use super::pieces::PRINTED_TEXT;
use super::strips::Strip;
use crate::picture::marks::{Group, Mark, point};
use crate::picture::style::Style;
use crate::picture::table::{Alignment, Column, Grid, TableStyle, narrow_to_fit};
use crate::render::table::{self, Row};
use crate::scene::Stage;

const STYLE: TableStyle = TableStyle {
    heading: Style::Note,
    cell: Style::Note,
};
/// The text is a little larger than the least printed size, so that rounding keeps it above.
const TEXT_SAFETY: f64 = 1.01;

// These lengths are in the table's own units, before it is scaled to the page.
const LINE_HEIGHT: f64 = 15.5;
const HEADER_HEIGHT: f64 = 2.0 * LINE_HEIGHT;
const HEADINGS_Y: f64 = HEADER_HEIGHT - LINE_HEIGHT + 3.0;
const RULE_Y: f64 = HEADER_HEIGHT - 3.0;
const CELL_GAP: f64 = 10.0;
const SECTION_GAP: f64 = 16.0;
/// This keeps a rounding error from wrapping the widest cell of a column.
const CELL_SLACK: f64 = 0.1;

const MOST_SECTIONS: usize = 3;
/// A section may have only this share of the width that it needs, since a few wrapped lines are a
/// small price for another section.
const LEAST_WIDTH_SHARE: f64 = 0.9;
/// A table does not start with fewer lines at the foot of a page.
const LEAST_LINES: usize = 6;

/// The text of a trace, before it is laid out.
pub(super) struct TraceText {
    pub headings: Row,
    pub rows: Vec<Row>,
}

impl TraceText {
    pub fn of(stage: &Stage) -> Self {
        Self {
            headings: table::header(stage),
            rows: table::rows(stage, false).collect(),
        }
    }

    /// The width that each column needs, with its gap, if none of its cells is to wrap.
    pub fn natural_widths(&self) -> Vec<f64> {
        let text_widths = STYLE.text_widths(&self.headings, &self.rows);
        let with_gap = |width: f64| width + CELL_GAP + CELL_SLACK;
        text_widths.into_iter().map(with_gap).collect()
    }

    /// The columns of numbers, which are the step and the variables, are aligned on the right.
    fn alignment(&self, column: usize) -> Alignment {
        if column == 0 || table::variable_columns(&self.headings).contains(&column) {
            Alignment::Right
        } else {
            Alignment::Left
        }
    }
}

/// A table that is handed out to pages, some lines at a time.
pub(super) struct TraceTable {
    headings: Row,
    /// The lines that no page has taken yet. A row that is too wide takes several.
    lines: Vec<Row>,
    /// The columns of the first section.
    grid: Grid,
    sections: usize,
    /// From the left edge of a section to that of the next.
    section_spacing: f64,
    /// CSS pixels for each of the table's own units.
    scale: f64,
}

impl TraceTable {
    pub fn new(stage: &Stage, page_width: f64) -> Self {
        let text = TraceText::of(stage);
        let scale = PRINTED_TEXT / STYLE.cell.font().size * TEXT_SAFETY;
        let mut widths = text.natural_widths();

        // The last section needs no gap after it, so the page counts as one gap wider.
        let available = page_width / scale + SECTION_GAP;
        let least_spacing = widths.iter().sum::<f64>() * LEAST_WIDTH_SHARE + SECTION_GAP;
        let sections = ((available / least_spacing) as usize).clamp(1, MOST_SECTIONS);
        let section_spacing = available / sections as f64;
        narrow_to_fit(&mut widths, section_spacing - SECTION_GAP);

        let column = |(index, width)| Column {
            width,
            alignment: text.alignment(index),
        };
        let grid = Grid {
            left: 0.0,
            columns: widths.into_iter().enumerate().map(column).collect(),
            right_padding: CELL_GAP,
        };
        let mut lines = Vec::new();
        for row in text.rows {
            lines.extend(grid.wrap_row(row, STYLE.cell));
        }
        Self {
            headings: text.headings,
            lines,
            grid,
            sections,
            section_spacing,
            scale,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.lines.is_empty()
    }

    /// Takes as many lines as fit in `free_height`, as a strip of the block with this index. It is
    /// `None` if too few lines fit.
    pub fn take_strip(&mut self, block: usize, free_height: f64) -> Option<Strip> {
        let lines_that_fit = ((free_height / self.scale - HEADER_HEIGHT) / LINE_HEIGHT) as usize;
        let lines_needed = self.lines.len().div_ceil(self.sections);
        if lines_that_fit < lines_needed.min(LEAST_LINES) {
            return None;
        }
        let per_section = lines_that_fit.min(lines_needed);
        let count = self.lines.len().min(per_section * self.sections);
        let taken: Vec<Row> = self.lines.drain(..count).collect();

        let mut group = Group {
            scale: self.scale,
            ..Group::default()
        };
        for (section, lines) in taken.chunks(per_section).enumerate() {
            group.marks.extend(self.paint_section(section, lines));
        }
        let height = (HEADER_HEIGHT + LINE_HEIGHT * per_section as f64) * self.scale;
        Some(Strip::drawn(block, group, height))
    }

    fn paint_section(&self, section: usize, lines: &[Row]) -> Vec<Mark> {
        let grid = Grid {
            left: self.section_spacing * section as f64,
            ..self.grid.clone()
        };
        let rule = Style::Rule.line(point(grid.left, RULE_Y), point(grid.right(), RULE_Y));

        let mut marks = vec![rule];
        marks.extend(grid.paint_row(&self.headings, STYLE.heading, point(0.0, HEADINGS_Y)));
        for (index, line) in lines.iter().enumerate() {
            let y = HEADER_HEIGHT + LINE_HEIGHT * (index as f64 + 0.5);
            marks.extend(grid.paint_row(line, STYLE.cell, point(0.0, y)));
        }
        marks
    }
}
