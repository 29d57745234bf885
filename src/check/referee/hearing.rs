//! One search, set against the rules.

use std::collections::HashMap;

use super::rulebook::{Key, Rulebook};
use crate::check::findings::finding::Kind;
use crate::check::findings::judged::Audit;
use crate::game::Player;
use crate::value::Value;

/// When a position was first met. Calls of earlier searches count as call 0.
#[derive(Clone, Copy)]
pub(super) struct Met {
    pub called_at: usize,
    /// The first call that searched its moves.
    pub searched_at: Option<usize>,
}

pub(super) type History = HashMap<Key, Met>;

pub(super) struct Hearing<'a> {
    pub audit: &'a mut Audit,
    pub book: &'a dyn Rulebook,
    /// Whether the rules were given. Otherwise they are assumed, and prove nothing.
    pub is_given: bool,
    pub positions: Vec<Option<Key>>,
    pub history: History,
}

impl Hearing<'_> {
    pub fn add(&mut self, call: usize, kind: Kind) {
        self.audit.add(call, kind, self.is_given);
    }

    /// What a call's position is worth to MAX, if the game is over there.
    pub fn result(&self, index: usize) -> Option<Value> {
        let mover = self.audit.calls[index].player;
        self.book.result(self.positions[index]?, mover)
    }

    /// Whether this position, or an image of it, passes the test.
    pub fn has_met(&self, position: Key, test: impl Fn(&Met) -> bool) -> bool {
        let passes = |key: &Key| self.history.get(key).is_some_and(&test);
        passes(&position) || self.book.images(position).iter().any(passes)
    }

    /// Whether `mover` wins by playing to this position.
    pub fn is_won_by(&self, mover: Player, position: Key) -> bool {
        let result = self.book.result(position, mover.opponent());
        result.is_some_and(|result| mover.signed(result) > Value::ZERO)
    }

    pub fn can_win_at_once(&self, mover: Player, position: Key) -> bool {
        let moves = self.book.moves(position).unwrap_or_default();
        moves.iter().any(|next| self.is_won_by(mover, next.to))
    }
}

pub(super) fn add_to_history(history: &mut History, audit: &Audit, positions: &[Option<Key>]) {
    for (index, position) in positions.iter().enumerate() {
        let Some(position) = *position else { continue };
        let met = history.entry(position).or_insert(Met {
            called_at: index,
            searched_at: None,
        });
        if !audit.is_leaf(index) {
            met.searched_at.get_or_insert(index);
        }
    }
}
