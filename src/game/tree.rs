//! A tree that someone wrote down, as a game.

use std::collections::BTreeMap;
use std::ops::Range;

use super::varied::Varied;
use super::{Board, Game, Player};
use crate::lang::{Notice, brief};
use crate::value::Value;

/// How many letters the alphabet has.
const LETTERS: u32 = 26;

/// A written tree. Read one from any notation with [`str::parse`].
///
/// Its states and moves are node numbers, in preorder as written.
#[derive(Clone, Debug)]
pub struct Tree {
    pub(crate) nodes: Vec<TreeNode>,
    /// The probabilities that were written, by the node that they lead to.
    pub(crate) probabilities: BTreeMap<u32, Value>,
    /// The boards that were written, by their node.
    pub(crate) boards: BTreeMap<u32, WrittenBoard>,
    /// Every name and move, end to end: a string apiece would triple a large tree's memory.
    texts: String,
    /// A child that several parents share is copied under each. For each node, this gives its first
    /// copy under which the turns run alike. The list stops after the last node that is a copy.
    pub(crate) first_copies: Vec<u32>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) reading: Reading,
    /// Whether its text is a program or a diagram, which holds more than a tree can write back.
    pub(crate) is_foreign: bool,
}

/// The options that say how to read a text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reading {
    /// Which of several trees, by name or by number.
    pub pick: Option<String>,
    /// Makes a uniform tree of a flat list.
    pub branching: Option<String>,
    /// The leaf to solve for. It needs no value.
    pub vary: Option<Varied>,
    /// Whether an option that does not apply gives a notice and no error. A page needs that, since
    /// it keeps its options while the text changes.
    pub is_forgiving: bool,
}

/// A range of [`Tree::texts`]; empty where there is no text.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Text {
    start: u32,
    end: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct WrittenBoard {
    /// Its rows, each on a line of its own.
    pub rows: Text,
    pub parent: Option<u32>,
}

#[derive(Clone, Debug)]
pub(crate) struct TreeNode {
    /// The number after this node's last descendant.
    pub end: u32,
    pub name: Text,
    pub move_label: Text,
    /// A leaf's utility, or an inner node's estimate.
    pub value: Option<Value>,
    /// Whether its value is written `?`.
    pub is_unknown: bool,
    pub written_player: Option<Player>,
    pub player: Player,
    /// The byte where the node is written.
    pub offset: u32,
    /// The bytes where its value is written, so that an edit can change only those.
    pub value_span: Range<u32>,
    /// For an unnamed inner node, its place in A, B, … Z, AA, from 1; otherwise 0.
    pub letter: u32,
}

impl Tree {
    /// Only for a builder to fill: a tree without a root is no game.
    pub(crate) fn empty() -> Self {
        Self {
            nodes: Vec::new(),
            probabilities: BTreeMap::new(),
            boards: BTreeMap::new(),
            texts: String::new(),
            first_copies: Vec::new(),
            notices: Vec::new(),
            reading: Reading::default(),
            is_foreign: false,
        }
    }

    /// Keeps one notice of each kind.
    pub(crate) fn note(&mut self, notice: Notice) {
        if self.notices.iter().all(|earlier| !notice.repeats(earlier)) {
            self.notices.push(notice);
        }
    }

    /// Records that the last node so far is a copy of `first`, a child that several parents share.
    pub(crate) fn share(&mut self, node: u32, first: u32) {
        if node != first {
            // The nodes since the last copy are their own first copies.
            let originals = self.first_copies.len() as u32..node;
            self.first_copies.extend(originals);
            self.first_copies.push(first);
        }
    }

    /// Whether the root has children, and they are all leaves.
    pub(crate) fn is_flat(&self) -> bool {
        self.nodes.len() > 1 && self.ids().skip(1).all(|node| self.is_leaf(node))
    }

    pub(crate) fn is_unlabelled(&self, node: u32) -> bool {
        self.given_name(node).is_none()
            && self.given_move(node).is_none()
            && self.node(node).written_player.is_none()
    }

    pub(crate) fn text_bytes(&self) -> usize {
        self.texts.len()
    }

    pub(crate) fn node(&self, node: u32) -> &TreeNode {
        &self.nodes[node as usize]
    }

    pub(crate) fn node_mut(&mut self, node: u32) -> &mut TreeNode {
        &mut self.nodes[node as usize]
    }

    pub(crate) fn ids(&self) -> Range<u32> {
        0..self.nodes.len() as u32
    }

    pub(crate) fn is_leaf(&self, node: u32) -> bool {
        self.node(node).end == node + 1
    }

    /// Whether this is a leaf written `?`, which has no value.
    pub(crate) fn is_unknown(&self, node: u32) -> bool {
        self.node(node).is_unknown && self.is_leaf(node)
    }

    pub(crate) fn has_every_value(&self) -> bool {
        let has_value = |leaf| {
            self.node(leaf).value.is_some()
                || self.is_unknown(leaf)
                || self.given_name(leaf) == Some("?")
        };
        self.leaves().all(has_value)
    }

    pub(crate) fn leaves(&self) -> impl Iterator<Item = u32> {
        self.ids().filter(|&node| self.is_leaf(node))
    }

    pub(crate) fn children(&self, node: u32) -> impl Iterator<Item = u32> {
        children_in_preorder(node, |node| self.node(node).end)
    }

    pub(crate) fn parent(&self, node: u32) -> Option<u32> {
        (0..node)
            .rev()
            .find(|&earlier| self.node(earlier).end > node)
    }

    pub(crate) fn store(&mut self, text: &str) -> Text {
        let start = self.texts.len() as u32;
        self.texts.push_str(text);
        let end = self.texts.len() as u32;
        Text { start, end }
    }

    pub(crate) fn text(&self, text: Text) -> Option<&str> {
        if text.start == text.end {
            return None;
        }
        Some(&self.texts[text.start as usize..text.end as usize])
    }

    pub(crate) fn given_name(&self, node: u32) -> Option<&str> {
        self.text(self.node(node).name)
    }

    pub(crate) fn given_move(&self, node: u32) -> Option<&str> {
        self.text(self.node(node).move_label)
    }

    /// The rows of a node's board, one a line.
    pub(crate) fn given_board(&self, node: u32) -> Option<&str> {
        self.text(self.boards.get(&node)?.rows)
    }

    /// The letter that stands in for an inner node's missing name.
    pub(crate) fn letter(&self, node: u32) -> Option<String> {
        let mut rank = self.node(node).letter;
        if rank == 0 {
            return None;
        }
        let mut letters = String::new();
        while rank > 0 {
            let last = ((rank - 1) % LETTERS) as u8;
            letters.insert(0, char::from(b'A' + last));
            rank = (rank - 1) / LETTERS;
        }
        Some(letters)
    }

    /// What to call a node in an error message.
    pub(crate) fn describe(&self, node: u32) -> String {
        if let Some(given) = self.given_name(node).or_else(|| self.given_move(node)) {
            return brief(given);
        }
        if let Some(letter) = self.letter(node) {
            return letter;
        }
        let Some(parent) = self.parent(node) else {
            return "A".to_owned();
        };
        let up_to_node = self.children(parent).take_while(|&child| child <= node);
        format!("{}.{}", self.describe(parent), up_to_node.count())
    }

    pub(crate) fn span(&self, node: u32) -> Range<usize> {
        let offset = self.node(node).offset as usize;
        offset..offset + 1
    }
}

/// The children of `node` in a tree numbered in preorder, given where each subtree ends.
pub(crate) fn children_in_preorder(
    node: u32,
    end: impl Fn(u32) -> u32,
) -> impl Iterator<Item = u32> {
    let stop = end(node);
    let inside = move |child: u32| (child < stop).then_some(child);
    std::iter::successors(inside(node + 1), move |&child| inside(end(child)))
}

impl Game for Tree {
    type State = u32;
    type Move = u32;

    fn initial_state(&self) -> u32 {
        0
    }

    fn player(&self, &node: &u32) -> Player {
        self.node(node).player
    }

    fn successors(&self, &node: &u32) -> Vec<(u32, u32)> {
        self.children(node).map(|child| (child, child)).collect()
    }

    fn is_terminal(&self, &node: &u32) -> bool {
        self.is_leaf(node)
    }

    fn utility(&self, &node: &u32) -> Value {
        // Only an unknown leaf has no value, and a search refuses to read one.
        self.node(node).value.unwrap_or(Value::ZERO)
    }

    fn estimate(&self, &node: &u32) -> Option<Value> {
        self.node(node).value
    }

    /// The copies of a child that several parents share are one position.
    fn key(&self, &node: &u32) -> Option<u128> {
        let first_copy = self.first_copies.get(node as usize).unwrap_or(&node);
        Some(u128::from(*first_copy))
    }

    fn probability(&self, _: &u32, child: &u32) -> Option<Value> {
        self.probabilities.get(child).copied()
    }

    fn move_label(&self, _: &u32, &child: &u32) -> Option<String> {
        self.given_move(child).map(str::to_owned)
    }

    fn name(&self, &node: &u32) -> Option<String> {
        self.given_name(node).map(str::to_owned)
    }

    fn board(&self, &node: &u32) -> Option<Board> {
        let board = Board::from_rows(self.given_board(node)?);
        let parent = self.boards[&node].parent;
        match parent.and_then(|parent| self.given_board(parent)) {
            Some(before) => Some(board.marking_changes_from(&Board::from_rows(before))),
            None => Some(board),
        }
    }
}
