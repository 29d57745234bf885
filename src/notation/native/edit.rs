//! Changing a written tree from its drawing. Each edit gives the new text.
//!
//! The edit is first made on a copy of the tree. If replacing one word of the text gives that same
//! tree, the author's text is kept. Otherwise the tree is written out anew.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::label::{is_thousands_group, number_error};
use super::write;
use crate::error::{Error, Result};
use crate::game::Tree;
use crate::notation::builder::{Builder, NodeLabel};
use crate::notation::read;
use crate::notation::spelling::value_span;
use crate::value::Value;

/// A word may stand more than once in a node's label, as its move and as its name.
const OCCURRENCES_TO_TRY: usize = 2;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Edit {
    /// A leaf's value or an inner node's estimate. Empty text removes an estimate.
    Value(String),
    /// The node's name. Empty text removes it.
    Name(String),
    /// The text on the edge that leads to the node. Empty text removes it.
    Move(String),
    AddChild,
    Remove,
    MoveLeft,
    MoveRight,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Edited {
    pub text: String,
    /// The node to select, by its number in the new tree.
    pub selected: u32,
    /// The places of the moves that lead to that node's parent.
    pub parent: Vec<usize>,
    /// Whether the whole tree was written out anew.
    pub is_rewritten: bool,
    /// Whether rewriting dropped comments, or the author's own notation.
    pub lost_text: bool,
}

/// Whether a number such as `2,500` is thousands to some readers, and a decimal to others.
pub(crate) fn may_be_thousands(number: &str) -> bool {
    let is_sign = |c: char| !c.is_alphanumeric() && c != ',';
    let unsigned = number.trim().trim_start_matches(is_sign);
    let Some((thousands, group)) = unsigned.split_once(',') else {
        return false;
    };
    matches!(thousands.parse::<u32>(), Ok(1..1000)) && is_thousands_group(group)
}

/// Applies an edit to the node `target` of a tree that was read from `text`.
pub(crate) fn change(text: &str, tree: &Tree, target: u32, edit: &Edit) -> Result<Edited> {
    let removes_root = target == 0 && matches!(edit, Edit::Remove);
    if removes_root || !tree.ids().contains(&target) {
        return Err(Error::edit_impossible());
    }

    let mut editor = Editor {
        tree,
        target,
        edit,
        builder: Builder::default(),
        selected: 0,
    };
    editor.copy(0, NodeLabel::of(tree, 0))?;
    let selected = editor.selected;
    let edited = editor.builder.finish();

    let rewriter = Rewriter {
        text,
        tree,
        edited: &edited,
        target,
    };
    let in_place = rewriter.in_place(edit);
    let is_rewritten = in_place.is_none();
    Ok(Edited {
        text: in_place.unwrap_or_else(|| rewriter.written_anew(&edited)),
        selected,
        parent: places_to(&edited, edited.parent(selected).unwrap_or(0)),
        is_rewritten,
        lost_text: is_rewritten && rewriter.would_lose_text(),
    })
}

/// The places of the moves that lead from the root to a node.
fn places_to(tree: &Tree, node: u32) -> Vec<usize> {
    let Some(parent) = tree.parent(node) else {
        return Vec::new();
    };
    let mut places = places_to(tree, parent);
    places.push(
        tree.children(parent)
            .take_while(|&child| child != node)
            .count(),
    );
    places
}

/// Copies a tree, and makes one edit on the way.
struct Editor<'a> {
    tree: &'a Tree,
    target: u32,
    edit: &'a Edit,
    builder: Builder,
    /// The node of the copy to select afterwards.
    selected: u32,
}

impl<'a> Editor<'a> {
    /// Copies a node, under this label, and all its descendants.
    fn copy(&mut self, node: u32, mut label: NodeLabel<'a>) -> Result<()> {
        let mut added_leaf = None;
        if node == self.target {
            self.edit_label(&mut label)?;
            if matches!(self.edit, Edit::AddChild) {
                added_leaf = Some(self.new_leaf(&mut label));
            }
        }

        let children = self.edited_children(node);
        let has_lost_child = children.len() < self.tree.children(node).count();
        if has_lost_child && children.is_empty() {
            // The node has become a leaf, so it needs a value.
            let childs_value = self.tree.node(self.target).value;
            label.value = Some(label.value.or(childs_value).unwrap_or(Value::ZERO));
        }

        let copy = self.builder.open_labelled(0, &label)?;
        if node == self.target || has_lost_child {
            self.selected = copy;
        }
        for child in children {
            let mut child_label = NodeLabel::of(self.tree, child);
            // Outcomes become equally likely when their number changes.
            if has_lost_child || added_leaf.is_some() {
                remove_probability(&mut child_label);
            }
            self.copy(child, child_label)?;
        }
        if let Some(leaf) = added_leaf {
            self.selected = self.builder.open_labelled(0, &leaf)?;
            self.builder.close();
        }
        self.builder.close();
        Ok(())
    }

    /// Changes the target's name, move or value, if that is what the edit asks.
    fn edit_label(&self, label: &mut NodeLabel<'a>) -> Result<()> {
        match self.edit {
            Edit::Name(text) => label.name = Some(text.trim().into()),
            Edit::Move(text) => {
                label.move_label = Some(text.trim().into());
                // On a chance node's edge, a number is the probability.
                if label.probability.is_some()
                    && let Ok(probability) = Value::parse_probability(text)
                {
                    label.probability = Some(probability);
                }
            }
            Edit::Value(text) => self.edit_value(label, text)?,
            Edit::AddChild | Edit::Remove | Edit::MoveLeft | Edit::MoveRight => {}
        }
        Ok(())
    }

    fn edit_value(&self, label: &mut NodeLabel, text: &str) -> Result<()> {
        if may_be_thousands(text) {
            return Err(Error::comma_reads_two_ways(text.trim()));
        }
        label.is_unknown = text.trim() == "?";
        let removes_estimate = text.trim().is_empty() && !self.tree.is_leaf(self.target);
        label.value = if label.is_unknown || removes_estimate {
            None
        } else {
            Some(Value::parse(text).map_err(|error| number_error(error, text))?)
        };
        Ok(())
    }

    /// The child to add under the target. A leaf hands it its own value, so that the result of the
    /// search stays the same.
    fn new_leaf(&self, parent: &mut NodeLabel) -> NodeLabel<'a> {
        if parent.is_unknown {
            parent.is_unknown = false;
            NodeLabel {
                is_unknown: true,
                ..NodeLabel::default()
            }
        } else if self.tree.is_leaf(self.target) {
            NodeLabel::leaf(parent.value.take().unwrap_or(Value::ZERO))
        } else {
            NodeLabel::leaf(Value::ZERO)
        }
    }

    /// A node's children, after the target has been removed or moved if it is one of them.
    fn edited_children(&self, node: u32) -> Vec<u32> {
        let mut children: Vec<u32> = self.tree.children(node).collect();
        let Some(place) = children.iter().position(|&child| child == self.target) else {
            return children;
        };
        let last_place = children.len() - 1;
        match self.edit {
            Edit::Remove => {
                children.remove(place);
            }
            Edit::MoveLeft => children.swap(place, place.saturating_sub(1)),
            Edit::MoveRight => children.swap(place, last_place.min(place + 1)),
            Edit::Value(_) | Edit::Name(_) | Edit::Move(_) | Edit::AddChild => {}
        }
        children
    }
}

/// Removes a label's probability, and its move too if the probability was written there.
fn remove_probability(label: &mut NodeLabel) {
    if label.probability.is_none() {
        return;
    }
    label.probability = None;
    if let Some(played) = &label.move_label
        && Value::parse_probability(played).is_ok()
    {
        label.move_label = None;
    }
}

/// Finds a text for the edited tree.
struct Rewriter<'a> {
    text: &'a str,
    /// The tree that `text` gives.
    tree: &'a Tree,
    edited: &'a Tree,
    target: u32,
}

impl Rewriter<'_> {
    /// The text as it was written but for one word, if that reads as intended.
    fn in_place(&self, edit: &Edit) -> Option<String> {
        match edit {
            Edit::Value(_) => self.with_value_replaced(),
            Edit::Name(new) => self.with_word_replaced(self.tree.given_name(self.target)?, new),
            Edit::Move(new) => self.with_word_replaced(self.tree.given_move(self.target)?, new),
            Edit::AddChild | Edit::Remove | Edit::MoveLeft | Edit::MoveRight => None,
        }
    }

    fn written_anew(&self, tree: &Tree) -> String {
        write::preamble(self.text, self.tree) + &write::plainest(tree)
    }

    /// Whether writing the unedited tree anew would change more than white space.
    fn would_lose_text(&self) -> bool {
        let without_spaces = |text: &str| text.split_whitespace().collect::<String>();
        without_spaces(self.text) != without_spaces(&self.written_anew(self.tree))
    }

    fn replaced(&self, span: Range<usize>, new: &str) -> String {
        let mut text = self.text.to_owned();
        text.replace_range(span, new);
        text
    }

    fn with_word_replaced(&self, old: &str, new: &str) -> Option<String> {
        let wanted = write::plainest(self.edited);
        for start in self.occurrences_near_target(old)? {
            let text = self.replaced(start..start + old.len(), new.trim());
            if read::again(&text, self.tree).is_ok_and(|tree| write::plainest(&tree) == wanted) {
                return Some(text);
            }
        }
        None
    }

    /// The bytes where a word of the target may start: its first occurrences from the node on,
    /// then its last one earlier on the node's line.
    fn occurrences_near_target(&self, word: &str) -> Option<Vec<usize>> {
        let (before, after) = self
            .text
            .split_at_checked(self.tree.span(self.target).start)?;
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

    fn with_value_replaced(&self) -> Option<String> {
        let value = self.edited.node(self.target).value?;
        let span = value_span(self.edited, self.target);
        let old = self.text.get(span.clone()).filter(|old| !old.is_empty())?;

        // JSON has no bare 1/3 or inf.
        let mut spelling = value.to_string();
        let is_json = old.starts_with('"') || self.text[..span.start].trim_end().ends_with("\":");
        if is_json && (spelling.contains('/') || spelling.ends_with("inf")) {
            spelling = format!("\"{spelling}\"");
        }

        let text = self.replaced(span, &spelling);
        let reread = read::again(&text, self.tree).ok()?;
        let reads_as_intended = reread.nodes.len() == self.edited.nodes.len()
            && reread.node(self.target).value == Some(value);
        reads_as_intended.then_some(text)
    }
}
