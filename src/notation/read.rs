//! Telling which notation a text is in, and taking it to a settled tree.

use super::choose::{Found, choose};
use super::import::diagram::{dot, latex, mermaid};
use super::import::{berkeley, program};
use super::lexer::{Kind, Lexer, Mode};
use super::native::{adjacency, brackets, outline, uniform};
use super::settle::settle;
use super::{chances, spelling};
use crate::error::{Error, ErrorKind, Result};
use crate::game::tree::Reading;
use crate::game::{Player, Tree};

/// Reads decoded text in whichever notation it is. `root` is the `--root` option.
pub(crate) fn read(text: &str, root: Option<Player>) -> Result<Tree> {
    read_with(text, root, &Reading::default())
}

pub(crate) fn read_with(text: &str, root: Option<Player>, reading: &Reading) -> Result<Tree> {
    read_unsettled(text, reading)
        .and_then(|tree| settle(tree, root))
        .map_err(|error| error.within(text))
}

/// Reads a changed text as `before` was read. The tree is not settled.
pub(super) fn again(text: &str, before: &Tree) -> Result<Tree> {
    read_unsettled(text, &before.reading)
}

fn read_unsettled(text: &str, reading: &Reading) -> Result<Tree> {
    if matches!(Lexer::new(text, 0..text.len(), Mode::Line).peek(), Ok(token) if token.kind == Kind::End)
    {
        return Err(Error::empty_tree());
    }
    let mut chosen = chances::understand(choose(find_trees(text, reading)?, text, reading)?)?;
    spelling::point_out(&mut chosen, text);
    let mut tree = uniform::regroup(chosen, reading)?;
    tree.reading = reading.clone();
    Ok(tree)
}

/// A text that reads in one of our own notations is taken for nothing else, unless it is a program
/// that holds a tree. So stored trees keep their meaning.
fn find_trees(text: &str, reading: &Reading) -> Result<Vec<Found>> {
    let whole = |tree: Result<Tree>| Ok(vec![Found::new("", 0..text.trim_end().len(), tree)]);
    if reading.branching.is_some()
        && let Ok(row) = uniform::read_row(text)
    {
        return whole(Ok(row));
    }
    let is_code = program::looks_like_code(text);
    let (own, look) = match brackets::recognise(text) {
        Some(lexer) => (brackets::read(lexer), Some(Own::Brackets)),
        None if adjacency::recognise(text) => (adjacency::read(text), Some(Own::Adjacency)),
        None => (
            outline::read(text),
            outline::recognise(text).then_some(Own::Outline),
        ),
    };
    let look = look.filter(|_| !is_code);
    let is_whole = own.as_ref().is_ok_and(Tree::has_every_value);
    let is_too_large = look.is_some()
        && own
            .as_ref()
            .is_err_and(|error| error.kind() == ErrorKind::Limit);
    if (is_whole && !is_code) || is_too_large {
        return whole(own);
    }
    if berkeley::recognise(text) {
        return whole(berkeley::read(text));
    }
    let drawn = diagrams(text);
    if !drawn.is_empty() {
        return Ok(drawn);
    }
    let literals = program::find(text, reading)?;
    if literals
        .iter()
        .any(|found| (found.is_whole() || !is_whole) && explains_better(found, look, text))
    {
        return Ok(literals);
    }
    match text
        .contains("-->")
        .then(|| mermaid::read(text, 0, 0))
        .filter(Found::is_whole)
    {
        Some(headless) => Ok(vec![headless]),
        None if look.is_some() || is_whole || uniform::read_row(text).is_ok() => whole(own),
        None => {
            let start = text.len() - text.trim_start().len();
            Err(Error::unknown_notation()
                .at(start..start + text[start..].lines().next().map_or(0, str::len)))
        }
    }
}

/// Which of our notations a text starts like.
#[derive(Clone, Copy)]
enum Own {
    Brackets,
    Adjacency,
    Outline,
}

/// Whether a text that our own notation refuses is rather this literal. A list on one of its lines is not enough.
fn explains_better(literal: &Found, look: Option<Own>, text: &str) -> bool {
    let before = &text[..literal.spans[0].start];
    let is_at_margin = before.is_empty() || before.ends_with('\n');
    match look {
        None => true,
        Some(Own::Brackets) => literal.is_whole() || literal.is_excerpt || text.contains('{'),
        Some(Own::Adjacency) => is_at_margin && text.contains(['{', '(']),
        Some(Own::Outline) => is_at_margin || (literal.is_whole() && literal.is_called_a_tree()),
    }
}

fn diagrams(text: &str) -> Vec<Found> {
    let mut found = dot::find(text);
    found.extend(latex::find(text));
    if found.is_empty() {
        found = mermaid::find(text);
    }
    found.sort_by_key(|diagram| diagram.spans[0].start);
    for diagram in &mut found {
        diagram.is_excerpt = diagram.spans[0].len() < text.trim().len();
    }
    found
}
