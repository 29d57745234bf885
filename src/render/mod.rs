//! A file for each format: a scene's roles in that format's syntax.

mod beamer;
pub(crate) mod dot;
pub(crate) mod drawing;
mod faults;
mod files;
mod format;
pub(crate) mod html;
mod json;
pub(crate) mod latex;
mod palette;
#[cfg(feature = "print")]
pub(crate) mod print;
mod size;
pub(crate) mod svg;
pub(crate) mod table;
mod tenths;
mod text;
pub(crate) mod tikz;

pub(crate) use files::{Content, Extras, Sink, doubts, files};
pub use format::Format;
pub(crate) use size::{POINTS_PER_UNIT, check_page_size};
pub(crate) use tenths::Tenths;
