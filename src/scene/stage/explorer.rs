//! Makes the nodes of a search on demand, by replaying its moves.

use std::rc::Rc;

use super::children::Children;
use super::node::{Kind, Node, Visit, Visits};
use super::turn::Turn;
use crate::game::Player;
use crate::game::replay::Position;
use crate::lang::{Lang, Mention, Noun, printable};
use crate::search::Search;
use crate::search::lessons::lesson::{Growth, Iteration};
use crate::trace::Solution;
use crate::value::Value;

/// How many of a game's last moves name a node.
const MOVES_IN_A_NAME: usize = 9;

#[derive(Clone, Copy)]
pub(crate) struct Explorer<'a> {
    pub search: &'a Search,
    pub lang: Lang,
    pub growth: Growth,
    pub solution: Option<&'a Solution>,
    /// Whether a game's skipped subtrees have nodes too. That needs the solution, to number them.
    pub is_whole: bool,
    /// The one iteration whose tree is made, as it stands at that iteration's end. With `None`, all
    /// the iterations share one tree.
    pub iteration: Option<Iteration>,
}

impl Explorer<'_> {
    pub fn root(&self) -> Node {
        let trace = self.search.trace();
        let mut root = self.node_at(self.search.start().clone(), 0, 0);
        for &call in trace.roots() {
            let step = trace.call(call).called_at;
            if self.iteration.is_some_and(|shown| step > shown.last_step) {
                break;
            }
            if self.is_forgotten(step) {
                root.forgotten_calls.push(call);
            } else {
                root.visits.push(Visit::Called {
                    step,
                    call,
                    superseded_at: None,
                });
            }
        }
        root.is_on_best_line = true;
        root.solved = self.solution.map(|_| 0);
        if !root.is_name_drawn {
            root.name = self.lang.root_name();
        }
        root
    }

    /// Whether the iteration that is drawn has started afresh since this step.
    fn is_forgotten(&self, step: u32) -> bool {
        let has_started_since = |shown: Iteration| step < shown.first_step;
        self.growth == Growth::Afresh && self.iteration.is_some_and(has_started_since)
    }

    /// The depth at which the search that is drawn stops with an estimate, if it has a limit.
    pub fn depth_limit(&self) -> Option<u32> {
        let own_limit = self.iteration.and_then(|shown| shown.depth);
        own_limit.or(self.search.options.depth)
    }

    /// A node that knows only its position. Its parent tells it the rest.
    fn node_at(&self, position: Rc<dyn Position>, depth: u32, id: u32) -> Node {
        let kind = match position.utility() {
            Some(utility) => Kind::Leaf(utility),
            None if self.depth_limit() == Some(depth) => Kind::Horizon(position.estimate()),
            None => Kind::Inner,
        };
        let name = position.name().or_else(|| self.search.tree()?.letter(id));
        let turn = match self.search.leaf_vectors() {
            Some(vectors) => Turn::Numbered {
                number: vectors.mover_at(depth as usize) + 1,
                players: vectors.players,
            },
            None => Turn::Of(position.player()),
        };
        Node {
            id,
            depth,
            place: 0,
            player: position.player(),
            turn,
            kind,
            visits: Visits::new(),
            forgotten_calls: Vec::new(),
            solved: None,
            is_name_drawn: name.is_some(),
            name: printable(&name.unwrap_or_default()).into_owned(),
            move_label: None,
            edge_label: None,
            is_on_best_line: false,
            position,
        }
    }

    pub(super) fn is_written(&self) -> bool {
        self.search.tree().is_some()
    }

    /// Whether the moves that the search never came to have nodes.
    fn knows_every_move(&self) -> bool {
        self.is_whole || self.is_written()
    }

    /// How a sentence names a node.
    pub fn mention(&self, node: &Node) -> Mention {
        let noun = if !node.is_name_drawn && node.depth == 0 {
            Noun::Root
        } else if !node.is_name_drawn && !self.is_written() {
            Noun::Position
        } else if matches!(node.kind, Kind::Leaf(_)) {
            Noun::Leaf
        } else {
            Noun::Node
        };
        Mention {
            lang: self.lang,
            noun,
            name: node.name.clone(),
        }
    }

    /// Whether there is anything to draw below a node.
    ///
    /// A game's skipped move is a single node, and so is an answer from the table.
    pub fn has_children(&self, node: &Node) -> bool {
        if node.kind != Kind::Inner || self.is_recalled(node) {
            return false;
        }
        let trace = self.search.trace();
        self.knows_every_move() || node.calls().any(|call| trace.has_children(call))
    }

    /// Whether the table answered every call on a node.
    fn is_recalled(&self, node: &Node) -> bool {
        let trace = self.search.trace();
        node.call().is_some() && node.calls().all(|call| trace.twin(call).is_some())
    }

    /// The position that these moves lead to from a node. The search need not have entered it.
    pub fn beyond(&self, node: &Node, places: &[u32]) -> Node {
        let mut position = node.position.clone();
        for &place in places {
            position = position.moves().play(place as usize);
        }
        let mut end = self.node_at(position, node.depth + places.len() as u32, node.id);
        end.is_name_drawn = false;
        end
    }

    pub fn children(&self, parent: &Node) -> Children {
        let mut children = Children::searched(self.search.trace(), parent);
        if self.knows_every_move() || children.is_empty() {
            children.add_untouched();
        }
        if parent.depth == 0 && self.search.options.order.sorts() {
            children.is_reordered = !children.as_searched().is_sorted();
        }
        if let Some(tree) = self.search.tree() {
            children.written.extend(tree.children(parent.id));
        }
        if let Some((solution, solved)) = self.solution.zip(parent.solved) {
            children.solved.extend(solution.children(solved));
        }
        children
    }

    pub fn child(&self, parent: &Node, children: &Children, place: usize) -> Node {
        let id = self.child_id(children, place);
        let mut child = self.node_at(children.moves.play(place), parent.depth + 1, id);
        child.place = place;
        child.solved = children.solved.get(place).copied();
        child.visits = child_visits(parent, children, place);
        let forgotten = children.forgotten_visits(place).iter();
        child.forgotten_calls = forgotten.filter_map(|visit| visit.call()).collect();

        let is_best_child = children.best.is_some() && child.call() == children.best;
        child.is_on_best_line = parent.is_on_best_line && is_best_child;

        child.move_label = children.moves.label(place);
        child.edge_label = self.edge_label(parent, children, &child);
        if !child.is_name_drawn {
            child.name = if self.is_written() {
                written_leaf_name(parent, &child)
            } else {
                position_name(parent, &child)
            };
        }
        child
    }

    fn child_id(&self, children: &Children, place: usize) -> u32 {
        if let Some(&written) = children.written.get(place) {
            return written;
        }
        match children.solved.get(place) {
            Some(&solved) if self.is_whole => solved,
            _ => self.id_in_game(children.first_visit(place)),
        }
    }

    /// A game's nodes are numbered as the search first calls or skips them.
    fn id_in_game(&self, first_visit: Option<&Visit>) -> u32 {
        let trace = self.search.trace();
        match first_visit {
            Some(&Visit::Skipped { step, rank_in_cut }) => {
                let called_before = trace.stats_at(step - 1).calls;
                called_before + trace.moves_skipped_before(step) + rank_in_cut.unwrap_or(0)
            }
            Some(&Visit::Called { step, call, .. }) => {
                self.search.node_number(call) + trace.moves_skipped_before(step)
            }
            None => 0,
        }
    }

    /// The label of the edge that is drawn between two nodes, which may stand for several moves.
    pub fn label_from(&self, drawn_parent: &Node, node: &Node) -> Option<String> {
        match node.depth - drawn_parent.depth {
            1 => node.edge_label.clone(),
            moves => Some(self.lang.moves(moves)),
        }
    }

    fn edge_label(&self, parent: &Node, children: &Children, child: &Node) -> Option<String> {
        let label = child.move_label.as_deref().map(printable);
        let knows_odds = self.search.foreign().is_none_or(|run| run.has_even_odds());
        if parent.player == Player::Chance && knows_odds {
            let probability = children.probability_text(child.place, self.lang);
            return Some(match label {
                Some(label) if !children.is_typed_probability(child.place) => {
                    format!("{label} ({probability})")
                }
                _ => probability,
            });
        }
        if let Some(label) = label {
            return Some(label.into_owned());
        }
        // A sorted drawing no longer shows which of the root's moves was written first.
        let number = child.place + 1;
        if self.is_whole {
            // A student answers with the bare number.
            let needs_number = self.search.options.order.sorts() && parent.depth == 0;
            return needs_number.then(|| number.to_string());
        }
        children
            .is_reordered
            .then(|| self.lang.written_place(number))
    }

    /// A written tree's node, by its number.
    pub fn written(&self, id: u32) -> Node {
        let mut node = self.root();
        while node.id < id {
            let children = self.children(&node);
            // Nodes are numbered in preorder, so the way is through the last child up to it.
            let place = children.written.partition_point(|&child| child <= id) - 1;
            node = self.child(&node, &children, place);
        }
        node
    }

    /// The nodes along these moves from the root, the root included, as far as they exist.
    pub fn along(&self, places: &[usize]) -> Vec<Node> {
        let mut nodes = vec![self.root()];
        for &place in places {
            let Some(parent) = nodes.last().filter(|node| self.has_children(node)) else {
                break;
            };
            let children = self.children(parent);
            if !children.has(place) {
                break;
            }
            nodes.push(self.child(parent, &children, place));
        }
        nodes
    }
}

/// A child's own visits, and one more for each time that a cut skipped its parent.
fn child_visits(parent: &Node, children: &Children, place: usize) -> Visits {
    let mut visits = children.visits[place].clone();
    for visit in &parent.visits {
        if let Visit::Skipped { step, .. } = *visit {
            visits.push(Visit::Skipped {
                step,
                rank_in_cut: None,
            });
        }
    }
    visits.sort_by_key(|visit| visit.step());
    visits
}

/// A written leaf goes by its move, or else by its place under its parent, as in `B.2`.
fn written_leaf_name(parent: &Node, leaf: &Node) -> String {
    match leaf.move_label.as_deref().map(printable) {
        Some(label) if Value::parse_probability(&label).is_err() => label.into_owned(),
        _ => format!("{}.{}", parent.name, leaf.place + 1),
    }
}

/// A game's position goes by the last moves that lead to it, as in `5·1·9`.
fn position_name(parent: &Node, child: &Node) -> String {
    let played = match &child.move_label {
        Some(label) => printable(label).into_owned(),
        None => (child.place + 1).to_string(),
    };
    if parent.depth == 0 {
        return played;
    }
    let moves_kept = MOVES_IN_A_NAME - 1;
    match parent.name.rmatch_indices('·').nth(moves_kept - 1) {
        Some((oldest_kept, _)) => format!("…{}·{played}", &parent.name[oldest_kept..]),
        None => format!("{}·{played}", parent.name),
    }
}
