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
/// A section that gets less than this share of the width that it needs is not worth trying.
const LEAST_WIDTH_SHARE: f64 = 0.6;
/// A few wrapped rows are a small price for another section. The table may have this many lines
/// for each row.
const MOST_LINES_PER_ROW: f64 = 1.6;
/// A key leaves this column out: it is the widest but one, and the sentences name each call.
const CALL_COLUMN: usize = 1;
/// A table does not start with fewer lines at the foot of a page.
const LEAST_LINES: usize = 6;

/// CSS pixels for each of the table's own units.
fn scale() -> f64 {
    PRINTED_TEXT / STYLE.cell.font().size * TEXT_SAFETY
}

/// A trace's headings, as a key prints them.
pub(super) fn headings(stage: &Stage) -> Row {
    without_call(table::header(stage))
}

fn without_call(mut row: Row) -> Row {
    row.remove(CALL_COLUMN);
    row
}

/// The node and the sentence are aligned on the left. The other columns hold numbers.
pub(super) fn alignment(column: usize, columns: usize) -> Alignment {
    const NODE_COLUMN: usize = 1;
    if column == NODE_COLUMN || column == columns - 1 {
        Alignment::Left
    } else {
        Alignment::Right
    }
}

/// The text of a trace, before it is laid out.
struct TraceText {
    headings: Row,
    rows: Vec<Row>,
}

impl TraceText {
    fn of(stage: &Stage) -> Self {
        Self {
            headings: headings(stage),
            rows: table::rows(stage, false).map(without_call).collect(),
        }
    }

    /// The width that each column needs, with its gap, if none of its cells is to wrap.
    fn natural_widths(&self) -> Vec<f64> {
        let text_widths = STYLE.text_widths(&self.headings, &self.rows);
        let with_gap = |width: f64| width + CELL_GAP + CELL_SLACK;
        text_widths.into_iter().map(with_gap).collect()
    }
}

/// A table that is handed out to pages, some lines at a time.
pub(super) struct TraceTable {
    headings: Row,
    /// The rows that no page has taken yet, each as its lines. One that is too wide has several.
    rows: Vec<Vec<Row>>,
    /// The columns of the first section.
    grid: Grid,
    sections: usize,
    /// From the left edge of a section to that of the next.
    section_spacing: f64,
}

impl TraceTable {
    /// The table with as many sections as suit its rows.
    pub fn new(stage: &Stage, page_width: f64) -> Self {
        let text = TraceText::of(stage);
        let widths = text.natural_widths();
        let most_lines = text.rows.len() as f64 * MOST_LINES_PER_ROW;
        let in_sections = |sections| Self::in_sections(&text, widths.clone(), sections, page_width);

        let least_width = widths.iter().sum::<f64>() * LEAST_WIDTH_SHARE * scale();
        let most_sections = MOST_SECTIONS.min((page_width / least_width) as usize);
        let mut tables = (2..=most_sections).rev().map(in_sections);
        tables
            .find(|table| table.line_count() as f64 <= most_lines)
            .unwrap_or_else(|| in_sections(1))
    }

    fn in_sections(
        text: &TraceText,
        mut widths: Vec<f64>,
        sections: usize,
        page_width: f64,
    ) -> Self {
        // The last section needs no gap after it, so the page counts as one gap wider.
        let section_spacing = (page_width / scale() + SECTION_GAP) / sections as f64;
        narrow_to_fit(&mut widths, section_spacing - SECTION_GAP);

        let column = |(index, width)| Column {
            width,
            alignment: alignment(index, text.headings.len()),
        };
        let grid = Grid {
            left: 0.0,
            columns: widths.into_iter().enumerate().map(column).collect(),
            right_padding: CELL_GAP,
        };
        let wrap = |row: &Row| grid.wrap_row(row.clone(), STYLE.cell);
        let rows = text.rows.iter().map(wrap).collect();
        Self {
            headings: text.headings.clone(),
            rows,
            grid,
            sections,
            section_spacing,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.rows.is_empty()
    }

    fn line_count(&self) -> usize {
        self.rows.iter().map(Vec::len).sum()
    }

    /// How many rows each section takes if it has this many lines. A row is never cut in two, and
    /// a section takes at least one.
    fn rows_by_section(&self, lines_per_section: usize) -> Vec<usize> {
        let mut rows = self.rows.iter().peekable();
        let mut counts = Vec::new();
        for _ in 0..self.sections {
            let mut count = 0;
            let mut lines = 0;
            while let Some(row) =
                rows.next_if(|row| count == 0 || lines + row.len() <= lines_per_section)
            {
                count += 1;
                lines += row.len();
            }
            counts.push(count);
        }
        counts
    }

    /// Takes as many lines as fit in `free_height`, as a strip of the block with this index. It is
    /// `None` if too few lines fit.
    pub fn take_strip(&mut self, block: usize, free_height: f64) -> Option<Strip> {
        let lines_that_fit = ((free_height / scale() - HEADER_HEIGHT) / LINE_HEIGHT) as usize;
        let holds_all =
            |&lines: &usize| self.rows_by_section(lines).iter().sum::<usize>() == self.rows.len();
        let lines_per_section = match (1..=lines_that_fit).find(holds_all) {
            Some(lines) => lines,
            None if lines_that_fit >= LEAST_LINES => lines_that_fit,
            None => return None,
        };

        let mut group = Group {
            scale: scale(),
            ..Group::default()
        };
        let mut sections = Vec::new();
        let counts = self.rows_by_section(lines_per_section);
        for (section, count) in counts.into_iter().enumerate() {
            let lines: Vec<Row> = self.rows.drain(..count).flatten().collect();
            if !lines.is_empty() {
                group.marks.extend(self.paint_section(section, &lines));
                sections.push(lines);
            }
        }
        let most_lines = sections.iter().map(Vec::len).max().unwrap_or_default();
        let height = (HEADER_HEIGHT + LINE_HEIGHT * most_lines as f64) * scale();
        Some(Strip {
            sections,
            ..Strip::drawn(block, group, height)
        })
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
