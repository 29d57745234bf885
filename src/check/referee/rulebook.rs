//! What the referee asks of a game.

use std::rc::Rc;

use crate::check::findings::finding::Misstep;
use crate::check::findings::judged::Audit;
use crate::game::Player;
use crate::lang::Lang;
use crate::value::Value;

/// A position, in a form that only its rulebook reads.
pub(super) type Key = u128;

pub(super) struct Move {
    pub label: Rc<str>,
    pub to: Key,
}

pub(super) trait Rulebook {
    /// Each call's position, where it is known.
    fn positions(&self, audit: &Audit) -> Vec<Option<Key>>;

    /// The legal moves, if they are known. They are listed even where the game is over.
    fn moves(&self, position: Key) -> Option<Rc<[Move]>>;

    /// Whether a position lies past those whose moves were listed.
    fn lacks_moves(&self, _position: Key) -> bool {
        false
    }

    /// What a finished game is worth to MAX, if `mover` would be next.
    fn result(&self, position: Key, mover: Player) -> Option<Value>;

    /// What went wrong on the way to a position that no legal move leads to.
    fn misstep(&self, _from: Key, _to: Key) -> Misstep {
        Misstep::Illegal
    }

    /// Whether the side to move is the one that must have moved last.
    fn is_out_of_turn(&self, _position: Key) -> bool {
        false
    }

    /// The same position with the other side to move, if the rulebook tells those apart.
    fn passed(&self, position: Key) -> Key {
        position
    }

    /// Whether the game has barely begun, so that a program may well play from memory.
    fn is_opening(&self, _position: Key) -> bool {
        false
    }

    /// The positions that are this one, turned or mirrored. It is among them.
    fn images(&self, position: Key) -> Vec<Key> {
        vec![position]
    }

    /// Whether a search to the end of the game is quick.
    fn is_small(&self) -> bool {
        true
    }

    /// A move's label, as a sentence names it.
    fn tell_move(&self, label: &str, lang: Lang) -> String {
        lang.move_quoted(label)
    }
}
