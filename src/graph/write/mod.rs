//! A solved graph in each format.

mod dot;
mod files;
mod json;
mod pictures;
mod text;

pub(crate) use files::files;
