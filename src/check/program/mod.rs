//! Drawing an audited program, and telling what it did.

mod call_tree;
mod causes;
mod explain;
mod finding_words;
mod lesson;
mod notices;
mod program;
mod record;
mod report;
mod report_words;
mod sentences;
mod telling;
mod words;

pub(crate) use program::search;
pub(super) use program::search_of_tree;
