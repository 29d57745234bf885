//! Our own notations. Stored trees are written in them, so they are tried first.

pub(crate) mod adjacency;
pub(crate) mod brackets;
pub(crate) mod edit;
mod item;
mod json;
pub(crate) mod label;
pub(crate) mod outline;
pub(crate) mod separators;
pub(crate) mod uniform;
pub(crate) mod write;
