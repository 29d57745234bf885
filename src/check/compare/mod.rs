//! The `check` command: a student's log beside the reference search of the same tree.

pub(crate) mod compare;
mod expected;
mod reorder;
mod suspects;
mod words;
