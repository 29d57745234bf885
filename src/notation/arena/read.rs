//! Telling which notation a graph is in.

use super::{data, drawn};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::graph::draft::Draft;
use crate::notation::import::{diagram, program};
use crate::notation::native::adjacency;

/// `pick` names the graph to read among several, and `round` is the owner of a round vertex.
pub(crate) fn read(text: &str, pick: Option<&str>, round: Player) -> Result<Draft> {
    let draft = read_any(text, pick, round).map_err(|error| error.within(text))?;
    if draft.names.is_empty() {
        return Err(Error::no_graph());
    }
    Ok(draft)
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
        return data::draft(variables, pick);
    }
    data::choose(&[""], pick)?;
    let mut drawing = adjacency::drawing(text);
    if drawing.is_err() && text.contains("-->") {
        drawing = diagram::headless_mermaid(text).or(drawing);
    }
    drawn::draft(drawing?, text, round)
}
