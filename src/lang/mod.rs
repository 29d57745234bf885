//! The phrases that several modules share. Each is declared once with all its
//! translations side by side, so a missing one does not compile.

#[cfg(feature = "cli")]
mod command_line;
mod exercise;
mod figure;
mod language;
mod mention;
mod message;
mod narration;
mod numbers;
pub(crate) mod page;
mod text;

pub use language::Lang;
pub(crate) use language::{Translated, Wording, counted, phrases, translate, wording};
pub(crate) use mention::{Mention, Noun};
pub(crate) use message::{Message, Notice, Notices, Severity, texts_of};
pub(crate) use text::{brief, printable};
