//! A node of the drawn tree: a replayed position, joined to its call if the search made one.

use std::rc::Rc;

use petgraph::graph::NodeIndex;

use super::Stage;
use crate::game::Player;
use crate::game::replay::{Moves, Position};
use crate::lang::printable;
use crate::search::move_name;
use crate::trace;
use crate::value::Value;

/// How many of a game's last moves name a node.
const MOVES_IN_A_NAME: usize = 9;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Inner,
    Leaf(Value),
    /// At the depth limit, with its estimate.
    Horizon(Option<Value>),
}

#[derive(Clone)]
pub(crate) struct Node {
    /// The `id` of the JSON, and `data-node`.
    pub id: u32,
    pub depth: u32,
    /// Its place among its parent's moves.
    pub place: usize,
    pub position: Rc<dyn Position>,
    pub player: Player,
    pub kind: Kind,
    pub call: Option<NodeIndex>,
    /// Its number in the solution, if the stage has one.
    pub solved: Option<u32>,
    /// What sentences call it.
    pub name: String,
    /// Whether the name is also drawn; those made up for leaves and positions are not.
    pub is_name_drawn: bool,
    /// The move's label exactly as the game gave it.
    pub move_label: Option<String>,
    pub edge_label: Option<String>,
    /// The step of the cut that skips it or an ancestor.
    pub skipped_at: Option<u32>,
    /// Whether its own edge is the one that was cut.
    pub is_cut: bool,
    /// The step at which a later sibling's value takes the place of its own.
    pub superseded_at: Option<u32>,
    pub is_on_best_line: bool,
}

impl Node {
    /// As `best_move` names it.
    pub fn move_name(&self) -> String {
        move_name(self.move_label.clone(), &*self.position, self.place)
    }
}

/// A node's children, in the order that the search tried them or would have.
pub(crate) struct Children {
    moves: Box<dyn Moves>,
    /// The first children's calls; the others were never called.
    pub calls: Vec<NodeIndex>,
    places: Vec<u32>,
    /// Which of `calls` changed the parent's v.
    improvements: Vec<u32>,
    solved: Vec<u32>,
}

impl Children {
    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn place(&self, rank: usize) -> usize {
        self.places[rank] as usize
    }

    pub fn rank_of_place(&self, place: usize) -> Option<usize> {
        self.places.iter().position(|&other| other as usize == place)
    }

    /// Ranks, in the game's own order of moves.
    pub fn as_written(&self) -> Vec<usize> {
        let mut ranks = vec![0; self.len()];
        for (rank, &place) in self.places.iter().enumerate() {
            ranks[place as usize] = rank;
        }
        ranks
    }
}

impl Stage<'_> {
    pub(crate) fn root(&self) -> Node {
        let mut root = self.node_at(self.search.start.clone(), 0);
        (root.call, root.is_on_best_line) = (Some(trace::root()), true);
        root.solved = self.solution.map(|_| 0);
        if !root.is_name_drawn {
            root.name = self.view.lang.root_name();
        }
        root
    }

    fn node_at(&self, position: Rc<dyn Position>, depth: u32) -> Node {
        let kind = match position.utility() {
            Some(utility) => Kind::Leaf(utility),
            None if self.search.options.depth == Some(depth) => Kind::Horizon(position.estimate()),
            None => Kind::Inner,
        };
        let written = position.written();
        let name = position.name().or_else(|| written.and_then(|(tree, node)| tree.letter(node)));
        Node {
            id: written.map_or(0, |(_, node)| node),
            depth,
            place: 0,
            player: position.player(),
            kind,
            call: None,
            solved: None,
            is_name_drawn: name.is_some(),
            name: name.map(|name| printable(&name).into_owned()).unwrap_or_default(),
            move_label: None,
            edge_label: None,
            skipped_at: None,
            is_cut: false,
            superseded_at: None,
            is_on_best_line: false,
            position,
        }
    }

    pub(crate) fn children(&self, parent: &Node) -> Children {
        let moves = parent.position.moves();
        let (calls, places) = match parent.call.filter(|&call| !self.trace.call(call).is_leaf()) {
            Some(call) => {
                let calls = self.trace.children(call);
                let tried = calls.iter().map(|&child| self.trace.move_index(child) as u32);
                let places = tried.chain(self.trace.skipped_moves(call).iter().copied()).collect();
                (calls, places)
            }
            None => (Vec::new(), (0..moves.count() as u32).collect()),
        };
        let improvements = (0..).zip(&calls).filter(|&(_, &call)| self.trace.call(call).improved);
        let improvements = improvements.map(|(rank, _)| rank).collect();
        let solved = self.solution.zip(parent.solved).map(|(solution, node)| solution.children(node).collect());
        Children { moves, calls, places, improvements, solved: solved.unwrap_or_default() }
    }

    pub(crate) fn child(&self, parent: &Node, children: &Children, rank: usize) -> Node {
        let place = children.place(rank);
        let mut child = self.node_at(children.moves.play(place), parent.depth + 1);
        child.place = place;
        child.call = children.calls.get(rank).copied();
        child.solved = children.solved.get(place).copied();
        child.move_label = children.moves.label(place);
        child.edge_label = self.edge_label(parent, children, place);
        child.skipped_at = parent.skipped_at;
        if let Some(call) = child.call {
            let later = children.improvements.partition_point(|&improvement| improvement as usize <= rank);
            let successor = children.improvements.get(later).filter(|_| parent.player != Player::Chance);
            child.superseded_at = successor.map(|&rank| self.trace.call(children.calls[rank as usize]).received_at());
            let is_kept = self.trace.call(call).improved && successor.is_none() && parent.player != Player::Chance;
            child.is_on_best_line = parent.is_on_best_line && is_kept;
        } else if let Some(call) = parent.call.filter(|_| parent.kind == Kind::Inner) {
            (child.skipped_at, child.is_cut) = (Some(self.trace.call(call).returned_at - 1), true);
        }
        if child.position.written().is_none() {
            child.id = match (child.solved.filter(|_| self.view.whole), child.call, child.skipped_at) {
                (Some(solved), ..) => solved,
                (_, Some(call), _) => self.trace.nodes_before(self.trace.call(call).called_at),
                (_, _, cut) => self.trace.nodes_before(cut.unwrap_or(1)) + (rank - children.calls.len()) as u32,
            };
        }
        if !child.is_name_drawn {
            child.name = made_up_name(parent, &child);
        }
        child
    }

    fn edge_label(&self, parent: &Node, children: &Children, place: usize) -> Option<String> {
        let label = children.moves.label(place).map(|label| printable(&label).into_owned());
        if parent.player == Player::Chance {
            let probability = self.probability_text(children, place);
            return Some(
                label
                    .filter(|label| *label != probability)
                    .map_or(probability.clone(), |label| format!("{label} ({probability})")),
            );
        }
        // A sorted drawing no longer shows which move was written first.
        label.or_else(|| (self.search.options.order.sorts() && parent.depth == 0).then(|| (place + 1).to_string()))
    }

    /// As it was typed, if it was typed as the move.
    pub(super) fn probability_text(&self, children: &Children, place: usize) -> String {
        let probability = children.moves.probability(place);
        match children.moves.label(place).filter(|label| Value::parse_probability(label) == Ok(probability)) {
            Some(typed) => printable(&typed).into_owned(),
            None if children.len() > 1 && Value::ratio(1, children.len() as i64) == Some(probability) => {
                format!("1/{}", children.len())
            }
            None => self.view.lang.value(probability),
        }
    }
}

/// A written leaf goes by its move or its place under its parent, and a game's position by the moves that lead to it.
fn made_up_name(parent: &Node, child: &Node) -> String {
    let label = child.move_label.as_deref().map(printable);
    if child.position.written().is_some() {
        let label = label.filter(|label| Value::parse_probability(label).is_err());
        return label.map_or_else(|| format!("{}.{}", parent.name, child.place + 1), String::from);
    }
    let played = label.unwrap_or_else(|| (child.place + 1).to_string().into());
    if parent.depth == 0 {
        return played.into_owned();
    }
    match parent.name.rmatch_indices('·').nth(MOVES_IN_A_NAME - 2) {
        Some((oldest, _)) => format!("…{}·{played}", &parent.name[oldest..]),
        None => format!("{}·{played}", parent.name),
    }
}
