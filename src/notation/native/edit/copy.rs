//! Copies a tree, and makes one edit on the way.
//!
//! A node that several parents share is one node drawn several times, so all its copies change.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::chances;
use super::document::{Document, Model};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::notation::builder::{Builder, NodeLabel};
use crate::notation::native::label::{is_thousands_group, number_error};
use crate::notation::settle::settle;
use crate::value::Value;

#[derive(Clone, Debug, Deserialize)]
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

impl Edit {
    /// Whether it leaves the tree's shape as it is.
    pub(super) fn changes_words(&self) -> bool {
        matches!(self, Self::Value(_) | Self::Name(_) | Self::Move(_))
    }

    /// Whether it changes the list of the parent's moves, and not the node itself.
    fn is_on_parent(&self) -> bool {
        !matches!(self, Self::Value(_) | Self::Name(_) | Self::AddChild)
    }
}

/// The tree that an edit asks for.
pub(super) struct Change {
    pub model: Model,
    /// The node to select, by its number in the new tree.
    pub selected: u32,
    /// Whether the change was made on several copies of a node.
    pub is_shared: bool,
    pub has_rescaled: bool,
    pub has_equalised: bool,
}

/// A node to copy, under the label that it is to have.
struct Child<'a> {
    /// It is `None` for the leaf that is being added.
    node: Option<u32>,
    label: NodeLabel<'a>,
}

struct Copier<'a> {
    before: &'a Model,
    target: u32,
    edit: &'a Edit,
    keeps_estimates: bool,
    /// The node whose label or list of moves changes: the target, or its parent.
    changed: u32,
    builder: Builder,
    /// The first new copy of each node, by its first old copy. The added leaf has no old one.
    new_numbers: BTreeMap<Option<u32>, u32>,
    first_copies: Vec<u32>,
    selected: u32,
    copies_changed: usize,
    has_rescaled: bool,
    has_equalised: bool,
}

impl Change {
    pub fn make(
        before: &Document,
        target: u32,
        edit: &Edit,
        keeps_estimates: bool,
    ) -> Result<Self> {
        let tree = &before.model.tree;
        if !tree.ids().contains(&target) {
            return Err(Error::edit_impossible());
        }
        let changed = if edit.is_on_parent() {
            tree.parent(target).ok_or_else(Error::edit_impossible)?
        } else {
            target
        };

        let mut copier = Copier {
            before: &before.model,
            target,
            edit,
            keeps_estimates,
            changed,
            builder: Builder::default(),
            new_numbers: BTreeMap::new(),
            first_copies: Vec::new(),
            selected: 0,
            copies_changed: 0,
            has_rescaled: false,
            has_equalised: false,
        };
        copier.copy(copier.unchanged(0))?;
        Ok(Self {
            model: Model {
                tree: settle(copier.builder.finish(), before.root)?,
                first_copies: copier.first_copies,
            },
            selected: copier.selected,
            is_shared: copier.copies_changed > 1,
            has_rescaled: copier.has_rescaled,
            has_equalised: copier.has_equalised,
        })
    }
}

impl<'a> Copier<'a> {
    fn unchanged(&self, node: u32) -> Child<'a> {
        Child {
            node: Some(node),
            label: NodeLabel::of(&self.before.tree, node),
        }
    }

    /// Copies a node and all its descendants.
    fn copy(&mut self, Child { node, mut label }: Child<'a>) -> Result<()> {
        let before = self.before;
        let old_children = node.into_iter().flat_map(|node| before.tree.children(node));
        let mut children: Vec<Child> = old_children.map(|child| self.unchanged(child)).collect();

        let written_node = node.map(|node| before.first_copy(node));
        if written_node == Some(before.first_copy(self.changed)) {
            self.copies_changed += 1;
            self.apply_edit(&mut label, &mut children)?;
        }

        let copy = self.builder.open_labelled(0, &label)?;
        let first_copy = *self.new_numbers.entry(written_node).or_insert(copy);
        self.first_copies.push(first_copy);
        // A removed target is never copied, so its parent stays selected.
        if node == Some(self.changed) || node == Some(self.target) {
            self.selected = copy;
        }

        for child in children {
            if child.node.is_none() && node == Some(self.target) {
                self.selected = self.first_copies.len() as u32;
            }
            self.copy(child)?;
        }
        self.builder.close();
        Ok(())
    }

    /// Makes the edit on one copy of the changed node.
    fn apply_edit(
        &mut self,
        label: &mut NodeLabel<'a>,
        children: &mut Vec<Child<'a>>,
    ) -> Result<()> {
        let tree = &self.before.tree;
        let siblings = tree.children(self.changed);
        let place = siblings.take_while(|&child| child != self.target).count();
        match self.edit {
            Edit::Name(text) => label.name = Some(text.trim().into()),
            Edit::Value(text) => set_value(label, text, children.is_empty())?,
            Edit::Move(text) => self.set_move(children, place, text.trim())?,
            Edit::MoveLeft => children.swap(place, place.saturating_sub(1)),
            Edit::MoveRight if place + 1 < children.len() => children.swap(place, place + 1),
            Edit::MoveRight => {}
            Edit::AddChild => {
                let leaf = self.new_leaf(label, children.is_empty());
                children.push(leaf);
                self.equalise(children);
            }
            Edit::Remove => {
                let removed = children.remove(place);
                if children.is_empty() {
                    // The node has become a leaf, so it needs a value.
                    label.value = label.value.or(removed.label.value).or(Some(Value::ZERO));
                }
                self.equalise(children);
            }
        }
        Ok(())
    }

    /// On a chance node's edge, a number is the probability.
    fn set_move(&mut self, children: &mut [Child<'a>], place: usize, text: &'a str) -> Result<()> {
        let is_chance = self.before.tree.node(self.changed).player == Player::Chance;
        if is_chance && chances::starts_like_a_number(text) {
            let labels = children.iter_mut().map(|child| &mut child.label);
            self.has_rescaled = chances::set(labels.collect(), place, text)?;
        } else {
            children[place].label.move_label = Some(text.into());
        }
        Ok(())
    }

    /// Outcomes become equally likely when their number changes.
    fn equalise(&mut self, children: &mut [Child]) {
        for child in children {
            self.has_equalised |= chances::remove(&mut child.label);
        }
    }

    /// The child to add. A leaf hands it its own value, so that the search gives the same result.
    fn new_leaf(&self, parent: &mut NodeLabel, is_parent_a_leaf: bool) -> Child<'a> {
        let mut label = NodeLabel::leaf(Value::ZERO);
        if is_parent_a_leaf {
            label.take_value(parent);
            parent.is_unknown = false;
            if !self.keeps_estimates {
                parent.value = None;
            }
        }
        Child { node: None, label }
    }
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

fn set_value(label: &mut NodeLabel, text: &str, is_leaf: bool) -> Result<()> {
    if may_be_thousands(text) {
        return Err(Error::comma_reads_two_ways(text.trim()));
    }
    let is_unknown = text.trim() == "?";
    let removes_estimate = text.trim().is_empty() && !is_leaf;
    label.is_unknown = is_unknown && is_leaf;
    label.value = if is_unknown || removes_estimate {
        None
    } else {
        Some(Value::parse(text).map_err(|error| number_error(error, text))?)
    };
    Ok(())
}
