//! Sheets and keys. Each problem has a [`Statement`] and may have a drawing. A handout is made of
//! blocks, which flow onto pages; those become PDF or LaTeX. The drawings also come out alone, and
//! the problems as a Moodle quiz or as web pages.
//!
//! To set a new question on a searched tree, give it a file in `questions/`. To set one on any
//! other drawing, make a [`Posed`].

pub(crate) mod alone;
mod answers;
mod blocks;
mod cheapest;
mod conventions;
mod description;
mod exam;
mod flow;
pub(crate) mod key_table;
pub(crate) mod latex;
mod layout;
pub(crate) mod moodle;
mod names;
mod pieces;
pub(crate) mod problem;
mod questions;
mod spellings;
pub(crate) mod statement;
pub(crate) mod still;
mod strips;
mod table;
mod trace_table;
pub(crate) mod worksheet;

pub(crate) use super::instructions::instructions;
pub(crate) use super::whole::check_workable;
pub(crate) use exam::Exam;
pub(crate) use layout::{Layout, Paper};
pub(crate) use problem::{Part, Posed, Problem, Prompt, Work};
pub(crate) use questions::attractors::pose as pose_graph;
