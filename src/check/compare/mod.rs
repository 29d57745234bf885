//! The `check` command: a student's log beside the reference search of the same tree.

pub(crate) mod compare;
pub(crate) mod expected;
pub(crate) mod reorder;
pub(crate) mod suspects;
pub(crate) mod words;
