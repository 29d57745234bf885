//! Sets simple text in the built-in font, one glyph for each character.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use krilla::geom;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use crate::error::{Error, Result};
use crate::picture::marks::{Anchor, Point};
use crate::picture::style::Style;

/// The characters that stand alone: they do not join, stack or change places with their neighbours.
const SIMPLE_CHARACTERS: [RangeInclusive<char>; 7] = [
    // Latin, without the soft hyphen.
    ' '..='\u{ac}',
    '\u{ae}'..='\u{2ff}',
    // Greek and Cyrillic.
    '\u{370}'..='\u{482}',
    // Punctuation, without the marks that set a text's direction.
    '\u{2010}'..='\u{2027}',
    '\u{202f}'..='\u{205f}',
    // Superscripts, subscripts and currencies.
    '\u{2070}'..='\u{20cf}',
    // Arrows, mathematics and other symbols.
    '\u{2100}'..='\u{27ff}',
];

pub(super) struct Fonts {
    regular: Face,
    bold: Face,
    slanted: Face,
}

impl Fonts {
    pub fn new() -> Result<Self> {
        Ok(Self {
            regular: Face::new(dejavu::sans::regular())?,
            bold: Face::new(dejavu::sans::bold())?,
            slanted: Face::new(dejavu::sans::oblique())?,
        })
    }

    /// Whether every character of a text is simple, and is in the font.
    pub fn can_set(&mut self, text: &str, style: Style) -> bool {
        let face = self.face(style);
        text.chars()
            .all(|character| face.glyph(character).is_some())
    }

    pub fn draw(
        &mut self,
        text: &str,
        style: Style,
        baseline: Point,
        anchor: Anchor,
        surface: &mut Surface,
    ) {
        let size = style.font().size;
        let face = self.face(style);
        let glyphs = face.glyphs_of(text);
        let ems: f64 = glyphs.iter().map(|glyph| f64::from(glyph.x_advance)).sum();
        let width = ems * size;

        let left = baseline.x + anchor.to_centre(width) - width / 2.0;
        let start = geom::Point::from_xy(left as f32, baseline.y as f32);
        let as_outlines = false;
        surface.draw_glyphs(
            start,
            &glyphs,
            face.font.clone(),
            text,
            size as f32,
            as_outlines,
        );
    }

    fn face(&mut self, style: Style) -> &mut Face {
        let font = style.font();
        if font.bold {
            &mut self.bold
        } else if font.italic {
            &mut self.slanted
        } else {
            &mut self.regular
        }
    }
}

#[derive(Clone, Copy)]
struct Glyph {
    id: GlyphId,
    /// How far it moves the pen, in ems.
    advance: f32,
}

struct Face {
    font: Font,
    tables: ttf_parser::Face<'static>,
    /// The characters that have been looked up so far.
    known: BTreeMap<char, Option<Glyph>>,
}

impl Face {
    fn new(data: &'static [u8]) -> Result<Self> {
        let tables = ttf_parser::Face::parse(data, 0).map_err(Error::printing_failed)?;
        let font =
            Font::new(data.into(), 0).ok_or_else(|| Error::printing_failed("DejaVu Sans"))?;
        Ok(Self {
            font,
            tables,
            known: BTreeMap::new(),
        })
    }

    /// `None` if the font lacks the character, or if it is not a simple one.
    fn glyph(&mut self, character: char) -> Option<Glyph> {
        let entry = self.known.entry(character);
        *entry.or_insert_with(|| look_up(&self.tables, character))
    }

    fn glyphs_of(&mut self, text: &str) -> Vec<KrillaGlyph> {
        let mut glyphs = Vec::new();
        for (start, character) in text.char_indices() {
            if let Some(Glyph { id, advance }) = self.glyph(character) {
                let bytes = start..start + character.len_utf8();
                // A simple glyph has no offsets, and does not move the pen up or down.
                glyphs.push(KrillaGlyph::new(id, advance, 0.0, 0.0, 0.0, bytes, None));
            }
        }
        glyphs
    }
}

fn look_up(tables: &ttf_parser::Face, character: char) -> Option<Glyph> {
    let is_simple = SIMPLE_CHARACTERS
        .iter()
        .any(|range| range.contains(&character));
    if !is_simple {
        return None;
    }
    let id = tables.glyph_index(character)?;
    let advance = tables.glyph_hor_advance(id)?;
    Some(Glyph {
        id: GlyphId::new(id.0.into()),
        advance: f32::from(advance) / f32::from(tables.units_per_em()),
    })
}
