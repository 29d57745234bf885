//! The rules that a student gave, as the Python package listed them.

use std::rc::Rc;

use super::rulebook::{Key, Move, Rulebook};
use crate::check::findings::judged::Audit;
use crate::check::log::answer::number;
use crate::check::log::run::GivenPosition;
use crate::game::Player;
use crate::value::Value;

/// A key is a place in both lists.
pub(super) struct GivenRules {
    utilities: Vec<Option<Value>>,
    moves: Vec<Option<Rc<[Move]>>>,
}

impl GivenRules {
    pub fn new(positions: &[GivenPosition]) -> Self {
        let mut rules = Self {
            utilities: Vec::new(),
            moves: Vec::new(),
        };
        for GivenPosition { utility, moves } in positions {
            rules.utilities.push(utility.as_deref().and_then(number));
            rules.moves.push(moves.as_deref().map(listed_moves));
        }
        rules
    }
}

fn listed_moves(moves: &[(String, u32)]) -> Rc<[Move]> {
    let moves = moves.iter().map(|(label, to)| Move {
        label: label.as_str().into(),
        to: Key::from(*to),
    });
    moves.collect()
}

impl Rulebook for GivenRules {
    fn positions(&self, audit: &Audit) -> Vec<Option<Key>> {
        let states = (0..audit.calls.len()).map(|index| audit.said(index).state);
        states.map(|state| state.map(Key::from)).collect()
    }

    fn moves(&self, position: Key) -> Option<Rc<[Move]>> {
        self.moves.get(position as usize)?.clone()
    }

    fn lacks_moves(&self, position: Key) -> bool {
        self.moves(position).is_none()
    }

    fn result(&self, position: Key, _: Player) -> Option<Value> {
        *self.utilities.get(position as usize)?
    }
}
