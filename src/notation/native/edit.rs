//! Changing a written tree from its drawing. Each edit gives the new text.
//!
//! The edit is first made on a copy of the tree. Then texts are tried for it, from the author's own
//! with a few words replaced to one that is written anew. A text is only taken if it reads back as
//! that very copy, so an edit cannot change anything else.

mod chances;
mod copy;
mod document;
mod in_place;

use serde::Serialize;

use super::write;
use crate::error::{Error, Result};
use crate::game::tree::Reading;
use crate::game::{Player, Tree};
use copy::Change;
pub(crate) use copy::{Edit, may_be_thousands};
pub(crate) use document::Document;
use document::Model;

/// What an edit did besides what was asked. Each is the key of one of the page's words.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SideEffect {
    /// The text was written anew, without its comments or its own notation.
    Rewritten,
    /// The node has several parents, so the change shows under each.
    SharedNode,
    /// Each parent of a shared node now has a copy of its own.
    Unshared,
    /// The other outcomes were scaled, so that the probabilities still sum to 1.
    Rescaled,
    EqualChances,
}

pub(crate) struct Edited {
    /// The new text, with the options to read it by.
    pub document: Document,
    /// The node to select, by its number in the new tree.
    pub selected: u32,
    pub side_effects: Vec<SideEffect>,
}

/// Applies an edit to the node `target`. With `keeps_estimates`, a leaf that gains a child keeps
/// its value as an estimate, which a search with a depth limit may need.
pub(crate) fn change(
    before: &Document,
    target: u32,
    edit: &Edit,
    keeps_estimates: bool,
) -> Result<Edited> {
    let change = Change::make(before, target, edit, keeps_estimates)?;
    let mut side_effects = Vec::new();
    if change.is_shared {
        side_effects.push(SideEffect::SharedNode);
    }
    if change.has_rescaled {
        side_effects.push(SideEffect::Rescaled);
    }
    if change.has_equalised {
        side_effects.push(SideEffect::EqualChances);
    }

    let in_place = if edit.changes_words() {
        in_place::rewrite(before, &change.model)
    } else {
        None
    };
    let document = match in_place {
        Some(document) => document,
        None => {
            let document = written_anew(before, &change.model, before.root)?;
            if would_lose_text(before) {
                side_effects.push(SideEffect::Rewritten);
            }
            if change.model.has_shared_nodes() && !document.model.has_shared_nodes() {
                side_effects.retain(|&effect| effect != SideEffect::SharedNode);
                side_effects.push(SideEffect::Unshared);
            }
            document
        }
    };
    Ok(Edited {
        document,
        selected: change.selected,
        side_effects,
    })
}

/// A text that gives the same tree without any option, as a file of its own must.
pub(crate) fn standalone(document: &Document) -> Result<String> {
    let plainly_read = Document::read(document.text.clone(), None, &Reading::default());
    if plainly_read.is_ok_and(|plain| plain.model.is_same_as(&document.model)) {
        return Ok(document.text.clone());
    }
    let mut model = document.model.clone();
    if document.root == Some(Player::Min) {
        write_first_players(&mut model.tree, 0);
    }
    Ok(written_anew(document, &model, None)?.text)
}

/// Writes who moves at a node or, if chance does, at the first nodes below it.
fn write_first_players(tree: &mut Tree, node: u32) {
    let player = tree.node(node).player;
    tree.node_mut(node).written_player = Some(player);
    if player == Player::Chance {
        for child in tree.children(node).collect::<Vec<_>>() {
            write_first_players(tree, child);
        }
    }
}

/// Writes a tree in one of our own notations, which needs neither `--pick` nor `--branching`.
/// Shared nodes stay shared if adjacency lines can hold the tree.
fn written_anew(before: &Document, wanted: &Model, root: Option<Player>) -> Result<Document> {
    let read = |body: String| {
        let text = write::preamble(&before.text, &before.model.tree) + &body;
        Document::read(text, root, &Reading::default())
    };
    if let Some(lines) = adjacency_lines(wanted)
        && let Ok(document) = read(lines)
        && document.model.is_same_as(wanted)
    {
        return Ok(document);
    }

    let document = read(write::plainest(&wanted.tree))?;
    if !document.model.looks_like(wanted) {
        return Err(Error::edit_impossible());
    }
    Ok(document)
}

fn adjacency_lines(model: &Model) -> Option<String> {
    if !model.has_shared_nodes() {
        return None;
    }
    write::adjacency(&model.tree, |node| model.first_copy(node) == node)
}

/// Whether writing the unedited tree anew would change more than white space.
fn would_lose_text(document: &Document) -> bool {
    let without_spaces = |text: &str| text.split_whitespace().collect::<String>();
    let Ok(anew) = written_anew(document, &document.model, document.root) else {
        return true;
    };
    without_spaces(&document.text) != without_spaces(&anew.text)
}
