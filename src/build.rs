//! Prepares what would be too slow or too large to make at run time: the font's
//! widths without the font, and the page's engine ready to inline.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const ENGINE: &str = "src/engine/engine.wasm";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGINE}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("widths.rs"), widths()?)?;
    let compressed = miniz_oxide::deflate::compress_to_vec_zlib(&fs::read(ENGINE)?, 9);
    fs::write(out.join("engine.base85"), base85(&compressed))?;
    Ok(())
}

/// The number of padding bytes, then five characters for four bytes: 40 KB less than base64, in a page that must stay
/// under 1 MB. `~` stands for `<`, which no standard alphabet avoids, so nothing here can end a script element.
fn base85(bytes: &[u8]) -> Vec<u8> {
    let mut text = vec![b'0' + (bytes.len().next_multiple_of(4) - bytes.len()) as u8];
    for four in bytes.chunks(4) {
        let word = (0..4).fold(0, |word, place| {
            word << 8 | u32::from(*four.get(place).unwrap_or(&0))
        });
        let digits = (0..5)
            .rev()
            .map(|place| b'(' + (word / 85_u32.pow(place) % 85) as u8);
        text.extend(digits.map(|digit| if digit == b'<' { b'~' } else { digit }));
    }
    text
}

/// Runs of consecutive characters, each with a regular and a bold width in hundredths of an em.
fn widths() -> Result<String, Box<dyn Error>> {
    let regular = ttf_parser::Face::parse(dejavu::sans::regular(), 0)?;
    let bold = ttf_parser::Face::parse(dejavu::sans::bold(), 0)?;
    let width = |face: &ttf_parser::Face, character: char| {
        let advance = u32::from(face.glyph_hor_advance(face.glyph_index(character)?)?);
        Some(
            (advance * 100)
                .div_ceil(face.units_per_em().into())
                .min(255) as u8,
        )
    };
    let mut runs: Vec<(u32, Vec<[u8; 2]>)> = Vec::new();
    for character in ' '..='\u{2bff}' {
        let Some(narrow) = width(&regular, character) else {
            continue;
        };
        let pair = [narrow, width(&bold, character).unwrap_or(narrow)];
        match runs.last_mut() {
            Some((first, run)) if *first + run.len() as u32 == character as u32 => run.push(pair),
            _ => runs.push((character as u32, vec![pair])),
        }
    }
    let rows: Vec<String> = runs
        .iter()
        .map(|(first, run)| format!("({first}, &{run:?})"))
        .collect();
    Ok(format!("&[{}]", rows.join(",\n")))
}
