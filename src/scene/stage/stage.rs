//! A search and a view of it: which nodes are drawn, in what order.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use petgraph::graph::NodeIndex;

use super::children::Children;
use super::explorer::Explorer;
use super::node::Node;
use crate::error::{Error, Result};
use crate::game::Player;
use crate::scene::View;
use crate::scene::fold::folding::{self, Folding};
use crate::scene::fold::plan::{FoldPlan, Scope};
use crate::scene::fold::planner::Budget;
use crate::search::Search;
use crate::search::lessons::lesson::{Growth, Lesson};
use crate::trace::{Label, Progress, Proof, Trace};

/// A tree that grows for longer than this has too many looks to hold, so a drawing serves one stretch of steps.
const MOST_GROWING_STEPS: u32 = 600;
const STEPS_IN_A_STRETCH: u32 = 50;

/// What a drawing is for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    #[default]
    Figure,
    /// Working through the search. A game's skipped subtrees are drawn too, so that the drawing gives no cut away.
    Exercise,
    /// The same, with room for a student's answers.
    Answers,
}

/// What a drawing depends on beyond its view.
#[derive(Clone, Default)]
pub(crate) struct Staging {
    pub purpose: Purpose,
    /// Folded nodes that the page's reader opened, each as the places of the moves that lead to it.
    pub opened: Vec<Vec<usize>>,
}

#[derive(Clone)]
pub(crate) struct Stage<'a> {
    pub search: &'a Search,
    pub trace: &'a Trace,
    pub view: &'a View,
    pub lesson: Rc<dyn Lesson + 'a>,
    /// If the view shows intervals.
    pub proof: Option<Rc<Proof<'a>>>,
    pub nodes: Explorer<'a>,
    pub purpose: Purpose,
    /// The step asked for, else the last.
    pub step: u32,
    /// Whether the tree is built up over several iterations.
    pub grows: bool,
    /// See [`Lesson::restarts`].
    pub(crate) restarts: Rc<[u32]>,
    /// The steps that it serves, if not all.
    pub(crate) stretch: Option<RangeInclusive<u32>>,
    leaf_count: Option<u32>,
    folding: Folding<'a>,
    /// Which of the top node's children are drawn, from the left, if not all.
    top_children: Option<Range<usize>>,
}

/// A node as the walk meets it.
pub(crate) struct Drawn<'a> {
    pub node: &'a Node,
    pub parent: Option<&'a Node>,
    /// Levels below the top drawn node.
    pub level: usize,
    pub is_last_sibling: bool,
    /// `None` for a leaf and for a folded node.
    pub children: Option<&'a Children>,
    /// The places of the children that are drawn, from left to right.
    pub drawn_places: &'a [usize],
    pub is_folded: bool,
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
        let (trace, Staging { purpose, opened }) = (search.trace(), staging);
        let step = view.step.unwrap_or(trace.last_step());
        if step > trace.last_step() {
            return Err(Error::no_such_step(step, trace.last_step()));
        }
        let lesson: Rc<dyn Lesson> = search.lesson(view.lang, view.code_lang()).into();
        if !lesson.proves_values() && (view.intervals || view.true_values) {
            return Err(Error::samples_prove_nothing(if view.intervals {
                "--intervals"
            } else {
                "--true-values"
            }));
        }
        let is_whole = purpose != Purpose::Figure;
        let needs_solution =
            (view.true_values && search.can_cut()) || (is_whole && search.tree().is_none());
        let solution = needs_solution
            .then(|| search.solution(progress))
            .transpose()?;
        let nodes = Explorer {
            search,
            lang: view.lang,
            growth: lesson.growth(),
            solution,
            is_whole,
        };
        let scope = Scope {
            nodes,
            focus: nodes.find(&view.focus)?,
            show_depth: view.show_depth,
            opened,
        };
        let folding = match view.max_nodes {
            Some(most_nodes) if !folding::is_within(&scope, most_nodes) => Folding::within(
                scope,
                step,
                Budget {
                    most_nodes,
                    may_jump: false,
                    fits: &|_| true,
                },
                false,
            ),
            _ => Folding::fixed(scope, step, None),
        };

        let (proof, leaf_count) = (
            view.intervals.then(|| Rc::new(Proof::new(trace))),
            search.leaf_count(),
        );
        let (grows, restarts) = (
            lesson.growth() != Growth::OneDescent,
            lesson.restarts().into(),
        );
        let stage = Self {
            search,
            trace,
            view,
            lesson,
            proof,
            nodes,
            purpose,
            step,
            grows,
            restarts,
            stretch: None,
            leaf_count,
            folding,
            top_children: None,
        };
        Ok(Self {
            stretch: if view.frames.is_none() {
                stage.stretch_around(step)
            } else {
                None
            },
            ..stage
        })
    }

    fn stretch_around(&self, step: u32) -> Option<RangeInclusive<u32>> {
        let (first, last) = (step - step % STEPS_IN_A_STRETCH, self.trace.last_step());
        let is_long = self.accumulates() && last > MOST_GROWING_STEPS;
        is_long.then(|| first..=last.min(first + STEPS_IN_A_STRETCH - 1))
    }

    /// Whether the search has started again between two steps.
    pub(crate) fn has_restarted(&self, then: u32, now: u32) -> bool {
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
    pub(crate) fn is_within(&self, most_nodes: usize) -> bool {
        folding::is_within(&self.folding.scope, most_nodes)
    }

    /// Whether it may draw more nodes than anyone reads without zooming and panning.
    pub fn is_huge(&self) -> bool {
        const NODES: usize = 1000;
        self.view.max_nodes.is_none_or(|most| most > NODES) && !self.is_within(NODES)
    }

    pub(crate) fn unfolded(&self) -> Self {
        Self {
            folding: Folding::fixed(self.folding.scope.clone(), self.step, None),
            ..self.clone()
        }
    }

    /// Folded for a still picture of one step, as far as `fits` demands.
    pub(crate) fn refolded(
        &self,
        step: u32,
        most_nodes: usize,
        fits: &dyn Fn(&Self) -> bool,
    ) -> Self {
        let scope = &self.folding.scope;
        let stretch = if self.view.frames.is_none() {
            self.stretch_around(step)
        } else {
            None
        };
        let with = |folding: Folding<'a>| Self {
            step,
            folding,
            stretch: stretch.clone(),
            ..self.clone()
        };
        let fits = |plan: &FoldPlan| {
            fits(&with(Folding::fixed(
                scope.clone(),
                step,
                Some(plan.clone()),
            )))
        };
        let is_overview = step == 0 && self.view.frames.is_none() && !self.grows;
        with(Folding::within(
            scope.clone(),
            step,
            Budget {
                most_nodes,
                may_jump: true,
                fits: &fits,
            },
            is_overview,
        ))
    }

    /// The places of the moves to the top drawn node.
    pub fn focus(&self) -> &[usize] {
        &self.folding.scope.focus
    }

    pub(crate) fn is_folded_at(&self, node: &Node) -> bool {
        self.nodes.has_children(node) && !self.folding.is_open(node)
    }

    /// Whether `--max-nodes` or `--fit` made the drawing leave something out.
    pub fn is_abridged(&self) -> bool {
        self.folding.is_abridged()
    }

    /// Whether asking for `step` would give the same nodes as this stage has.
    pub fn suits(&self, step: u32) -> bool {
        self.folding.suits(step)
            && self
                .stretch
                .as_ref()
                .is_none_or(|stretch| stretch.contains(&step))
    }

    /// Whether α and β are drawn where this player moves.
    pub fn shows_window(&self, player: Player) -> bool {
        self.lesson.has_window(player) && !self.view.hide_alpha_beta
    }

    /// What a call returned, as it is shown.
    pub fn shown_label(&self, call: NodeIndex) -> Label {
        self.trace.label(call).seen_by(self.lesson.viewpoint(call))
    }

    /// `VALEUR-MIN(B)`.
    pub fn call_text(&self, node: &Node) -> String {
        self.lesson.function_name(node.player) + "(" + &node.name + ")"
    }

    /// `11 calls · 7 leaves read of 9 · 1 cut`.
    pub fn counts(&self, step: u32) -> String {
        self.counts_out_of(step, self.leaf_count)
    }

    pub fn counts_out_of(&self, step: u32, leaf_count: Option<u32>) -> String {
        let (lang, stats) = (self.view.lang, self.trace.stats_at(step));
        if let Some(counts) = self.lesson.counts(step) {
            return counts;
        }
        let leaves = match leaf_count {
            Some(all) => lang.leaves_read_of(lang.leaves_read(stats.leaves), lang.count(all)),
            None => lang.leaves_read(stats.leaves),
        };
        let counts = lang.counts(lang.calls(stats.calls), leaves, lang.cuts(stats.cutoffs));
        if self.trace.stored().is_empty() {
            counts
        } else {
            format!("{counts} · {}", lang.table_hits(stats.table_hits))
        }
    }

    /// The steps at which a call's faults show.
    pub fn faults_of(&self, call: NodeIndex) -> impl Iterator<Item = u32> {
        self.search
            .faults()
            .unwrap_or_default()
            .iter()
            .filter(move |fault| fault.call == call)
            .map(|fault| fault.step)
    }

    /// Whether nodes keep what earlier iterations gave them.
    pub fn accumulates(&self) -> bool {
        self.nodes.growth == Growth::Cumulative
    }

    /// Whether every step of the search bears on the part of the tree that the view chose.
    pub fn shows_every_step(&self) -> bool {
        self.accumulates() || (self.view.focus.is_empty() && self.view.show_depth.is_none())
    }

    /// Every step, unless `--focus` or `--show-depth` chose a part of the tree.
    pub fn shown_steps(&self) -> Box<dyn Iterator<Item = u32>> {
        if self.shows_every_step() {
            Box::new(0..=self.trace.last_step())
        } else {
            Box::new(self.drawn_steps().into_iter())
        }
    }

    /// The steps that happen at drawn nodes. A folded subtree returns in one step, like a leaf.
    pub fn drawn_steps(&self) -> Vec<u32> {
        let mut steps = vec![0, self.trace.last_step()];
        if self.accumulates() {
            // Every iteration changes the root.
            return self
                .stretch
                .clone()
                .unwrap_or(0..=self.trace.last_step())
                .collect();
        }
        steps.extend(self.restarts.iter().map(|restart| restart - 1));
        self.for_each(&mut |drawn| {
            for id in drawn.node.calls() {
                let call = self.trace.call(id);
                steps.push(call.returned_at);
                steps.extend(drawn.parent.map(|_| call.received_at()));
                if drawn.children.is_some() {
                    steps.push(call.called_at);
                    steps.extend(self.trace.cut(id).map(|(step, _)| step));
                }
            }
        });
        steps.sort_unstable();
        steps.dedup();
        steps
    }

    /// Visits every drawn node in preorder, from left to right.
    pub fn walk<E>(
        &self,
        visit: &mut dyn FnMut(&Drawn) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        self.walk_from(&self.folding.scope.top(), None, 0, true, visit)
    }

    pub fn for_each(&self, visit: &mut dyn FnMut(&Drawn)) {
        let Ok(()) = self.walk::<std::convert::Infallible>(&mut |drawn| {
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
        let mut places = children
            .as_ref()
            .map(|children| self.folding.drawn_places(node, children))
            .unwrap_or_default();
        if let (0, Some(range)) = (level, &self.top_children) {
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
        for &place in &places {
            let child = self.nodes.child(node, &children, place);
            self.walk_from(
                &child,
                Some(node),
                level + 1,
                Some(&place) == places.last(),
                visit,
            )?;
        }
        self.folding
            .jumps(node)
            .iter()
            .try_for_each(|end| self.walk_from(end, Some(node), level + 1, true, visit))
    }
}
