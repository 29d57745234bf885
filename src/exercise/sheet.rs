//! Sheets and keys. A handout is made of blocks, which flow onto pages; those become PDF or LaTeX.
//! The trees also come out alone, and as a Moodle quiz.

pub(crate) mod alone;
pub(crate) mod answers;
mod blocks;
mod cheapest;
mod exam;
mod flow;
pub(crate) mod latex;
mod layout;
pub(crate) mod moodle;
mod names;
mod pieces;
mod strips;
mod trace_table;

pub(crate) use super::instructions::instructions;
pub(crate) use exam::{Exam, Numbering, Part, Problem};
pub(crate) use layout::{Layout, Paper};
