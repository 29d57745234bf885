//! The pseudocode that the page shows beside a graph.

use super::showing::Showing;
use crate::game::Player;
use crate::lang::Wording;
use crate::picture::playback::CodeLine;

/// A line's role, its indent and its text.
type Line = (&'static str, u8, Wording);

const ARENA: &[Line] = &[
    (
        "head",
        0,
        [
            "*function* ATTRACTOR(player)",
            "*fonction* ATTRACTEUR(joueur)",
        ],
    ),
    (
        "base",
        1,
        [
            "layer 0 ← the player’s targets",
            "couche 0 ← les cibles du joueur",
        ],
    ),
    ("loop", 1, ["*for* k = 0, 1, 2, …", "*pour* k = 0, 1, 2, …"]),
    ("copy", 2, ["layer k+1 ← layer k", "couche k+1 ← couche k"]),
    (
        "own",
        2,
        [
            "add each vertex of the player that has *one* move into layer k",
            "ajouter les sommets du joueur dont *un* coup mène dans la couche k",
        ],
    ),
    (
        "forced",
        2,
        [
            "add each vertex of the opponent that has moves, *all* into layer k",
            "ajouter les sommets adverses dont *tous* les coups (au moins un) y mènent",
        ],
    ),
    (
        "end",
        2,
        [
            "*if* none was added, *return* layer k",
            "*si* rien n’est ajouté, *renvoyer* la couche k",
        ],
    ),
];

const IMPARTIAL: &[Line] = &[
    (
        "base",
        0,
        [
            "mark the final positions as lost or won",
            "marquer les positions finales, perdantes ou gagnantes",
        ],
    ),
    ("loop", 0, ["*repeat*", "*répéter*"]),
    (
        "own",
        1,
        [
            "mark as winning those with *one* move to a losing position",
            "marquer gagnantes celles dont *un* coup mène à une position perdante",
        ],
    ),
    (
        "forced",
        1,
        [
            "mark as losing those whose moves *all* lead to winning positions",
            "marquer perdantes celles dont *tous* les coups mènent à des positions gagnantes",
        ],
    ),
    (
        "end",
        0,
        ["*until* nothing changes", "*jusqu’à* ce que rien ne change"],
    ),
];

pub(super) fn lines(showing: &Showing) -> Vec<CodeLine> {
    let listing = if showing.arena.is_impartial() {
        IMPARTIAL
    } else {
        ARENA
    };
    let line = |&(role, indent, text): &Line| CodeLine {
        role,
        indent,
        text: showing.view.lang.pick(text).to_owned(),
    };
    listing.iter().map(line).collect()
}

/// The roles of the lines that run at a step.
pub(super) fn running_at(showing: &Showing, step: u32) -> Vec<&'static str> {
    let Some(layer) = showing.solution.layer_at(step) else {
        return Vec::from_iter((step > 0).then_some("end"));
    };
    if layer.rank == 0 {
        return vec!["base"];
    }
    let has_vertex_of = |owner: Player| {
        let mut members = layer.members.iter();
        members.any(|&vertex| showing.arena.owner(vertex) == owner)
    };
    let mut roles = Vec::new();
    if has_vertex_of(layer.winner) {
        roles.push("own");
    }
    if has_vertex_of(layer.winner.opponent()) {
        roles.push("forced");
    }
    roles
}
