//! A game's graph, from the same notations as a tree. Here a cycle is no error.
//!
//! `data.rs` reads JSON and programs, and `drawn.rs` adjacency lines and diagrams.

mod data;
pub(super) mod datum;
pub(super) mod drawn;
mod errors;
mod read;
mod roles;
mod sides;
mod turns;

pub(crate) use read::{read, suggest_graph};
