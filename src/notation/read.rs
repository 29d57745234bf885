//! Telling which notation a text is in, and taking it to a settled tree.

use super::choose::choose;
use super::import::{self, Found, Input, NativeNotation};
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

/// Does what [`read`] does, with options such as `--pick` and `--branching`.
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
    if has_only_comments(text) {
        return Err(Error::empty_tree());
    }

    let found = find_trees(text, reading)?;
    let chosen = choose(found, text, reading)?;
    let mut tree = chances::understand(chosen)?;
    spelling::point_out(&mut tree, text);

    let mut tree = uniform::regroup(tree, reading)?;
    tree.reading = reading.clone();
    Ok(tree)
}

fn has_only_comments(text: &str) -> bool {
    let first = Lexer::new(text, 0..text.len(), Mode::Line).peek();
    first.is_ok_and(|token| token.kind == Kind::End)
}

/// Our own notations come first, so that stored trees keep their meaning. A text that reads in
/// one of them is taken for nothing else, unless it is a program that holds a tree.
fn find_trees(text: &str, reading: &Reading) -> Result<Vec<Found>> {
    let native = NativeAttempt::on(text, reading);

    if !native.is_final {
        let input = Input {
            text,
            reading,
            resembles: native.resembles,
            reads_natively: native.is_complete,
        };
        if let Some(found) = import::find_trees(&input)? {
            return Ok(found);
        }
        if !native.is_worth_reporting(text) {
            return Err(unknown_notation(text));
        }
    }
    Ok(vec![Found::in_whole_text(text, native.tree)])
}

/// What our own notations make of a text.
struct NativeAttempt {
    tree: Result<Tree>,
    /// The notation that the text starts like. A program resembles none.
    resembles: Option<NativeNotation>,
    /// It gave a tree with a value on every leaf.
    is_complete: bool,
    /// The readers of foreign files need not be asked.
    is_final: bool,
}

impl NativeAttempt {
    fn on(text: &str, reading: &Reading) -> Self {
        if reading.branching.is_some()
            && let Ok(row) = uniform::read_row(text)
        {
            return Self {
                is_complete: row.has_every_value(),
                tree: Ok(row),
                resembles: None,
                is_final: true,
            };
        }

        let (tree, starts_like) = read_natively(text);
        let is_foreign = import::looks_foreign(text);
        let resembles = if is_foreign { None } else { starts_like };
        let is_complete = tree.as_ref().is_ok_and(Tree::has_every_value);
        let passes_a_limit = matches!(&tree, Err(error) if error.kind() == ErrorKind::Limit);
        Self {
            tree,
            resembles,
            is_complete,
            is_final: (is_complete && !is_foreign) || (passes_a_limit && resembles.is_some()),
        }
    }

    /// Whether its tree or its error tells the user more than "unknown notation" would.
    fn is_worth_reporting(&self, text: &str) -> bool {
        self.resembles.is_some() || self.is_complete || uniform::read_row(text).is_ok()
    }
}

/// Gives the tree, and the notation that the text starts like. A text that starts like none is
/// tried as an outline.
fn read_natively(text: &str) -> (Result<Tree>, Option<NativeNotation>) {
    if let Some(lexer) = brackets::recognise(text) {
        (brackets::read(lexer), Some(NativeNotation::Brackets))
    } else if adjacency::recognise(text) {
        (adjacency::read(text), Some(NativeNotation::Adjacency))
    } else if outline::recognise(text) {
        (outline::read(text), Some(NativeNotation::Outline))
    } else {
        (outline::read(text), None)
    }
}

/// The error points at the first line that is not blank.
fn unknown_notation(text: &str) -> Error {
    let written = text.trim_start();
    let start = text.len() - written.len();
    let first_line = written.lines().next().unwrap_or_default();
    Error::unknown_notation().at(start..start + first_line.len())
}
