//! Prepares what would be too slow or too large to make at run time: the font's
//! widths without the font, and the page's engine compressed.

use std::error::Error;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::{env, fs};

use miniz_oxide::deflate::compress_to_vec_zlib;
use ttf_parser::Face;

const ENGINE: &str = "src/engine/engine.wasm";
const BEST_COMPRESSION: u8 = 9;
/// From the space to the last block of symbols and arrows.
const MEASURED_CHARACTERS: RangeInclusive<char> = ' '..='\u{2bff}';

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGINE}");
    let out = PathBuf::from(env::var("OUT_DIR")?);

    fs::write(out.join("widths.rs"), as_rust(&measure_font()?))?;

    let compressed = compress_to_vec_zlib(&fs::read(ENGINE)?, BEST_COMPRESSION);
    fs::write(out.join("engine.zlib"), compressed)?;
    Ok(())
}

/// How wide a character is, in hundredths of an em.
struct Widths {
    regular: u8,
    bold: u8,
}

/// Consecutive characters that the font has.
struct Run {
    first: u32,
    widths: Vec<Widths>,
}

impl Run {
    fn next_code_point(&self) -> u32 {
        self.first + self.widths.len() as u32
    }
}

fn measure_font() -> Result<Vec<Run>, Box<dyn Error>> {
    let regular_face = Face::parse(dejavu::sans::regular(), 0)?;
    let bold_face = Face::parse(dejavu::sans::bold(), 0)?;

    let mut runs: Vec<Run> = Vec::new();
    for character in MEASURED_CHARACTERS {
        let Some(regular) = width(&regular_face, character) else {
            continue;
        };
        let bold = width(&bold_face, character).unwrap_or(regular);
        let widths = Widths { regular, bold };

        let code_point = u32::from(character);
        match runs.last_mut() {
            Some(run) if run.next_code_point() == code_point => run.widths.push(widths),
            _ => runs.push(Run {
                first: code_point,
                widths: vec![widths],
            }),
        }
    }
    Ok(runs)
}

/// A character's width in hundredths of an em, rounded up, if the face has that character.
fn width(face: &Face, character: char) -> Option<u8> {
    let glyph = face.glyph_index(character)?;
    let advance = u32::from(face.glyph_hor_advance(glyph)?);
    let hundredths = (advance * 100).div_ceil(face.units_per_em().into());
    Some(u8::try_from(hundredths).unwrap_or(u8::MAX))
}

/// The table that `picture/text.rs` includes: `&[(first, &[[regular, bold], …]), …]`.
fn as_rust(runs: &[Run]) -> String {
    let mut rows = Vec::new();
    for run in runs {
        let pairs: Vec<String> = run
            .widths
            .iter()
            .map(|Widths { regular, bold }| format!("[{regular}, {bold}]"))
            .collect();
        rows.push(format!("({}, &[{}])", run.first, pairs.join(", ")));
    }
    format!("&[{}]", rows.join(",\n"))
}
