//! Telling which notation a text is in, and taking it to a settled tree.

use super::choose::{Found, choose};
use super::lexer::{Kind, Lexer, Mode};
use super::settle::settle;
use super::{adjacency, brackets, dictionary, outline, uniform};
use crate::error::{Error, Result};
use crate::game::tree::Reading;
use crate::game::{Player, Tree};

/// Reads decoded text in whichever notation it is. `root` is the `--root` option.
pub(crate) fn read(text: &str, root: Option<Player>) -> Result<Tree> {
    read_with(text, root, &Reading::default())
}

pub(crate) fn read_with(text: &str, root: Option<Player>, reading: &Reading) -> Result<Tree> {
    read_unsettled(text, reading).and_then(|tree| settle(tree, root)).map_err(|error| error.within(text))
}

/// Reads a changed text as `before` was read. The tree is not settled.
pub(super) fn again(text: &str, before: &Tree) -> Result<Tree> {
    read_unsettled(text, &before.reading)
}

fn read_unsettled(text: &str, reading: &Reading) -> Result<Tree> {
    if matches!(Lexer::new(text, 0..text.len(), Mode::Line).peek(), Ok(token) if token.kind == Kind::End) {
        return Err(Error::empty_tree());
    }
    let chosen = choose(find_trees(text, reading)?, text, reading)?;
    let mut tree = uniform::regroup(chosen, reading)?;
    tree.reading = reading.clone();
    Ok(tree)
}

fn find_trees(text: &str, reading: &Reading) -> Result<Vec<Found>> {
    let whole = |tree: Tree| vec![Found::new("", 0..text.trim_end().len(), Ok(tree))];
    if reading.branching.is_some()
        && let Ok(row) = uniform::read_row(text)
    {
        return Ok(whole(row));
    }
    if let Some(lexer) = brackets::recognise(text) {
        if dictionary::recognise(lexer) { dictionary::read(lexer) } else { brackets::read(lexer) }
    } else if adjacency::recognise(text) {
        adjacency::read(text)
    } else {
        outline::read(text)
    }
    .map(whole)
}
