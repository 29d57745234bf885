//! The folds of a drawing at one step, and the other steps that they suit.

use petgraph::graph::NodeIndex;

use super::plan::{FoldPlan, Scope};
use super::planner::{Budget, FoldPlanner};
use crate::scene::stage::children::Children;
use crate::scene::stage::node::Node;
use crate::search::lessons::lesson::Growth;
use crate::trace::{Event, Trace};

#[derive(Clone)]
pub(crate) struct Folding<'a> {
    pub scope: Scope<'a>,
    step: u32,
    /// `None` if everything is open.
    plan: Option<FoldPlan>,
    /// The calls whose children are all drawn whatever the step.
    settled: Vec<NodeIndex>,
    /// The call that was opened only because the step is inside it.
    entered: Option<NodeIndex>,
}

/// The root's call whose move is chosen at this step: the search's, or that of an iteration of deepening.
fn iteration_ended_at(trace: &Trace, step: u32) -> Option<NodeIndex> {
    (step > 0)
        .then(|| trace.event(step))
        .filter(|&(event, _)| event == Event::Chosen)
        .map(|(_, root)| root)
}

/// Whether the whole scope has at most this many nodes.
pub(crate) fn is_within(scope: &Scope, most_nodes: usize) -> bool {
    FoldPlanner::new(
        scope,
        Budget {
            most_nodes,
            may_jump: false,
            fits: &|_| true,
        },
    )
    .open_levels(false)
}

impl<'a> Folding<'a> {
    /// With this plan, or with everything open.
    pub fn fixed(scope: Scope<'a>, step: u32, plan: Option<FoldPlan>) -> Self {
        Self {
            scope,
            step,
            plan,
            settled: Vec::new(),
            entered: None,
        }
    }

    /// `is_overview` asks for the picture that opens a course.
    pub fn within(scope: Scope<'a>, step: u32, budget: Budget, is_overview: bool) -> Self {
        let mut folding = Self::fixed(scope, step, None);
        let plan = folding.plan_for(None, budget, is_overview);
        let whole = plan.0.values().filter(|opening| opening.is_whole());
        folding.settled = whole.flat_map(|opening| opening.calls.clone()).collect();
        folding.settled.sort_unstable();
        folding.plan = Some(plan);
        folding.entered = folding.entered_at(step);
        if folding.entered.is_some() {
            folding.plan = Some(folding.plan_for(folding.entered, budget, false));
        }
        folding
    }

    fn plan_for(&self, running: Option<NodeIndex>, budget: Budget, is_overview: bool) -> FoldPlan {
        let (scope, trace, top) = (&self.scope, self.scope.trace(), self.scope.top());
        let mut planner = FoldPlanner::new(scope, budget);
        if let Some(call) = running {
            planner.open_way(&trace.places(call), trace.subject_move(call, self.step));
        }
        planner.open_levels(true);
        let searched = top
            .calls()
            .filter(|&call| trace.call(call).called_at <= self.step)
            .last();
        let best_calls = searched.into_iter().flat_map(|call| trace.best_line(call));
        let best_places: Vec<usize> = scope
            .focus
            .iter()
            .copied()
            .chain(best_calls.map(|call| trace.move_index(call)))
            .collect();
        if self.step == trace.last_step() && scope.nodes.growth == Growth::Cumulative {
            // What samples teach is how the root's moves compare, and their deepest nodes say little.
            planner.open_top(best_places.get(scope.focus.len()).copied());
            planner.open_line(&best_places, false);
        } else if iteration_ended_at(trace, self.step).is_some() {
            planner.open_best_line(&best_places);
        } else if is_overview && top.position.board().is_some() {
            planner.open_overview();
        }
        planner.open_top(None);
        for places in &scope.opened {
            planner.open_line(places, true);
        }
        planner.plan
    }

    pub fn is_abridged(&self) -> bool {
        self.plan.is_some()
    }

    /// The innermost running call with children, if only this step would open it.
    fn entered_at(&self, step: u32) -> Option<NodeIndex> {
        let trace = self.scope.trace();
        if !self.is_abridged() || step == 0 {
            return None;
        }
        trace
            .call_around(step)
            .filter(|call| self.settled.binary_search(call).is_err())
    }

    /// Whether this step, in the same call, is about another child of a node too wide to draw whole.
    fn needs_another_child(&self, step: u32) -> bool {
        let (trace, mut openings) = (
            self.scope.trace(),
            self.plan.iter().flat_map(|plan| plan.0.values()),
        );
        let Some(call) = self.entered else {
            return false;
        };
        let has_moved_on = trace.subject_move(call, step) != trace.subject_move(call, self.step);
        has_moved_on
            && !openings
                .any(|opening| opening.calls.binary_search(&call).is_ok() && opening.is_whole())
    }

    pub fn suits(&self, step: u32) -> bool {
        let ended_at = |step| iteration_ended_at(self.scope.trace(), step);
        let has_same_line = !self.is_abridged() || ended_at(step) == ended_at(self.step);
        has_same_line && self.entered_at(step) == self.entered && !self.needs_another_child(step)
    }

    pub fn is_open(&self, node: &Node) -> bool {
        self.scope.may_open(node)
            && self
                .plan
                .as_ref()
                .is_none_or(|plan| plan.0.contains_key(&node.id))
    }

    pub fn drawn_places(&self, node: &Node, children: &Children) -> Vec<usize> {
        self.scope.drawn_places(
            self.plan.as_ref().and_then(|plan| plan.0.get(&node.id)),
            children,
        )
    }

    /// The nodes further down that a node is joined to, in place of its children.
    pub fn jumps(&self, node: &Node) -> Vec<Node> {
        let opening = self.plan.as_ref().and_then(|plan| plan.0.get(&node.id));
        opening
            .iter()
            .flat_map(|opening| &opening.jumps)
            .filter_map(|places| self.scope.nodes.along(places).pop())
            .collect()
    }
}
