//! Keeps the author's text, and replaces only the words that an edit has changed.

use std::ops::Range;

use super::document::{Document, Model};
use crate::game::Tree;
use crate::notation::read;
use crate::notation::spelling::value_span;

/// A word may stand more than once in a node's label, as its move and as its name.
const OCCURRENCES_TO_TRY: usize = 2;

/// The parts of a node's label that are written as words.
#[derive(Clone, Copy)]
enum Part {
    Value,
    Name,
    Move,
}

impl Part {
    fn of(self, tree: &Tree, node: u32) -> Option<String> {
        match self {
            Self::Value if tree.is_unknown(node) => Some("?".to_owned()),
            Self::Value => tree.node(node).value.map(|value| value.to_string()),
            Self::Name => tree.given_name(node).map(str::to_owned),
            Self::Move => tree.given_move(node).map(str::to_owned),
        }
    }
}

/// The text as it was written but for a few words, if that reads as the wanted tree.
/// The two trees have the same shape.
pub(super) fn rewrite(before: &Document, wanted: &Model) -> Option<Document> {
    let tree = &before.model.tree;
    let mut draft = Draft {
        text: before.text.clone(),
        tree: tree.clone(),
    };
    for node in tree.ids() {
        for part in [Part::Value, Part::Name, Part::Move] {
            let new = part.of(&wanted.tree, node);
            if new != part.of(tree, node) && new != part.of(&draft.tree, node) {
                draft = draft.with_part(node, part, &new?)?;
            }
        }
    }
    let document = before.reread(draft.text).ok()?;
    document.model.is_same_as(wanted).then_some(document)
}

/// A text on its way. Its tree need not be settled, since its probabilities change one at a time.
struct Draft {
    text: String,
    tree: Tree,
}

impl Draft {
    /// The first text to be tried in which this part of the node reads as `new`.
    fn with_part(&self, node: u32, part: Part, new: &str) -> Option<Self> {
        let texts = match part {
            Part::Value => vec![self.with_value(node, new)?],
            Part::Name | Part::Move => self.with_word(node, &part.of(&self.tree, node)?, new)?,
        };
        texts.into_iter().find_map(|text| {
            let tree = read::again(&text, &self.tree).ok()?;
            let has_same_size = tree.nodes.len() == self.tree.nodes.len();
            // No move leads to the root, so settling takes what is written there for its name.
            let is_read =
                has_same_size && (node == 0 || part.of(&tree, node).as_deref() == Some(new));
            is_read.then_some(Self { text, tree })
        })
    }

    fn replaced(&self, span: Range<usize>, new: &str) -> String {
        let mut text = self.text.clone();
        text.replace_range(span, new);
        text
    }

    fn with_value(&self, node: u32, new: &str) -> Option<String> {
        let span = value_span(&self.tree, node);
        let old = self.text.get(span.clone()).filter(|old| !old.is_empty())?;

        // JSON has no bare 1/3, inf or ?.
        let is_json = old.starts_with('"') || self.text[..span.start].trim_end().ends_with("\":");
        if is_json && (new.contains(['/', '?']) || new.ends_with("inf")) {
            return Some(self.replaced(span, &format!("\"{new}\"")));
        }
        Some(self.replaced(span, new))
    }

    /// The texts with one likely occurrence of a word replaced, and then with all of them, since
    /// adjacency lines write a name wherever they refer to its node.
    fn with_word(&self, node: u32, old: &str, new: &str) -> Option<Vec<String>> {
        let mut texts = Vec::new();
        for start in self.occurrences_near(node, old)? {
            texts.push(self.replaced(start..start + old.len(), new));
        }
        // A foreign text may use the same word for something else, such as another tree.
        if !self.tree.is_foreign {
            let lines = self.text.split_inclusive('\n');
            texts.push(lines.map(|line| renamed(line, old, new)).collect());
        }
        Some(texts)
    }

    /// The bytes where a word of a node may start: its first occurrences from the node on, then its
    /// last one earlier on the node's line.
    fn occurrences_near(&self, node: u32, word: &str) -> Option<Vec<usize>> {
        let (before, after) = self.text.split_at_checked(self.tree.span(node).start)?;
        let mut starts = Vec::new();
        for (at, _) in after.match_indices(word).take(OCCURRENCES_TO_TRY) {
            starts.push(before.len() + at);
        }

        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        if let Some(at) = before[line_start..].rfind(word) {
            starts.push(line_start + at);
        }
        Some(starts)
    }
}

/// A line with each whole `old` before its comment replaced.
fn renamed(line: &str, old: &str, new: &str) -> String {
    let code = line.split('#').next().unwrap_or_default();
    let mut renamed = line.to_owned();
    for (start, _) in code.rmatch_indices(old) {
        let end = start + old.len();
        let is_inside_a_word = code[..start].ends_with(char::is_alphanumeric)
            || code[end..].starts_with(char::is_alphanumeric);
        if !is_inside_a_word {
            renamed.replace_range(start..end, new);
        }
    }
    renamed
}
