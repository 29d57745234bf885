//! A lesson's tables, in panels beside the tree: its numbers, and under them what it has stored.

use std::ops::Range;

use super::{board, card, small_print};
use crate::game::Board;
use crate::picture::marks::{Anchor, Area, Mark, Point, point};
use crate::picture::style::Style;
use crate::picture::table::{Alignment, Column, Grid, TableStyle};
use crate::picture::text;
use crate::scene::Stage;
use crate::scene::stage::look::Badge;
use crate::scene::stage::narrator::Narrator;
use crate::search::lessons::lesson::{Memory, Table};

const STYLE: TableStyle = TableStyle {
    heading: Style::Note,
    cell: Style::Code,
};
const TITLE_STYLE: Style = Style::Keyword;

const LINE_HEIGHT: f64 = 20.0;
const PADDING: f64 = 9.0;
const LEAST_COLUMN_GAP: f64 = 11.0;
const WIDEST_CELL: f64 = 90.0;
const WIDEST_LONG_CELL: f64 = 200.0;
const PANEL_RADIUS: f64 = 6.0;
const HIGHLIGHT_RADIUS: f64 = 3.0;
const GAP_BETWEEN_PANELS: f64 = 8.0;

/// The height of a panel that has no row: its padding, its title and its headings.
const FRAME_HEIGHT: f64 = 2.0 * (PADDING + LINE_HEIGHT);
/// A panel is of no use with fewer than two rows.
pub(super) const LEAST_HEIGHT: f64 = FRAME_HEIGHT + 2.0 * LINE_HEIGHT;
const MOST_ROWS: usize = 12;

/// A stored board is drawn at this share of its full size, or less if it would be taller than this.
const BOARD_SCALE: f64 = 0.55;
const TALLEST_BOARD: f64 = 48.0;
const GAP_BETWEEN_BOARDS: f64 = 4.0;
/// How much wider a tag's badge is than the tag, when it is in bold.
const BADGE_EXTRA_WIDTH: f64 = 12.0;
/// A panel's height may fall short of its rows' by this much, through rounding.
const TOLERANCE: f64 = 0.01;

/// A table that is ready to paint.
struct Panel {
    table: Table,
    /// Whether its rows are stored entries, which start with a tag and a position.
    is_memory: bool,
    /// The board that is drawn in place of each row's position, if positions are drawn.
    boards: Vec<Board>,
    /// The step that it is shown at.
    step: u32,
}

/// The size of the panels in a picture of this stage, if it has any.
pub(crate) fn size(stage: &Stage) -> Option<Point> {
    let measure = || size_for(stage, &[stage.step, stage.trace.last_step()]);
    stage.table_size.or_else(measure)
}

/// A size that holds the tables of all these steps, so that the panels keep their size. It is
/// `None` if there is no table to show.
pub(crate) fn size_for(stage: &Stage, steps: &[u32]) -> Option<Point> {
    if !stage.view.shows_table() {
        return None;
    }
    let mut narrator = Narrator::new(stage);
    let mut most: Option<Point> = None;
    for &step in steps {
        let numbers = Panel::of_numbers(&mut narrator, step);
        let memory = Panel::of_memory(&mut narrator, step, MOST_ROWS);
        let sizes = numbers.iter().chain(&memory).map(Panel::size);
        let stacked = sizes.reduce(|above, below| {
            point(above.x.max(below.x), above.y + GAP_BETWEEN_PANELS + below.y)
        });
        if let Some(size) = stacked {
            let most = most.get_or_insert(size);
            *most = point(most.x.max(size.x), most.y.max(size.y));
        }
    }
    most
}

/// Paints a step's tables in an area. The stored entries take what the numbers leave of it.
pub(crate) fn paint(stage: &Stage, step: u32, mut area: Area) -> Vec<Mark> {
    let mut narrator = Narrator::new(stage);
    let numbers = Panel::of_numbers(&mut narrator, step);
    let Some(one_entry) = Panel::of_memory(&mut narrator, step, 1) else {
        return numbers.map_or_else(Vec::new, |numbers| numbers.paint(area));
    };

    let mut marks = Vec::new();
    if let Some(numbers) = numbers {
        let mut own_area = area;
        own_area.max.y = area.max.y.min(area.min.y + numbers.size().y);
        marks = numbers.paint(own_area);
        area.min.y = own_area.max.y + GAP_BETWEEN_PANELS;
    }
    let most_rows = one_entry.rows_that_fit(area).min(MOST_ROWS);
    if area.size().y + TOLERANCE >= FRAME_HEIGHT
        && let Some(memory) = Panel::of_memory(&mut narrator, step, most_rows)
    {
        marks.extend(memory.paint(area));
    }
    marks
}

// What a panel holds, and the space that it takes.
impl Panel {
    fn of_numbers(narrator: &mut Narrator, step: u32) -> Option<Self> {
        Some(Self {
            table: narrator.table(step)?,
            is_memory: false,
            boards: Vec::new(),
            step,
        })
    }

    fn of_memory(narrator: &mut Narrator, step: u32, most_rows: usize) -> Option<Self> {
        let Memory { table, calls } = narrator.memory(step, most_rows)?;
        let boards: Option<Vec<Board>> = calls
            .iter()
            .map(|&call| narrator.bare_board(call).filter(fits_a_row))
            .collect();
        Some(Self {
            table,
            is_memory: true,
            boards: boards.unwrap_or_default(),
            step,
        })
    }

    /// The size of the largest board, as it is drawn.
    fn board_size(&self) -> Point {
        let sizes = self.boards.iter().map(small_size);
        sizes.fold(Point::default(), |most, size| {
            point(most.x.max(size.x), most.y.max(size.y))
        })
    }

    fn row_height(&self) -> f64 {
        LINE_HEIGHT.max(self.board_size().y + GAP_BETWEEN_BOARDS)
    }

    fn rows_that_fit(&self, area: Area) -> usize {
        ((area.size().y + TOLERANCE - FRAME_HEIGHT) / self.row_height()) as usize
    }

    /// The cells of each row, with the long ones cut short. A cell that a board stands in is empty.
    fn texts(&self) -> Vec<Vec<String>> {
        let widest = if self.table.has_long_cells {
            WIDEST_LONG_CELL
        } else {
            WIDEST_CELL
        };
        let shorten =
            |cell: &String| text::wrap_within(cell, STYLE.cell.font(), widest, 1).concat();
        let mut texts = Vec::new();
        for row in &self.table.rows {
            let mut cells: Vec<String> = row.cells.iter().map(shorten).collect();
            if !self.boards.is_empty() {
                cells[Memory::POSITION_COLUMN].clear();
            }
            texts.push(cells);
        }
        texts
    }

    fn column_widths(&self) -> Vec<f64> {
        let mut widths = STYLE.text_widths(&self.table.columns, &self.texts());
        if self.is_memory {
            widths[Memory::TAG_COLUMN] += BADGE_EXTRA_WIDTH;
            let position_width = &mut widths[Memory::POSITION_COLUMN];
            *position_width = position_width.max(self.board_size().x);
        }
        widths
    }

    fn size(&self) -> Point {
        let widths = self.column_widths();
        let gaps = LEAST_COLUMN_GAP * (widths.len() - 1) as f64;
        let width = (widths.iter().sum::<f64>() + gaps).max(TITLE_STYLE.width(&self.table.title));
        let rows = self.table.rows.len().min(MOST_ROWS);
        point(
            width + 2.0 * PADDING,
            FRAME_HEIGHT + self.row_height() * rows as f64,
        )
    }

    /// The rows that an area shows. If they do not all fit, the last line is kept for an ellipsis,
    /// and the current row is among those that are shown.
    fn shown_rows(&self, area: Area) -> Range<usize> {
        let rows = &self.table.rows;
        let lines = self.rows_that_fit(area);
        if rows.len() <= lines {
            return 0..rows.len();
        }
        let count = lines.saturating_sub(1);
        let current = rows.iter().position(|row| row.is_current);
        let first = (current.unwrap_or(0) + 1).saturating_sub(count);
        first..first + count
    }
}

// The marks of a panel.
impl Panel {
    fn paint(&self, area: Area) -> Vec<Mark> {
        let inner_width = area.size().x - 2.0 * PADDING;
        let grid = spread_columns(&self.column_widths(), inner_width);
        let title_at = area.min + point(PADDING, PADDING + LINE_HEIGHT / 2.0);
        let headings_at = title_at + point(0.0, LINE_HEIGHT);
        let mut marks = vec![
            Style::Panel.rectangle(area, PANEL_RADIUS),
            TITLE_STYLE.text(title_at, Anchor::Start, &self.table.title),
        ];
        marks.extend(grid.paint_row(&self.table.columns, STYLE.heading, headings_at));

        let row_height = self.row_height();
        let mut texts = self.texts();
        let shown = self.shown_rows(area);
        let mut at = headings_at + point(0.0, (LINE_HEIGHT + row_height) / 2.0);
        for index in shown.clone() {
            if self.table.rows[index].is_current {
                let centre = point(area.centre().x, at.y);
                let band = Area::around(centre, inner_width + PADDING, row_height);
                marks.push(Style::RunningLine.rectangle(band, HIGHLIGHT_RADIUS));
            }
            if self.is_memory {
                let tag = std::mem::take(&mut texts[index][Memory::TAG_COLUMN]);
                marks.extend(self.paint_entry(index, &tag, &grid, at));
            }
            marks.extend(grid.paint_row(&texts[index], STYLE.cell, at));
            at.y += row_height;
        }
        if shown.len() < texts.len() && self.rows_that_fit(area) > 0 {
            marks.push(Style::Note.text(at, Anchor::Start, "…"));
        }
        marks
    }

    /// Paints an entry's tag as the nodes wear it, and its board. Its row starts at `at`.
    fn paint_entry(&self, index: usize, tag: &str, grid: &Grid, at: Point) -> Vec<Mark> {
        let end_of = |column: usize| {
            let widths = grid.columns[..=column].iter().map(|column| column.width);
            at + point(grid.left + widths.sum::<f64>(), 0.0)
        };
        let row = &self.table.rows[index];
        // An entry that was written in this step or the one before is lit for being new.
        let is_being_read = row.is_current && row.step + 1 < self.step;
        let badge = if is_being_read {
            Badge::Recalled
        } else {
            Badge::Stored
        };
        let tag_end = end_of(Memory::TAG_COLUMN);
        let mut marks = Vec::from(small_print::tag_badge(badge, tag, tag_end, Anchor::End));

        if let Some(position) = self.boards.get(index) {
            let top_middle = end_of(Memory::POSITION_COLUMN) - small_size(position) * 0.5;
            for mark in board::paint(position, false) {
                marks.push(mark.moved(small_scale(position), top_middle));
            }
        }
        marks
    }
}

/// A board that cannot be made small enough is written out instead.
fn fits_a_row(position: &Board) -> bool {
    let size = small_size(position);
    size.x <= 2.0 * WIDEST_CELL && size.y <= 2.0 * TALLEST_BOARD
}

fn small_scale(position: &Board) -> f64 {
    if let Some(scale) = card::scale_for_text(position) {
        return scale;
    }
    let full_size = board::area(position).size();
    let to_fit = (TALLEST_BOARD / full_size.y).min(WIDEST_CELL / full_size.x);
    BOARD_SCALE.min(to_fit)
}

fn small_size(position: &Board) -> Point {
    board::area(position).size() * small_scale(position)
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
