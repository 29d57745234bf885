//! A search and a view of it: which nodes are drawn, in what order.

use super::View;
use super::fold::Folding;
use super::node::{Children, Kind, Node};
use crate::error::{Error, Result};
use crate::lang::brief;
use crate::search::Search;
use crate::trace::{Progress, Solution, Trace};
use crate::value::MINUS_SIGNS;

pub(crate) struct Stage<'a> {
    pub search: &'a Search,
    pub trace: &'a Trace,
    pub view: &'a View,
    /// The step asked for, else the last.
    pub step: u32,
    pub(super) solution: Option<&'a Solution>,
    /// The places of the moves to the top drawn node.
    pub focus: Vec<usize>,
    pub(super) folding: Folding,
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
    /// The ranks of the children that are drawn, from left to right.
    pub drawn_ranks: &'a [usize],
    pub is_folded: bool,
}

impl<'a> Stage<'a> {
    pub fn new(search: &'a Search, view: &'a View, progress: Progress) -> Result<Self> {
        let trace = search.trace();
        let step = view.step.unwrap_or(trace.last_step());
        if step > trace.last_step() {
            return Err(Error::no_such_step(step, trace.last_step()));
        }
        let needs_solution =
            (view.true_values && search.options.algorithm.prunes()) || (view.whole && search.tree().is_none());
        let solution = needs_solution.then(|| search.solution(progress)).transpose()?;
        let mut stage = Self { search, trace, view, step, solution, focus: Vec::new(), folding: Folding::default() };
        stage.focus = stage.resolve_focus()?;
        stage.folding = Folding::new(&stage);
        Ok(stage)
    }

    fn resolve_focus(&self) -> Result<Vec<usize>> {
        let mut node = self.root();
        let mut places = Vec::new();
        for wanted in &self.view.focus {
            if !self.has_children(&node) {
                return Err(Error::focus_past_the_end(brief(wanted), brief(&node.name)));
            }
            let children = self.children(&node);
            let each = || (0..children.len()).map(|rank| self.child(&node, &children, rank));
            let is_wanted = |text: &str| text.replace(MINUS_SIGNS, "-") == wanted.trim().replace(MINUS_SIGNS, "-");
            let found = (each().find(|child| is_wanted(&child.move_name())))
                .or_else(|| each().find(|child| child.is_name_drawn && is_wanted(&child.name)))
                .or_else(|| {
                    each().find(|child| child.position.written().is_some() && is_wanted(&(child.place + 1).to_string()))
                });
            node = found.ok_or_else(|| {
                let moves: Vec<String> = each().take(40).map(|child| child.move_name()).collect();
                Error::no_such_move(brief(wanted), brief(&node.name), brief(&moves.join(", ")))
            })?;
            places.push(node.place);
        }
        Ok(places)
    }

    /// The nodes along these moves from the root, the root included, as far as they exist.
    pub fn nodes_along(&self, places: &[usize]) -> Vec<Node> {
        let mut nodes = vec![self.root()];
        for &place in places {
            let Some(parent) = nodes.last().filter(|node| self.has_children(node)) else { break };
            let children = self.children(parent);
            let Some(rank) = children.rank_of_place(place) else { break };
            nodes.push(self.child(parent, &children, rank));
        }
        nodes
    }

    pub fn top(&self) -> Node {
        self.nodes_along(&self.focus).pop().unwrap_or_else(|| self.root())
    }

    /// Whether there is anything to draw below a node. A game's skipped move is a single node.
    pub fn has_children(&self, node: &Node) -> bool {
        node.kind == Kind::Inner && (node.call.is_some() || self.view.whole || node.position.written().is_some())
    }

    pub(super) fn is_folded_at(&self, node: &Node) -> bool {
        self.has_children(node) && !self.folding.is_open(self, node)
    }

    /// Whether `--max-nodes` made the drawing leave something out.
    pub fn is_abridged(&self) -> bool {
        self.folding.is_abridged
    }

    pub fn shows_window(&self) -> bool {
        self.search.options.algorithm.prunes() && !self.view.hide_alpha_beta
    }

    /// Visits every drawn node in preorder, from left to right.
    pub fn walk<E>(&self, visit: &mut dyn FnMut(&Drawn) -> std::result::Result<(), E>) -> std::result::Result<(), E> {
        self.walk_from(&self.top(), None, true, visit)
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
        is_last_sibling: bool,
        visit: &mut dyn FnMut(&Drawn) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let children = self.folding.is_open(self, node).then(|| self.children(node));
        let drawn_ranks =
            children.as_ref().map(|children| self.folding.drawn_ranks(self, node, children)).unwrap_or_default();
        visit(&Drawn {
            node,
            parent,
            level: node.depth as usize - self.focus.len(),
            is_last_sibling,
            children: children.as_ref(),
            drawn_ranks: &drawn_ranks,
            is_folded: self.is_folded_at(node),
        })?;
        let Some(children) = children else { return Ok(()) };
        for &rank in &drawn_ranks {
            self.walk_from(&self.child(node, &children, rank), Some(node), Some(&rank) == drawn_ranks.last(), visit)?;
        }
        Ok(())
    }
}
