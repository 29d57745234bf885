//! What a picture is about, and so what it must not fold away.
//!
//! The subject is opened first. If it does not fit at ease, the tree is set closer until it does.
//! Its context comes next, and on a page, whatever else there is room for.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::plan::{FoldPlan, Opening, Scope};
use super::planner::{Budget, FoldPlanner, LEVELS_BEFORE_JUMP, has_board};
use crate::scene::stage::node::Node;
use crate::search::lessons::lesson::{Growth, Lesson};
use crate::trace::{Event, Trace};

/// The picture of a result tries this many of the cuts nearest to the top, until one fits.
const CUTS_TRIED: usize = 4;
/// It looks for them among this many calls.
const CALLS_SEARCHED_FOR_CUTS: usize = 5000;
/// A best line that leaves no room for siblings is followed for only this many levels.
const LEVELS_OF_A_SHORTENED_LINE: usize = 2;
/// An overview must show all the first moves, and all the replies to one of them.
const WHOLE_LEVELS_IN_AN_OVERVIEW: usize = 2;

/// The places of some moves, from the root.
type Line = Vec<usize>;

#[derive(Clone, PartialEq)]
pub(crate) enum Subject {
    /// The tree before its search.
    Start,
    /// The first moves of a game and how it can end, as in the picture that starts a course.
    Overview { first_line: Line },
    /// A running call with its children, of which `child` matters most.
    Call { line: Line, child: Option<usize> },
    /// The line that one iteration added to the tree, and its playout if the tree draws that.
    Iteration { in_tree: Line, played_out: Line },
    /// The move chosen among its rivals, and a cut if there was any.
    Choice { best_line: Line, cuts: Vec<Line> },
}

/// What becomes of the room that the subject and its context leave.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spare {
    /// There is no page to fill, so it only goes to whole levels from the top.
    None,
    /// It shows the top of the tree.
    ForTheTop,
    /// It shows where the search goes after this step, so that the next frames need not change.
    ForWhatFollows(u32),
}

/// How much of a subject a plan leaves out. An earlier field counts for more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Hidden {
    /// The nodes that the picture must show.
    needed: usize,
    /// Whether its best line stands alone, which would leave most of the page empty.
    is_bare: bool,
    /// The nodes of its line that it ought to show.
    wanted: usize,
}

impl Subject {
    /// What a step is about. `is_still` says that its picture stands alone, in no sequence.
    pub fn at(scope: &Scope, lesson: &dyn Lesson, step: u32, is_still: bool) -> Self {
        let trace = scope.trace();
        if trace.event_at(step) == Some(Event::Chosen) {
            let mut best_line = scope.best_line(step);
            if scope.nodes.growth == Growth::Cumulative {
                // Such a search teaches how the root's moves compare. Its deepest nodes say little.
                best_line.truncate(scope.focus.len() + LEVELS_OF_A_SHORTENED_LINE);
            }
            return Self::Choice {
                best_line,
                cuts: highest_cuts(scope),
            };
        }
        if scope.nodes.growth == Growth::Cumulative
            && let Some(iteration) = lesson.iteration(step)
        {
            let (_, last_call) = trace.event(iteration.last_step);
            let in_tree = trace.places(last_call);
            let played_out = match lesson.playout(iteration.last_step) {
                Some(playout) => playout.whole_line(trace),
                None => in_tree.clone(),
            };
            return Self::Iteration {
                in_tree,
                played_out,
            };
        }
        if step > 0
            && let Some(call) = trace.call_around(step)
        {
            return Self::Call {
                line: trace.places(call),
                child: trace.subject_move(call, step),
            };
        }

        let top = scope.top();
        let is_whole_game = scope.nodes.growth == Growth::OneDescent && scope.show_depth.is_none();
        if is_still && is_whole_game && has_board(&top) {
            Self::Overview {
                first_line: first_line_searched(trace, &top),
            }
        } else {
            Self::Start
        }
    }

    /// Plans the picture within the first of these ever easier budgets that holds the subject, or
    /// else within the one that hides least of it.
    pub fn plan(&self, scope: &Scope, budgets: &[Budget], spare: Spare) -> FoldPlan {
        let mut best: Option<(Hidden, FoldPlanner)> = None;
        for &budget in budgets {
            let mut planner = FoldPlanner::new(scope, budget);
            self.open(scope, &mut planner);
            let hidden = self.hidden_by(&planner.plan, scope);
            if best.as_ref().is_none_or(|(least, _)| hidden < *least) {
                best = Some((hidden, planner));
            }
            if hidden == Hidden::default() {
                break;
            }
        }
        let Some((_, mut planner)) = best else {
            return FoldPlan::default();
        };
        self.open_context(&mut planner);
        // The subject may lie outside the part of the tree that is drawn.
        planner.open_top(None);
        self.fill(scope.trace(), &mut planner, spare);
        planner.plan
    }

    fn open(&self, scope: &Scope, planner: &mut FoldPlanner) {
        match self {
            Self::Start => planner.open_top(None),
            Self::Overview { first_line } => self.open_overview(scope, first_line, planner),
            Self::Call { line, child } => {
                planner.open_narrow_way(line, *child);
                if let Some(call_node) = families_on(scope, line).last() {
                    planner.widen(call_node);
                }
            }
            Self::Iteration {
                in_tree,
                played_out,
            } => {
                if let Some((&last_move, to_parent)) = in_tree.split_last() {
                    planner.open_narrow_way(to_parent, Some(last_move));
                    // A family that is partly drawn says so in a note, which may take more width
                    // than its other children would.
                    planner.open_whole_line(to_parent);
                }
                let is_playout_drawn = scope.line(played_out).len() > scope.line(in_tree).len();
                if is_playout_drawn && !planner.open_whole_line(&played_out[..played_out.len() - 1])
                {
                    planner.open_narrow_line(played_out, usize::MAX);
                }
                planner.widen_line(in_tree);
            }
            Self::Choice { best_line, cuts } => open_choice(scope, best_line, cuts, planner),
        }
    }

    /// An overview gives up levels sooner than replies.
    fn open_overview(&self, scope: &Scope, first_line: &[usize], planner: &mut FoldPlanner) {
        planner.open_top(None);
        let top_alone = planner.plan.clone();
        for levels in (WHOLE_LEVELS_IN_AN_OVERVIEW..=LEVELS_BEFORE_JUMP).rev() {
            planner.plan = top_alone.clone();
            planner.open_overview(first_line, levels);
            planner.widen_line(first_line);
            if self.is_shown_by(&planner.plan, scope) {
                return;
            }
        }
    }

    fn open_context(&self, planner: &mut FoldPlanner) {
        match self {
            Self::Start | Self::Overview { .. } => {}
            Self::Call { line, .. } => planner.widen_line_upward(line),
            Self::Iteration { played_out, .. } => planner.widen_line(played_out),
            Self::Choice { best_line, .. } => planner.widen_line(best_line),
        }
    }

    fn fill(&self, trace: &Trace, planner: &mut FoldPlanner, spare: Spare) {
        match spare {
            // An overview is clearest as a single line of play.
            _ if matches!(self, Self::Overview { .. }) => {}
            Spare::None => planner.open_levels(),
            Spare::ForWhatFollows(step) if matches!(self, Self::Start | Self::Call { .. }) => {
                planner.fill(|node| distance_in_time(trace, node, step));
            }
            Spare::ForTheTop | Spare::ForWhatFollows(_) => planner.fill(|node| {
                let visits = node.calls().count();
                (node.depth, !holds_a_cut(trace, node), Reverse(visits))
            }),
        }
    }

    /// Whether a plan shows all that the subject needs.
    pub fn is_shown_by(&self, plan: &FoldPlan, scope: &Scope) -> bool {
        self.needed_but_hidden(plan, scope) == 0
    }

    fn hidden_by(&self, plan: &FoldPlan, scope: &Scope) -> Hidden {
        let is_bare = match self {
            Self::Choice { best_line, .. } => stands_alone(plan, scope, best_line),
            _ => false,
        };
        Hidden {
            needed: self.needed_but_hidden(plan, scope),
            is_bare,
            wanted: self.wanted_but_hidden(plan, scope),
        }
    }

    fn wanted_but_hidden(&self, plan: &FoldPlan, scope: &Scope) -> usize {
        let (line, most_levels) = match self {
            Self::Start => return 0,
            Self::Overview { first_line } => {
                let families = families_on(scope, first_line);
                let first_ones = families.iter().take(LEVELS_BEFORE_JUMP);
                return first_ones
                    .map(|node| plan.hidden_children(node, &scope.nodes))
                    .sum();
            }
            Self::Call { line, .. } => (line, usize::MAX),
            Self::Iteration { played_out, .. } => (played_out, usize::MAX),
            Self::Choice { best_line, .. } => (best_line, LEVELS_BEFORE_JUMP),
        };
        let families = families_on(scope, line);
        let is_passed_over = |node: &&Node| plan.opening(node).is_none_or(Opening::has_jumps);
        families
            .iter()
            .take(most_levels)
            .filter(is_passed_over)
            .count()
    }

    fn needed_but_hidden(&self, plan: &FoldPlan, scope: &Scope) -> usize {
        let hidden_under = |node: &Node| plan.hidden_children(node, &scope.nodes);
        let under_top = || {
            families_on(scope, &scope.focus)
                .iter()
                .map(hidden_under)
                .sum()
        };
        match self {
            Self::Start => under_top(),
            Self::Overview { first_line } => {
                let families = families_on(scope, first_line);
                let first_ones = families.iter().take(WHOLE_LEVELS_IN_AN_OVERVIEW);
                first_ones.map(hidden_under).sum()
            }
            Self::Call { line, .. } => families_on(scope, line).last().map_or(0, hidden_under),
            Self::Iteration { in_tree, .. } => {
                let to_parent = &in_tree[..in_tree.len().saturating_sub(1)];
                families_on(scope, to_parent).iter().map(hidden_under).sum()
            }
            Self::Choice { cuts, .. } => {
                let hides_cuts = !cuts.is_empty() && !shows_a_cut(plan, scope.trace());
                under_top() + usize::from(hides_cuts)
            }
        }
    }
}

/// Opens the chosen move among its rivals, the best line under it, and a cut.
///
/// A line may be so long that the page has no height left for what its siblings write under them.
/// It then jumps sooner, rather than stand alone on an empty page.
fn open_choice(scope: &Scope, best_line: &[usize], cuts: &[Line], planner: &mut FoldPlanner) {
    planner.open_top(best_line.get(scope.focus.len()).copied());
    let top_alone = planner.plan.clone();
    let families = families_on(scope, best_line);

    let mut longest = None;
    for most_levels in [usize::MAX, LEVELS_OF_A_SHORTENED_LINE] {
        planner.plan = top_alone.clone();
        planner.open_narrow_line(best_line, most_levels);
        if !shows_a_cut(&planner.plan, scope.trace())
            && cuts.iter().any(|cut| planner.open_whole_line(cut))
        {
            return;
        }
        if let Some(chosen) = families.get(1) {
            planner.widen(chosen);
        }
        if !stands_alone(&planner.plan, scope, best_line) {
            return;
        }
        longest.get_or_insert_with(|| planner.plan.clone());
    }
    planner.plan = longest.unwrap_or(top_alone);
}

/// Whether a plan draws only one of the replies to the chosen move, and no cut either.
fn stands_alone(plan: &FoldPlan, scope: &Scope, best_line: &[usize]) -> bool {
    let families = families_on(scope, best_line);
    let replies = families.get(1).and_then(|chosen| plan.opening(chosen));
    let is_narrow = replies.is_some_and(|opening| opening.shown == 1 && !opening.is_whole());
    is_narrow && !shows_a_cut(plan, scope.trace())
}

/// The nodes of a line that have children to draw.
fn families_on(scope: &Scope, places: &[usize]) -> Vec<Node> {
    let mut line = scope.line(places);
    line.retain(|node| scope.may_open(node));
    line
}

/// The moves from the root to the first leaf that the search reached under `top`.
fn first_line_searched(trace: &Trace, top: &Node) -> Line {
    let Some(mut call) = top.call() else {
        return Line::new();
    };
    while let Some(&first_child) = trace.children(call).first() {
        call = first_child;
    }
    trace.places(call)
}

/// The lines to the first few calls that cut, level by level from the top of the drawing.
fn highest_cuts(scope: &Scope) -> Vec<Line> {
    let trace = scope.trace();
    let top = scope.top();
    if !holds_a_cut(trace, &top) {
        return Vec::new();
    }
    let mut cuts = Vec::new();
    let mut waiting = VecDeque::from_iter(top.call().map(|call| (call, 0)));
    for _ in 0..CALLS_SEARCHED_FOR_CUTS {
        let Some((call, level)) = waiting.pop_front() else {
            break;
        };
        if cuts.len() == CUTS_TRIED || scope.show_depth.is_some_and(|most| level >= most) {
            break;
        }
        if trace.cut(call).is_some() {
            cuts.push(trace.places(call));
        }
        let children = trace.children(call).into_iter();
        waiting.extend(children.map(|child| (child, level + 1)));
    }
    cuts
}

/// Whether the last call on a node cut, or any call under it did.
fn holds_a_cut(trace: &Trace, node: &Node) -> bool {
    let Some(call) = node.call().map(|call| trace.call(call)) else {
        return false;
    };
    trace
        .next_cut(call.called_at)
        .is_some_and(|step| step <= call.returned_at)
}

fn shows_a_cut(plan: &FoldPlan, trace: &Trace) -> bool {
    let mut last_calls = plan
        .whole_openings()
        .filter_map(|opening| opening.calls.last());
    last_calls.any(|&call| trace.cut(call).is_some())
}

/// Ranks the nodes that are running or still to come first, then those that are finished, each by
/// how near it is to a step. The nodes that are never searched come last.
fn distance_in_time(trace: &Trace, node: &Node, step: u32) -> (bool, u32) {
    let Some(call) = node.call().map(|call| trace.call(call)) else {
        return (true, u32::MAX);
    };
    if call.received_at() < step {
        (true, step - call.received_at())
    } else {
        (false, call.called_at.saturating_sub(step))
    }
}
