//! Choosing which nodes to open when the whole tree is too large to draw.
//!
//! In order of priority: the way to the step being shown, whole levels from the top,
//! and at the last step, the best line of play.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use super::children::Children;
use super::explorer::Explorer;
use super::node::Node;
use crate::trace::{Event, Trace};

/// A level of boards wider than this share of the budget would be too wide to read.
const BOARD_LEVEL_SHARE: usize = 5;

/// The part of the tree that may be drawn.
pub(super) struct Scope<'a> {
    pub nodes: Explorer<'a>,
    /// The places of the moves to the top drawn node.
    pub focus: Vec<usize>,
    pub show_depth: Option<u32>,
    /// The nodes that the page's reader opened.
    pub opened: Vec<Vec<usize>>,
}

pub(super) struct Folding<'a> {
    pub scope: Scope<'a>,
    step: u32,
    /// By node id. Not consulted unless `is_abridged`.
    open: BTreeMap<u32, Opening>,
    /// The calls whose children are all drawn whatever the step.
    settled: Vec<NodeIndex>,
    /// The call that was opened only because the step is inside it.
    entered: Option<NodeIndex>,
    pub is_abridged: bool,
}

/// A node with too many children shows the first ones, and the one that matters.
#[derive(Clone)]
struct Opening {
    calls: Vec<NodeIndex>,
    children: usize,
    shown: usize,
    place_to_keep: Option<usize>,
}

struct Planner<'a> {
    scope: &'a Scope<'a>,
    open: BTreeMap<u32, Opening>,
    budget: usize,
}

impl Scope<'_> {
    fn trace(&self) -> &Trace {
        self.nodes.search.trace()
    }

    pub fn top(&self) -> Node {
        self.nodes.along(&self.focus).pop().unwrap_or_else(|| self.nodes.root())
    }

    fn may_open(&self, node: &Node) -> bool {
        let level = node.depth.saturating_sub(self.focus.len() as u32);
        self.nodes.has_children(node) && self.show_depth.is_none_or(|most| level < most)
    }

    fn drawn_places(&self, opening: Option<&Opening>, children: &Children) -> Vec<usize> {
        let mut places =
            if self.nodes.search.options.order.sorts() { children.as_searched() } else { children.as_written() };
        if let Some(opening) = opening.filter(|opening| opening.shown < places.len()) {
            places.truncate(opening.shown);
            if let Some(kept) = opening.place_to_keep.filter(|kept| children.has(*kept) && !places.contains(kept)) {
                places[opening.shown - 1] = kept;
            }
        }
        places
    }

    fn plan(&self, most: usize, step: u32, way_to_step: &[Node], kept: Option<usize>) -> BTreeMap<u32, Opening> {
        let (mut planner, top, trace) = (Planner::new(self, most), self.top(), self.trace());
        planner.open_line(way_to_step, kept);
        planner.open_levels(if top.position.board().is_some() { most / BOARD_LEVEL_SHARE } else { usize::MAX });
        let best_calls = top.call().into_iter().flat_map(|call| trace.best_line(call));
        let best_places: Vec<usize> =
            self.focus.iter().copied().chain(best_calls.map(|call| trace.move_index(call))).collect();
        if step == trace.last_step() {
            planner.open_line(&self.nodes.along(&best_places), None);
        } else if !planner.open.contains_key(&top.id) && planner.budget > 0 && self.may_open(&top) {
            // Too wide to open whole.
            planner.open_node(&top, self.nodes.children(&top).len(), best_places.get(self.focus.len()).copied());
        }
        for places in &self.opened {
            planner.budget = most;
            planner.open_line(&self.nodes.along(places), None);
        }
        planner.open
    }
}

impl<'a> Folding<'a> {
    pub fn new(scope: Scope<'a>, max_nodes: Option<usize>, step: u32) -> Self {
        let mut folding =
            Self { scope, step, open: BTreeMap::new(), settled: Vec::new(), entered: None, is_abridged: false };
        let Some(most) = max_nodes.filter(|&most| !Planner::new(&folding.scope, most).open_levels(usize::MAX)) else {
            return folding;
        };
        (folding.open, folding.is_abridged) = (folding.scope.plan(most, step, &[], None), true);
        let complete = folding.open.values().filter(|opening| opening.shown == opening.children);
        folding.settled = complete.flat_map(|opening| opening.calls.clone()).collect();
        folding.settled.sort_unstable();
        folding.entered = folding.entered_at(step);
        if let Some(call) = folding.entered {
            let (scope, trace) = (&folding.scope, folding.scope.trace());
            folding.open =
                scope.plan(most, step, &scope.nodes.along(&trace.places(call)), subject_move(trace, call, step));
        }
        folding
    }

    /// The innermost running call with children, if only this step would open it.
    fn entered_at(&self, step: u32) -> Option<NodeIndex> {
        let trace = self.scope.trace();
        let (event, call) = (self.is_abridged && step > 0).then(|| trace.event(step))?;
        let inner = match event {
            Event::Chosen => None,
            Event::LeafRead | Event::Received => trace.parent(call),
            _ => Some(call),
        };
        inner.filter(|call| self.settled.binary_search(call).is_err())
    }

    /// Whether this step, in the same call, is about another child of a node too wide to draw whole.
    fn needs_another_child(&self, step: u32) -> bool {
        let trace = self.scope.trace();
        let is_partial =
            |call| self.open.values().any(|opening| opening.calls.contains(&call) && opening.shown < opening.children);
        let has_moved_on = |call| subject_move(trace, call, step) != subject_move(trace, call, self.step);
        self.entered.is_some_and(|call| has_moved_on(call) && is_partial(call))
    }

    pub fn suits(&self, step: u32) -> bool {
        let last = self.scope.trace().last_step();
        let has_same_line = !self.is_abridged || (step == last) == (self.step == last);
        has_same_line && self.entered_at(step) == self.entered && !self.needs_another_child(step)
    }

    pub fn is_open(&self, node: &Node) -> bool {
        self.scope.may_open(node) && (!self.is_abridged || self.open.contains_key(&node.id))
    }

    pub fn drawn_places(&self, node: &Node, children: &Children) -> Vec<usize> {
        self.scope.drawn_places(self.open.get(&node.id), children)
    }
}

/// The move of `call` that a step inside it is about.
fn subject_move(trace: &Trace, call: NodeIndex, step: u32) -> Option<usize> {
    let (_, subject) = trace.event(step);
    (subject != call).then(|| trace.move_index(subject))
}

impl<'a> Planner<'a> {
    fn new(scope: &'a Scope, most: usize) -> Self {
        Self { scope, open: BTreeMap::new(), budget: most.saturating_sub(1) }
    }

    /// Opens each node of a line from the root, while the budget lasts. `kept` is a child of the last to show.
    fn open_line(&mut self, line: &[Node], kept: Option<usize>) {
        let focus = &self.scope.focus;
        if line.len() <= focus.len() || !line[1..].iter().zip(focus).all(|(node, &place)| node.place == place) {
            return;
        }
        for (index, node) in line.iter().enumerate().skip(focus.len()) {
            let place_to_keep = line.get(index + 1).map(|next| next.place).or(kept);
            if let Some(opening) = self.open.get_mut(&node.id) {
                opening.place_to_keep = opening.place_to_keep.or(place_to_keep);
                if opening.shown < opening.children && opening.place_to_keep != place_to_keep {
                    return;
                }
            } else if self.budget == 0 || !self.scope.may_open(node) {
                return;
            } else {
                self.open_node(node, self.scope.nodes.children(node).len(), place_to_keep);
            }
        }
    }

    fn open_node(&mut self, node: &Node, children: usize, place_to_keep: Option<usize>) {
        let shown = children.min(self.budget);
        self.budget -= shown;
        self.open.insert(node.id, Opening { calls: node.calls().collect(), children, shown, place_to_keep });
    }

    /// Opens whole levels while they fit. Says whether that reached the bottom.
    fn open_levels(&mut self, widest: usize) -> bool {
        let mut level = vec![self.scope.top()];
        while !level.is_empty() {
            let mut parents: Vec<(&Node, Children)> = Vec::new();
            let (mut width, mut cost) = (0, 0);
            for node in level.iter().filter(|node| self.scope.may_open(node)) {
                let children = self.scope.nodes.children(node);
                width += children.len();
                cost += if self.open.contains_key(&node.id) { 0 } else { children.len() };
                if cost > self.budget || width > widest {
                    return false;
                }
                parents.push((node, children));
            }
            let mut next = Vec::new();
            for (node, children) in parents {
                if !self.open.contains_key(&node.id) {
                    self.open_node(node, children.len(), None);
                }
                let places = self.scope.drawn_places(self.open.get(&node.id), &children);
                next.extend(places.into_iter().map(|place| self.scope.nodes.child(node, &children, place)));
            }
            level = next;
        }
        true
    }
}
