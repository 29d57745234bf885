//! Trees that were drawn: Graphviz, Mermaid and LaTeX.
//!
//! Each language's reader only fills a [`sketch::Sketch`] with what is drawn. `meaning.rs` then
//! decides which game the captions and the shapes stand for, with `players.rs` and `edges.rs`.
//! Both steps enter in the ledger what they do not understand.

mod caption;
mod claims;
mod cursor;
mod dot;
mod dot_attributes;
mod drawings;
mod edges;
mod html;
mod latex;
mod latex_text;
mod look;
mod meaning;
mod mermaid;
mod mermaid_looks;
mod players;
mod sketch;
mod tikz;
mod tikz_syntax;

pub(super) use claims::{
    claim_dot_and_latex, claim_mermaid, claim_mermaid_without_header, looks_like_diagram,
};
pub(in crate::notation) use drawings::{drawings, headless_mermaid};
