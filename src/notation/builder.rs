//! Assembling a tree in preorder, within the limits.

use std::borrow::Cow;
use std::ops::Range;

use crate::error::{Error, Result};
use crate::game::tree::{Text, TreeNode, WrittenBoard};
use crate::game::{Player, Tree};
use crate::limits;
use crate::value::Value;

/// A shared node's texts are stored again with each copy, so a tree's texts may outgrow its input.
const MOST_TEXT_BYTES: usize = 4 * limits::INPUT_BYTES;

/// What was written about one node.
#[derive(Clone, Default)]
pub(crate) struct NodeLabel<'a> {
    pub move_label: Option<Cow<'a, str>>,
    pub name: Option<Cow<'a, str>>,
    pub player: Option<Player>,
    pub value: Option<Value>,
    /// Its value is written `?`.
    pub is_unknown: bool,
    /// The bytes where its value is written.
    pub value_span: Range<u32>,
    pub probability: Option<Value>,
    /// Rows of characters, one a line.
    pub board: Option<Cow<'a, str>>,
}

impl<'a> NodeLabel<'a> {
    pub(super) const NOTHING: Self = Self {
        move_label: None,
        name: None,
        player: None,
        value: None,
        is_unknown: false,
        value_span: 0..0,
        probability: None,
        board: None,
    };

    pub fn leaf(value: Value) -> Self {
        Self {
            value: Some(value),
            ..Self::default()
        }
    }

    /// What was written about a node of an existing tree.
    pub fn of(tree: &'a Tree, node: u32) -> Self {
        Self {
            move_label: tree.given_move(node).map(Cow::from),
            name: tree.given_name(node).map(Cow::from),
            player: tree.node(node).written_player,
            value: tree.node(node).value,
            is_unknown: tree.is_unknown(node),
            board: tree.given_board(node).map(Cow::from),
            value_span: tree.node(node).value_span.clone(),
            probability: tree.probabilities.get(&node).copied(),
        }
    }

    /// Copies the value of another label, with the span where it is written.
    pub(super) fn take_value(&mut self, leaf: &NodeLabel) {
        self.value = leaf.value;
        self.is_unknown = leaf.is_unknown;
        self.value_span = leaf.value_span.clone();
    }

    /// The move and the probability as one text, which a chance node takes apart again.
    pub(super) fn move_with_probability(&self) -> Option<String> {
        match (&self.move_label, self.probability) {
            (Some(played), Some(probability)) => Some(format!("{played} ({probability})")),
            (Some(played), None) => Some(played.to_string()),
            (None, Some(probability)) => Some(probability.to_string()),
            (None, None) => None,
        }
    }

    /// Whether a value is written, if only as `?`.
    pub fn has_value(&self) -> bool {
        self.value.is_some() || self.is_unknown
    }
}

/// Makes a tree node by node: open a node, add its children, and close it.
pub(crate) struct Builder {
    pub tree: Tree,
    /// The nodes that are not closed yet, from the root down.
    open: Vec<u32>,
}

impl Default for Builder {
    fn default() -> Self {
        Self {
            tree: Tree::empty(),
            open: Vec::new(),
        }
    }
}

impl Builder {
    /// A builder for a tree that replaces `old`. It keeps what is known about how `old` was read.
    pub fn in_place_of(old: &Tree) -> Self {
        let mut builder = Self::default();
        builder.tree.notices = old.notices.clone();
        builder.tree.is_foreign = old.is_foreign;
        builder
    }

    /// Starts a child of the node that is open. `offset` is the byte where it is written.
    pub fn open(&mut self, offset: usize) -> Result<u32> {
        let node = self.tree.nodes.len() as u32;
        if self.open.len() > limits::LEVELS as usize {
            return Err(Error::tree_too_deep(limits::LEVELS).at(offset..offset + 1));
        }
        if node >= limits::TREE_NODES || self.tree.text_bytes() > MOST_TEXT_BYTES {
            return Err(Error::tree_too_large(limits::TREE_NODES).at(offset..offset + 1));
        }

        self.tree.nodes.push(TreeNode {
            end: node + 1,
            name: Text::default(),
            move_label: Text::default(),
            value: None,
            is_unknown: false,
            written_player: None,
            player: Player::Max,
            offset: offset as u32,
            value_span: 0..0,
            letter: 0,
        });
        self.open.push(node);
        Ok(node)
    }

    /// Adds to what is known of a node.
    pub fn label(&mut self, node: u32, label: &NodeLabel) {
        if let Some(name) = &label.name {
            self.tree.node_mut(node).name = self.tree.store(name);
        }
        if let Some(move_label) = &label.move_label {
            self.tree.node_mut(node).move_label = self.tree.store(move_label);
        }
        if let Some(probability) = label.probability {
            self.tree.probabilities.insert(node, probability);
        }
        if let Some(rows) = &label.board {
            let parent = self.open.iter().copied().rfind(|&ancestor| ancestor < node);
            let rows = self.tree.store(rows);
            self.tree.boards.insert(node, WrittenBoard { rows, parent });
        }

        let node = self.tree.node_mut(node);
        if label.has_value() {
            node.is_unknown = label.value.is_none();
            node.value = label.value;
            node.value_span = label.value_span.clone();
        }
        node.written_player = label.player.or(node.written_player);
    }

    pub fn open_labelled(&mut self, offset: usize, label: &NodeLabel) -> Result<u32> {
        let node = self.open(offset)?;
        self.label(node, label);
        Ok(node)
    }

    pub fn leaf(&mut self, offset: usize, label: &NodeLabel) -> Result<()> {
        self.open_labelled(offset, label)?;
        self.close();
        Ok(())
    }

    pub fn close(&mut self) {
        if let Some(node) = self.open.pop() {
            self.tree.node_mut(node).end = self.tree.nodes.len() as u32;
        }
    }

    /// Gives up on the tree, and says what to call this node in an error.
    pub(super) fn describe(&mut self, node: u32) -> String {
        std::mem::take(self).finish().describe(node)
    }

    /// Closes every node. The tree still has to be settled.
    pub fn finish(mut self) -> Tree {
        while !self.open.is_empty() {
            self.close();
        }
        self.tree
    }
}
