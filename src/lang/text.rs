//! Users' text, made fit to show.

use std::borrow::Cow;

/// `text` on one line, without the control characters that terminals obey and XML forbids.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let replacement = |character: char| match character {
        '\n' | '\r' | '\t' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{fffe}' | '\u{ffff}' => Some('\u{fffd}'),
        _ => character.is_control().then_some('\u{fffd}'),
    };
    match text
        .chars()
        .any(|character| replacement(character).is_some())
    {
        true => text.chars().map(|c| replacement(c).unwrap_or(c)).collect(),
        false => Cow::Borrowed(text),
    }
}

/// Users' text cut to a length that suits an error message.
pub(crate) fn brief(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// What the user should know about a result that was written all the same.
pub(crate) type Notices = Vec<String>;
