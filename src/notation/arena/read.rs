//! Telling which notation a graph is in.

use super::{data, drawn};
use crate::error::{Error, ErrorKind, Result};
use crate::game::Player;
use crate::graph::draft::Draft;
use crate::notation::import::{diagram, program};
use crate::notation::native::adjacency;

/// A longer text that is no tree is not read again, just for a hint.
const LONGEST_SECOND_READING: usize = 100_000;

/// `pick` names the graph to read among several, and `round` is the owner of a round vertex.
pub(crate) fn read(text: &str, pick: Option<&str>, round: Player) -> Result<Draft> {
    let draft = read_any(text, pick, round).map_err(|error| error.within(text))?;
    if draft.names.is_empty() {
        return Err(Error::no_graph());
    }
    Ok(draft)
}

/// Adds a hint to the error of a tree that is written as only a graph would be. A dictionary of
/// names is left alone, since a tree that lacks its values looks just the same.
pub(crate) fn suggest_graph(error: Error, text: &str) -> Error {
    let has_sign = text.contains("successors") || text.contains("):") || !text.contains('{');
    if error.kind() != ErrorKind::Input || !has_sign || text.len() > LONGEST_SECOND_READING {
        return error;
    }
    match data::draft(program::variables(text), None, text) {
        Ok(draft) if draft.successors.iter().any(|moves| !moves.is_empty()) => {
            error.with_further_hint(&|lang| lang.may_be_a_graph())
        }
        _ => error,
    }
}

fn read_any(text: &str, pick: Option<&str>, round: Player) -> Result<Draft> {
    let diagrams = diagram::drawings(text);
    if !diagrams.is_empty() {
        let names: Vec<&str> = diagrams.iter().map(|(name, _)| name.as_str()).collect();
        let chosen = data::choose(&names, pick)?;
        let (_, drawing) = diagrams
            .into_iter()
            .nth(chosen)
            .ok_or_else(Error::no_graph)?;
        return drawn::draft(drawing?, text, round);
    }
    let variables = program::variables(text);
    if data::has_collection(&variables) {
        return data::draft(variables, pick, text);
    }
    data::choose(&[""], pick)?;
    // Any word would pass for a vertex on a line of its own, as an outline's nodes are.
    if !text.contains([':', '>', '→', '⟶']) {
        return Err(Error::no_graph());
    }
    let mut drawing = adjacency::drawing(text);
    if drawing.is_err() && text.contains("-->") {
        drawing = diagram::headless_mermaid(text).or(drawing);
    }
    drawn::draft(drawing?, text, round)
}
