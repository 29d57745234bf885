//! Which texts the readers of diagrams take for their own.

use super::{dot, latex, mermaid};
use crate::notation::import::claim::{Claim, Input};
use crate::notation::import::found::Found;

/// Whether a text holds a diagram whose indented lines could pass for an outline.
pub(in crate::notation::import) fn looks_like_diagram(text: &str) -> bool {
    mermaid::has_header_and_links(text) || latex::starts_with_tree(text)
}

/// Claims a text with a graph or a LaTeX tree in it. One document may hold both kinds.
pub(in crate::notation::import) fn claim_dot_and_latex(input: &Input) -> Claim {
    let mut diagrams = dot::find(input.text);
    diagrams.extend(latex::find(input.text));
    claim_if_any(diagrams, input.text)
}

/// Claims a text with a header such as `flowchart TD`.
pub(in crate::notation::import) fn claim_mermaid(input: &Input) -> Claim {
    claim_if_any(mermaid::find(input.text), input.text)
}

/// Claims Mermaid's arrows without a header, but only if they make a complete tree.
pub(in crate::notation::import) fn claim_mermaid_without_header(input: &Input) -> Claim {
    if !input.text.contains("-->") {
        return Claim::NotMine;
    }
    let flowchart = mermaid::read(input.text, 0..0);
    if flowchart.is_complete() {
        Claim::Mine(vec![flowchart])
    } else {
        Claim::NotMine
    }
}

fn claim_if_any(mut diagrams: Vec<Found>, text: &str) -> Claim {
    if diagrams.is_empty() {
        return Claim::NotMine;
    }
    diagrams.sort_by_key(Found::start);
    for diagram in &mut diagrams {
        diagram.is_excerpt = diagram.spans[0].len() < text.trim().len();
    }
    Claim::Mine(diagrams)
}
