//! Choosing which nodes to open when the whole tree is too large to draw.
//!
//! In order of priority: the way to the step being shown, whole levels from the top,
//! and at the last step, the best line of play.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use super::Stage;
use super::node::{Children, Node};
use crate::trace::Event;

/// A level of boards wider than this share of the budget would be too wide to read.
const BOARD_LEVEL_SHARE: usize = 5;

#[derive(Default)]
pub(super) struct Folding {
    /// By node id. Not consulted unless `is_abridged`.
    open: BTreeMap<u32, Opening>,
    /// The calls whose children are all drawn whatever the step.
    settled: Vec<NodeIndex>,
    /// The call that was opened only because the step is inside it.
    entered: Option<NodeIndex>,
    pub is_abridged: bool,
}

/// A node with too many children shows the first ones, and the one that matters.
#[derive(Clone, Copy)]
struct Opening {
    call: Option<NodeIndex>,
    children: usize,
    shown: usize,
    place_to_keep: Option<usize>,
}

struct Planner<'a> {
    stage: &'a Stage<'a>,
    open: BTreeMap<u32, Opening>,
    budget: usize,
}

impl Folding {
    pub fn new(stage: &Stage) -> Self {
        let Some(most) = stage.view.max_nodes else {
            return Self::default();
        };
        if Planner::new(stage, most).open_levels(usize::MAX) {
            return Self::default();
        }
        let open = plan(stage, most, &[], None);
        let complete = open.values().filter(|opening| opening.shown == opening.children);
        let mut settled: Vec<NodeIndex> = complete.filter_map(|opening| opening.call).collect();
        settled.sort_unstable();
        let mut folding = Self { open, settled, entered: None, is_abridged: true };
        folding.entered = folding.entered_at(stage, stage.step);
        if let Some(call) = folding.entered {
            let places: Vec<usize> =
                stage.trace.path(call)[1..].iter().map(|&call| stage.trace.move_index(call)).collect();
            folding.open = plan(stage, most, &stage.nodes_along(&places), subject_move(stage, call, stage.step));
        }
        folding
    }

    /// The innermost running call with children, if only this step would open it.
    fn entered_at(&self, stage: &Stage, step: u32) -> Option<NodeIndex> {
        let (event, call) = (self.is_abridged && step > 0).then(|| stage.trace.event(step))?;
        let inner = match event {
            Event::Chosen => None,
            Event::LeafRead | Event::Received => stage.trace.parent(call),
            _ => Some(call),
        };
        inner.filter(|call| self.settled.binary_search(call).is_err())
    }

    /// Whether this step, in the same call, is about another child of a node too wide to draw whole.
    fn needs_another_child(&self, stage: &Stage, step: u32) -> bool {
        let is_partial =
            |call| self.open.values().any(|opening| opening.call == Some(call) && opening.shown < opening.children);
        let has_moved_on = |call| subject_move(stage, call, step) != subject_move(stage, call, stage.step);
        self.entered.is_some_and(|call| has_moved_on(call) && is_partial(call))
    }

    pub fn is_open(&self, stage: &Stage, node: &Node) -> bool {
        may_open(stage, node) && (!self.is_abridged || self.open.contains_key(&node.id))
    }

    pub fn drawn_ranks(&self, stage: &Stage, node: &Node, children: &Children) -> Vec<usize> {
        drawn_ranks(stage, self.open.get(&node.id), children)
    }
}

impl Stage<'_> {
    /// Whether asking for `step` would give the same nodes as this stage has.
    pub(crate) fn suits(&self, step: u32) -> bool {
        let has_same_line = !self.is_abridged() || self.is_finished(step) == self.is_finished(self.step);
        has_same_line
            && self.folding.entered_at(self, step) == self.folding.entered
            && !self.folding.needs_another_child(self, step)
    }

    fn is_finished(&self, step: u32) -> bool {
        step == self.trace.last_step()
    }
}

/// The move of `call` that a step inside it is about.
fn subject_move(stage: &Stage, call: NodeIndex, step: u32) -> Option<usize> {
    let (_, subject) = stage.trace.event(step);
    (subject != call).then(|| stage.trace.move_index(subject))
}

fn may_open(stage: &Stage, node: &Node) -> bool {
    let level = node.depth.saturating_sub(stage.focus.len() as u32);
    stage.has_children(node) && stage.view.show_depth.is_none_or(|most| level < most)
}

fn drawn_ranks(stage: &Stage, opening: Option<&Opening>, children: &Children) -> Vec<usize> {
    let mut ranks = match stage.search.options.order.sorts() {
        true => (0..children.len()).collect(),
        false => children.as_written(),
    };
    if let Some(opening) = opening.filter(|opening| opening.shown < ranks.len()) {
        ranks.truncate(opening.shown);
        let kept = opening.place_to_keep.and_then(|place| children.rank_of_place(place));
        if let Some(kept) = kept.filter(|kept| !ranks.contains(kept)) {
            ranks[opening.shown - 1] = kept;
        }
    }
    ranks
}

fn plan(stage: &Stage, most: usize, way_to_step: &[Node], kept: Option<usize>) -> BTreeMap<u32, Opening> {
    let mut planner = Planner::new(stage, most);
    let top = stage.top();
    planner.open_line(way_to_step, kept);
    planner.open_levels(if top.position.board().is_some() { most / BOARD_LEVEL_SHARE } else { usize::MAX });
    let best_calls = top.call.into_iter().flat_map(|call| stage.trace.best_line(call));
    let best_places: Vec<usize> =
        stage.focus.iter().copied().chain(best_calls.map(|call| stage.trace.move_index(call))).collect();

    if stage.is_finished(stage.step) {
        planner.open_line(&stage.nodes_along(&best_places), None);
    } else if !planner.open.contains_key(&top.id) && planner.budget > 0 && may_open(stage, &top) {
        // Too wide to open whole.
        planner.open_node(&top, stage.children(&top).len(), best_places.get(stage.focus.len()).copied());
    }
    for places in &stage.view.opened {
        planner.budget = most;
        planner.open_line(&stage.nodes_along(places), None);
    }
    planner.open
}

impl<'a> Planner<'a> {
    fn new(stage: &'a Stage, most: usize) -> Self {
        Self { stage, open: BTreeMap::new(), budget: most.saturating_sub(1) }
    }

    /// Opens each node of a line from the root, while the budget lasts. `kept` is a child of the last to show.
    fn open_line(&mut self, line: &[Node], kept: Option<usize>) {
        let focus = &self.stage.focus;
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
            } else if self.budget == 0 || !may_open(self.stage, node) {
                return;
            } else {
                self.open_node(node, self.stage.children(node).len(), place_to_keep);
            }
        }
    }

    fn open_node(&mut self, node: &Node, children: usize, place_to_keep: Option<usize>) {
        let shown = children.min(self.budget);
        self.budget -= shown;
        self.open.insert(node.id, Opening { call: node.call, children, shown, place_to_keep });
    }

    /// Opens whole levels while they fit. Says whether that reached the bottom.
    fn open_levels(&mut self, widest: usize) -> bool {
        let mut level = vec![self.stage.top()];
        while !level.is_empty() {
            let mut parents: Vec<(&Node, Children)> = Vec::new();
            let (mut width, mut cost) = (0, 0);
            for node in level.iter().filter(|node| may_open(self.stage, node)) {
                let children = self.stage.children(node);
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
                let ranks = drawn_ranks(self.stage, self.open.get(&node.id), &children);
                next.extend(ranks.into_iter().map(|rank| self.stage.child(node, &children, rank)));
            }
            level = next;
        }
        true
    }
}
