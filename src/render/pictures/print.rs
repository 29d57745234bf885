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
use crate::lang::{Lang, Message, Notices, brief, printable};
use crate::picture::figure::{Figure, Sequence};
use crate::picture::frame::Frame;
use crate::picture::marks::Point;
use crate::picture::room::POINTS_PER_UNIT;
use crate::picture::style::Ink;
use crate::render::{Format, Tenths, check_page_size, palette};

/// The most pixels along a side. Many viewers open nothing longer.
const LONGEST_SIDE: f64 = 32_000.0;
/// The most pixels in all. Each takes four bytes of memory.
const MOST_PIXELS: f64 = 100e6;
/// An error only ever suggests a multiple of this scale.
const LEAST_SCALE: f64 = 0.1;

/// Refuses, before any layout, a figure that no scale could save.
pub(crate) fn check_least_width(width: f64, scale: f64) -> Result<()> {
    if width * LEAST_SCALE > LONGEST_SIDE {
        return Err(Error::picture_far_too_large((width * scale) as u64));
    }
    Ok(())
}

/// Refuses a picture with too many pixels, and suggests a scale that would do.
fn check_pixels(size: Point, scale: f64) -> Result<()> {
    if scale.is_nan() || scale <= 0.0 {
        return Err(Error::bad_scale(scale));
    }
    let largest_for_side = LONGEST_SIDE / size.x.max(size.y);
    let largest_for_area = (MOST_PIXELS / (size.x * size.y)).sqrt();
    let largest_scale = largest_for_side.min(largest_for_area);
    if scale <= largest_scale {
        return Ok(());
    }

    let width = (size.x * scale).ceil() as u64;
    let height = (size.y * scale).ceil() as u64;
    let suggested = (largest_scale / LEAST_SCALE).floor() * LEAST_SCALE;
    if suggested == 0.0 {
        Err(Error::picture_far_too_large(width.max(height)))
    } else {
        Err(Error::picture_too_large(width, height, Tenths(suggested)))
    }
}

/// Holds the fonts, and remembers the characters that none of them has.
pub(crate) struct Printer {
    options: usvg::Options<'static>,
    has_system_fonts: bool,
    /// The characters that have been looked for in the fonts.
    checked: BTreeSet<char>,
    /// The characters that were not found, in the order that they were met.
    missing: String,
}

impl Printer {
    pub fn new() -> Self {
        let built_in_fonts = [
            dejavu::sans::regular(),
            dejavu::sans::bold(),
            dejavu::sans::oblique(),
        ];
        let mut options = usvg::Options::default();
        for font in built_in_fonts {
            let source = fontdb::Source::Binary(Arc::new(font));
            options.fontdb_mut().load_font_source(source);
        }
        Self {
            options,
            has_system_fonts: false,
            checked: BTreeSet::new(),
            missing: String::new(),
        }
    }

    pub fn png(&mut self, figure: &dyn Figure, frame: &Frame, out: &mut dyn Write) -> Result<()> {
        let pixels = self.pixels(figure, frame, figure.output().scale)?;
        let bytes = pixels.encode_png().map_err(Error::printing_failed)?;
        Ok(out.write_all(&bytes)?)
    }

    /// Writes a PDF with one page for each frame.
    pub(super) fn pdf(
        &mut self,
        sequence: &dyn Sequence,
        title: Option<&str>,
        out: &mut dyn Write,
    ) -> Result<()> {
        let mut document = Document::new();
        sequence.each_frame(&mut |figure, _, frame| {
            check_page_size(figure, Format::Pdf)?;
            self.add_page(&mut document, &svg::document(figure, frame))
        })?;
        finish(document, title, out)
    }

    /// A notice of the characters that no font has, if there were any.
    pub fn notices(&self, lang: Lang) -> Notices {
        if self.missing.is_empty() {
            return Notices::new();
        }
        vec![Message::warning(lang.font_lacks(brief(&self.missing)))]
    }

    pub(super) fn pixels(
        &mut self,
        figure: &dyn Figure,
        frame: &Frame,
        scale: f64,
    ) -> Result<Pixmap> {
        let size = figure.pixel_size();
        check_pixels(size, scale)?;
        let tree = self.parse(&svg::document(figure, frame))?;

        let whole_pixels = |length: f64| (length * scale).round().max(1.0) as u32;
        let width = whole_pixels(size.x);
        let height = whole_pixels(size.y);
        let mut pixels = Pixmap::new(width, height)
            .ok_or_else(|| Error::picture_far_too_large(width.max(height)))?;

        // Rounding may leave a sliver beside the picture's own paper.
        let [red, green, blue] = palette::rgb(figure.output().theme, Ink::Paper);
        pixels.fill(Color::from_rgba8(red, green, blue, u8::MAX));

        let stretch = Transform::from_scale(
            width as f32 / tree.size().width(),
            height as f32 / tree.size().height(),
        );
        resvg::render(&tree, stretch, &mut pixels.as_mut());
        Ok(pixels)
    }

    pub(super) fn add_page(&mut self, document: &mut Document, svg: &str) -> Result<()> {
        let tree = self.parse(svg)?;
        let width = tree.size().width() * POINTS_PER_UNIT as f32;
        let height = tree.size().height() * POINTS_PER_UNIT as f32;
        let size = Size::from_wh(width, height)
            .ok_or_else(|| Error::picture_far_too_large(width.max(height)))?;

        let mut page = document.start_page_with(PageSettings::new(size));
        let mut surface = page.surface();
        surface.draw_svg(&tree, size, SvgSettings::default());
        surface.finish();
        page.finish();
        Ok(())
    }

    fn parse(&mut self, svg: &str) -> Result<usvg::Tree> {
        for character in svg.chars().filter(|character| !character.is_ascii()) {
            let is_new = self.checked.insert(character);
            if is_new {
                self.find_font_for(character);
            }
        }
        usvg::Tree::from_str(svg, &self.options).map_err(Error::printing_failed)
    }

    /// System fonts are slow to list and differ between machines, so they are loaded only for a
    /// character that needs them.
    fn find_font_for(&mut self, character: char) {
        if self.has_glyph(character) {
            return;
        }
        if !self.has_system_fonts {
            self.options.fontdb_mut().load_system_fonts();
            self.has_system_fonts = true;
        }
        if !self.has_glyph(character) {
            self.missing.push(character);
        }
    }

    fn has_glyph(&self, character: char) -> bool {
        let covers = |data: &[u8], index: u32| {
            let face = ttf_parser::Face::parse(data, index);
            face.is_ok_and(|face| face.glyph_index(character).is_some())
        };
        let fonts = &self.options.fontdb;
        fonts
            .faces()
            .any(|face| fonts.with_face_data(face.id, covers) == Some(true))
    }
}

/// Gives a PDF its title, and writes it.
pub(super) fn finish(
    mut document: Document,
    title: Option<&str>,
    out: &mut dyn Write,
) -> Result<()> {
    if let Some(title) = title {
        document.set_metadata(Metadata::new().title(printable(title).into_owned()));
    }
    let bytes = document.finish().map_err(Error::printing_failed)?;
    Ok(out.write_all(&bytes)?)
}
