//! The lesson of maxⁿ.

mod lesson;
mod listing;
mod telling;
mod variant;

pub(crate) use lesson::lesson;
