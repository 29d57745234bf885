//! Trees that were drawn: Graphviz, Mermaid and LaTeX.
//!
//! Each language's reader only fills a [`sketch::Sketch`] with what is drawn. `meaning.rs` then
//! decides which game the captions and the shapes stand for.

mod caption;
mod claims;
mod cursor;
mod dot;
mod drawings;
mod html;
mod latex;
mod latex_text;
mod look;
mod meaning;
mod mermaid;
mod sketch;

pub(super) use claims::{claim_dot_and_latex, claim_mermaid, claim_mermaid_without_header};
pub(in crate::notation) use drawings::{drawings, headless_mermaid};
