//! Bytes to a written tree, and back.

mod adjacency;
mod berkeley;
mod brackets;
mod builder;
mod chances;
mod choose;
mod convert;
mod decode;
mod diagram;
mod doubts;
pub(crate) mod edit;
mod faults;
mod graph;
mod hints;
mod json;
mod label;
mod lexer;
mod literal;
mod notices;
mod outline;
mod read;
mod separators;
mod settle;
mod spelling;
#[cfg(test)]
mod tests;
pub(crate) mod uniform;
pub(crate) mod write;

pub(crate) use builder::{Builder, NodeLabel};
pub(crate) use decode::{decode, normalise};
pub(crate) use doubts::doubts;
pub(crate) use read::{read, read_with};
pub(crate) use settle::settle;
