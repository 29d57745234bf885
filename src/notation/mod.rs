//! Bytes to a written tree, and back.

mod adjacency;
mod brackets;
mod builder;
mod decode;
mod doubts;
pub(crate) mod edit;
mod faults;
mod json;
mod label;
mod lexer;
mod outline;
mod separators;
mod settle;
#[cfg(test)]
mod tests;
pub(crate) mod uniform;
pub(crate) mod write;

use std::str::FromStr;

pub(crate) use builder::{Builder, NodeLabel};
pub(crate) use decode::{decode, normalise};
pub(crate) use doubts::doubts;
use lexer::{Kind, Lexer, Mode};
pub(crate) use settle::settle;

use crate::error::{Error, Result};
use crate::game::{Player, Tree};
use crate::value::Value;

/// Reads decoded text in whichever notation it is. `root` is the `--root` option.
pub(crate) fn read(text: &str, root: Option<Player>) -> Result<Tree> {
    read_unsettled(text).and_then(|tree| settle(tree, root)).map_err(|error| error.within(text))
}

fn read_unsettled(text: &str) -> Result<Tree> {
    if matches!(Lexer::new(text, 0..text.len(), Mode::Line).peek(), Ok(token) if token.kind == Kind::End) {
        return Err(Error::empty_tree());
    }
    if let Some(lexer) = brackets::recognise(text) {
        if adjacency::dictionary::recognise(lexer) { adjacency::dictionary::read(lexer) } else { brackets::read(lexer) }
    } else if adjacency::recognise(text) {
        adjacency::read(text)
    } else {
        outline::read(text)
    }
}

/// Reads an outline, brackets, adjacency lines or JSON. MAX moves first unless the root names its player.
impl FromStr for Tree {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(&normalise(text)?, None)
    }
}

/// Reads a value as a tree would spell it: `-3`, `2.5`, `1/3`, `1e3` or `inf`.
impl FromStr for Value {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text).map_err(|fault| label::number_error(fault, text))
    }
}

/// The decimal that the float prints as, so `0.1` is exactly a tenth. NaN is an error.
impl TryFrom<f64> for Value {
    type Error = Error;

    fn try_from(float: f64) -> Result<Self> {
        float.to_string().parse()
    }
}
