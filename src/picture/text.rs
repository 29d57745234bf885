//! How wide text is in DejaVu Sans, which figures are laid out for.

use super::style::Font;

/// From `build.rs`: each run's first character, then regular and bold widths in hundredths of an em.
static WIDTHS: &[(u32, &[[u8; 2]])] = include!(concat!(env!("OUT_DIR"), "/widths.rs"));

/// For what the table lacks: ideographs and emoji are about this wide.
const FALLBACK_WIDTH: u8 = 115;

pub(crate) fn width(text: &str, font: Font) -> f64 {
    let character_width = |character: char| {
        let run = if character.is_ascii() {
            0
        } else {
            WIDTHS.partition_point(|&(first, _)| first <= character as u32) - 1
        };
        let (first, widths) = WIDTHS[run];
        let pair = (character as u32)
            .checked_sub(first)
            .and_then(|offset| widths.get(offset as usize));
        f64::from(pair.map_or(FALLBACK_WIDTH, |pair| pair[usize::from(font.bold)]))
    };
    text.chars().map(character_width).sum::<f64>() * font.size / 100.0
}

/// Breaks text into lines of at most this width, at spaces where it can.
pub(crate) fn wrap(text: &str, font: Font, most: f64) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let mut used = 0.0;
        let overflow = rest.char_indices().find(|&(at, character)| {
            used += width(character.encode_utf8(&mut [0; 4]), font);
            used > most && at > 0
        });
        let end = overflow.map_or(rest.len(), |(at, _)| rest[..at].rfind(' ').unwrap_or(at));
        lines.push(rest[..end].to_owned());
        rest = rest[end..].trim_start();
    }
    lines
}

/// At most this many lines, the last ending in "…" if some were dropped.
pub(crate) fn wrap_within(text: &str, font: Font, most: f64, most_lines: usize) -> Vec<String> {
    let mut lines = wrap(text, font, most);
    if lines.len() > most_lines {
        lines.truncate(most_lines);
        if let Some(last) = lines.last_mut() {
            while width(last, font) + width("…", font) > most && last.pop().is_some() {}
            last.push('…');
        }
    }
    lines
}

/// Like [`wrap`], but lines grow wider rather than break a word or pile up.
pub(crate) fn wrap_label(text: &str, font: Font, wished: f64) -> Vec<String> {
    const WIDEST: f64 = 240.0;
    const MOST_LINES: usize = 5;
    let longest_word = text
        .split(' ')
        .map(|word| width(word, font) + width(" ", font))
        .fold(0.0, f64::max);
    let most = wished
        .max(longest_word)
        .max(width(text, font) / 2.5)
        .min(WIDEST);
    wrap_within(text, font, most, MOST_LINES)
}
