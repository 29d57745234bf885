//! Users' text, made fit to show.

use std::borrow::Cow;

/// An error message quotes at most this many characters of a user's text.
const MOST_QUOTED: usize = 80;

/// `text` on one line, without the control characters that terminals obey and XML forbids.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let is_printable = |character| printable_character(character) == character;
    if text.chars().all(is_printable) {
        Cow::Borrowed(text)
    } else {
        text.chars().map(printable_character).collect()
    }
}

fn printable_character(character: char) -> char {
    match character {
        '\n' | '\r' | '\t' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// Users' text cut to a length that suits an error message.
pub(crate) fn brief(text: &str) -> String {
    match text.char_indices().nth(MOST_QUOTED) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
