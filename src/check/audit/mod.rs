//! Auditing another program's search, and telling what it did.

mod flaw;
mod judge;
mod lesson;
mod program;
mod record;
mod words;

pub(crate) use program::search;
