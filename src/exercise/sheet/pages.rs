//! A handout as pages of SVG, ready to become PDF.

use std::fmt::Write;

use super::{Handout, Paper, Part, needs_landscape};
use crate::render::Tenths;
use crate::render::svg::Svg;
use crate::render::table::{self, Row};
use crate::scene::marks::{Anchor, Group, Mark, Point, point};
use crate::scene::style::Style;
use crate::scene::text;

const MARGIN: f64 = 42.0;
const TEXT_LINE: f64 = 18.0;
const COLUMN_GAP: f64 = 18.0;
/// Tables are set in the notes' style, at this scale.
const TABLE_SCALE: f64 = 0.8;
const ROW_HEIGHT: f64 = 16.0;
const CELL_GAP: f64 = 12.0;

struct Pages<'a> {
    handout: &'a Handout<'a>,
    svg: Svg,
    size: Point,
    done: Vec<String>,
    current: String,
    /// The top of the free space.
    y: f64,
}

pub(crate) fn lay_out(handout: &Handout, paper: Paper) -> Vec<String> {
    let (short, long) = paper.size();
    let size = if needs_landscape(handout.scene) { point(long, short) } else { point(short, long) };
    let svg = Svg::themed(handout.scene.stage.view.theme);
    let mut pages = Pages { handout, svg, size, done: Vec::new(), current: String::new(), y: 0.0 };
    pages.start_page();
    if handout.part == Part::Sheet {
        pages.blanks(std::slice::from_ref(&handout.name_line));
        pages.paragraph();
        pages.figure(size.y - MARGIN - 56.0 - pages.y);
        pages.blanks(&handout.answer_lines);
    } else {
        pages.paragraph();
        pages.figure((size.y - MARGIN - pages.y) * 0.55);
        pages.table();
    }
    pages.end_page();
    pages.done
}

impl Pages<'_> {
    fn width(&self) -> f64 {
        self.size.x - 2.0 * MARGIN
    }

    fn draw(&mut self, corner: Point, scale: f64, groups: impl Iterator<Item = Group>) {
        let _ = writeln!(
            self.current,
            "<g transform=\"translate({} {}) scale({scale:.4})\">",
            Tenths(corner.x),
            Tenths(corner.y)
        );
        groups.for_each(|group| self.svg.group(&group, &mut self.current));
        self.current.push_str("</g>\n");
    }

    fn draw_marks(&mut self, corner: Point, scale: f64, marks: Vec<Mark>) {
        self.draw(corner, scale, std::iter::once(Group { marks, ..Group::default() }));
    }

    fn start_page(&mut self) {
        let handout = self.handout;
        self.svg.open(self.size.x, self.size.y, 1.0, &handout.title, &mut self.current);
        let room = self.width() - Style::Name.width(&handout.variant) - 20.0;
        let scale = (room / Style::Title.width(&handout.title)).min(1.0);
        self.draw_marks(
            point(MARGIN, MARGIN + 8.0),
            scale,
            vec![Style::Title.text(Point::default(), Anchor::Start, &handout.title)],
        );
        let variant = Style::Name.text(point(self.width(), 10.0), Anchor::End, &handout.variant);
        self.draw_marks(
            point(MARGIN, MARGIN),
            1.0,
            vec![variant, Style::Edge.line(point(0.0, 28.0), point(self.width(), 28.0))],
        );
        self.y = MARGIN + 40.0;
    }

    fn end_page(&mut self) {
        self.done.push(std::mem::take(&mut self.current) + "</svg>\n");
    }

    /// Labels side by side, each with a rule to write on.
    fn blanks(&mut self, labels: &[String]) {
        let share = self.width() / labels.len().max(2) as f64;
        for (index, label) in labels.iter().enumerate() {
            let rule = Style::Blank.line(point(Style::Caption.width(label) + 8.0, 8.0), point(share - 24.0, 8.0));
            let marks = vec![Style::Caption.text(Point::default(), Anchor::Start, label), rule];
            self.draw_marks(point(MARGIN + share * index as f64, self.y + 20.0), 1.0, marks);
        }
        self.y += 46.0;
    }

    fn paragraph(&mut self) {
        let lines = text::wrap(&self.handout.text, Style::Note.font(), self.width());
        let marks = (0..)
            .zip(&lines)
            .map(|(index, line)| Style::Note.text(point(0.0, TEXT_LINE * f64::from(index)), Anchor::Start, line));
        self.draw_marks(point(MARGIN, self.y + TEXT_LINE / 2.0), 1.0, marks.collect());
        self.y += TEXT_LINE * lines.len() as f64 + 8.0;
    }

    fn figure(&mut self, most_height: f64) {
        let scene = self.handout.scene;
        // The figure brings a margin of its own.
        let scale = ((self.width() + 20.0) / scene.width).min(most_height / scene.height).min(1.25);
        self.draw(
            point((self.size.x - scene.width * scale) / 2.0, self.y),
            scale,
            scene.groups(scene.stage.step, None),
        );
        self.y += scene.height * scale + 6.0;
    }

    /// Flows the trace through as many columns and pages as it needs.
    fn table(&mut self) {
        let stage = self.handout.scene.stage;
        let (header, rows) = (table::header(stage), table::rows(stage, false).collect::<Vec<Row>>());
        let widths: Vec<f64> = (0..header.len())
            .map(|cell| {
                rows.iter().chain([&header]).map(|row| Style::Note.width(&row[cell])).fold(0.0, f64::max) + CELL_GAP
            })
            .collect();
        let table_width: f64 = widths.iter().sum();
        let scale_for =
            |columns: f64| ((self.width() - COLUMN_GAP * (columns - 1.0)) / columns / table_width).min(TABLE_SCALE);
        let columns = (2..=3).rfind(|&columns| scale_for(columns as f64) >= TABLE_SCALE * 0.93).unwrap_or(1);
        let scale = scale_for(columns as f64);
        let mut rest = &rows[..];
        while !rest.is_empty() {
            let room = (((self.size.y - MARGIN - self.y) / (ROW_HEIGHT * scale)) as usize).saturating_sub(2).max(1);
            let per_column = room.min(rest.len().div_ceil(columns));
            for (column, rows) in rest.chunks(per_column).take(columns).enumerate() {
                let x = MARGIN + (self.width() + COLUMN_GAP) / columns as f64 * column as f64;
                self.draw_marks(point(x, self.y), scale, table_marks(&header, rows, &widths));
            }
            rest = &rest[rest.len().min(per_column * columns)..];
            if !rest.is_empty() {
                self.end_page();
                self.start_page();
            }
        }
    }
}

fn table_marks(header: &Row, rows: &[Row], widths: &[f64]) -> Vec<Mark> {
    let rule_y = ROW_HEIGHT + 3.0;
    let mut marks = vec![Style::Rule.line(point(0.0, rule_y), point(widths.iter().sum::<f64>() - CELL_GAP, rule_y))];
    for (index, row) in std::iter::once(header).chain(rows).enumerate() {
        let mut at = point(0.0, ROW_HEIGHT * (index as f64 + 0.5) + if index > 0 { 6.0 } else { 0.0 });
        for (cell, (text, width)) in row.iter().zip(widths).enumerate() {
            marks.push(match cell == 0 || table::variable_columns(row).contains(&cell) {
                true => Style::Note.text(at + point(width - CELL_GAP, 0.0), Anchor::End, text),
                false => Style::Note.text(at, Anchor::Start, text),
            });
            at.x += width;
        }
    }
    marks
}
