//! A file for each format: a scene's roles in that format's syntax.

mod beamer;
pub(crate) mod dot;
pub(crate) mod drawing;
mod faults;
mod files;
mod format;
#[cfg(feature = "print")]
mod gif;
pub(crate) mod html;
mod json;
pub(crate) mod latex;
mod palette;
#[cfg(feature = "print")]
pub(crate) mod pdf;
mod pictures;
#[cfg(feature = "print")]
mod pptx;
#[cfg(feature = "print")]
pub(crate) mod print;
mod sink;
mod size;
pub(crate) mod svg;
pub(crate) mod table;
mod tenths;
mod text;
pub(crate) mod tikz;

pub(crate) use files::{Extras, doubts, files};
pub use format::Format;
pub(crate) use sink::{Content, Sink};
pub(crate) use size::check_page_size;
pub(crate) use tenths::Tenths;
