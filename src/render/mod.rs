//! Writes each format.
//!
//! `pictures/` and `page/` take marks and words, and know no search. `files.rs`, `laid_out.rs` and
//! `search_page.rs` hand a search to them.

pub(crate) mod dot;
mod errors;
mod files;
mod format;
pub(crate) mod json;
mod laid_out;
pub(crate) mod page;
pub(crate) mod palette;
pub(crate) mod pictures;
mod search_page;
mod sink;
mod size;
pub(crate) mod table;
mod tenths;
mod text;

pub(crate) use files::{Extras, doubts, files};
pub use format::Format;
pub(crate) use laid_out::view_and_room;
pub(crate) use sink::{Content, Sink};
pub(crate) use size::check_page_size;
pub(crate) use tenths::Tenths;
