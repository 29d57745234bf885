//! Another program's search: reading its log, auditing it against itself, and telling what it did.

mod answer;
mod call_line;
mod calls;
mod faults;
mod flaw;
mod judge;
mod lesson;
mod program;
mod read;
mod record;
mod words;

pub(crate) use answer::Answer;
pub(crate) use program::search;
pub(crate) use read::{Entry, Line, read};
