//! Making exercises, grading answers, and checking students' programs.

pub(crate) mod constraints;
mod errors;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod guide;
mod instructions;
pub(crate) mod sheet;
#[cfg(test)]
mod tests;
mod whole;

pub(crate) use generate::another_like;
pub(crate) use whole::stage;
