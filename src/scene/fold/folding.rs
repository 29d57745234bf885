//! The folds of a drawing at one step, and the other steps that they suit.
//!
//! Most steps share one plan, so that the drawing stays still while the search goes on. A step
//! inside a call that this plan does not show whole gets another, which opens the way to that call.

use petgraph::graph::NodeIndex;

use super::plan::{FoldPlan, Opening, Scope};
use super::planner::{Budget, FoldPlanner};
use crate::scene::stage::children::Children;
use crate::scene::stage::node::Node;
use crate::search::lessons::lesson::Growth;
use crate::trace::{Event, Trace};

#[derive(Clone)]
pub(crate) struct Folding<'a> {
    pub scope: Scope<'a>,
    step: u32,
    /// The open nodes, or `None` if everything is open.
    plan: Option<FoldPlan>,
    /// The calls whose children are all drawn whatever the step, in order.
    settled: Vec<NodeIndex>,
    /// The call that was opened only because the step is inside it.
    entered: Option<NodeIndex>,
}

/// Whether the whole scope has at most this many nodes.
pub(crate) fn is_within(scope: &Scope, most_nodes: usize) -> bool {
    let budget = Budget {
        most_nodes,
        may_jump: false,
        fits: &|_| true,
    };
    FoldPlanner::new(scope, budget).open_everything()
}

impl<'a> Folding<'a> {
    /// Follows this plan at every step. With no plan, everything is open.
    pub fn fixed(scope: Scope<'a>, step: u32, plan: Option<FoldPlan>) -> Self {
        Self {
            scope,
            step,
            plan,
            settled: Vec::new(),
            entered: None,
        }
    }

    /// Folds a step to keep within a budget.
    pub fn within(scope: Scope<'a>, step: u32, budget: Budget) -> Self {
        let mut folding = Self::fixed(scope, step, None);
        let usual_plan = folding.plan_for(None, budget);
        for opening in usual_plan.whole_openings() {
            folding.settled.extend(&opening.calls);
        }
        folding.settled.sort_unstable();
        folding.plan = Some(usual_plan);

        folding.entered = folding.entered_at(step);
        if let Some(call) = folding.entered {
            folding.plan = Some(folding.plan_for(Some(call), budget));
        }
        folding
    }

    /// Asks the planner for each thing worth showing, the most important first.
    fn plan_for(&self, running_call: Option<NodeIndex>, budget: Budget) -> FoldPlan {
        let scope = &self.scope;
        let trace = scope.trace();
        let mut planner = FoldPlanner::new(scope, budget);

        if let Some(call) = running_call {
            planner.open_way(&trace.places(call), trace.subject_move(call, self.step));
        }
        planner.open_levels();

        if self.step == trace.last_step() && scope.nodes.growth == Growth::Cumulative {
            // Such a search teaches how the root's moves compare. Its deepest nodes say little.
            let best_line = scope.best_line(self.step);
            let best_move = best_line.get(scope.focus.len()).copied();
            planner.open_top(best_move);
            planner.open_line(&best_line);
        } else if iteration_ended_at(trace, self.step).is_some() {
            planner.open_line(&scope.best_line(self.step));
        }
        planner.open_top(None);

        for places in &scope.opened {
            planner.open_asked_line(places);
        }
        planner.plan
    }

    /// The open nodes, unless everything is open.
    pub fn plan(&self) -> Option<&FoldPlan> {
        self.plan.as_ref()
    }

    /// Whether the drawing leaves something out to keep within a budget.
    pub fn is_abridged(&self) -> bool {
        self.plan.is_some()
    }

    /// Whether folding for this other step would give the same nodes.
    pub fn suits(&self, step: u32) -> bool {
        if !self.is_abridged() {
            return true;
        }
        let trace = self.scope.trace();
        let has_same_line = iteration_ended_at(trace, step) == iteration_ended_at(trace, self.step);
        has_same_line && self.entered_at(step) == self.entered && !self.needs_another_child(step)
    }

    /// The innermost call with children that is running at a step, unless it is settled.
    fn entered_at(&self, step: u32) -> Option<NodeIndex> {
        if step == 0 {
            return None;
        }
        let call = self.scope.trace().call_around(step)?;
        let is_settled = self.settled.binary_search(&call).is_ok();
        if is_settled { None } else { Some(call) }
    }

    /// Whether a step in the entered call is about another of its children, when it has too many to
    /// draw them all.
    fn needs_another_child(&self, step: u32) -> bool {
        let Some(call) = self.entered else {
            return false;
        };
        let trace = self.scope.trace();
        let has_moved_on = trace.subject_move(call, step) != trace.subject_move(call, self.step);
        has_moved_on && !self.shows_all_children(call)
    }

    fn shows_all_children(&self, call: NodeIndex) -> bool {
        let Some(plan) = &self.plan else {
            return true;
        };
        plan.whole_openings()
            .any(|opening| opening.calls.binary_search(&call).is_ok())
    }

    pub fn is_open(&self, node: &Node) -> bool {
        self.scope.may_open(node) && self.plan.as_ref().is_none_or(|plan| plan.is_open(node))
    }

    fn opening(&self, node: &Node) -> Option<&Opening> {
        self.plan.as_ref()?.opening(node)
    }

    /// The places of the children that are drawn under an open node, from left to right.
    pub fn drawn_places(&self, node: &Node, children: &Children) -> Vec<usize> {
        self.scope.drawn_places(self.opening(node), children)
    }

    /// The nodes further down that a node is joined to, instead of its children.
    pub fn jumps(&self, node: &Node) -> Vec<Node> {
        let Some(opening) = self.opening(node) else {
            return Vec::new();
        };
        let end_of = |places: &Vec<usize>| self.scope.nodes.along(places).pop();
        opening.jumps.iter().filter_map(end_of).collect()
    }
}

/// The root's call whose move is chosen at this step, if one is. It is the whole search's, or that
/// of one iteration of deepening.
fn iteration_ended_at(trace: &Trace, step: u32) -> Option<NodeIndex> {
    if step == 0 {
        return None;
    }
    let (event, call) = trace.event(step);
    (event == Event::Chosen).then_some(call)
}
