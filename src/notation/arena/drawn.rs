//! A graph given vertex by vertex: in adjacency lines, in DOT or in Mermaid.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::sides::complete_owners;
use crate::error::{Error, Result};
use crate::game::Player;
use crate::graph::draft::{Draft, Ending, Told};
use crate::lang::{Notice, brief};
use crate::notation::ledger::Ledger;
use crate::value::Value;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::notation) enum Outline {
    Round,
    Square,
    /// A triangle, which points up for MAX and down for MIN.
    Triangle(Player),
    Other,
}

/// What a text says of one vertex.
pub(in crate::notation) struct DrawnVertex {
    pub id: String,
    pub caption: Option<String>,
    /// The player that is written on it or beside it.
    pub player: Option<Player>,
    pub outline: Outline,
    pub is_doubled: bool,
    /// Above 0 it is a target of MAX, and below 0 of MIN.
    pub value: Option<Value>,
    /// An arrow from nowhere points at it.
    pub is_start: bool,
    /// The indices of the vertices that it leads to.
    pub successors: Vec<usize>,
}

#[derive(Default)]
pub(in crate::notation) struct Drawing {
    pub vertices: Vec<DrawnVertex>,
    /// What its reader did not understand.
    pub ledger: Ledger,
}

pub(super) fn draft(drawing: Drawing, text: &str, round: Player) -> Result<Draft> {
    let mut draft = Draft::default();
    draft.notices = drawing.ledger.warnings(text);
    let drawing = drawing.vertices;
    // Captions name the vertices, unless two are the same. A flag may give the ids too.
    let captions: BTreeSet<&str> = drawing.iter().map(caption_or_id).collect();
    let are_distinct = captions.len() == drawing.len() && !captions.contains("");
    for drawn in &drawing {
        let name = if are_distinct {
            caption_or_id(drawn)
        } else {
            &drawn.id
        };
        let count = draft.names.len();
        if draft.vertex(&drawn.id, name)? != count {
            return Err(Error::not_a_vertex(brief(&drawn.id)));
        }
    }
    for (from, drawn) in drawing.iter().enumerate() {
        for &to in &drawn.successors {
            draft.link(from, to)?;
        }
    }
    draft.start = drawing.iter().position(|drawn| drawn.is_start);
    draft.owners = owners(&draft, &drawing, round);
    draft.endings = endings(&draft, &drawing);
    Ok(draft)
}

fn caption_or_id(drawn: &DrawnVertex) -> &str {
    let first_line = drawn
        .caption
        .as_deref()
        .and_then(|text| text.lines().next());
    first_line.unwrap_or(&drawn.id).trim()
}

fn owners(draft: &Draft, drawing: &[DrawnVertex], round: Player) -> Told<Vec<Player>> {
    let written: Vec<Option<Player>> = drawing.iter().map(|drawn| drawn.player).collect();
    if let Some(vertex) = written.iter().position(|&who| who == Some(Player::Chance)) {
        return Told::Unclearly(Error::chance_in_graph(brief(&draft.names[vertex])));
    }
    let mentioned: Vec<Player> = written.iter().flatten().copied().collect();
    if let Some(&first) = mentioned.first() {
        let mut notice = Notice::note(&|lang| lang.owners_are_written());
        if !mentioned.contains(&first.opponent()) && written.contains(&None) {
            let other = first.opponent();
            notice = Notice::note(&|lang| lang.others_are_owned(other.title(lang)));
        }
        return complete_owners(draft, &written, &mentioned, notice);
    }

    // One shape for every vertex is a style, and says nothing.
    if drawing
        .iter()
        .all(|drawn| drawn.outline == drawing[0].outline)
    {
        return Told::Nothing;
    }
    let has_triangles = drawing
        .iter()
        .any(|drawn| matches!(drawn.outline, Outline::Triangle(_)));
    let owner = |drawn: &DrawnVertex| match drawn.outline {
        Outline::Triangle(player) => Some(player),
        Outline::Round if !has_triangles => Some(round),
        Outline::Square if !has_triangles => Some(round.opponent()),
        _ => None,
    };
    let notice = Notice::note(&|lang| {
        if has_triangles {
            lang.triangles_give_owners()
        } else {
            lang.shapes_give_owners(round.title(lang), round.opponent().title(lang))
        }
    });
    let by_shape: Vec<Option<Player>> = drawing.iter().map(owner).collect();
    complete_owners(draft, &by_shape, &[Player::Max, Player::Min], notice)
}

fn endings(draft: &Draft, drawing: &[DrawnVertex]) -> Told<Vec<Ending>> {
    let mut doubled = Vec::new();
    let mut endings = Vec::new();
    for (vertex, drawn) in drawing.iter().enumerate() {
        if drawn.is_doubled {
            doubled.push(draft.names[vertex].as_str());
        }
        let Some(value) = drawn.value else { continue };
        let winner = match value.cmp(&Value::ZERO) {
            Ordering::Greater => Some(Player::Max),
            Ordering::Less => Some(Player::Min),
            Ordering::Equal => None,
        };
        endings.push(Ending { vertex, winner });
    }
    if !doubled.is_empty() {
        Told::Unclearly(Error::whose_targets(brief(&doubled.join(","))))
    } else if endings.is_empty() {
        Told::Nothing
    } else {
        Told::Clearly(endings, Notice::note(&|lang| lang.values_give_targets()))
    }
}
