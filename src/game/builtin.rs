//! What the built-in games have in common.

pub(crate) use super::connect4::ConnectFour;
pub(crate) use super::nim::Nim;
pub(crate) use super::tictactoe::TicTacToe;
use super::{Game, Player};
use crate::choice::choice;
use crate::value::Value;

choice! {
    pub(crate) enum GameName {
        TicTacToe = "tictactoe",
        ConnectFour = "connect4",
        Nim = "nim",
    }
}

/// A game whose positions have a `--position` spelling, so that the page can play on it.
pub(crate) trait Playable: Game {
    /// Each cell of the starting board that can be clicked: its number, the move, and the position reached.
    fn clicks(&self) -> Vec<Click>;
}

pub(crate) struct Click {
    pub cells: Vec<usize>,
    pub label: String,
    pub position: String,
}

/// How a win is scored.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scoring {
    /// Whether estimates are in play, which a win must outrank.
    pub estimates: bool,
    pub quick_wins: bool,
}

impl Scoring {
    /// `scale` must exceed the game's largest estimate plus its longest game.
    pub fn win(self, winner: Player, scale: i32, moves_played: u16) -> Value {
        winner.signed(Value::from(match (self.quick_wins, self.estimates) {
            (true, _) => scale - i32::from(moves_played),
            (false, true) => scale,
            (false, false) => 1,
        }))
    }
}
