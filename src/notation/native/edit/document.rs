//! A text together with the tree that it gives, and what it means for two trees to be the same.

use crate::error::Result;
use crate::game::tree::Reading;
use crate::game::{Player, Tree};
use crate::notation::native::write;
use crate::notation::read;

pub(crate) struct Document {
    pub text: String,
    /// The `--root` option. The tree remembers the other options that it was read by.
    pub root: Option<Player>,
    pub model: Model,
}

/// A settled tree, and which of its nodes are copies of one written node.
#[derive(Clone)]
pub(crate) struct Model {
    pub tree: Tree,
    /// For each node, its first copy. It may stop after the last node that is not its own.
    pub(super) first_copies: Vec<u32>,
}

impl Document {
    pub fn read(text: String, root: Option<Player>, reading: &Reading) -> Result<Self> {
        let tree = read::read_with(&text, root, reading)?;
        // Settling tells apart the copies where different players move, but the text has one node.
        let first_copies = if tree.first_copies.is_empty() {
            Vec::new()
        } else {
            read::again(&text, &tree)?.first_copies
        };
        let model = Model { tree, first_copies };
        Ok(Self { text, root, model })
    }

    /// Reads another text by the same options.
    pub(super) fn reread(&self, text: String) -> Result<Self> {
        Self::read(text, self.root, &self.model.tree.reading)
    }
}

impl Model {
    pub fn first_copy(&self, node: u32) -> u32 {
        let copy = self.first_copies.get(node as usize);
        copy.copied().unwrap_or(node)
    }

    pub fn has_shared_nodes(&self) -> bool {
        self.tree.ids().any(|node| self.first_copy(node) != node)
    }

    /// Whether the two have the same shape, labels and players.
    pub fn looks_like(&self, other: &Self) -> bool {
        let has_same_player = |node| self.tree.node(node).player == other.tree.node(node).player;
        write::plainest(&self.tree) == write::plainest(&other.tree)
            && self.tree.ids().all(has_same_player)
    }

    /// Whether they look alike, and also share the same nodes.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let is_shared_alike = |node| self.first_copy(node) == other.first_copy(node);
        self.looks_like(other) && self.tree.ids().all(is_shared_alike)
    }
}
