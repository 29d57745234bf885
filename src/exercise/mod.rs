//! Making exercises, laying them out on sheets, and grading the answers.

pub(crate) mod constraints;
mod dice;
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
