//! Which nodes of a folded drawing are open, and how far.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use crate::scene::stage::children::Children;
use crate::scene::stage::explorer::Explorer;
use crate::scene::stage::node::Node;
use crate::trace::Trace;

/// The part of the tree that may be drawn.
#[derive(Clone)]
pub(crate) struct Scope<'a> {
    pub nodes: Explorer<'a>,
    /// The places of the moves to the top drawn node.
    pub focus: Vec<usize>,
    pub show_depth: Option<u32>,
    /// The nodes that the page's reader opened.
    pub opened: Vec<Vec<usize>>,
}

/// By node id.
#[derive(Clone, Default)]
pub(crate) struct FoldPlan(pub BTreeMap<u32, Opening>);

/// A node with too many children shows the first ones, and the one that matters.
#[derive(Clone)]
pub(crate) struct Opening {
    pub calls: Vec<NodeIndex>,
    pub children: usize,
    pub shown: usize,
    pub place_to_keep: Option<usize>,
    /// In place of its children, nodes further down: the places of the moves to each from the root.
    pub jumps: Vec<Vec<usize>>,
}

impl Opening {
    pub fn is_whole(&self) -> bool {
        self.shown == self.children
    }
}

impl FoldPlan {
    pub fn node_count(&self) -> usize {
        1 + self
            .0
            .values()
            .map(|opening| opening.shown + opening.jumps.len())
            .sum::<usize>()
    }
}

impl Scope<'_> {
    pub fn trace(&self) -> &Trace {
        self.nodes.search.trace()
    }

    pub fn top(&self) -> Node {
        self.nodes
            .along(&self.focus)
            .pop()
            .unwrap_or_else(|| self.nodes.root())
    }

    pub fn may_open(&self, node: &Node) -> bool {
        let level = node.depth.saturating_sub(self.focus.len() as u32);
        self.nodes.has_children(node) && self.show_depth.is_none_or(|most| level < most)
    }

    /// The nodes from the top along these moves from the root, as far as they may be drawn.
    pub fn line(&self, places: &[usize]) -> Vec<Node> {
        if !places.starts_with(&self.focus) {
            return Vec::new();
        }
        let mut line = self.nodes.along(places).split_off(self.focus.len());
        line.truncate(line.iter().take_while(|node| self.may_open(node)).count() + 1);
        line
    }

    /// From left to right.
    pub fn drawn_places(&self, opening: Option<&Opening>, children: &Children) -> Vec<usize> {
        let mut places = if self.nodes.search.options.order.sorts() {
            children.as_searched()
        } else {
            children.as_written()
        };
        let Some(&Opening {
            shown,
            place_to_keep,
            ..
        }) = opening
        else {
            return places;
        };
        let kept = place_to_keep.and_then(|kept| places.iter().position(|&place| place == kept));
        if let Some(kept) = kept
            && (1..=kept).contains(&shown)
        {
            places.swap(shown - 1, kept);
        }
        places.truncate(shown);
        places
    }
}
