//! What every reader gives for each tree that it finds.

use std::ops::Range;

use crate::error::Result;
use crate::game::Tree;
use crate::notation::ledger::Ledger;

const WORDS_FOR_A_TREE: &[&str] = &["tree", "arbre", "root", "racine"];

/// One tree of a text that may hold several, and much else.
pub(crate) struct Found {
    /// The name of its variable or of its graph. It is empty if there is none.
    pub name: String,
    /// The bytes that it is read from. There is always at least one span.
    pub spans: Vec<Range<usize>>,
    /// The tree may be broken, which matters only if it is chosen.
    pub tree: Result<Tree>,
    /// The text holds more than trees, so the user is told which lines were read.
    pub is_excerpt: bool,
    /// How many leaves it has. For a broken tree, the numbers in its text stand for them.
    pub leaves: usize,
    /// It starts like a tree, and a typo keeps it from being read.
    pub is_mistyped: bool,
    /// What may bear on it, but was not understood.
    pub ledger: Ledger,
}

impl Found {
    pub fn new(name: &str, span: Range<usize>, tree: Result<Tree>) -> Self {
        Self {
            name: name.to_owned(),
            spans: vec![span],
            leaves: tree.as_ref().map_or(0, |tree| tree.leaves().count()),
            tree,
            is_excerpt: false,
            is_mistyped: false,
            ledger: Ledger::default(),
        }
    }

    /// A tree that takes up all of a text.
    pub fn in_whole_text(text: &str, tree: Result<Tree>) -> Self {
        Self::new("", 0..text.trim_end().len(), tree)
    }

    /// The byte where its own statement or diagram starts.
    pub fn start(&self) -> usize {
        self.spans[0].start
    }

    /// Whether it was read without an error, and has a value on every leaf.
    pub fn is_complete(&self) -> bool {
        self.tree.as_ref().is_ok_and(Tree::has_every_value)
    }

    pub fn is_called_a_tree(&self) -> bool {
        treeness(&self.name) > Treeness::None
    }
}

/// How plainly a name says that it is the tree's.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Treeness {
    None,
    /// As `left_tree` does.
    Partly,
    Wholly,
}

pub(super) fn treeness(name: &str) -> Treeness {
    if WORDS_FOR_A_TREE.contains(&name.to_lowercase().as_str()) {
        Treeness::Wholly
    } else if name_contains(name, WORDS_FOR_A_TREE) {
        Treeness::Partly
    } else {
        Treeness::None
    }
}

/// Whether a name, in any case, contains one of these lower-case words.
pub(super) fn name_contains(name: &str, words: &[&str]) -> bool {
    let name = name.to_lowercase();
    words.iter().any(|word| name.contains(word))
}
