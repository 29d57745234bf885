//! A position in a diagram's text, which passes over blanks and comments as it moves.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::lang::brief;
use crate::notation::lexer::is_blank;

/// A line is looked at no further than this many bytes, so a huge one takes no quadratic time.
const LONGEST_LINE: usize = 1000;

/// How one kind of comment is written.
pub(super) struct Comment {
    pub open: &'static str,
    pub close: &'static str,
}

impl Comment {
    /// A comment that runs to the end of its line.
    pub const fn line(open: &'static str) -> Self {
        Self { open, close: "\n" }
    }
}

/// To look ahead without moving, a reader moves a copy.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
    comments: &'static [Comment],
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, at: usize, comments: &'static [Comment]) -> Self {
        Self { text, at, comments }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn next_character(&self) -> Option<char> {
        self.rest().chars().next()
    }

    /// Passes over blanks and comments, and gives the text from there.
    pub fn skip_blanks(&mut self) -> &'a str {
        loop {
            self.take_while(is_blank);
            let rest = self.rest();
            let opens_here = |comment: &&Comment| rest.starts_with(comment.open);
            let Some(comment) = self.comments.iter().find(opens_here) else {
                return rest;
            };
            self.at += match rest.find(comment.close) {
                Some(end) => end + comment.close.len(),
                None => rest.len(),
            };
        }
    }

    /// Passes over blanks, and then over `wanted` if it comes next.
    pub fn take(&mut self, wanted: &str) -> bool {
        let is_there = self.skip_blanks().starts_with(wanted);
        if is_there {
            self.at += wanted.len();
        }
        is_there
    }

    pub fn take_bytes(&mut self, length: usize) -> &'a str {
        let taken = &self.rest()[..length];
        self.at += length;
        taken
    }

    /// Takes one character, or nothing at the end of the text.
    pub fn take_character(&mut self) -> &'a str {
        self.take_bytes(self.next_character().map_or(0, char::len_utf8))
    }

    pub fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|c| !is_wanted(c)).unwrap_or(rest.len());
        self.take_bytes(length)
    }

    /// Takes the `open` that comes next through to its `close`, and gives what is between them.
    /// A backslash hides either, except between square brackets.
    pub fn take_enclosed(&mut self, open: char, close: char) -> Result<&'a str> {
        let mut depth = 1;
        let mut characters = self.rest().char_indices().skip(1);
        while let Some((at, character)) = characters.next() {
            if character == '\\' && close != ']' {
                characters.next();
            } else if character == close {
                depth -= 1;
                if depth == 0 {
                    let with_brackets = self.take_bytes(at + 1);
                    return Ok(&with_brackets[1..at]);
                }
            } else if character == open {
                depth += 1;
            }
        }
        Err(Error::unclosed(open, close).at(self.at..self.at + 1))
    }

    /// The span from the byte `start` to here, without the blanks that end it.
    pub fn span_from(&self, start: usize) -> Range<usize> {
        start..start + self.text[start..self.at].trim_end().len()
    }

    /// The span of what is left of the line.
    pub fn rest_of_line(&self) -> Range<usize> {
        let rest = self.rest();
        let near = &rest[..rest.floor_char_boundary(LONGEST_LINE)];
        let line = near.lines().next().unwrap_or_default();
        self.at..self.at + line.len()
    }

    /// The error for a next word that does not belong in this language.
    pub fn unexpected(&mut self, language: &str) -> Error {
        let Some(word) = self.skip_blanks().split_whitespace().next() else {
            return Error::unexpected_end().at(self.at..self.at);
        };
        Error::unexpected_in(brief(word), language).at(self.at..self.at + word.len())
    }
}
