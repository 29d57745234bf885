//! What each algorithm teaches: its listing, its sentences, and what its nodes and edges show.

pub(crate) mod classic;
pub(crate) mod lesson;
pub(crate) mod maxn;
pub(crate) mod mcts;
