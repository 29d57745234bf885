//! PNG and PDF, made from our SVG with the font built in.

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::Arc;

use krilla::Document;
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{self, fontdb};

use super::svg;
use crate::error::{Error, Result};
use crate::lang::{Lang, Notices, brief, printable};
use crate::picture::marks::Point;
use crate::picture::room::POINTS_PER_UNIT;
use crate::picture::style::Ink;
use crate::render::{Format, Tenths, check_page_size, palette};
use crate::scene::frames::Frame;
use crate::scene::{Deck, Scene};

/// Many viewers open nothing longer.
const LONGEST_SIDE: f64 = 32_000.0;
const LEAST_SCALE: f64 = 0.1;
/// At four bytes each.
const MOST_PIXELS: f64 = 100e6;

/// Refuses, before any layout, a figure that no scale could save.
pub(crate) fn check_least_width(width: f64, scale: f64) -> Result<()> {
    if width * LEAST_SCALE > LONGEST_SIDE {
        Err(Error::picture_far_too_large((width * scale) as u64))
    } else {
        Ok(())
    }
}

fn check_pixels(size: Point, scale: f64) -> Result<()> {
    if scale.is_nan() || scale <= 0.0 {
        return Err(Error::bad_scale(scale));
    }
    let largest = (LONGEST_SIDE / size.x.max(size.y)).min((MOST_PIXELS / (size.x * size.y)).sqrt());
    let [width, height] = [size.x, size.y].map(|length| (length * scale).ceil() as u64);
    match (largest / LEAST_SCALE).floor() * LEAST_SCALE {
        _ if scale <= largest => Ok(()),
        0.0 => Err(Error::picture_far_too_large(width.max(height))),
        fitting => Err(Error::picture_too_large(width, height, Tenths(fitting))),
    }
}

pub(crate) struct Printer {
    options: usvg::Options<'static>,
    has_system_fonts: bool,
    checked: BTreeSet<char>,
    missing: String,
}

impl Printer {
    pub fn new() -> Self {
        let mut options = usvg::Options::default();
        for font in [
            dejavu::sans::regular(),
            dejavu::sans::bold(),
            dejavu::sans::oblique(),
        ] {
            options
                .fontdb_mut()
                .load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        Self {
            options,
            has_system_fonts: false,
            checked: BTreeSet::new(),
            missing: String::new(),
        }
    }

    fn has_glyph(&self, character: char) -> bool {
        let covers = |data: &[u8], index: u32| {
            ttf_parser::Face::parse(data, index)
                .is_ok_and(|face| face.glyph_index(character).is_some())
        };
        let fonts = &self.options.fontdb;
        fonts
            .faces()
            .any(|face| fonts.with_face_data(face.id, covers) == Some(true))
    }

    /// System fonts are slow to list and differ between machines, so they are loaded only for a character that needs them.
    fn parse(&mut self, svg: &str) -> Result<usvg::Tree> {
        for character in svg.chars().filter(|character| !character.is_ascii()) {
            if !self.checked.insert(character) || self.has_glyph(character) {
                continue;
            }
            if !std::mem::replace(&mut self.has_system_fonts, true) {
                self.options.fontdb_mut().load_system_fonts();
            }
            if !self.has_glyph(character) {
                self.missing.push(character);
            }
        }
        usvg::Tree::from_str(svg, &self.options).map_err(Error::printing_failed)
    }

    pub(crate) fn pixels(&mut self, scene: &Scene, frame: &Frame, scale: f64) -> Result<Pixmap> {
        check_pixels(scene.size(), scale)?;
        let tree = self.parse(&svg::document(scene, frame))?;
        let [width, height] =
            [scene.size().x, scene.size().y].map(|length| (length * scale).round().max(1.0) as u32);
        let mut pixels = Pixmap::new(width, height)
            .ok_or_else(|| Error::picture_far_too_large(width.max(height)))?;
        // Rounding may leave a sliver beside the picture's own paper.
        let [red, green, blue] = palette::rgb(scene.stage.view.theme, Ink::Paper);
        pixels.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        let fit = Transform::from_scale(
            width as f32 / tree.size().width(),
            height as f32 / tree.size().height(),
        );
        resvg::render(&tree, fit, &mut pixels.as_mut());
        Ok(pixels)
    }

    pub fn png(&mut self, scene: &Scene, frame: &Frame, out: &mut dyn Write) -> Result<()> {
        let pixels = self.pixels(scene, frame, scene.stage.view.scale)?;
        Ok(out.write_all(&pixels.encode_png().map_err(Error::printing_failed)?)?)
    }

    /// One page for each frame.
    pub(crate) fn deck_as_pdf(
        &mut self,
        deck: &Deck,
        title: Option<&str>,
        out: &mut dyn Write,
    ) -> Result<()> {
        let mut document = Document::new();
        deck.each_frame(&mut |scene, _, frame| {
            check_page_size(scene, Format::Pdf)?;
            self.add_page(&mut document, &svg::document(scene, frame))
        })?;
        finish(document, title, out)
    }

    pub(crate) fn add_page(&mut self, document: &mut Document, svg: &str) -> Result<()> {
        let tree = self.parse(svg)?;
        let [width, height] = [tree.size().width(), tree.size().height()]
            .map(|length| length * POINTS_PER_UNIT as f32);
        let size = Size::from_wh(width, height)
            .ok_or_else(|| Error::picture_far_too_large(width.max(height)))?;
        let mut page = document.start_page_with(PageSettings::new(size));
        let mut surface = page.surface();
        surface.draw_svg(&tree, size, SvgSettings::default());
        surface.finish();
        page.finish();
        Ok(())
    }

    pub fn notices(&self, lang: Lang) -> Notices {
        (!self.missing.is_empty())
            .then(|| lang.font_lacks(brief(&self.missing)))
            .into_iter()
            .collect()
    }
}

pub(crate) fn finish(
    mut document: Document,
    title: Option<&str>,
    out: &mut dyn Write,
) -> Result<()> {
    if let Some(title) = title {
        document.set_metadata(Metadata::new().title(printable(title).into_owned()));
    }
    Ok(out.write_all(&document.finish().map_err(Error::printing_failed)?)?)
}
