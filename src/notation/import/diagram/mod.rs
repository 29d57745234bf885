//! Trees that were drawn: Graphviz, Mermaid and LaTeX. Each reader only fills a [`sketch::Sketch`].

mod caption;
mod cursor;
pub(crate) mod dot;
pub(crate) mod latex;
pub(crate) mod mermaid;
mod sketch;
