//! Pages of marks drawn straight into a PDF. Going through SVG would shape every line of text,
//! which takes far longer.

mod fonts;

use std::io::Write;

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Transform};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;

use super::print::{self, Printer};
use super::svg::{self, Svg};
use crate::error::{Error, Result};
use crate::picture::marks::{Area, Group, Mark, Point, Shape, point};
use crate::picture::room::POINTS_PER_UNIT;
use crate::picture::style::{Ink, Pen, Style};
use crate::picture::theme::Theme;
use crate::render::palette;
use fonts::Fonts;

/// How far along its tangent a curve's control point stands, for a quarter of a unit circle.
const QUARTER_CIRCLE: f64 = 0.552_285;

pub(crate) struct Pdf<'a> {
    printer: &'a mut Printer,
    document: Document,
    theme: Theme,
    fonts: Fonts,
}

impl<'a> Pdf<'a> {
    pub fn new(printer: &'a mut Printer, theme: Theme) -> Result<Self> {
        Ok(Self {
            printer,
            document: Document::new(),
            theme,
            fonts: Fonts::new()?,
        })
    }

    /// `size` is in CSS pixels, as the groups are.
    pub fn add_page(&mut self, size: Point, groups: &[Group]) -> Result<()> {
        if !self.has_only_simple_text(groups) {
            return self.add_page_through_svg(size, groups);
        }
        let width = in_points(size.x);
        let settings = PageSettings::from_wh(width, in_points(size.y))
            .ok_or_else(|| Error::picture_far_too_large(width))?;

        let mut page = self.document.start_page_with(settings);
        let mut surface = page.surface();
        draw_group(&paper(size), self.theme, &mut self.fonts, &mut surface);
        for group in groups {
            draw_group(group, self.theme, &mut self.fonts, &mut surface);
        }
        surface.finish();
        page.finish();
        Ok(())
    }

    pub fn finish(self, title: Option<&str>, out: &mut dyn Write) -> Result<()> {
        print::finish(self.document, title, out)
    }

    fn has_only_simple_text(&mut self, groups: &[Group]) -> bool {
        let mut marks = groups.iter().flat_map(|group| &group.marks);
        marks.all(|mark| match &mark.shape {
            Shape::Text { text, .. } => self.fonts.can_set(text, mark.style),
            // A phrase mixes two fonts.
            Shape::Phrase { .. } => false,
            _ => true,
        })
    }

    /// The slow way, which can use the system's fonts and knows the rules of every script.
    fn add_page_through_svg(&mut self, size: Point, groups: &[Group]) -> Result<()> {
        let svg = Svg::themed(self.theme);
        let mut text = svg.opening(size, 1.0, "");
        text.push_str(&svg.groups_text(groups));
        text.push_str(svg::CLOSING_TAG);
        self.printer.add_page(&mut self.document, &text)
    }
}

fn in_points(pixels: f64) -> f32 {
    (pixels * POINTS_PER_UNIT) as f32
}

/// The background of a page of this size.
fn paper(size: Point) -> Group {
    let page = Area {
        min: Point::default(),
        max: size,
    };
    Group {
        marks: vec![Style::Plate.rectangle(page, 0.0)],
        ..Group::default()
    }
}

fn draw_group(group: &Group, theme: Theme, fonts: &mut Fonts, surface: &mut Surface) {
    let scale = in_points(group.scale);
    let x = in_points(group.origin.x);
    let y = in_points(group.origin.y);
    surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
    for mark in &group.marks {
        set_pen(mark.style.pen(), theme, surface);
        draw_mark(mark, fonts, surface);
    }
    surface.pop();
}

fn set_pen(pen: Pen, theme: Theme, surface: &mut Surface) {
    let paint = |ink: Ink| {
        let [red, green, blue] = palette::rgb(theme, ink);
        Paint::from(rgb::Color::new(red, green, blue))
    };
    let fill = pen.fill.map(|ink| Fill {
        paint: paint(ink),
        ..Fill::default()
    });
    let dash = pen.dashed.then(|| StrokeDash {
        array: vec![svg::DASH, svg::DASH],
        offset: 0.0,
    });
    let stroke = pen.stroke.map(|(ink, width)| Stroke {
        paint: paint(ink),
        width: width as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash,
        ..Stroke::default()
    });
    surface.set_fill(fill);
    surface.set_stroke(stroke);
}

fn draw_mark(mark: &Mark, fonts: &mut Fonts, surface: &mut Surface) {
    let mut path = PathBuilder::new();
    match &mark.shape {
        Shape::Text { at, anchor, text } => {
            if !text.is_empty() {
                let baseline = *at + point(0.0, mark.style.baseline_drop());
                fonts.draw(text, mark.style, baseline, *anchor, surface);
            }
            return;
        }
        // A page that holds one goes through SVG.
        Shape::Phrase { .. } => return,
        Shape::Lines(lines) => {
            for ends in lines {
                add_lines_through(ends, &mut path);
            }
        }
        Shape::Polygon(corners) => {
            add_lines_through(corners, &mut path);
            path.close();
        }
        Shape::Rectangle { area, radius } => add_rounded_rectangle(*area, *radius, &mut path),
        Shape::Circles { centres, radius } => {
            for &centre in centres {
                let square = Area::around(centre, 2.0 * radius, 2.0 * radius);
                add_rounded_rectangle(square, *radius, &mut path);
            }
        }
    }
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}

fn add_lines_through(points: &[Point], path: &mut PathBuilder) {
    for (index, &at) in points.iter().enumerate() {
        reach(at, index, path);
    }
}

/// Starts a line at its first point, or goes on to a later one.
fn reach(at: Point, index: usize, path: &mut PathBuilder) {
    if index == 0 {
        path.move_to(at.x as f32, at.y as f32);
    } else {
        path.line_to(at.x as f32, at.y as f32);
    }
}

/// Goes clockwise from the top left, with a quarter of a circle at each corner.
fn add_rounded_rectangle(area: Area, radius: f64, path: &mut PathBuilder) {
    let Area { min, max } = area;
    let corners = [min, point(max.x, min.y), max, point(min.x, max.y)];
    let radius = radius.min(area.size().x / 2.0).min(area.size().y / 2.0);

    // The way that the border runs as it reaches a corner. Its length is the radius.
    let mut arriving = point(0.0, -radius);
    for (index, corner) in corners.into_iter().enumerate() {
        let leaving = arriving.perpendicular();
        let first_control = corner - arriving * (1.0 - QUARTER_CIRCLE);
        let second_control = corner + leaving * (1.0 - QUARTER_CIRCLE);
        let end = corner + leaving;

        reach(corner - arriving, index, path);
        path.cubic_to(
            first_control.x as f32,
            first_control.y as f32,
            second_control.x as f32,
            second_control.y as f32,
            end.x as f32,
            end.y as f32,
        );
        arriving = leaving;
    }
    path.close();
}
