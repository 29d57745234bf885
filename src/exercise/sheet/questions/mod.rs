//! What is asked of a searched tree. Each kind of question has a file.

mod choose;
mod deepening;
mod descent;

pub(super) use choose::statement;
