//! Opening as much of a tree as its budget, and its page, allow.
//!
//! The planner starts from the top node alone, and is greedy. It tries a change on a copy of the
//! plan, and keeps the copy if it has few enough nodes and can still be read on the page. So the
//! order of the requests is their order of priority. The subject comes first, since a picture that
//! hides its own subject is useless.
//!
//! A line is first opened one child wide, so that it gets as deep as it can, and only then widened
//! with siblings. If it is too long even so, a still picture may *jump*: one dotted edge stands for
//! several moves. Trying a plan on a page means laying it out, which is slow, so "as many as fit"
//! is always found by bisection.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use super::plan::{FoldPlan, Opening, Scope};
use crate::scene::stage::node::Node;
use crate::trace::{Ending, Trace};
use crate::value::Value;

/// A level of boards is too wide to read if it takes more than the budget divided by this.
const BOARD_LEVEL_DIVISOR: usize = 5;
/// A picture of a game follows a line for this many levels, then jumps to its end.
pub(super) const LEVELS_BEFORE_JUMP: usize = 3;
/// A jump stands for at least this many moves, or it would be an ordinary edge.
const SHORTEST_JUMP: usize = 2;

/// What a drawing must keep within.
#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    pub most_nodes: usize,
    /// Whether an edge may stand for several moves, as it can in a still picture.
    pub may_jump: bool,
    /// Whether a plan can be read on the page, if there is one.
    pub fits: &'a dyn Fn(&FoldPlan) -> bool,
}

pub(crate) struct FoldPlanner<'a> {
    scope: &'a Scope<'a>,
    budget: Budget<'a>,
    pub plan: FoldPlan,
}

// What can be asked of the planner.
impl<'a> FoldPlanner<'a> {
    pub fn new(scope: &'a Scope, budget: Budget<'a>) -> Self {
        Self {
            scope,
            budget,
            plan: FoldPlan::default(),
        }
    }

    /// Opens the way to the running call, which `places` leads to, and shows its child at
    /// `place_to_keep`. What is nearest to that call matters most, so the top gives way first.
    pub fn open_way(&mut self, places: &[usize], place_to_keep: Option<usize>) {
        self.open_narrow_way(places, place_to_keep);
        self.widen_line_upward(places);
    }

    /// Opens the same way, but only one child wide.
    pub fn open_narrow_way(&mut self, places: &[usize], place_to_keep: Option<usize>) {
        let line = self.scope.line(places);
        let chain = self.chain(&line, place_to_keep);

        let mut is_open = self.try_to_open(chain.iter().cloned());
        if !is_open && self.budget.may_jump {
            is_open = self.jump_from_top(&line, &chain, places);
        }
        if !is_open {
            self.open_start_of(&chain);
        }
    }

    /// Shows the siblings of the nodes of a line that is open, from the top, as far as they fit.
    pub fn widen_line(&mut self, places: &[usize]) {
        for node in &self.scope.line(places) {
            self.widen(node);
        }
    }

    /// Does the same from the bottom.
    pub fn widen_line_upward(&mut self, places: &[usize]) {
        for node in self.scope.line(places).iter().rev() {
            self.widen(node);
        }
    }

    /// Opens every node of a line with all its children, or else none. Says whether it could.
    pub fn open_whole_line(&mut self, places: &[usize]) -> bool {
        let line = self.scope.line(places);
        let openings: Option<Vec<Opening>> =
            line.iter().map(|node| self.whole_opening(node)).collect();
        openings.is_some_and(|openings| self.try_to_open(openings))
    }

    /// Opens further nodes with all their children, for as long as any fits. The nodes of least
    /// `rank` go first.
    pub fn fill<R: Ord>(&mut self, rank: impl Fn(&Node) -> R) {
        let mut waiting = self.folds_under(self.scope.top());
        // Each try lays the tree out. So once a family is refused, none as large is tried on its
        // level.
        let mut least_refused: BTreeMap<u32, usize> = BTreeMap::new();

        while let Some(index) = (0..waiting.len()).min_by_key(|&index| rank(&waiting[index])) {
            let node = waiting.remove(index);
            let Some(opening) = self.whole_opening(&node) else {
                continue;
            };
            let refused = least_refused.entry(node.depth).or_insert(usize::MAX);
            let child_count = opening.child_count;
            if child_count >= *refused {
                continue;
            }
            if self.try_to_open([opening]) {
                waiting.extend(self.folds_under(node));
            } else {
                *refused = child_count;
            }
        }
    }

    /// Opens whole levels from the top, while they fit and can be read.
    pub fn open_levels(&mut self) {
        let top = self.scope.top();
        let mut widest = self.budget.most_nodes;
        if has_board(&top) {
            widest /= BOARD_LEVEL_DIVISOR;
        }
        self.open_levels_from(top, widest);
    }

    /// Opens whole levels however wide they are, and says whether that reached the bottom.
    pub fn open_everything(&mut self) -> bool {
        self.open_levels_from(self.scope.top(), self.budget.most_nodes)
    }

    /// Shows some children of the top node, if it has too many to have been opened whole.
    pub fn open_top(&mut self, place_to_keep: Option<usize>) {
        let top = self.scope.top();
        if !self.plan.is_open(&top) {
            self.open_and_widen(&[top], place_to_keep);
        }
    }

    /// Opens as much as fits of the line that these moves from the root follow.
    pub fn open_line(&mut self, places: &[usize]) {
        self.open_and_widen(&self.scope.line(places), None);
    }

    /// Opens a line that the page's reader asked for, which gets a whole budget of its own.
    pub fn open_asked_line(&mut self, places: &[usize]) {
        let usual_most = self.budget.most_nodes;
        self.budget.most_nodes += self.plan.node_count();
        self.open_line(places);
        self.budget.most_nodes = usual_most;
    }

    /// Opens a line one child wide, for at most `most_levels`. It jumps to its end from there, or
    /// sooner if it is too long.
    pub fn open_narrow_line(&mut self, places: &[usize], most_levels: usize) {
        let line = self.scope.line(places);
        let Some(end) = line.last() else {
            return;
        };
        let chain = self.chain(&line, None);
        let latest_jump = latest_jump_level(&line);
        let mut levels = most_levels.min(latest_jump);
        if has_board(&line[0]) {
            levels = levels.min(LEVELS_BEFORE_JUMP);
        }

        let is_cut_short = levels < latest_jump || most_levels == latest_jump;
        if !is_cut_short && self.try_to_open(chain.iter().cloned()) {
            return;
        }
        if !self.jump_after(&line, levels, |_| vec![places_to(end, places)]) {
            self.open_start_of(&chain);
        }
    }

    /// Opens the picture that starts every course: the first moves of a game along a line, then a
    /// jump to a finished game for each result.
    pub fn open_overview(&mut self, places: &[usize], most_levels: usize) {
        let trace = self.scope.trace();
        let line = self.scope.line(places);
        let levels = most_levels.min(latest_jump_level(&line));
        self.jump_after(&line, levels, |from| finished_games(trace, from));
    }
}

// The steps that those requests are made of.
impl FoldPlanner<'_> {
    /// Takes this plan in place of the present one if it is within the budget, and says whether so.
    fn try_plan(&mut self, plan: FoldPlan) -> bool {
        let is_within = plan.node_count() <= self.budget.most_nodes && (self.budget.fits)(&plan);
        if is_within {
            self.plan = plan;
        }
        is_within
    }

    /// Adds all these openings to the plan, or none if that would break the budget.
    fn try_to_open(&mut self, openings: impl IntoIterator<Item = Opening>) -> bool {
        let mut plan = self.plan.clone();
        plan.open(openings);
        self.try_plan(plan)
    }

    /// The opening that a node has in the plan, or else a new one that shows a single child.
    fn least_opening(&self, node: &Node, place_to_keep: Option<usize>) -> Opening {
        match self.plan.opening(node) {
            Some(opening) => Opening {
                place_to_keep: opening.place_to_keep.or(place_to_keep),
                ..opening.clone()
            },
            None => Opening {
                node_id: node.id,
                calls: node.calls().collect(),
                child_count: self.scope.nodes.children(node).len(),
                shown: 1,
                place_to_keep,
                jumps: Vec::new(),
            },
        }
    }

    /// An opening that shows all of a node's children, unless it has none to show, or jumps.
    fn whole_opening(&self, node: &Node) -> Option<Opening> {
        if !self.scope.may_open(node) {
            return None;
        }
        let mut opening = self.least_opening(node, None);
        opening.shown = opening.child_count;
        (!opening.has_jumps()).then_some(opening)
    }

    /// The folded nodes that are drawn at or under a node, from left to right.
    fn folds_under(&self, node: Node) -> Vec<Node> {
        if !self.scope.may_open(&node) {
            return Vec::new();
        }
        let Some(opening) = self.plan.opening(&node) else {
            return vec![node];
        };
        let nodes = self.scope.nodes;
        let children = nodes.children(&node);
        let mut folds = Vec::new();
        for place in self.scope.drawn_places(Some(opening), &children) {
            folds.extend(self.folds_under(nodes.child(&node, &children, place)));
        }
        folds
    }

    /// An opening that shows these nodes further down, and none of the node's children.
    fn jump_opening(&self, from: &Node, jumps: Vec<Vec<usize>>) -> Opening {
        Opening {
            shown: 0,
            jumps,
            ..self.least_opening(from, None)
        }
    }

    /// The least openings that would draw a line, and its last node's child at `last_place`. The
    /// chain stops early at a node that is already partly open for the sake of another line.
    fn chain(&self, line: &[Node], last_place: Option<usize>) -> Vec<Opening> {
        let mut chain = Vec::new();
        for (index, node) in line.iter().enumerate() {
            if !self.scope.may_open(node) {
                break;
            }
            let next_place = line.get(index + 1).map(|next| next.place).or(last_place);
            let opening = self.least_opening(node, next_place);
            let leads_elsewhere = opening.place_to_keep != next_place || opening.has_jumps();
            if leads_elsewhere && !opening.is_whole() {
                break;
            }
            chain.push(opening);
        }
        chain
    }

    /// Opens as much of a chain as fits, from its start.
    fn open_start_of(&mut self, chain: &[Opening]) {
        greatest_accepted(chain.len(), |length| {
            self.try_to_open(chain[..length].iter().cloned())
        });
    }

    /// Shows as many more of an open node's children as fit. A node that jumps is left as it is.
    pub fn widen(&mut self, node: &Node) {
        let Some(&Opening {
            shown, child_count, ..
        }) = self.plan.opening(node)
        else {
            return;
        };
        if shown == 0 {
            return;
        }
        let most_added = (child_count - shown).min(self.budget.most_nodes);
        greatest_accepted(most_added, |added| {
            let mut plan = self.plan.clone();
            plan.show_children(node, shown + added);
            self.try_plan(plan)
        });
    }

    /// Opens a line as deep as fits, then widens it from the top.
    fn open_and_widen(&mut self, line: &[Node], last_place: Option<usize>) {
        self.open_start_of(&self.chain(line, last_place));
        for node in line {
            self.widen(node);
        }
    }

    /// Opens whole levels of at most `widest` nodes while they fit. Says whether all of them did.
    fn open_levels_from(&mut self, top: Node, widest: usize) -> bool {
        let nodes = self.scope.nodes;
        let mut level = vec![top];
        while !level.is_empty() {
            let mut openings = Vec::new();
            let mut next_level = Vec::new();
            for node in level.iter().filter(|node| self.scope.may_open(node)) {
                let mut opening = self.least_opening(node, None);
                let children = nodes.children(node);
                if opening.has_jumps() || next_level.len() + children.len() > widest {
                    return false;
                }
                opening.shown = opening.child_count;
                openings.push(opening);
                for place in children.as_searched() {
                    next_level.push(nodes.child(node, &children, place));
                }
            }

            if !openings.is_empty() && !self.try_to_open(openings) {
                return false;
            }
            level = next_level;
        }
        true
    }

    /// Replaces the plan by a jump from the top of a line to as much of the end of its chain as
    /// fits. Says whether any of it did.
    fn jump_from_top(&mut self, line: &[Node], chain: &[Opening], places: &[usize]) -> bool {
        let most_kept = chain.len().saturating_sub(SHORTEST_JUMP);
        let kept = greatest_accepted(most_kept, |kept| {
            let landing = chain.len() - kept;
            let jump = self.jump_opening(&line[0], vec![places_to(&line[landing], places)]);
            let mut plan = FoldPlan::default();
            plan.open(chain[landing..].iter().cloned());
            plan.open([jump]);
            self.try_plan(plan)
        });
        kept > 0
    }

    /// Follows a line as far as fits, for at most `most_levels`, then jumps to the nodes that
    /// `ends_from` gives. Says whether it found a node to jump from.
    fn jump_after(
        &mut self,
        line: &[Node],
        most_levels: usize,
        ends_from: impl Fn(&Node) -> Vec<Vec<usize>>,
    ) -> bool {
        let chain = self.chain(line, None);
        for level in (0..chain.len().min(most_levels + 1)).rev() {
            let from = &line[level];
            if self.plan.is_open(from) {
                continue;
            }
            let jump = self.jump_opening(from, ends_from(from));
            let way_there = chain[..level].iter().cloned();
            if jump.has_jumps() && self.try_to_open(way_there.chain([jump])) {
                return true;
            }
        }
        false
    }
}

pub(super) fn has_board(node: &Node) -> bool {
    node.position.board().is_some()
}

/// The moves from the root to a node, given those of a line that passes through it.
fn places_to(node: &Node, line_places: &[usize]) -> Vec<usize> {
    line_places[..node.depth as usize].to_vec()
}

/// The deepest level of a line from which a jump to its end still leaves something out.
fn latest_jump_level(line: &[Node]) -> usize {
    let moves = line.len().saturating_sub(1);
    moves.saturating_sub(SHORTEST_JUMP)
}

/// The moves from the root to the first loss, the first draw and the first win under a node.
fn finished_games(trace: &Trace, from: &Node) -> Vec<Vec<usize>> {
    let Some(top_call) = from.call() else {
        return Vec::new();
    };
    let mut first_by_sign: BTreeMap<Ordering, NodeIndex> = BTreeMap::new();
    for call in trace.subtree(top_call) {
        if trace.call(call).ending == Ending::Terminal {
            let sign = trace.label(call).value.cmp(&Value::ZERO);
            first_by_sign.entry(sign).or_insert(call);
        }
    }
    first_by_sign
        .values()
        .map(|&call| trace.places(call))
        .collect()
}

/// Finds by bisection the greatest number from 1 to `most` that is accepted, or else gives 0.
///
/// The last number accepted is the result, so `accepts` may act on each one that it accepts.
fn greatest_accepted(most: usize, mut accepts: impl FnMut(usize) -> bool) -> usize {
    let mut low = 0;
    let mut high = most;
    // Often everything fits, and then one try is enough.
    let mut tried = most;
    while low < high {
        if accepts(tried) {
            low = tried;
        } else {
            high = tried - 1;
        }
        tried = (low + high).div_ceil(2);
    }
    low
}
