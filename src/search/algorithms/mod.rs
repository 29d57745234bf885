//! A file for each algorithm, which reads like its pseudocode.

pub(crate) mod alphabeta;
pub(crate) mod chance;
pub(crate) mod deepen;
pub(crate) mod list;
pub(crate) mod maxn;
pub(crate) mod mcts;
pub(crate) mod memo;
pub(crate) mod minimax;
pub(crate) mod negamax;
mod star;
