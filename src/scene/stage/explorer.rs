//! Makes the nodes of a search on demand, by replaying its moves.

use std::rc::Rc;

use super::children::Children;
use super::node::{Kind, Node, Visit, Visits};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::game::replay::Position;
use crate::lang::{Lang, Mention, Noun, brief, printable};
use crate::search::Search;
use crate::search::lessons::lesson::Growth;
use crate::trace::Solution;
use crate::value::{MINUS_SIGNS, Value};

/// How many of a game's last moves name a node.
const MOVES_IN_A_NAME: usize = 9;

#[derive(Clone, Copy)]
pub(crate) struct Explorer<'a> {
    pub search: &'a Search,
    pub lang: Lang,
    pub growth: Growth,
    pub solution: Option<&'a Solution>,
    /// Whether a game's skipped subtrees have nodes too. That needs the solution, which numbers them.
    pub is_whole: bool,
}

impl Explorer<'_> {
    pub fn root(&self) -> Node {
        let trace = self.search.trace();
        let mut root = self.node_at(self.search.start().clone(), 0, 0);
        let visit = |&call| Visit::Called {
            step: trace.call(call).called_at,
            call,
            superseded_at: None,
        };
        (root.visits, root.is_on_best_line) = (trace.roots().iter().map(visit).collect(), true);
        root.solved = self.solution.map(|_| 0);
        if !root.is_name_drawn {
            root.name = self.lang.root_name();
        }
        root
    }

    fn node_at(&self, position: Rc<dyn Position>, depth: u32, id: u32) -> Node {
        let kind = match position.utility() {
            Some(utility) => Kind::Leaf(utility),
            None if self.search.options.depth == Some(depth) => Kind::Horizon(position.estimate()),
            None => Kind::Inner,
        };
        let name = position.name().or_else(|| self.search.tree()?.letter(id));
        Node {
            id,
            depth,
            place: 0,
            player: position.player(),
            kind,
            visits: Visits::new(),
            solved: None,
            is_name_drawn: name.is_some(),
            name: name
                .map(|name| printable(&name).into_owned())
                .unwrap_or_default(),
            move_label: None,
            edge_label: None,
            is_on_best_line: false,
            position,
        }
    }

    fn is_written(&self) -> bool {
        self.search.tree().is_some()
    }

    pub fn mention(&self, node: &Node) -> Mention {
        let noun = match node.kind {
            _ if !node.is_name_drawn && node.depth == 0 => Noun::Root,
            _ if !node.is_name_drawn && !self.is_written() => Noun::Position,
            Kind::Leaf(_) => Noun::Leaf,
            _ => Noun::Node,
        };
        Mention {
            lang: self.lang,
            noun,
            name: node.name.clone(),
        }
    }

    /// Whether there is anything to draw below a node. A game's skipped move is a single node, and so is an answer from the table.
    pub fn has_children(&self, node: &Node) -> bool {
        let was_expanded = || {
            node.calls()
                .any(|call| self.search.trace().has_children(call))
        };
        let is_recalled = node.call().is_some()
            && node
                .calls()
                .all(|call| self.search.trace().twin(call).is_some());
        node.kind == Kind::Inner
            && !is_recalled
            && (self.is_whole || self.is_written() || was_expanded())
    }

    /// The position that these moves lead to from a node. The search need not have entered it.
    pub fn beyond(&self, node: &Node, places: &[u32]) -> Node {
        let end = places
            .iter()
            .fold(node.position.clone(), |position, &place| {
                position.moves().play(place as usize)
            });
        Node {
            is_name_drawn: false,
            ..self.node_at(end, node.depth + places.len() as u32, node.id)
        }
    }

    pub fn children(&self, parent: &Node) -> Children {
        let mut children = Children::new(
            self.search.trace(),
            parent,
            self.is_whole || self.is_written(),
        );
        children.written.extend(
            self.search
                .tree()
                .into_iter()
                .flat_map(|tree| tree.children(parent.id)),
        );
        if let Some((solution, node)) = self.solution.zip(parent.solved) {
            children.solved.extend(solution.children(node));
        }
        children
    }

    pub fn child(&self, parent: &Node, children: &Children, place: usize) -> Node {
        let solved = children.solved.get(place).copied();
        let id = match (children.written.get(place), solved) {
            (Some(&written), _) => written,
            (_, Some(solved)) if self.is_whole => solved,
            _ => self.id_in_game(&children.visits[place]),
        };
        let mut child = self.node_at(children.moves.play(place), parent.depth + 1, id);
        (child.place, child.solved, child.visits) = (place, solved, children.visits[place].clone());
        let skipped_above = parent.visits.iter().filter(|visit| visit.call().is_none());
        child
            .visits
            .extend(skipped_above.map(|visit| Visit::Skipped {
                step: visit.step(),
                rank_in_cut: None,
            }));
        child.visits.sort_by_key(|visit| visit.step());
        child.is_on_best_line =
            parent.is_on_best_line && children.best.is_some() && child.call() == children.best;
        child.move_label = children.moves.label(place);
        child.edge_label = self.edge_label(parent, children, &child);
        if !child.is_name_drawn {
            child.name = self.made_up_name(parent, &child);
        }
        child
    }

    /// A game's nodes are numbered as the search first calls or skips them.
    fn id_in_game(&self, visits: &[Visit]) -> u32 {
        let trace = self.search.trace();

        match visits.first() {
            Some(&Visit::Skipped { step, rank_in_cut }) => {
                trace.stats_at(step - 1).calls
                    + trace.moves_skipped_before(step)
                    + rank_in_cut.unwrap_or(0)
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
        let label = child
            .move_label
            .as_ref()
            .map(|label| printable(label).into_owned());
        if parent.player == Player::Chance {
            let probability = children.probability_text(child.place, self.lang);
            return Some(match label {
                Some(label) if !children.is_typed_probability(child.place) => {
                    format!("{label} ({probability})")
                }
                _ => probability,
            });
        }
        // A sorted drawing no longer shows which move was written first.
        label.or_else(|| {
            (self.search.options.order.sorts() && parent.depth == 0)
                .then(|| (child.place + 1).to_string())
        })
    }

    /// A written leaf goes by its move or its place under its parent, and a game's position by the moves that lead to it.
    fn made_up_name(&self, parent: &Node, child: &Node) -> String {
        let label = child.move_label.as_deref().map(printable);
        if self.is_written() {
            let label = label.filter(|label| Value::parse_probability(label).is_err());
            return label.map_or_else(
                || format!("{}.{}", parent.name, child.place + 1),
                String::from,
            );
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

    /// The places of the moves that `--focus` names.
    pub fn find(&self, moves: &[String]) -> Result<Vec<usize>> {
        self.find_from(&self.root(), moves)
    }

    /// The list was split at every comma, so a move that holds one is several pieces of it.
    fn find_from(&self, node: &Node, pieces: &[String]) -> Result<Vec<usize>> {
        let Some(first) = pieces.first() else {
            return Ok(Vec::new());
        };
        if !self.has_children(node) {
            return Err(Error::focus_past_the_end(brief(first), brief(&node.name)));
        }
        let children = self.children(node);
        let each = || {
            children
                .as_searched()
                .into_iter()
                .map(|place| self.child(node, &children, place))
        };
        let mut deeper_fault = None;
        for count in 1..=pieces.len() {
            let wanted = pieces[..count].join(",").trim().replace(MINUS_SIGNS, "-");
            let is_wanted = |text: &str| text.replace(MINUS_SIGNS, "-") == wanted;
            let found = (each().find(|child| is_wanted(&child.move_name())))
                .or_else(|| each().find(|child| child.is_name_drawn && is_wanted(&child.name)))
                .or_else(|| {
                    each().find(|child| {
                        self.is_written() && is_wanted(&(child.place + 1).to_string())
                    })
                });
            let Some(child) = found else { continue };
            match self.find_from(&child, &pieces[count..]) {
                Ok(below) => return Ok([vec![child.place], below].concat()),
                Err(fault) => deeper_fault = Some(fault),
            }
        }
        Err(deeper_fault.unwrap_or_else(|| {
            let moves: Vec<String> = each().take(40).map(|child| child.move_name()).collect();
            Error::no_such_move(brief(first), brief(&node.name), brief(&moves.join(", ")))
        }))
    }
}
