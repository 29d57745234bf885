//! Which nodes of a folded drawing are open, and how far.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use crate::scene::stage::children::Children;
use crate::scene::stage::explorer::Explorer;
use crate::scene::stage::node::Node;
use crate::trace::Trace;

/// What is drawn under an open node. One with too many children shows the first few, and the one
/// that matters.
#[derive(Clone)]
pub(crate) struct Opening {
    pub node_id: u32,
    /// The search's calls on the node, in order.
    pub calls: Vec<NodeIndex>,
    pub child_count: usize,
    /// How many of the children are drawn.
    pub shown: usize,
    /// The child that is drawn even if it is not among the first.
    pub place_to_keep: Option<usize>,
    /// Nodes further down that are drawn instead of the children. Each is given by the places of
    /// the moves that lead to it from the root.
    pub jumps: Vec<Vec<usize>>,
}

impl Opening {
    pub fn is_whole(&self) -> bool {
        self.shown == self.child_count
    }

    pub fn has_jumps(&self) -> bool {
        !self.jumps.is_empty()
    }

    /// Cuts the places of all the children down to those that are drawn.
    fn select(&self, places: &mut Vec<usize>) {
        let is_kept = |&place: &usize| Some(place) == self.place_to_keep;
        if self.shown > 0
            && let Some(kept_at) = places.iter().position(is_kept)
            && kept_at >= self.shown
        {
            places.swap(self.shown - 1, kept_at);
        }
        places.truncate(self.shown);
    }
}

/// The open nodes of a drawing. Every other node is folded.
#[derive(Clone, Default)]
pub(crate) struct FoldPlan {
    by_node_id: BTreeMap<u32, Opening>,
}

impl FoldPlan {
    pub fn opening(&self, node: &Node) -> Option<&Opening> {
        self.by_node_id.get(&node.id)
    }

    pub fn is_open(&self, node: &Node) -> bool {
        self.opening(node).is_some()
    }

    /// How many of the children of a node that may be opened are not drawn.
    pub fn hidden_children(&self, node: &Node, nodes: &Explorer) -> usize {
        match self.opening(node) {
            Some(opening) => opening.child_count - opening.shown,
            None => nodes.children(node).len(),
        }
    }

    /// The openings that show all their children.
    pub fn whole_openings(&self) -> impl Iterator<Item = &Opening> {
        self.by_node_id
            .values()
            .filter(|opening| opening.is_whole())
    }

    /// Adds openings, which replace any that the same nodes had.
    pub fn open(&mut self, openings: impl IntoIterator<Item = Opening>) {
        for opening in openings {
            self.by_node_id.insert(opening.node_id, opening);
        }
    }

    /// Sets how many children an open node shows.
    pub fn show_children(&mut self, node: &Node, shown: usize) {
        if let Some(opening) = self.by_node_id.get_mut(&node.id) {
            opening.shown = shown;
        }
    }

    /// How many nodes are drawn: the top one, and those under each opening.
    pub fn node_count(&self) -> usize {
        let drawn_under = |opening: &Opening| opening.shown + opening.jumps.len();
        1 + self.by_node_id.values().map(drawn_under).sum::<usize>()
    }
}

/// The part of the tree that may be drawn.
#[derive(Clone)]
pub(crate) struct Scope<'a> {
    pub nodes: Explorer<'a>,
    /// The places of the moves to the top drawn node.
    pub focus: Vec<usize>,
    /// How many levels may be drawn below the top node, if there is a limit.
    pub show_depth: Option<u32>,
    /// The nodes that the page's reader opened, each as the places of the moves to it.
    pub opened: Vec<Vec<usize>>,
}

impl Scope<'_> {
    pub fn trace(&self) -> &Trace {
        self.nodes.search.trace()
    }

    /// The node at the top of the drawing.
    pub fn top(&self) -> Node {
        let focused = self.nodes.along(&self.focus).pop();
        focused.unwrap_or_else(|| self.nodes.root())
    }

    pub fn may_open(&self, node: &Node) -> bool {
        let level = node.depth.saturating_sub(self.focus.len() as u32);
        self.nodes.has_children(node) && self.show_depth.is_none_or(|most| level < most)
    }

    /// The nodes that these moves from the root pass through, from the top of the drawing down to
    /// the first that may not be opened. It is empty if the moves miss the top node.
    pub fn line(&self, places: &[usize]) -> Vec<Node> {
        if !places.starts_with(&self.focus) {
            return Vec::new();
        }
        let mut line = self.nodes.along(places).split_off(self.focus.len());
        if let Some(last) = line.iter().position(|node| !self.may_open(node)) {
            line.truncate(last + 1);
        }
        line
    }

    /// The places of the moves from the root to the top node, and on along the best line that the
    /// latest call on that node, by a step, found.
    pub fn best_line(&self, step: u32) -> Vec<usize> {
        let trace = self.trace();
        let top = self.top();
        let begun_calls = top
            .calls()
            .filter(|&call| trace.call(call).called_at <= step);

        let mut places = self.focus.clone();
        if let Some(latest) = begun_calls.last() {
            for call in trace.best_line(latest) {
                places.push(trace.move_index(call));
            }
        }
        places
    }

    /// The places of the children that are drawn, from left to right. With no opening, all are.
    pub fn drawn_places(&self, opening: Option<&Opening>, children: &Children) -> Vec<usize> {
        // Iterations that share a drawing may each have had another order.
        let is_one_iteration = self.nodes.iteration.is_some();
        let mut places = if self.nodes.search.options.order.sorts() || is_one_iteration {
            children.as_searched()
        } else {
            children.as_written()
        };
        if let Some(opening) = opening {
            opening.select(&mut places);
        }
        places
    }
}
