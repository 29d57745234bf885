//! PNG and PDF, made from our SVG with the font built in.

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::Arc;

use krilla::Document;
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};

use super::{POINTS_PER_UNIT, Tenths};
use crate::error::{Error, Result};
use crate::lang::{Lang, Notices, brief, printable};
use crate::scene::Scene;

/// Many viewers open nothing longer.
const LONGEST_SIDE: f64 = 32_000.0;
/// At four bytes each.
const MOST_PIXELS: f64 = 100e6;

pub(super) fn check_pixels(scene: &Scene) -> Result<()> {
    let scale = scene.stage.view.scale;
    if scale.is_nan() || scale <= 0.0 {
        return Err(Error::bad_scale(scale));
    }
    let largest =
        (LONGEST_SIDE / scene.width.max(scene.height)).min((MOST_PIXELS / (scene.width * scene.height)).sqrt());
    let [width, height] = [scene.width, scene.height].map(|length| (length * scale).ceil() as u64);
    match (largest * 10.0).floor() / 10.0 {
        _ if scale <= largest => Ok(()),
        0.0 => Err(Error::picture_far_too_large(width, height)),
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
        for font in [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans::oblique()] {
            options.fontdb_mut().load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        Self { options, has_system_fonts: false, checked: BTreeSet::new(), missing: String::new() }
    }

    fn has_glyph(&self, character: char) -> bool {
        let covers = |data: &[u8], index: u32| {
            ttf_parser::Face::parse(data, index).is_ok_and(|face| face.glyph_index(character).is_some())
        };
        let fonts = &self.options.fontdb;
        fonts.faces().any(|face| fonts.with_face_data(face.id, covers) == Some(true))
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

    pub fn png(&mut self, svg: &str, scale: f64, out: &mut dyn Write) -> Result<()> {
        let tree = self.parse(svg)?;
        let [width, height] = [tree.size().width(), tree.size().height()]
            .map(|length| (f64::from(length) * scale).round().max(1.0) as u32);
        let mut pixels = Pixmap::new(width, height).ok_or_else(|| Error::picture_far_too_large(width, height))?;
        let fit = Transform::from_scale(width as f32 / tree.size().width(), height as f32 / tree.size().height());
        resvg::render(&tree, fit, &mut pixels.as_mut());
        Ok(out.write_all(&pixels.encode_png().map_err(Error::printing_failed)?)?)
    }

    /// One page for each SVG.
    pub fn pdf(
        &mut self,
        pages: &mut dyn Iterator<Item = String>,
        title: Option<&str>,
        out: &mut dyn Write,
    ) -> Result<()> {
        let mut document = Document::new();
        if let Some(title) = title {
            document.set_metadata(Metadata::new().title(printable(title).into_owned()));
        }
        for svg in pages {
            let tree = self.parse(&svg)?;
            let [width, height] =
                [tree.size().width(), tree.size().height()].map(|length| length * POINTS_PER_UNIT as f32);
            let size = Size::from_wh(width, height).ok_or_else(|| Error::picture_far_too_large(width, height))?;
            let mut page = document.start_page_with(PageSettings::new(size));
            let mut surface = page.surface();
            surface.draw_svg(&tree, size, SvgSettings::default());
            surface.finish();
            page.finish();
        }
        Ok(out.write_all(&document.finish().map_err(Error::printing_failed)?)?)
    }

    pub fn notices(&self, lang: Lang) -> Notices {
        (!self.missing.is_empty()).then(|| lang.font_lacks(brief(&self.missing))).into_iter().collect()
    }
}
