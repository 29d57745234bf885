//! Other tools' files: programs, diagrams and Berkeley's tests.

pub(crate) mod berkeley;
pub(crate) mod diagram;
pub(crate) mod program;
