//! What a literal says of one node, whatever its form.

use std::borrow::Cow;

use super::value::Literal;
use crate::game::tree::Notice;
use crate::notation::builder::NodeLabel;
use crate::notation::native::label::player_named;

#[derive(Default)]
pub(super) struct Parts<'s, 'a> {
    pub label: NodeLabel<'a>,
    pub children: Vec<Child<'s, 'a>>,
    /// What a table's other nodes call it, and what it calls its parent.
    pub id: Option<&'s Literal<'a>>,
    pub parent: Option<&'s Literal<'a>>,
    /// The literal is only a move or an outcome, and this is the node that it leads to.
    pub target: Option<&'s Literal<'a>>,
    /// Reported once the node has a name to be called by.
    pub unknown_member: Option<&'s Literal<'a>>,
    pub notice: Option<Notice>,
}

#[derive(Clone, Copy)]
pub(super) struct Child<'s, 'a> {
    pub literal: &'s Literal<'a>,
    pub key: KeyUse,
}

/// What the key that a child stands under says of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum KeyUse {
    Nothing,
    Move,
    /// Its player or its name; its move, if it has a name of its own.
    Name,
}

impl<'s, 'a> Parts<'s, 'a> {
    pub fn of(label: NodeLabel<'a>) -> Self {
        Self {
            label,
            ..Self::default()
        }
    }

    pub fn adopt(&mut self, items: impl IntoIterator<Item = &'s Literal<'a>>, key: KeyUse) {
        self.children
            .extend(items.into_iter().map(|literal| Child { literal, key }));
    }
}

impl<'a> Child<'_, 'a> {
    pub fn key(&self) -> Option<Cow<'a, str>> {
        (self.key != KeyUse::Nothing && !self.literal.key.is_empty())
            .then(|| self.literal.key_content())
    }

    pub fn apply_key(&self, label: &mut NodeLabel<'a>) {
        let Some(key) = self.key() else { return };
        let player = player_named(&key);
        if self.key == KeyUse::Name && player.is_some() && label.player.is_none() {
            label.player = player;
        } else if self.key == KeyUse::Name && label.name.is_none() {
            label.name = Some(key);
        } else if label.move_label.is_none() && label.name.as_ref() != Some(&key) {
            label.move_label = Some(key);
        }
    }
}
