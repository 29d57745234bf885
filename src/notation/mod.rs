//! Bytes to a written tree, and back.

pub(crate) mod arena;
mod builder;
mod chances;
mod choose;
mod convert;
mod decode;
mod doubts;
mod errors;
mod graph;
mod heads;
mod hints;
pub(crate) mod import;
mod ledger;
mod lexer;
pub(crate) mod native;
mod notices;
mod read;
mod settle;
mod spelling;
#[cfg(test)]
mod tests;
mod unread;

pub(crate) use builder::{Builder, NodeLabel};
pub(crate) use decode::{decode, normalise};
pub(crate) use doubts::doubts;
pub(crate) use read::{read, read_with};
pub(crate) use settle::settle;
