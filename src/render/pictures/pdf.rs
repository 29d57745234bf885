//! Pages of marks drawn straight into a PDF. Going through SVG would shape every line of text, which takes far longer.

use std::collections::BTreeMap;
use std::io::Write;

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::print::{self, Printer};
use super::svg::Svg;
use crate::error::{Error, Result};
use crate::picture::marks::{Anchor, Area, Group, Mark, Point, Shape, point};
use crate::picture::room::POINTS_PER_UNIT;
use crate::picture::style::{Ink, Style};
use crate::render::palette;
use crate::scene::Theme;

/// How far along its tangent a curve's control point stands, for a quarter of a unit circle.
const QUARTER_CIRCLE: f64 = 0.552_285;

pub(crate) struct Pdf<'a> {
    printer: &'a mut Printer,
    document: Document,
    theme: Theme,
    /// Regular, bold and slanted.
    faces: [Face; 3],
}

struct Face {
    font: Font,
    tables: ttf_parser::Face<'static>,
    /// With each glyph's advance, in ems.
    glyphs: BTreeMap<char, Option<(GlyphId, f32)>>,
}

impl Face {
    fn new(data: &'static [u8]) -> Result<Self> {
        let tables = ttf_parser::Face::parse(data, 0).map_err(Error::printing_failed)?;
        let font =
            Font::new(data.into(), 0).ok_or_else(|| Error::printing_failed("DejaVu Sans"))?;
        Ok(Self {
            font,
            tables,
            glyphs: BTreeMap::new(),
        })
    }

    /// `None` if the font lacks it, or if its script joins, stacks or reorders its letters.
    fn glyph(&mut self, character: char) -> Option<(GlyphId, f32)> {
        let tables = &self.tables;
        *self.glyphs.entry(character).or_insert_with(|| {
            let stands_alone = matches!(character,
                ' '..='\u{ac}' | '\u{ae}'..='\u{2ff}' | '\u{370}'..='\u{482}' | '\u{2010}'..='\u{2027}'
                | '\u{202f}'..='\u{205f}' | '\u{2070}'..='\u{20cf}' | '\u{2100}'..='\u{27ff}');
            let id = if stands_alone { tables.glyph_index(character)? } else { return None };
            let advance = f32::from(tables.glyph_hor_advance(id)?) / f32::from(tables.units_per_em());
            Some((GlyphId::new(id.0.into()), advance))
        })
    }

    fn draw(&mut self, text: &str, at: Point, anchor: Anchor, size: f64, surface: &mut Surface) {
        let glyph = |(start, character): (usize, char)| {
            let (id, advance) = self.glyph(character)?;
            Some(KrillaGlyph::new(
                id,
                advance,
                0.0,
                0.0,
                0.0,
                start..start + character.len_utf8(),
                None,
            ))
        };
        let glyphs: Vec<KrillaGlyph> = text.char_indices().filter_map(glyph).collect();
        let width = glyphs
            .iter()
            .map(|glyph| f64::from(glyph.x_advance))
            .sum::<f64>()
            * size;
        let start = geom::Point::from_xy(
            (at.x + anchor.to_centre(width) - width / 2.0) as f32,
            at.y as f32,
        );
        surface.draw_glyphs(start, &glyphs, self.font.clone(), text, size as f32, false);
    }
}

fn face_of(faces: &mut [Face; 3], style: Style) -> &mut Face {
    let font = style.font();
    &mut faces[if font.bold {
        1
    } else {
        2 * usize::from(font.italic)
    }]
}

impl<'a> Pdf<'a> {
    pub fn new(printer: &'a mut Printer, theme: Theme) -> Result<Self> {
        let [regular, bold, slanted] = [
            dejavu::sans::regular(),
            dejavu::sans::bold(),
            dejavu::sans::oblique(),
        ];
        let faces = [Face::new(regular)?, Face::new(bold)?, Face::new(slanted)?];
        Ok(Self {
            printer,
            document: Document::new(),
            theme,
            faces,
        })
    }

    /// `size` is in CSS pixels, as the groups are.
    pub fn add_page(&mut self, size: Point, groups: &[Group]) -> Result<()> {
        let is_simple =
            groups
                .iter()
                .flat_map(|group| &group.marks)
                .all(|mark| match &mark.shape {
                    Shape::Text { text, .. } => {
                        let face = face_of(&mut self.faces, mark.style);
                        text.chars()
                            .all(|character| face.glyph(character).is_some())
                    }
                    _ => true,
                });
        if !is_simple {
            return self.add_page_through_svg(size, groups);
        }
        let [width, height] = [size.x, size.y].map(|length| (length * POINTS_PER_UNIT) as f32);
        let settings = PageSettings::from_wh(width, height)
            .ok_or_else(|| Error::picture_far_too_large(width))?;
        let mut page = self.document.start_page_with(settings);
        let mut surface = page.surface();
        let paper = Style::Plate.rectangle(
            Area {
                min: Point::default(),
                max: size,
            },
            0.0,
        );
        for group in std::iter::once(&Group {
            marks: vec![paper],
            ..Group::default()
        })
        .chain(groups)
        {
            let [scale, x, y] = [group.scale, group.origin.x, group.origin.y]
                .map(|length| (length * POINTS_PER_UNIT) as f32);
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
            group
                .marks
                .iter()
                .for_each(|mark| draw(mark, self.theme, &mut self.faces, &mut surface));
            surface.pop();
        }
        surface.finish();
        page.finish();
        Ok(())
    }

    /// That way has other fonts, and every script's rules.
    fn add_page_through_svg(&mut self, size: Point, groups: &[Group]) -> Result<()> {
        let (svg, mut text) = (Svg::themed(self.theme), String::new());
        svg.open(size.x, size.y, 1.0, "", &mut text);
        groups.iter().for_each(|group| svg.group(group, &mut text));
        self.printer
            .add_page(&mut self.document, &(text + "</svg>\n"))
    }

    pub fn finish(self, title: Option<&str>, out: &mut dyn Write) -> Result<()> {
        print::finish(self.document, title, out)
    }
}

fn draw(mark: &Mark, theme: Theme, faces: &mut [Face; 3], surface: &mut Surface) {
    let pen = mark.style.pen();
    let paint = |ink: Ink| {
        let [red, green, blue] = palette::rgb(theme, ink);
        Paint::from(rgb::Color::new(red, green, blue))
    };
    surface.set_fill(pen.fill.map(|ink| Fill {
        paint: paint(ink),
        ..Fill::default()
    }));
    surface.set_stroke(pen.stroke.map(|(ink, width)| Stroke {
        paint: paint(ink),
        width: width as f32,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: pen.dashed.then(|| StrokeDash {
            array: vec![4.0, 4.0],
            offset: 0.0,
        }),
        ..Stroke::default()
    }));
    let mut path = PathBuilder::new();
    match &mark.shape {
        Shape::Text { text, .. } if text.is_empty() => {}
        Shape::Text { at, anchor, text } => {
            let baseline = *at + point(0.0, mark.style.baseline_drop());
            face_of(faces, mark.style).draw(
                text,
                baseline,
                *anchor,
                mark.style.font().size,
                surface,
            );
        }
        Shape::Lines(lines) => lines.iter().for_each(|ends| join(ends, &mut path)),
        Shape::Polygon(corners) => {
            join(corners, &mut path);
            path.close();
        }
        Shape::Rectangle { area, radius } => rounded(*area, *radius, &mut path),
        Shape::Circles { centres, radius } => {
            let circle = |&centre: &Point| {
                rounded(
                    Area::around(centre, 2.0 * radius, 2.0 * radius),
                    *radius,
                    &mut path,
                )
            };
            centres.iter().for_each(circle);
        }
    }
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}

fn join(points: &[Point], path: &mut PathBuilder) {
    for (index, at) in points.iter().enumerate() {
        let go = if index == 0 {
            PathBuilder::move_to
        } else {
            PathBuilder::line_to
        };
        go(path, at.x as f32, at.y as f32);
    }
}

fn rounded(area: Area, radius: f64, path: &mut PathBuilder) {
    let Area { min, max } = area;
    let radius = radius.min(area.size().x / 2.0).min(area.size().y / 2.0);
    // Clockwise, with the way that the outline runs as it reaches each corner.
    let mut arriving = point(0.0, -radius);
    for (index, corner) in [min, point(max.x, min.y), max, point(min.x, max.y)]
        .into_iter()
        .enumerate()
    {
        let leaving = arriving.perpendicular();
        let [start, first, second, end] = [
            corner - arriving,
            corner - arriving * (1.0 - QUARTER_CIRCLE),
            corner + leaving * (1.0 - QUARTER_CIRCLE),
            corner + leaving,
        ]
        .map(|at| (at.x as f32, at.y as f32));
        let go = if index == 0 {
            PathBuilder::move_to
        } else {
            PathBuilder::line_to
        };
        go(path, start.0, start.1);
        path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
        arriving = leaving;
    }
    path.close();
}
