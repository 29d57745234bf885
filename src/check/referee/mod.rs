//! Holding a program's calls to the rules of its game.

mod boards;
mod endings;
mod given;
mod hearing;
mod moves;
mod referee;
mod rulebook;
mod solve;

pub(crate) use referee::GameRules;
pub(super) use referee::Referee;
