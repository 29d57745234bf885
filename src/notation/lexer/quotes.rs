//! Where a quoted text ends, and what its escapes mean.

use std::borrow::Cow;

/// Word processors replace straight quotes with curly ones, so each kind has several characters.
const DOUBLE_QUOTES: &str = "\"“”„";
const SINGLE_QUOTES: &str = "'‘’";

/// How many bytes follow the backslash in `\u00e9`, and in a surrogate pair.
const UNICODE_ESCAPE_LENGTHS: [usize; 2] = ["u00e9".len(), "ud83d\\ude00".len()];

/// Which escapes a quoted text has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Escapes {
    /// Only quotes, `\\` and `\uXXXX` are escapes, so LaTeX's `\beta` survives.
    Few,
    Json,
}

fn is_escapable_quote(character: char) -> bool {
    DOUBLE_QUOTES.contains(character) || SINGLE_QUOTES.contains(character)
}

pub(super) fn is_opening(character: char) -> bool {
    character == '«' || is_escapable_quote(character)
}

/// The length of the quoted text that starts `text`, with its quotes.
/// It is `None` if the quote is not closed on the same line.
pub(super) fn quoted_length(text: &str) -> Option<usize> {
    let closers = match text.chars().next()? {
        '«' => "»",
        '"' => "\"",
        '“' | '”' | '„' => DOUBLE_QUOTES,
        _ => SINGLE_QUOTES,
    };

    let mut characters = text.char_indices().skip(1).take_while(|&(_, c)| c != '\n');
    while let Some((at, character)) = characters.next() {
        let end = at + character.len_utf8();
        let is_apostrophe =
            closers == SINGLE_QUOTES && text[end..].starts_with(char::is_alphabetic);
        if character == '\\' {
            characters.next();
        } else if closers.contains(character) && !is_apostrophe {
            return Some(end);
        }
    }
    None
}

/// A quoted text without its first and last characters.
pub(super) fn inside(quoted: &str) -> &str {
    let mut characters = quoted.chars();
    characters.next();
    characters.next_back();
    characters.as_str()
}

/// What a quoted text says. A backslash that starts no escape stands for itself.
pub(super) fn content(quoted: &str, escapes: Escapes) -> Cow<'_, str> {
    let mut rest = inside(quoted);
    // French puts spaces inside its quotes.
    if quoted.starts_with('«') {
        rest = rest.trim();
    }
    if !rest.contains('\\') {
        return rest.into();
    }

    let mut content = String::new();
    while let Some((before, after)) = rest.split_once('\\') {
        let (character, after_escape) = take_escape(after, escapes).unwrap_or(('\\', after));
        content.push_str(before);
        content.push(character);
        rest = after_escape;
    }
    content.push_str(rest);
    content.into()
}

/// Reads what follows a backslash. Gives the character that is meant, and the rest of the text.
fn take_escape(text: &str, escapes: Escapes) -> Option<(char, &str)> {
    let first = text.chars().next()?;
    let rest = &text[first.len_utf8()..];
    if first == '\\' || is_escapable_quote(first) {
        Some((first, rest))
    } else if first == 'u' {
        UNICODE_ESCAPE_LENGTHS
            .into_iter()
            .find_map(|length| take_unicode_escape(text, length))
    } else if escapes == Escapes::Json {
        Some((json_escape(first)?, rest))
    } else {
        None
    }
}

fn take_unicode_escape(text: &str, length: usize) -> Option<(char, &str)> {
    let (escape, rest) = text.split_at_checked(length)?;
    let decoded: String = serde_json::from_str(&format!("\"\\{escape}\"")).ok()?;
    Some((decoded.chars().next()?, rest))
}

fn json_escape(letter: char) -> Option<char> {
    match letter {
        'n' => Some('\n'),
        't' => Some('\t'),
        'r' => Some('\r'),
        'b' => Some('\u{8}'),
        'f' => Some('\u{c}'),
        '/' => Some('/'),
        _ => None,
    }
}
