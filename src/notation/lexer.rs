//! Words, quoted texts and punctuation, for every notation.

use std::borrow::Cow;
use std::ops::Range;

use crate::error::{Error, Result};
use crate::lang::brief;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    Quoted,
    Open(char),
    Close(char),
    Comma,
    Semicolon,
    Colon,
    Equals,
    Arrow,
    End,
}

/// Which characters are punctuation rather than part of a word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// `:` and `=`.
    Line,
    /// Those, and `->`.
    Adjacency,
    /// `:`, `=`, brackets and separators.
    List,
    /// The same, with the comments and long strings of programming languages.
    Code,
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub kind: Kind,
    /// As typed, with its quotes.
    pub text: &'a str,
    pub start: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Lexer<'a> {
    pub source: &'a str,
    pub at: usize,
    pub end: usize,
    pub mode: Mode,
}

const DOUBLE_QUOTES: &str = "\"“”„";
const SINGLE_QUOTES: &str = "'‘’";

/// White space, with the invisible characters that come along when text is pasted.
pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

/// Each line's bytes, without its newline.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.split('\n').scan(0, |next, line| {
        let start = *next;
        *next += line.len() + 1;
        Some(start..start + line.len())
    })
}

impl<'a> Token<'a> {
    /// A word or a quoted text that was taken apart from its token.
    pub fn of_text(text: &'a str, start: usize) -> Self {
        let is_quoted = text.chars().nth(1).is_some()
            && text.starts_with(|c| {
                c == '«' || DOUBLE_QUOTES.contains(c) || SINGLE_QUOTES.contains(c)
            });
        Self {
            kind: if is_quoted { Kind::Quoted } else { Kind::Word },
            text,
            start,
        }
    }

    /// What is between its quotes, as a word.
    pub fn unquoted(self) -> Self {
        if self.kind != Kind::Quoted {
            return self;
        }
        let mut inside = self.text.chars();
        let (opening, _) = (inside.next(), inside.next_back());
        Self {
            kind: Kind::Word,
            text: inside.as_str(),
            start: self.start + opening.map_or(0, char::len_utf8),
        }
    }

    /// Refuses anything but the bracket that closes this one.
    pub fn check_closed_by(&self, last: Token) -> Result<()> {
        let expected = match self.text {
            "[" => "]",
            "(" => ")",
            _ => "}",
        };
        match last.kind {
            Kind::End => Err(Error::unclosed(self.text, expected).at(self.span())),
            _ if last.text == expected => Ok(()),
            Kind::Close(_) => {
                Err(Error::wrong_bracket(last.text, self.text, expected).at(last.span()))
            }
            _ => Err(Error::key_expected().at(last.span())),
        }
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.end()
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted)
    }

    /// This token stretched to the end of a later one, as a single word.
    pub fn through(self, last: Self, source: &'a str) -> Self {
        Self {
            kind: Kind::Word,
            text: &source[self.start..last.end()],
            start: self.start,
        }
    }

    pub fn unexpected(&self) -> Error {
        match self.kind {
            Kind::End => Error::unexpected_end(),
            _ => Error::unexpected(brief(self.text)),
        }
        .at(self.span())
    }

    /// What a word or a quoted text says. Only quotes, `\\` and `\uXXXX` are escapes, so `\beta` survives.
    pub fn content(&self) -> Cow<'a, str> {
        self.unescaped(&[])
    }

    /// The same, with all of JSON's escapes.
    pub fn json_content(&self) -> Cow<'a, str> {
        self.unescaped(&[
            ('n', '\n'),
            ('t', '\t'),
            ('r', '\r'),
            ('b', '\u{8}'),
            ('f', '\u{c}'),
            ('/', '/'),
        ])
    }

    fn unescaped(&self, escapes: &[(char, char)]) -> Cow<'a, str> {
        if self.kind != Kind::Quoted {
            return self.text.into();
        }
        let mut characters = self.text.chars();
        let (opening, _) = (characters.next(), characters.next_back());
        let mut rest = characters.as_str();
        if opening == Some('«') {
            rest = rest.trim();
        }
        if !rest.contains('\\') {
            return rest.into();
        }
        let mut content = String::new();
        while let Some((before, after)) = rest.split_once('\\') {
            content.push_str(before);
            let (character, length) = escape(after, escapes).unwrap_or(('\\', 0));
            content.push(character);
            rest = &after[length..];
        }
        (content + rest).into()
    }
}

/// The character meant by what follows a backslash, and how many bytes spell it.
fn escape(after: &str, escapes: &[(char, char)]) -> Option<(char, usize)> {
    let first = after.chars().next()?;
    if first == '\\' || DOUBLE_QUOTES.contains(first) || SINGLE_QUOTES.contains(first) {
        return Some((first, first.len_utf8()));
    }
    if first == 'u' {
        // Five bytes, or eleven for a surrogate pair.
        return [5, 11].into_iter().find_map(|length| {
            let decoded: String =
                serde_json::from_str(&format!("\"\\{}\"", after.get(..length)?)).ok()?;
            Some((decoded.chars().next()?, length))
        });
    }
    escapes
        .iter()
        .find(|(letter, _)| *letter == first)
        .map(|&(_, meant)| (meant, 1))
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

    pub fn rest(&self) -> &'a str {
        &self.source[self.at..self.end]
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
        let (start, rest) = (self.at, self.rest());
        let (kind, length) = match rest.chars().next() {
            None => (Kind::End, 0),
            Some('«') => (Kind::Quoted, self.quoted_length("»")?),
            Some(quote) if DOUBLE_QUOTES.contains(quote) => (
                Kind::Quoted,
                self.quoted_length(if quote == '"' { "\"" } else { DOUBLE_QUOTES })?,
            ),
            Some(quote) if SINGLE_QUOTES.contains(quote) => {
                (Kind::Quoted, self.quoted_length(SINGLE_QUOTES)?)
            }
            Some(_) => self
                .punctuation(rest)
                .unwrap_or_else(|| (Kind::Word, self.word_length())),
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
        if ahead
            .expect(Kind::Word)
            .and_then(|()| ahead.expect(Kind::Equals))
            .is_ok()
        {
            *self = ahead;
        }
    }

    pub fn skip_blanks_and_comments(&mut self) {
        loop {
            self.at = self.end - self.rest().trim_start_matches(is_blank).len();
            if self.mode == Mode::Code {
                let Some(length) = self.remark_length() else {
                    return;
                };
                self.at += length;
                continue;
            }
            let follows_blank = || {
                self.source[..self.at]
                    .chars()
                    .next_back()
                    .is_none_or(is_blank)
            };
            // A tree copied from code or from Markdown brings these along.
            let starts_line = || {
                self.source[..self.at]
                    .trim_end_matches([' ', '\t'])
                    .chars()
                    .next_back()
                    .is_none_or(|c| c == '\n')
            };
            let is_pasted =
                (self.rest().starts_with("//") || self.rest().starts_with("```")) && starts_line();
            if !(is_pasted || (self.rest().starts_with('#') && follows_blank())) {
                return;
            }
            self.at += self.rest().find('\n').unwrap_or(self.rest().len());
        }
    }

    /// A comment in any language, a fence of Markdown, or a string of several lines, none of which holds a literal.
    fn remark_length(&self) -> Option<usize> {
        const REMARKS: [(&str, &str); 6] = [
            ("#", "\n"),
            ("//", "\n"),
            ("```", "\n"),
            ("/*", "*/"),
            ("\"\"\"", "\"\"\""),
            ("'''", "'''"),
        ];
        let rest = self.rest();
        let (opening, closing) = REMARKS
            .into_iter()
            .find(|(opening, _)| rest.starts_with(opening))?;
        Some(
            rest[opening.len()..]
                .find(closing)
                .map_or(rest.len(), |at| opening.len() + at + closing.len()),
        )
    }

    fn punctuation(&self, text: &str) -> Option<(Kind, usize)> {
        let first = text.chars().next()?;
        let kind = match (first, self.mode) {
            (':', _) => Kind::Colon,
            ('=', _) => Kind::Equals,
            ('-' | '–' | '—', Mode::Adjacency) => {
                let dashes: usize = text
                    .chars()
                    .take(8)
                    .take_while(|c| "-–—".contains(*c))
                    .map(char::len_utf8)
                    .sum();
                return text[dashes..]
                    .starts_with('>')
                    .then_some((Kind::Arrow, dashes + 1));
            }
            ('→' | '⟶', Mode::Adjacency) => Kind::Arrow,
            ('[' | '(' | '{', Mode::List | Mode::Code) => Kind::Open(first),
            (']' | ')' | '}', Mode::List | Mode::Code) => Kind::Close(first),
            (',', Mode::List | Mode::Code) => Kind::Comma,
            (';', Mode::List | Mode::Code) => Kind::Semicolon,
            _ => return None,
        };
        Some((kind, first.len_utf8()))
    }

    fn word_length(&self) -> usize {
        let rest = self.rest();
        let ends_word =
            |&(at, c): &(usize, char)| is_blank(c) || self.punctuation(&rest[at..]).is_some();
        let length = rest
            .char_indices()
            .find(ends_word)
            .map_or(rest.len(), |(at, _)| at);
        // French puts a space before the percent sign.
        let after = rest[length..].trim_start_matches([' ', '\u{a0}', '\u{202f}']);
        let is_percentage =
            after.starts_with('%') && rest[..length].ends_with(|c: char| c.is_ascii_digit());
        if is_percentage {
            rest.len() - after.len() + 1
        } else {
            length
        }
    }

    fn quoted_length(&self, closers: &str) -> Result<usize> {
        let rest = self.rest();
        let mut characters = rest.char_indices().skip(1).take_while(|&(_, c)| c != '\n');
        while let Some((at, character)) = characters.next() {
            let end = at + character.len_utf8();
            let is_apostrophe =
                closers == SINGLE_QUOTES && rest[end..].starts_with(char::is_alphabetic);
            if character == '\\' {
                characters.next();
            } else if closers.contains(character) && !is_apostrophe {
                return Ok(end);
            }
        }
        Err(Error::unclosed_quote().at(self.at..self.at + 1))
    }
}
