//! A solved graph in each format.

mod dot;
mod files;
mod json;
pub(crate) mod page;
mod pictures;
mod text;

pub(crate) use dot::Writer as DotWriter;
pub(crate) use files::files;
