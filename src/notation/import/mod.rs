//! Other tools' files: programs, diagrams and Berkeley's tests.
//!
//! `claim.rs` has the question that every reader answers, and `readers.rs` the loop that asks it.

mod berkeley;
mod claim;
pub(super) mod diagram;
mod found;
mod harmless;
pub(crate) mod program;
pub(super) mod rank;
mod readers;

pub(super) use claim::{Input, NativeNotation};
pub(super) use found::Found;
pub(super) use readers::{find_trees, looks_foreign};
