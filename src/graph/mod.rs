//! Games as graphs: each position once, solved by attractors.
//!
//! A graph is not a trace, so it has a short way of its own. `rules.rs` or `positions.rs` gives an
//! [`Arena`], and `attractor.rs` its [`Solution`]. A [`Showing`] says which part is drawn and in
//! which words. It becomes a figure or a playback, which the usual writers take.

mod arena;
mod attractor;
mod diagram;
pub(crate) mod draft;
mod errors;
mod excerpt;
mod grundy;
mod layout;
mod listing;
mod paint;
mod play;
mod playback;
pub(crate) mod positions;
mod practice;
pub(crate) mod rules;
mod showing;
mod solution;
mod telling;
#[cfg(test)]
mod tests;
mod words;
pub(crate) mod write;

pub(crate) use arena::{Arena, Vertex};
pub(crate) use diagram::Diagram;
pub(crate) use play::Match;
pub(crate) use showing::{Showing, round_player};
pub(crate) use solution::Solution;
