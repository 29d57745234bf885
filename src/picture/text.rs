//! Measuring and wrapping text in DejaVu Sans, which figures are laid out for.

use super::style::Font;

/// The build script's table of runs of consecutive characters. Each run gives its first character,
/// then the regular and the bold width of each. The first run holds ASCII.
static WIDTHS: &[(u32, &[[u8; 2]])] = include!(concat!(env!("OUT_DIR"), "/widths.rs"));

/// The table's widths are in hundredths of an em, which is the size of the font.
const UNITS_PER_EM: f64 = 100.0;
/// The width of a character that the table lacks. Ideographs and emoji are about this wide.
const FALLBACK_WIDTH: u8 = 115;

const WIDEST_LABEL: f64 = 240.0;
const MOST_LABEL_LINES: usize = 5;
/// A label grows wider once its text would fill more lines than this.
const WISHED_LABEL_LINES: f64 = 2.5;

pub(crate) fn width(text: &str, font: Font) -> f64 {
    let units = text
        .chars()
        .map(|character| width_in_units(character, font));
    units.sum::<f64>() * font.size / UNITS_PER_EM
}

fn character_width(character: char, font: Font) -> f64 {
    width_in_units(character, font) * font.size / UNITS_PER_EM
}

fn width_in_units(character: char, font: Font) -> f64 {
    let units = match table_entry(character) {
        Some([regular, bold]) => {
            if font.bold {
                bold
            } else {
                regular
            }
        }
        None => FALLBACK_WIDTH,
    };
    f64::from(units)
}

fn table_entry(character: char) -> Option<[u8; 2]> {
    let code = u32::from(character);
    let run = if character.is_ascii() {
        0
    } else {
        WIDTHS.partition_point(|&(first, _)| first <= code) - 1
    };
    let (first, widths) = WIDTHS[run];
    let offset = code.checked_sub(first)?;
    widths.get(offset as usize).copied()
}

/// The y of the middle of a line, counted from 0, in a text that begins at `top`.
pub(crate) fn line_middle(top: f64, line_height: f64, index: usize) -> f64 {
    top + line_height * (index as f64 + 0.5)
}

/// Breaks text into lines of at most this width, at spaces where it can.
pub(crate) fn wrap(text: &str, font: Font, most_width: f64) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let end = first_line_end(rest, font, most_width);
        lines.push(rest[..end].to_owned());
        rest = rest[end..].trim_start();
    }
    lines
}

/// The byte at which a text's first line ends. The line always has at least one character.
fn first_line_end(text: &str, font: Font, most_width: f64) -> usize {
    let mut used = 0.0;
    for (at, character) in text.char_indices() {
        used += character_width(character, font);
        if used > most_width && at > 0 {
            return text[..at].rfind(' ').unwrap_or(at);
        }
    }
    text.len()
}

/// Like [`wrap`], but gives at most this many lines. The last ends in "…" if some were dropped.
pub(crate) fn wrap_within(
    text: &str,
    font: Font,
    most_width: f64,
    most_lines: usize,
) -> Vec<String> {
    let mut lines = wrap(text, font, most_width);
    if lines.len() > most_lines {
        lines.truncate(most_lines);
        if let Some(last) = lines.last_mut() {
            end_with_ellipsis(last, font, most_width);
        }
    }
    lines
}

fn end_with_ellipsis(line: &mut String, font: Font, most_width: f64) {
    let ellipsis_width = character_width('…', font);
    while !line.is_empty() && width(line, font) + ellipsis_width > most_width {
        line.pop();
    }
    line.push('…');
}

/// Like [`wrap`], but lines grow wider than wished rather than break a word or pile up.
pub(crate) fn wrap_label(text: &str, font: Font, wished_width: f64) -> Vec<String> {
    let mut line_width = wished_width.max(width(text, font) / WISHED_LABEL_LINES);
    for word in text.split(' ') {
        line_width = line_width.max(width(word, font) + character_width(' ', font));
    }
    wrap_within(text, font, line_width.min(WIDEST_LABEL), MOST_LABEL_LINES)
}
