//! What a search asks of a game.

use super::{Board, Player};
use crate::value::Value;

/// A two-player, zero-sum game, in the terms of the textbook's pseudocode.
///
/// A search stores no state, and replays moves to draw them. Every method must
/// therefore give the same answer each time it is asked about the same state.
pub trait Game: 'static {
    /// A position, including whose turn it is.
    type State: 'static;
    /// What leads from one state to the next.
    type Move: 'static;

    /// The state at the root.
    fn initial_state(&self) -> Self::State;

    /// Who decides at this state; at a terminal one, whose turn it would be.
    fn player(&self, state: &Self::State) -> Player;

    /// SUCCESSEURS: each legal move, with the state it leads to. Not asked of a terminal state.
    fn successors(&self, state: &Self::State) -> Vec<(Self::Move, Self::State)>;

    /// TEST-TERMINAL: whether the game is over.
    fn is_terminal(&self, state: &Self::State) -> bool;

    /// UTILITE: what a terminal state is worth to MAX.
    fn utility(&self, state: &Self::State) -> Value;

    /// What an unfinished state seems worth to MAX, for a search with a depth limit.
    fn estimate(&self, _state: &Self::State) -> Option<Value> {
        None
    }

    /// MAX's score and MIN's, if the estimate is their difference. A figure then shows `6 − 5 = 1`.
    fn estimate_terms(&self, _state: &Self::State) -> Option<(Value, Value)> {
        None
    }

    /// What makes two states one position for a transposition table: equal keys must mean equal
    /// values. The search adds who moves, and the depth left. A state without a key is never found
    /// in the table.
    fn key(&self, _state: &Self::State) -> Option<u128> {
        None
    }

    /// The probability of one outcome of a chance state. By default all are equally likely.
    fn probability(&self, _state: &Self::State, _outcome: &Self::Move) -> Option<Value> {
        None
    }

    /// The text on a move's edge.
    fn move_label(&self, _state: &Self::State, _played: &Self::Move) -> Option<String> {
        None
    }

    /// The text beside a state's node.
    fn name(&self, _state: &Self::State) -> Option<String> {
        None
    }

    /// The picture at a state's node.
    fn board(&self, _state: &Self::State) -> Option<Board> {
        None
    }
}

/// An outcome's probability: the game's own, else an equal share among `outcomes`.
pub(crate) fn probability_or_share(given: Option<Value>, outcomes: usize) -> Value {
    given
        .or_else(|| Value::ratio(1, outcomes as i64))
        .unwrap_or(Value::ONE)
}
