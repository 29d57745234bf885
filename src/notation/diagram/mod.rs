//! Trees that were drawn: Graphviz, Mermaid and LaTeX. Each reader only fills a [`sketch::Sketch`].

mod caption;
mod cursor;
pub(super) mod dot;
pub(super) mod latex;
pub(super) mod mermaid;
mod sketch;
