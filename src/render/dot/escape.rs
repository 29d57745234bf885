//! Text as Graphviz reads it, in ASCII so that it survives any shell's pipe.

use std::fmt::{self, Write};

/// Graphviz's scanner fails on a run of 16,384 bytes, so long texts are cut into pieces.
const CHARACTERS_PER_PIECE: usize = 1000;

/// `joint` goes between the pieces, and `special` spells the ASCII characters that need escaping.
fn escape(
    text: &str,
    joint: &str,
    special: impl Fn(char) -> Option<&'static str>,
    f: &mut fmt::Formatter,
) -> fmt::Result {
    for (index, character) in text.chars().enumerate() {
        if index > 0 && index % CHARACTERS_PER_PIECE == 0 {
            f.write_str(joint)?;
        }
        match special(character) {
            Some(spelling) => f.write_str(spelling)?,
            None if character.is_ascii() => f.write_char(character)?,
            None => write!(f, "&#{};", u32::from(character))?,
        }
    }
    Ok(())
}

/// `backslash` is how a backslash is spelt.
fn quote(text: &str, backslash: &'static str, f: &mut fmt::Formatter) -> fmt::Result {
    let special = |character: char| match character {
        '\\' => Some(backslash),
        '"' => Some("\\\""),
        '&' => Some("&amp;"),
        '\n' => Some("\\n"),
        _ => None,
    };
    f.write_char('"')?;
    escape(text, "\" + \"", special, f)?;
    f.write_char('"')
}

/// A label of plain text, with its quotes.
pub(crate) struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        quote(self.0, "\\\\", f)
    }
}

/// A tooltip, with its quotes. Graphviz reads a tooltip's backslashes twice.
pub(super) struct Tooltip<'a>(pub &'a str);

impl fmt::Display for Tooltip<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        quote(self.0, "\\\\\\\\", f)
    }
}

/// Text inside an HTML-like label, where `\N` and `\G` would still be substituted.
pub(super) struct Html<'a>(pub &'a str);

impl fmt::Display for Html<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let special = |character: char| match character {
            '&' => Some("&amp;"),
            '<' => Some("&lt;"),
            '>' => Some("&gt;"),
            '"' => Some("&quot;"),
            '\\' => Some("\\\\"),
            ']' => Some("&#93;"),
            _ => None,
        };
        escape(self.0, "<!-- -->", special, f)
    }
}
