//! A place in a diagram's text, which passes over blanks and comments.

use crate::error::{Error, Result};
use crate::lang::brief;
use crate::notation::lexer::is_blank;

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
    /// How each kind of comment opens and closes.
    pub comments: &'static [(&'static str, &'static str)],
}

impl<'a> Cursor<'a> {
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Goes to the next thing that is written, and gives the text from there.
    pub fn ahead(&mut self) -> &'a str {
        loop {
            self.take_while(&is_blank);
            let Some((_, close)) = self
                .comments
                .iter()
                .find(|(open, _)| self.rest().starts_with(open))
            else {
                return self.rest();
            };
            self.at += self
                .rest()
                .find(close)
                .map_or(self.rest().len(), |end| end + close.len());
        }
    }

    pub fn take(&mut self, wanted: &str) -> bool {
        let is_there = self.ahead().starts_with(wanted);
        self.at += if is_there { wanted.len() } else { 0 };
        is_there
    }

    pub fn take_bytes(&mut self, length: usize) -> &'a str {
        self.at += length;
        &self.text[self.at - length..self.at]
    }

    pub fn take_while(&mut self, is_wanted: &dyn Fn(char) -> bool) -> &'a str {
        self.take_bytes(
            self.rest()
                .find(|c| !is_wanted(c))
                .unwrap_or(self.rest().len()),
        )
    }

    /// What stands between the `open` that comes next and its `close`. A backslash hides either.
    pub fn enclosed(&mut self, open: char, close: char) -> Result<&'a str> {
        let (mut depth, mut characters) = (1, self.rest().char_indices().skip(1));
        while let Some((at, character)) = characters.next() {
            match character {
                '\\' if close != ']' => drop(characters.next()),
                _ if character == close && depth == 1 => return Ok(&self.take_bytes(at + 1)[1..at]),
                _ if character == close => depth -= 1,
                _ if character == open => depth += 1,
                _ => {}
            }
        }
        Err(Error::unclosed(open, close).at(self.at..self.at + 1))
    }

    pub fn unexpected(&mut self, language: &str) -> Error {
        match self.ahead().split_whitespace().next() {
            Some(word) => {
                Error::unexpected_in(brief(word), language).at(self.at..self.at + word.len())
            }
            None => Error::unexpected_end().at(self.at..self.at),
        }
    }
}
