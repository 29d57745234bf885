//! One word, quoted text or piece of punctuation.

use std::borrow::Cow;
use std::ops::Range;

use super::quotes::{self, Escapes};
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

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub kind: Kind,
    /// The token as it was typed, with any quotes.
    pub text: &'a str,
    /// The byte of the source where it starts.
    pub start: usize,
}

impl<'a> Token<'a> {
    /// Makes a token of a word or a quoted text that did not come straight from a lexer.
    pub fn of_text(text: &'a str, start: usize) -> Self {
        let has_two_characters = text.chars().nth(1).is_some();
        let is_quoted = has_two_characters && text.starts_with(quotes::is_opening);
        Self {
            kind: if is_quoted { Kind::Quoted } else { Kind::Word },
            text,
            start,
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

    /// What is between its quotes, as a word. A token without quotes stays as it is.
    pub fn unquoted(self) -> Self {
        if self.kind != Kind::Quoted {
            return self;
        }
        let quote_length = self.text.chars().next().map_or(0, char::len_utf8);
        Self {
            kind: Kind::Word,
            text: quotes::inside(self.text),
            start: self.start + quote_length,
        }
    }

    /// This token stretched to the end of a later one, as a single word.
    pub fn through(self, last: Self, source: &'a str) -> Self {
        Self {
            kind: Kind::Word,
            text: &source[self.start..last.end()],
            start: self.start,
        }
    }

    /// What a word or a quoted text says.
    pub fn content(&self) -> Cow<'a, str> {
        self.unescaped(Escapes::Few)
    }

    /// Like [`Token::content`], with all of JSON's escapes.
    pub fn json_content(&self) -> Cow<'a, str> {
        self.unescaped(Escapes::Json)
    }

    fn unescaped(&self, escapes: Escapes) -> Cow<'a, str> {
        if self.kind == Kind::Quoted {
            quotes::content(self.text, escapes)
        } else {
            self.text.into()
        }
    }

    /// The bracket that closes this one.
    pub fn closing(&self) -> &'static str {
        match self.text {
            "[" => "]",
            "(" => ")",
            _ => "}",
        }
    }

    /// The error for a bracket that nothing closes.
    pub fn unclosed(&self) -> Error {
        Error::unclosed(self.text, self.closing()).at(self.span())
    }

    /// Refuses anything but the bracket that closes this one.
    pub fn check_closed_by(&self, last: Token) -> Result<()> {
        let expected = self.closing();
        if last.text == expected {
            return Ok(());
        }
        Err(match last.kind {
            Kind::End => self.unclosed(),
            Kind::Close(_) => Error::wrong_bracket(last.text, self.text, expected).at(last.span()),
            _ => Error::key_expected().at(last.span()),
        })
    }

    /// The error for a token that does not belong where it stands.
    pub fn unexpected(&self) -> Error {
        let error = match self.kind {
            Kind::End => Error::unexpected_end(),
            _ => Error::unexpected(brief(self.text)),
        };
        error.at(self.span())
    }
}
