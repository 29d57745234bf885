//! Cutting a text into words, quoted texts and punctuation, for every notation.

mod quotes;
mod token;

use std::ops::Range;

pub(crate) use token::{Kind, Token};

use crate::error::{Error, Result};

/// French typography puts these before `%`, and between groups of thousands.
pub(super) const NO_BREAK_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];

/// How each comment, Markdown fence or long string of a program opens and closes.
/// None of them holds a literal, so they are all skipped.
const CODE_COMMENTS: [(&str, &str); 6] = [
    ("#", "\n"),
    ("//", "\n"),
    ("```", "\n"),
    ("/*", "*/"),
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
];

/// In a program these letters may touch the quote of a string, as in `f"{value}"`.
const STRING_PREFIXES: [char; 2] = ['f', 'r'];

const ARROW_DASHES: [char; 3] = ['-', '–', '—'];
const MOST_ARROW_DASHES: usize = 8;

/// Which characters are punctuation rather than part of a word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Only `:` and `=` are punctuation.
    Line,
    /// `:`, `=` and arrows such as `->` are punctuation.
    Adjacency,
    /// `:`, `=`, brackets, commas and semicolons are punctuation.
    List,
    /// Like `List`, but the comments and long strings of programming languages are skipped.
    Code,
    /// Like `Code`, but `//` divides.
    Python,
}

/// A position in a part of a text. To look ahead, copy the lexer and read from the copy.
#[derive(Clone, Copy)]
pub(crate) struct Lexer<'a> {
    /// The whole text, so that spans count from its start.
    pub source: &'a str,
    /// The next byte to read.
    pub at: usize,
    /// The byte where reading stops.
    pub end: usize,
    pub mode: Mode,
}

/// White space, with the invisible characters that come along when text is pasted.
pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

/// The span of each line, without its newline.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    text.split('\n').map(move |line| {
        let span = start..start + line.len();
        start = span.end + 1;
        span
    })
}

/// The span of a slice of a text. Its address tells where it starts.
pub(super) fn span_of(slice: &str, text: &str) -> Range<usize> {
    let start = slice.as_ptr().addr() - text.as_ptr().addr();
    start..start + slice.len()
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str, range: Range<usize>, mode: Mode) -> Self {
        Self {
            source,
            at: range.start,
            end: range.end,
            mode,
        }
    }

    /// The text that is still to be read.
    pub fn rest(&self) -> &'a str {
        &self.source[self.at..self.end]
    }

    /// Moves on to where `rest` starts. It must be an ending of [`Lexer::rest`].
    pub fn skip_to(&mut self, rest: &str) {
        self.at = self.end - rest.len();
    }

    /// Passes over one character, such as a quote that is never closed.
    pub fn skip_character(&mut self) {
        self.at += self.rest().chars().next().map_or(0, char::len_utf8);
    }

    pub fn peek(mut self) -> Result<Token<'a>> {
        self.next()
    }

    /// Takes the next token if it is of this kind.
    pub fn take(&mut self, kind: Kind) -> Result<bool> {
        let mut ahead = *self;
        let matches = ahead.next()?.kind == kind;
        if matches {
            *self = ahead;
        }
        Ok(matches)
    }

    pub fn take_separator(&mut self) -> Result<bool> {
        Ok(self.take(Kind::Comma)? || self.take(Kind::Semicolon)?)
    }

    pub fn expect(&mut self, kind: Kind) -> Result<()> {
        let token = self.next()?;
        if token.kind == kind {
            Ok(())
        } else {
            Err(token.unexpected())
        }
    }

    pub fn next(&mut self) -> Result<Token<'a>> {
        self.skip_blanks_and_comments();
        let start = self.at;
        let rest = self.rest();

        let (kind, length) = if rest.is_empty() {
            (Kind::End, 0)
        } else if rest.starts_with(quotes::is_opening) {
            let unclosed = || Error::unclosed_quote().at(start..start + 1);
            (
                Kind::Quoted,
                quotes::quoted_length(rest).ok_or_else(unclosed)?,
            )
        } else if let Some(punctuation) = self.punctuation(rest) {
            punctuation
        } else {
            (Kind::Word, self.word_length())
        };

        self.at += length;
        Ok(Token {
            kind,
            text: &rest[..length],
            start,
        })
    }

    /// Passes over the `tree =` of a literal copied from a program.
    pub fn skip_assignment(&mut self) {
        let mut ahead = *self;
        if ahead.expect(Kind::Word).is_ok() && ahead.expect(Kind::Equals).is_ok() {
            *self = ahead;
        }
    }

    pub fn skip_blanks_and_comments(&mut self) {
        loop {
            self.skip_to(self.rest().trim_start_matches(is_blank));
            let comment_length = match self.mode {
                Mode::Code | Mode::Python => self.code_comment_length(),
                _ => self.line_comment_length(),
            };
            match comment_length {
                Some(length) => self.at += length,
                None => return,
            }
        }
    }

    /// The length of the comment that starts here, in one of our own notations.
    fn line_comment_length(&self) -> Option<usize> {
        let rest = self.rest();
        let is_comment = rest.starts_with('#') && self.follows_blank();
        // A tree that is copied from code or from Markdown brings these lines along.
        let is_pasted = (rest.starts_with("//") || rest.starts_with("```")) && self.starts_line();
        (is_comment || is_pasted).then(|| rest.find('\n').unwrap_or(rest.len()))
    }

    fn follows_blank(&self) -> bool {
        self.at == 0 || self.source[..self.at].ends_with(is_blank)
    }

    fn starts_line(&self) -> bool {
        let before = self.source[..self.at].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with('\n')
    }

    /// The length of the comment that starts here, in a program.
    /// One that is never closed runs to the end.
    fn code_comment_length(&self) -> Option<usize> {
        let rest = self.rest();
        if self.mode == Mode::Python && rest.starts_with('/') {
            return None;
        }
        for (opening, closing) in CODE_COMMENTS {
            if let Some(inside) = rest.strip_prefix(opening) {
                let after = inside.split_once(closing).map_or("", |(_, after)| after);
                return Some(rest.len() - after.len());
            }
        }
        None
    }

    /// The kind and the length of the punctuation that starts `text`, if any does.
    fn punctuation(&self, text: &str) -> Option<(Kind, usize)> {
        let first = text.chars().next()?;
        let kind = match (first, self.mode) {
            (':', _) => Kind::Colon,
            ('=', _) => Kind::Equals,
            ('-' | '–' | '—', Mode::Adjacency) => {
                return Some((Kind::Arrow, arrow_length(text)?));
            }
            ('→' | '⟶', Mode::Adjacency) => Kind::Arrow,
            ('[' | '(' | '{', Mode::List | Mode::Code | Mode::Python) => Kind::Open(first),
            (']' | ')' | '}', Mode::List | Mode::Code | Mode::Python) => Kind::Close(first),
            (',', Mode::List | Mode::Code | Mode::Python) => Kind::Comma,
            (';', Mode::List | Mode::Code | Mode::Python) => Kind::Semicolon,
            _ => return None,
        };
        Some((kind, first.len_utf8()))
    }

    fn word_length(&self) -> usize {
        let rest = self.rest();
        if matches!(self.mode, Mode::Code | Mode::Python)
            && let Some(after) = rest.strip_prefix(STRING_PREFIXES)
            && after.starts_with(['"', '\''])
        {
            return rest.len() - after.len();
        }

        let mut word = rest;
        for (at, character) in rest.char_indices() {
            if is_blank(character) || self.punctuation(&rest[at..]).is_some() {
                word = &rest[..at];
                break;
            }
        }

        // French puts a space before the percent sign, and `25 %` is still one word.
        let is_space = |c: char| c == ' ' || NO_BREAK_SPACES.contains(&c);
        let after_spaces = rest[word.len()..].trim_start_matches(is_space);
        if let Some(after_percent) = after_spaces.strip_prefix('%')
            && word.ends_with(|c: char| c.is_ascii_digit())
        {
            return rest.len() - after_percent.len();
        }
        word.len()
    }
}

/// The length of the arrow, such as `->` or `-->`, that starts `text`.
fn arrow_length(text: &str) -> Option<usize> {
    let mut rest = text;
    for _ in 0..MOST_ARROW_DASHES {
        rest = rest.strip_prefix(ARROW_DASHES)?;
        if let Some(after) = rest.strip_prefix('>') {
            return Some(text.len() - after.len());
        }
    }
    None
}
