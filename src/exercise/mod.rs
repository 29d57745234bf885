//! Making exercises, grading answers, and checking students' programs.

pub(crate) mod check;
mod check_words;
pub(crate) mod constraints;
mod faults;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod guide;
mod instructions;
mod log;
mod reorder;
pub(crate) mod sheet;
mod suspects;
#[cfg(test)]
mod tests;
mod whole;

pub(crate) use generate::another_like;
pub(crate) use whole::stage;
