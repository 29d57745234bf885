//! Auditing another program's search, and telling what it did.

mod finding;
mod judge;
mod lesson;
mod program;
mod record;
mod sentences;
mod words;

pub(crate) use program::search;
