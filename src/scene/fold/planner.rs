//! Opening as much of a tree as its budget, and its page, allow.
//!
//! In order of priority: the way to the step being shown, whole levels from the top,
//! and when a move is chosen, the best line of play.

use super::plan::{FoldPlan, Opening, Scope};
use crate::scene::stage::node::Node;
use crate::trace::Ending;
use crate::value::Value;

/// A level of boards wider than this share of the budget would be too wide to read.
const BOARD_LEVEL_SHARE: usize = 5;
/// A picture of a game follows a line this many levels, then jumps to its end.
const LEVELS_BEFORE_JUMP: usize = 3;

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

impl<'a> FoldPlanner<'a> {
    pub fn new(scope: &'a Scope, budget: Budget<'a>) -> Self {
        Self {
            scope,
            budget,
            plan: FoldPlan::default(),
        }
    }

    /// Keeps a change if the result is within the budget.
    fn attempt(&mut self, change: impl FnOnce(&mut FoldPlan)) -> bool {
        let mut plan = self.plan.clone();
        change(&mut plan);
        let is_within = plan.node_count() <= self.budget.most_nodes && (self.budget.fits)(&plan);
        if is_within {
            self.plan = plan;
        }
        is_within
    }

    /// Showing one child, or as much as it shows already.
    fn opening(&self, node: &Node, place_to_keep: Option<usize>) -> (u32, Opening) {
        let opening = match self.plan.0.get(&node.id) {
            Some(opening) => Opening {
                place_to_keep: opening.place_to_keep.or(place_to_keep),
                ..opening.clone()
            },
            None => {
                let (calls, children) = (
                    node.calls().collect(),
                    self.scope.nodes.children(node).len(),
                );
                Opening {
                    calls,
                    children,
                    shown: 1,
                    place_to_keep,
                    jumps: Vec::new(),
                }
            }
        };
        (node.id, opening)
    }

    /// The openings along a line, up to any node that is taken by another. `kept` is a child of the last to show.
    fn chain(&self, line: &[Node], kept: Option<usize>) -> Vec<(u32, Opening)> {
        let mut chain = Vec::new();
        for (index, node) in line
            .iter()
            .enumerate()
            .take_while(|(_, node)| self.scope.may_open(node))
        {
            let next = line.get(index + 1).map(|next| next.place).or(kept);
            let (id, opening) = self.opening(node, next);
            if !opening.is_whole() && (opening.place_to_keep != next || !opening.jumps.is_empty()) {
                break;
            }
            chain.push((id, opening));
        }
        chain
    }

    /// As much of a chain as can be had, from its start.
    fn open_chain(&mut self, chain: &[(u32, Opening)]) {
        greatest(chain.len(), |length| {
            self.attempt(|plan| plan.0.extend(chain[..length].iter().cloned()))
        });
    }

    /// Shows as many of each open node's children as can be had, in this order.
    fn widen<'n>(&mut self, nodes: impl Iterator<Item = &'n Node>) {
        for node in nodes {
            let Some(&Opening {
                shown: least @ 1..,
                children,
                ..
            }) = self.plan.0.get(&node.id)
            else {
                continue;
            };
            let show = |plan: &mut FoldPlan, more: usize| {
                plan.0
                    .entry(node.id)
                    .and_modify(|opening| opening.shown = least + more);
            };
            greatest((children - least).min(self.budget.most_nodes), |more| {
                self.attempt(|plan| show(plan, more))
            });
        }
    }

    fn jump(&self, from: &Node, jumps: Vec<Vec<usize>>) -> (u32, Opening) {
        let (id, opening) = self.opening(from, None);
        (
            id,
            Opening {
                shown: 0,
                jumps,
                ..opening
            },
        )
    }

    /// The way to the running call. What is nearest to that call matters most, so the top gives way first.
    pub fn open_way(&mut self, places: &[usize], kept: Option<usize>) {
        let line = self.scope.line(places);
        let chain = self.chain(&line, kept);
        let mut is_open = self.attempt(|plan| plan.0.extend(chain.iter().cloned()));
        if !is_open && self.budget.may_jump && chain.len() > 2 {
            is_open = 0 < greatest(chain.len() - 2, |drawn| {
                let first = chain.len() - drawn;
                let jump = self.jump(
                    &line[0],
                    vec![places[..line[first].depth as usize].to_vec()],
                );
                self.attempt(|plan| {
                    *plan = FoldPlan(chain[first..].iter().cloned().chain([jump]).collect())
                })
            });
        }
        if !is_open {
            self.open_chain(&chain);
        }
        self.widen(line.iter().rev());
    }

    /// Opens whole levels while they fit. Says whether that reached the bottom.
    pub fn open_levels(&mut self, limits_boards: bool) -> bool {
        let (nodes, most) = (self.scope.nodes, self.budget.most_nodes);
        let mut level = vec![self.scope.top()];
        let widest = if limits_boards && level[0].position.board().is_some() {
            most / BOARD_LEVEL_SHARE
        } else {
            most
        };
        while !level.is_empty() {
            let (mut openings, mut next) = (Vec::new(), Vec::new());
            for node in level.iter().filter(|node| self.scope.may_open(node)) {
                let ((id, opening), children) = (self.opening(node, None), nodes.children(node));
                if !opening.jumps.is_empty() || next.len() + children.len() > widest {
                    return false;
                }
                openings.push((
                    id,
                    Opening {
                        shown: opening.children,
                        ..opening
                    },
                ));
                next.extend(
                    children
                        .as_searched()
                        .into_iter()
                        .map(|place| nodes.child(node, &children, place)),
                );
            }
            if !openings.is_empty() && !self.attempt(|plan| plan.0.extend(openings)) {
                return false;
            }
            level = next;
        }
        true
    }

    /// The top node, if it is too wide to have been opened whole.
    pub fn open_top(&mut self, place_to_keep: Option<usize>) {
        let top = [self.scope.top()];
        if !self.plan.0.contains_key(&top[0].id) {
            self.open_chain(&self.chain(&top, place_to_keep));
            self.widen(top.iter());
        }
    }

    /// A line from the top, with a budget of its own if the reader asked for it.
    pub fn open_line(&mut self, places: &[usize], is_asked_for: bool) {
        let (line, most_nodes) = (self.scope.line(places), self.budget.most_nodes);
        if is_asked_for {
            self.budget.most_nodes += self.plan.node_count();
        }
        self.open_chain(&self.chain(&line, None));
        self.widen(line.iter());
        self.budget.most_nodes = most_nodes;
    }

    /// The best line, which jumps to its end if it is too long.
    pub fn open_best_line(&mut self, places: &[usize]) {
        let line = self.scope.line(places);
        let chain = self.chain(&line, None);
        let is_long = line.len() > LEVELS_BEFORE_JUMP + 3 && line[0].position.board().is_some();
        let must_jump = self.budget.may_jump
            && (is_long || !self.attempt(|plan| plan.0.extend(chain.iter().cloned())));
        let end = line.last().map(|end| places[..end.depth as usize].to_vec());
        let levels = if is_long {
            LEVELS_BEFORE_JUMP
        } else {
            line.len().saturating_sub(3)
        };
        if !(must_jump && self.jump_after(&line, levels, |_| end.iter().cloned().collect())) {
            self.open_line(places, false);
        }
    }

    /// What opens every course: the first moves, then a finished game for each result.
    pub fn open_overview(&mut self) {
        let (trace, top) = (self.scope.trace(), self.scope.top());
        let first_calls =
            std::iter::successors(top.call(), |&call| trace.children(call).first().copied());
        let line = self.scope.line(
            &first_calls
                .last()
                .map(|call| trace.places(call))
                .unwrap_or_default(),
        );
        let finished_games = |from: &Node| {
            let calls = from.call().into_iter().flat_map(|call| trace.subtree(call));
            let mut by_result = [None; 3];
            for call in calls.filter(|&call| trace.call(call).ending == Ending::Terminal) {
                by_result[(trace.label(call).value.cmp(&Value::ZERO) as i8 + 1) as usize]
                    .get_or_insert(call);
            }
            by_result
                .into_iter()
                .flatten()
                .map(|call| trace.places(call))
                .collect()
        };
        if self.scope.show_depth.is_none() {
            self.jump_after(
                &line,
                LEVELS_BEFORE_JUMP.min(line.len().saturating_sub(3)),
                finished_games,
            );
        }
    }

    /// Follows a line for at most this many levels, then jumps to the nodes that `ends` gives.
    fn jump_after(
        &mut self,
        line: &[Node],
        levels: usize,
        ends: impl Fn(&Node) -> Vec<Vec<usize>>,
    ) -> bool {
        let chain = self.chain(line, None);
        for level in (0..chain.len().min(levels + 1)).rev() {
            let jump = self.jump(&line[level], ends(&line[level]));
            let is_free = !self.plan.0.contains_key(&jump.0) && !jump.1.jumps.is_empty();
            if is_free
                && self.attempt(|plan| plan.0.extend(chain[..level].iter().cloned().chain([jump])))
            {
                self.widen(line[..level].iter());
                return true;
            }
        }
        false
    }
}

/// The greatest number from 1 to `most` that is accepted, else 0. The last one accepted is that number.
fn greatest(most: usize, mut accepts: impl FnMut(usize) -> bool) -> usize {
    let (mut low, mut high, mut next) = (0, most, most);
    while low < high {
        if accepts(next) {
            low = next
        } else {
            high = next - 1
        }
        next = (low + high).div_ceil(2);
    }
    low
}
