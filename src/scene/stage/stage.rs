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
use crate::scene::View;
use crate::scene::fold::folding::{self, Folding};
use crate::scene::fold::plan::{FoldPlan, Scope};
use crate::scene::fold::planner::Budget;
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
    /// How many leaves the whole tree has, where that is known.
    pub(super) leaf_count: Option<u32>,
    folding: Folding<'a>,
    /// Which of the top node's children are drawn, from the left. `None` means all of them.
    top_children: Option<Range<usize>>,
}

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
            Folding::within(scope, step, budget, false)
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
            leaf_count: search.leaf_count(),
            folding: fold_to_budget(scope, step, view.max_nodes),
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
        self.is_abridged() || self.stretch.is_some()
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

    /// The same stage, folded for a still picture of one step as far as `fits` demands.
    pub fn refolded(&self, step: u32, most_nodes: usize, fits: &dyn Fn(&Self) -> bool) -> Self {
        let scope = &self.folding.scope;
        let folded_as = |folding: Folding<'a>| Self {
            step,
            folding,
            stretch: self.stretch_around(step),
            ..self.clone()
        };
        let plan_fits = |plan: &FoldPlan| {
            let trial = Folding::fixed(scope.clone(), step, Some(plan.clone()));
            fits(&folded_as(trial))
        };
        let budget = Budget {
            most_nodes,
            may_jump: true,
            fits: &plan_fits,
        };
        let is_overview = step == 0 && self.view.frames.is_none() && !self.grows;
        folded_as(Folding::within(scope.clone(), step, budget, is_overview))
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
        self.folding.suits(step) && is_served
    }

    /// Whether α and β are drawn where this player moves.
    pub fn shows_window(&self, player: Player) -> bool {
        self.lesson.has_window(player) && !self.view.hide_alpha_beta
    }

    /// Whether the student works the estimates out. They can if each is a difference of two counts.
    pub fn asks_estimates(&self) -> bool {
        self.view.hide_estimates && self.search.start().estimate_terms().is_some()
    }

    /// Whether a node at the depth limit has an empty box in place of its estimate.
    pub fn asks_estimate(&self, node: &Node) -> bool {
        matches!(node.kind, Kind::Horizon(_)) && self.asks_estimates()
    }

    /// What a call returned, as it is shown.
    pub fn shown_label(&self, call: NodeIndex) -> Label {
        self.trace.label(call).seen_by(self.lesson.viewpoint(call))
    }

    /// The call on a node as the pseudocode writes it, such as `VALEUR-MIN(B)`.
    pub fn call_text(&self, node: &Node) -> String {
        self.lesson.function_name(node.player) + "(" + &node.name + ")"
    }

    /// The steps at which a call's faults show.
    pub fn faults_of(&self, call: NodeIndex) -> impl Iterator<Item = u32> {
        let faults = self.search.faults().unwrap_or_default();
        let own = faults.iter().filter(move |fault| fault.call == call);
        own.map(|fault| fault.step)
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
