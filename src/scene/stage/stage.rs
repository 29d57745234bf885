//! A search and a view of it: which nodes are drawn, in what order.

use std::convert::Infallible;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use petgraph::graph::NodeIndex;

use super::children::Children;
use super::explorer::Explorer;
use super::focus;
use super::node::{Kind, Node};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::picture::marks::Point;
use crate::scene::View;
use crate::scene::fold::folding::{self, Folding};
use crate::scene::fold::plan::{FoldPlan, Scope};
use crate::scene::fold::planner::Budget;
use crate::scene::fold::subject::{Spare, Subject};
use crate::search::Search;
use crate::search::lessons::lesson::{Growth, Lesson};
use crate::trace::{Label, Progress, Proof, Trace};

/// A tree that accumulates for longer than this has too many looks to hold. A stage then serves
/// only one stretch of its steps.
const MOST_GROWING_STEPS: u32 = 600;
const STEPS_IN_A_STRETCH: u32 = 50;

/// Nobody reads more nodes than this without zooming and panning.
const MOST_NODES_AT_A_GLANCE: usize = 1000;

/// What a drawing is for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    #[default]
    Figure,
    /// A student works through the search. A game's skipped subtrees are drawn too, so that the
    /// drawing gives no cut away.
    Exercise,
    /// An exercise with room for the student's answers.
    Answers,
}

/// What a drawing depends on beyond its view.
#[derive(Clone, Default)]
pub(crate) struct Staging {
    pub purpose: Purpose,
    /// The folds that the page's reader opened, each as the places of the moves that lead to it.
    pub opened: Vec<Vec<usize>>,
}

#[derive(Clone)]
pub(crate) struct Stage<'a> {
    pub search: &'a Search,
    pub trace: &'a Trace,
    pub view: &'a View,
    pub lesson: Rc<dyn Lesson + 'a>,
    /// The intervals that the leaves prove. It is only made if the view shows them.
    pub proof: Option<Rc<Proof<'a>>>,
    pub nodes: Explorer<'a>,
    pub purpose: Purpose,
    /// The step that the view asked for, or else the last.
    pub step: u32,
    /// Whether the tree is built up over several iterations.
    pub grows: bool,
    /// The steps from which the values of all earlier calls are out of date.
    pub restarts: Rc<[u32]>,
    /// The steps that this stage serves. `None` means all of them.
    pub stretch: Option<RangeInclusive<u32>>,
    /// Whether a scene holds the looks of `step` alone, and leaves no space for any other.
    pub is_still: bool,
    /// Whether it is one of several pieces of a tree that no page holds whole.
    pub(super) is_split: bool,
    /// How many leaves the whole tree has, where that is known.
    pub(super) leaf_count: Option<u32>,
    /// The size of the tables beside the tree, once it has been measured for a whole sequence.
    pub table_size: Option<Point>,
    folding: Folding<'a>,
    /// Whether it was folded to fit a page, and not only to keep within a budget of nodes.
    pub(super) is_folded_for_page: bool,
    /// What the picture was folded round, if it was folded for a picture.
    subject: Option<Rc<Subject>>,
    /// Which of the top node's children are drawn, from the left. `None` means all of them.
    top_children: Option<Range<usize>>,
}

/// Says whether a drawing can be read on its page.
pub(crate) type FitTest<'t> = &'t dyn Fn(&Stage) -> bool;

/// A node as the walk meets it.
pub(crate) struct Drawn<'a> {
    pub node: &'a Node,
    pub parent: Option<&'a Node>,
    /// How many levels it is below the top drawn node.
    pub level: usize,
    pub is_last_sibling: bool,
    /// A leaf has none, and neither has a folded node.
    pub children: Option<&'a Children>,
    /// The places of the children that are drawn, from left to right.
    pub drawn_places: &'a [usize],
    pub is_folded: bool,
}

/// Refuses a view that asks for something that the search does not have.
fn check_view(view: &View, trace: &Trace, lesson: &dyn Lesson) -> Result<()> {
    if let Some(step) = view.step
        && step > trace.last_step()
    {
        return Err(Error::no_such_step(step, trace.last_step()));
    }
    if view.intervals && !lesson.proves_values() {
        return Err(Error::samples_prove_nothing("--intervals"));
    }
    if view.intervals && lesson.vector_text(trace.root()).is_some() {
        return Err(Error::not_for_vectors("--intervals"));
    }
    if view.true_values && !lesson.proves_values() {
        return Err(Error::samples_prove_nothing("--true-values"));
    }
    Ok(())
}

/// Folds only as much as `--max-nodes` demands.
fn fold_to_budget(scope: Scope, step: u32, max_nodes: Option<usize>) -> Folding {
    match max_nodes {
        Some(most_nodes) if !folding::is_within(&scope, most_nodes) => {
            let budget = Budget {
                most_nodes,
                may_jump: false,
                fits: &|_| true,
            };
            Folding::within(scope, step, budget)
        }
        _ => Folding::fixed(scope, step, None),
    }
}

impl<'a> Stage<'a> {
    pub fn new(search: &'a Search, view: &'a View, progress: Progress) -> Result<Self> {
        Self::staged(search, view, Staging::default(), progress)
    }

    pub fn staged(
        search: &'a Search,
        view: &'a View,
        staging: Staging,
        progress: Progress,
    ) -> Result<Self> {
        let trace = search.trace();
        let lesson: Rc<dyn Lesson> = search.lesson(view.lang, view.code_lang()).into();
        check_view(view, trace, &*lesson)?;

        let is_whole = staging.purpose != Purpose::Figure;
        let shows_true_values = view.true_values && search.can_cut();
        let is_whole_game = is_whole && search.tree().is_none();
        let solution = if shows_true_values || is_whole_game {
            Some(search.solution(progress)?)
        } else {
            None
        };
        let nodes = Explorer {
            search,
            lang: view.lang,
            growth: lesson.growth(),
            solution,
            is_whole,
            iteration: None,
        };
        let scope = Scope {
            nodes,
            focus: focus::find(&nodes, &view.focus)?,
            show_depth: view.show_depth,
            opened: staging.opened,
        };

        let step = view.step.unwrap_or(trace.last_step());
        let mut stage = Self {
            search,
            trace,
            view,
            proof: view.intervals.then(|| Rc::new(Proof::new(trace))),
            nodes,
            purpose: staging.purpose,
            step,
            grows: lesson.growth() != Growth::OneDescent,
            restarts: lesson.restarts().into(),
            stretch: None,
            is_still: false,
            is_split: false,
            leaf_count: search.leaf_count(),
            folding: fold_to_budget(scope, step, view.max_nodes),
            table_size: None,
            is_folded_for_page: false,
            subject: None,
            top_children: None,
            lesson,
        };
        stage.stretch = stage.stretch_around(step);
        Ok(stage)
    }

    /// The steps that a stage made for this step serves, if it cannot serve them all.
    fn stretch_around(&self, step: u32) -> Option<RangeInclusive<u32>> {
        let last_step = self.trace.last_step();
        let is_long = self.accumulates() && last_step > MOST_GROWING_STEPS;
        if !is_long || self.view.frames.is_some() {
            return None;
        }
        let first = step - step % STEPS_IN_A_STRETCH;
        Some(first..=last_step.min(first + STEPS_IN_A_STRETCH - 1))
    }

    /// Whether nodes keep what earlier iterations gave them.
    pub fn accumulates(&self) -> bool {
        self.nodes.growth == Growth::Cumulative
    }

    /// Whether the search has started again between two steps.
    pub fn has_restarted(&self, then: u32, now: u32) -> bool {
        self.restarts
            .iter()
            .any(|&restart| then < restart && restart <= now)
    }

    /// Whether some steps need another drawing.
    pub fn is_partial(&self) -> bool {
        self.is_abridged() || self.stretch.is_some() || self.nodes.iteration.is_some()
    }

    /// One piece of a tree that runs over several pages: what is under the node after these moves.
    pub fn piece(
        &self,
        focus: &[usize],
        show_depth: Option<u32>,
        top_children: Option<Range<usize>>,
    ) -> Self {
        let scope = Scope {
            focus: focus.to_vec(),
            show_depth,
            ..self.folding.scope.clone()
        };
        Self {
            is_split: !focus.is_empty() || show_depth.is_some() || top_children.is_some(),
            folding: Folding::fixed(scope, self.step, None),
            top_children,
            ..self.clone()
        }
    }

    /// Whether it would have at most this many nodes with nothing folded.
    pub fn is_within(&self, most_nodes: usize) -> bool {
        folding::is_within(&self.folding.scope, most_nodes)
    }

    /// Whether it may draw more nodes than anyone reads at a glance.
    pub fn is_huge(&self) -> bool {
        let may_be_huge = self
            .view
            .max_nodes
            .is_none_or(|most| most > MOST_NODES_AT_A_GLANCE);
        may_be_huge && !self.is_within(MOST_NODES_AT_A_GLANCE)
    }

    pub fn unfolded(&self) -> Self {
        let folding = Folding::fixed(self.folding.scope.clone(), self.step, None);
        Self {
            folding,
            ..self.clone()
        }
    }

    /// The stage of the one iteration that a step belongs to, in the order that it searched, and
    /// with nothing that later ones add. A search without iterations keeps its stage.
    pub fn during_iteration_of(&self, step: u32) -> Self {
        let Some(iteration) = self.lesson.iteration(step) else {
            return self.clone();
        };
        let nodes = Explorer {
            iteration: Some(iteration),
            ..self.nodes
        };
        let mut scope = Scope {
            nodes,
            ..self.folding.scope.clone()
        };
        // An early iteration may stop short of the node in focus.
        let depth_reached = nodes.along(&scope.focus).len() - 1;
        scope.focus.truncate(depth_reached);

        let step = if self.view.frames.is_some() {
            iteration.last_step
        } else {
            step
        };
        // What nodes have gathered before this iteration need not be worked out step by step.
        let is_first = iteration.first_step == 1;
        let first_step = if is_first { 0 } else { iteration.first_step };
        Self {
            nodes,
            step,
            stretch: self
                .accumulates()
                .then_some(first_step..=iteration.last_step),
            folding: fold_to_budget(scope, step, self.view.max_nodes),
            ..self.clone()
        }
    }

    /// The stage for a page that can ask for another drawing. Iterations share one there, unless
    /// they differ in their order.
    pub fn in_order_of_its_step(self) -> Self {
        if self.lesson.reorders() {
            self.during_iteration_of(self.step)
        } else {
            self
        }
    }

    fn subject_at(&self, step: u32) -> Subject {
        let is_still = self.view.frames.is_none();
        Subject::at(&self.folding.scope, &*self.lesson, step, is_still)
    }

    /// The same stage, folded for a picture of one step. `fit_tests` say, ever more leniently,
    /// whether a drawing can be read on its page.
    pub fn refolded(
        &self,
        step: u32,
        most_nodes: usize,
        fit_tests: &[FitTest],
        spare: Spare,
    ) -> Self {
        let scope = &self.folding.scope;
        let subject = Rc::new(self.subject_at(step));
        let is_folded_for_page = spare != Spare::None;
        // A folded page has no room to spare for what other steps would show.
        let is_still = is_folded_for_page && self.view.frames.is_none();
        let folded_by = |plan: FoldPlan| Self {
            step,
            folding: Folding::fixed(scope.clone(), step, Some(plan)),
            is_folded_for_page,
            subject: Some(subject.clone()),
            is_still,
            ..self.clone()
        };

        let plan_tests: Vec<_> = fit_tests
            .iter()
            .map(|fits| |plan: &FoldPlan| fits(&folded_by(plan.clone())))
            .collect();
        let budget = |fits| Budget {
            most_nodes,
            may_jump: true,
            fits,
        };
        let budgets: Vec<Budget> = plan_tests.iter().map(|fits| budget(fits)).collect();
        folded_by(subject.plan(scope, &budgets, spare))
    }

    /// Whether this picture, which was folded for one step, shows what another step is about too.
    /// A chosen move has a picture of its own.
    pub fn shows_subject_of(&self, step: u32) -> bool {
        let (Some(own), Some(plan)) = (&self.subject, self.folding.plan()) else {
            return true;
        };
        let other = self.subject_at(step);
        let is_choice = |subject: &Subject| matches!(subject, Subject::Choice { .. });
        if is_choice(own) || is_choice(&other) {
            return false;
        }
        other == **own || other.is_shown_by(plan, &self.folding.scope)
    }

    /// Whether it is the picture of a game that starts a course.
    pub fn is_overview(&self) -> bool {
        matches!(self.subject.as_deref(), Some(Subject::Overview { .. }))
    }

    /// The places of the moves to the top drawn node.
    pub fn focus(&self) -> &[usize] {
        &self.folding.scope.focus
    }

    pub fn is_folded_at(&self, node: &Node) -> bool {
        self.nodes.has_children(node) && !self.folding.is_open(node)
    }

    /// Whether `--max-nodes` or `--fit` made the drawing leave something out.
    pub fn is_abridged(&self) -> bool {
        self.folding.is_abridged()
    }

    /// Whether asking for `step` would give the same nodes as this stage has.
    pub fn suits(&self, step: u32) -> bool {
        let is_served = self
            .stretch
            .as_ref()
            .is_none_or(|stretch| stretch.contains(&step));
        let iteration = self.nodes.iteration;
        let is_in_iteration = iteration.is_none() || iteration == self.lesson.iteration(step);
        is_in_iteration && is_served && self.folding.suits(step)
    }

    /// Whether α and β are drawn where this player moves.
    pub fn shows_window(&self, player: Player) -> bool {
        self.lesson.has_window(player) && !self.view.hide_alpha_beta
    }

    /// Whether an exercise leaves its estimates to the student, who can work one out if it is a
    /// difference of two counts.
    pub fn has_estimates_to_work_out(&self) -> bool {
        !self.view.show_estimates && self.search.start().estimate_terms().is_some()
    }

    /// Whether this drawing is the blank one of such an exercise.
    pub fn asks_estimates(&self) -> bool {
        self.purpose == Purpose::Answers && self.has_estimates_to_work_out()
    }

    /// Whether a node at the depth limit has an empty box in place of its estimate.
    pub fn asks_estimate(&self, node: &Node) -> bool {
        matches!(node.kind, Kind::Horizon(_)) && self.asks_estimates()
    }

    /// What a call returned, as it is shown.
    pub fn shown_label(&self, call: NodeIndex) -> Label {
        self.trace.label(call).seen_by(self.lesson.viewpoint(call))
    }

    /// The number or the vector that a call returned, without the sign of a bound.
    pub fn returned_text(&self, call: NodeIndex) -> String {
        let number = || self.view.lang.value(self.shown_label(call).value);
        self.lesson.vector_text(call).unwrap_or_else(number)
    }

    /// The call on a node as the pseudocode writes it, such as `VALEUR-MIN(B)`.
    pub fn call_text(&self, node: &Node) -> String {
        self.lesson.function_name(node.player) + "(" + &node.name + ")"
    }

    /// The steps at which a call's faults and doubts show.
    pub fn faults_of(&self, call: NodeIndex) -> impl Iterator<Item = u32> {
        let foreign = self.search.foreign().into_iter();
        foreign.flat_map(move |foreign| foreign.marked_steps(call, self.trace))
    }

    /// Visits every drawn node in preorder, from left to right, until `visit` fails.
    pub fn walk<E>(
        &self,
        visit: &mut dyn FnMut(&Drawn) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        self.walk_from(&self.folding.scope.top(), None, 0, true, visit)
    }

    /// Visits every drawn node, in the order of [`Self::walk`].
    pub fn for_each(&self, visit: &mut dyn FnMut(&Drawn)) {
        let Ok(()) = self.walk::<Infallible>(&mut |drawn| {
            visit(drawn);
            Ok(())
        });
    }

    fn walk_from<E>(
        &self,
        node: &Node,
        parent: Option<&Node>,
        level: usize,
        is_last_sibling: bool,
        visit: &mut dyn FnMut(&Drawn) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let children = self
            .folding
            .is_open(node)
            .then(|| self.nodes.children(node));
        let mut places = match &children {
            Some(children) => self.folding.drawn_places(node, children),
            None => Vec::new(),
        };
        if let Some(range) = &self.top_children
            && level == 0
        {
            places = places[range.clone()].to_vec();
        }
        visit(&Drawn {
            node,
            parent,
            level,
            is_last_sibling,
            children: children.as_ref(),
            drawn_places: &places,
            is_folded: self.is_folded_at(node),
        })?;

        let Some(children) = children else {
            return Ok(());
        };
        for place in &places {
            let child = self.nodes.child(node, &children, *place);
            let is_last = Some(place) == places.last();
            self.walk_from(&child, Some(node), level + 1, is_last, visit)?;
        }
        for far_node in self.folding.jumps(node) {
            self.walk_from(&far_node, Some(node), level + 1, true, visit)?;
        }
        Ok(())
    }
}
