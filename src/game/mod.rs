//! The [`Game`] trait, written trees, and the built-in games.

mod board;
pub(crate) mod builtin;
mod chomp;
mod connect4;
mod domineering;
pub(crate) mod list;
mod nim;
mod othello;
mod player;
pub(crate) mod replay;
mod rules;
mod spelling;
mod squares;
mod tictactoe;
pub(crate) mod tree;
pub(crate) mod varied;
pub(crate) mod vectors;

pub use board::{Board, Cell};
pub(crate) use connect4::ConnectFour;
pub use player::Player;
pub use rules::Game;
pub(crate) use rules::probability_or_share;
pub(crate) use tictactoe::TicTacToe;
pub use tree::Tree;
