//! What a literal says of one node, whatever its form.

use std::borrow::Cow;

use super::literal::Literal;
use crate::lang::Notice;
use crate::notation::builder::NodeLabel;
use crate::notation::native::label::player_named;

/// `'a` is the life of the text, and `'s` that of the scope which holds its literals.
#[derive(Default)]
pub(super) struct Parts<'s, 'a> {
    pub label: NodeLabel<'a>,
    pub children: Vec<Child<'s, 'a>>,
    /// What a table's other rows call it.
    pub id: Option<&'s Literal<'a>>,
    /// The row that it names as its parent.
    pub parent: Option<&'s Literal<'a>>,
    /// The literal is only a move or an outcome, and this is the node that it leads to.
    pub target: Option<&'s Literal<'a>>,
    /// The first member whose key means nothing. It is reported once the node has a name.
    pub unknown_member: Option<&'s Literal<'a>>,
    pub notice: Option<Notice>,
}

#[derive(Clone, Copy)]
pub(super) struct Child<'s, 'a> {
    pub literal: &'s Literal<'a>,
    pub key_use: KeyUse,
}

/// What the key that a child stands under says of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum KeyUse {
    Nothing,
    Move,
    /// The key is its player or its name. If it has a name of its own, the key is its move.
    Name,
}

impl<'s, 'a> Parts<'s, 'a> {
    pub fn of(label: NodeLabel<'a>) -> Self {
        Self {
            label,
            ..Self::default()
        }
    }

    pub fn is_leaf(&self) -> bool {
        self.children.is_empty() && self.target.is_none()
    }

    /// Adds these literals to the node's children.
    pub fn adopt(&mut self, items: impl IntoIterator<Item = &'s Literal<'a>>, key_use: KeyUse) {
        let children = items.into_iter().map(|literal| Child { literal, key_use });
        self.children.extend(children);
    }
}

impl<'s, 'a> Child<'s, 'a> {
    /// A child whose key, if it has one, says nothing of it.
    pub fn plain(literal: &'s Literal<'a>) -> Self {
        Self {
            literal,
            key_use: KeyUse::Nothing,
        }
    }

    /// Its key, if that says something of it.
    pub fn key(&self) -> Option<Cow<'a, str>> {
        if self.key_use == KeyUse::Nothing || !self.literal.has_key() {
            return None;
        }
        Some(self.literal.key_content())
    }

    /// Adds what its key says to its label.
    pub fn apply_key(&self, label: &mut NodeLabel<'a>) {
        let Some(key) = self.key() else { return };
        let player = player_named(&key);
        let is_named_by_key = self.key_use == KeyUse::Name;
        if is_named_by_key && player.is_some() && label.player.is_none() {
            label.player = player;
        } else if is_named_by_key && label.name.is_none() {
            label.name = Some(key);
        } else if label.move_label.is_none() && label.name.as_ref() != Some(&key) {
            label.move_label = Some(key);
        }
    }
}
