//! The readers of foreign files, and the loop that asks them.

use super::claim::{Claim, Input};
use super::found::Found;
use super::{berkeley, diagram, program};
use crate::error::Result;

type Reader = fn(&Input) -> Claim;

/// The first reader to claim a text gets it, so those with the surest signs come first. Almost any
/// text holds something like a program's list, and a mere `-->` is a weaker sign still.
const READERS: &[Reader] = &[
    berkeley::claim,
    diagram::claim_dot_and_latex,
    diagram::claim_mermaid,
    program::claim,
    diagram::claim_mermaid_without_header,
];

/// Whether a text has lines that only a program or a diagram would, though it may also read as an
/// outline.
pub(crate) fn looks_foreign(text: &str) -> bool {
    program::looks_like_code(text) || diagram::looks_like_diagram(text)
}

/// The trees of a foreign file, or `None` if no reader claims the text.
pub(crate) fn find_trees(input: &Input) -> Result<Option<Vec<Found>>> {
    for reader in READERS {
        match reader(input) {
            Claim::NotMine => {}
            Claim::Mine(found) => return Ok(Some(found)),
            Claim::Unreadable(error) => return Err(error),
        }
    }
    Ok(None)
}
