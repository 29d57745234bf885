//! The page's edits on the drawing, which read the text just as the drawing did.

use serde::Serialize;

use crate::engine::source::Written;
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::notation::native::edit::{self, Document, Edit, SideEffect};
use crate::picture::playback::WrittenLabel;
use crate::scene::playback::written_label;
use crate::search::{Algorithm, SearchOptions};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Edited {
    text: String,
    /// The settings to read the new text by. A text that was written anew needs neither.
    branching: Option<String>,
    pick: Option<String>,
    selected: Selected,
    /// The places of the moves that lead to the selected node's parent.
    parent_path: Vec<usize>,
    side_effects: Vec<SideEffect>,
}

/// The node to select, as a drawing would describe it. It may lie below the drawn levels.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Selected {
    id: u32,
    parent: Option<u32>,
    name: String,
    is_leaf: bool,
    written: WrittenLabel,
}

fn read(written: &Written) -> Result<Document> {
    Document::read(written.text.clone(), written.root, &written.reading)
}

pub(super) fn change(
    written: &Written,
    options: SearchOptions,
    node: u32,
    change: &Edit,
) -> Result<Edited> {
    if options.algorithm == Algorithm::MaxN {
        // The drawing has a leaf where the text has a list, so their nodes' numbers differ.
        return Err(Error::edit_impossible());
    }
    let edited = edit::change(&read(written)?, node, change, options.uses_estimates())?;
    let tree = &edited.document.model.tree;
    let id = edited.selected;
    let parent = tree.parent(id);
    Ok(Edited {
        text: edited.document.text.clone(),
        branching: tree.reading.branching.clone(),
        pick: tree.reading.pick.clone(),
        selected: Selected {
            id,
            parent,
            name: tree.describe(id),
            is_leaf: tree.is_leaf(id),
            written: written_label(tree, id, parent),
        },
        parent_path: places_to(tree, parent.unwrap_or(0)),
        side_effects: edited.side_effects,
    })
}

/// The text to download, which gives the drawn tree without any option.
pub(super) fn standalone_text(written: &Written) -> Result<String> {
    edit::standalone(&read(written)?)
}

/// The places of the moves that lead from the root to a node.
fn places_to(tree: &Tree, node: u32) -> Vec<usize> {
    let Some(parent) = tree.parent(node) else {
        return Vec::new();
    };
    let mut places = places_to(tree, parent);
    let elder_siblings = tree.children(parent).take_while(|&child| child != node);
    places.push(elder_siblings.count());
    places
}
