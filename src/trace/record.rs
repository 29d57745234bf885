//! The record of a search, and what can be asked of it.

use std::ops::Range;

use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;
use strum::VariantArray;

use super::packed::{Packed, ValueTable};
use super::{Bound, Call, Ending, Event, Label, Locals, Stats, Window, initial_v};
use crate::game::Player;
use crate::value::Value;

/// The weight of the edge to a call that starts again from the root, which keeps the graph a tree.
pub(super) const ROOT_AGAIN: u32 = u32::MAX;

/// The record of one search.
pub struct Trace {
    pub(super) graph: DiGraph<Call, u32>,
    /// An [`Event`] in the low three bits, its call above.
    pub(super) events: Vec<u32>,
    pub(super) values: ValueTable,
    /// By call. Empty without pruning, where every window is full.
    pub(super) windows: Vec<Windows>,
    pub(super) cuts: Vec<Cut>,
    /// The moves that the cuts skipped, end to end.
    pub(super) skipped: Vec<u32>,
    /// The calls on the root's position. Most searches make one.
    pub(super) roots: Vec<NodeIndex>,
    pub(super) leaves: u32,
    pub(crate) has_chance: bool,
    /// Whether some player moved twice running.
    pub(crate) has_repeats: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Windows {
    pub given: [Packed; 2],
    /// The caller's, once it has received this call's value.
    pub callers: [Packed; 2],
}

pub(super) struct Cut {
    pub step: u32,
    pub skipped: Range<u32>,
}

impl Trace {
    pub(super) fn empty() -> Self {
        Self {
            graph: DiGraph::new(),
            events: Vec::new(),
            values: ValueTable::default(),
            windows: Vec::new(),
            cuts: Vec::new(),
            skipped: Vec::new(),
            roots: Vec::new(),
            leaves: 0,
            has_chance: false,
            has_repeats: false,
        }
    }

    /// The calls, numbered in the order they were made; the root is 0.
    ///
    /// An edge's weight is the move's place, from 0, among the game's successors. Where a search
    /// starts again from the root, that call hangs from call 0 by an edge of weight `u32::MAX`.
    pub fn graph(&self) -> &DiGraph<Call, u32> {
        &self.graph
    }

    /// Every event with its call. The first is step 1.
    pub fn events(&self) -> impl Iterator<Item = (Event, NodeIndex)> {
        (1..=self.last_step()).map(|step| self.event(step))
    }

    /// What a call returned, from MAX's point of view, and how that relates to its true value.
    ///
    /// # Panics
    /// If `call` is not a node of [`Trace::graph`].
    pub fn returned(&self, call: NodeIndex) -> (Value, Bound) {
        let Label { value, bound } = self.label(call);
        (value, bound)
    }

    /// Who decides at a call's state; at a leaf, whose turn it would be.
    ///
    /// # Panics
    /// If `call` is not a node of [`Trace::graph`].
    pub fn player(&self, call: NodeIndex) -> Player {
        self.call(call).player
    }

    /// The α and β that a call was given, from MAX's point of view. Without pruning they are −∞ and +∞.
    pub fn window(&self, call: NodeIndex) -> (Value, Value) {
        let Window { alpha, beta } = self.given_window(call);
        (alpha, beta)
    }

    /// The counts for the whole search.
    pub fn stats(&self) -> Stats {
        self.stats_at(self.last_step())
    }

    pub(crate) fn roots(&self) -> &[NodeIndex] {
        &self.roots
    }

    /// The last call on the root's position, whose result is the search's.
    pub(crate) fn root(&self) -> NodeIndex {
        self.roots.last().copied().unwrap_or_default()
    }

    pub(crate) fn last_step(&self) -> u32 {
        self.events.len() as u32
    }

    /// The event of a step from 1.
    pub(crate) fn event(&self, step: u32) -> (Event, NodeIndex) {
        let packed = self.events[step as usize - 1] as usize;
        (Event::VARIANTS[packed & 7], NodeIndex::new(packed >> 3))
    }

    /// The call whose code runs at a step from 1.
    pub(crate) fn running(&self, step: u32) -> NodeIndex {
        match self.event(step) {
            (Event::Received, call) => self.parent(call).unwrap_or(call),
            (_, call) => call,
        }
    }

    pub(crate) fn call(&self, call: NodeIndex) -> &Call {
        &self.graph[call]
    }

    pub(crate) fn label(&self, call: NodeIndex) -> Label {
        let call = self.call(call);
        Label { value: self.values.get(call.value), bound: call.bound }
    }

    /// The move that leads to a call. Each call but the first adds one edge, so call n has edge n − 1.
    #[inline]
    fn edge_to(&self, call: NodeIndex) -> Option<EdgeIndex> {
        let edge = EdgeIndex::new(call.index().checked_sub(1)?);
        (self.graph[edge] != ROOT_AGAIN).then_some(edge)
    }

    #[inline]
    pub(crate) fn parent(&self, call: NodeIndex) -> Option<NodeIndex> {
        Some(self.graph.edge_endpoints(self.edge_to(call)?)?.0)
    }

    /// The calls from the root down to this one.
    pub(crate) fn path(&self, call: NodeIndex) -> Vec<NodeIndex> {
        let mut path: Vec<NodeIndex> = std::iter::successors(Some(call), |&call| self.parent(call)).collect();
        path.reverse();
        path
    }

    /// The places of the moves from the root to this call.
    pub(crate) fn places(&self, call: NodeIndex) -> Vec<usize> {
        self.path(call)[1..].iter().map(|&call| self.move_index(call)).collect()
    }

    pub(crate) fn move_index(&self, call: NodeIndex) -> usize {
        self.edge_to(call).map_or(0, |edge| self.graph[edge] as usize)
    }

    fn children_latest_first(&self, call: NodeIndex) -> impl Iterator<Item = NodeIndex> {
        self.graph.edges(call).filter(|edge| *edge.weight() != ROOT_AGAIN).map(|edge| edge.target())
    }

    /// In the order they were called.
    pub(crate) fn children(&self, call: NodeIndex) -> Vec<NodeIndex> {
        let mut children: Vec<NodeIndex> = self.children_latest_first(call).collect();
        children.reverse();
        children
    }

    /// The child whose value a player's call kept. A chance node keeps no single one.
    pub(crate) fn best_child(&self, call: NodeIndex) -> Option<NodeIndex> {
        if self.player(call) == Player::Chance {
            return None;
        }
        self.last_kept(call)
    }

    /// The last child that changed a call's v.
    pub(crate) fn last_kept(&self, call: NodeIndex) -> Option<NodeIndex> {
        self.children_latest_first(call).find(|&child| self.call(child).improved)
    }

    /// The calls along the best line of play below `call`.
    pub(crate) fn best_line(&self, call: NodeIndex) -> impl Iterator<Item = NodeIndex> {
        std::iter::successors(self.best_child(call), |&call| self.best_child(call))
    }

    /// The window that a call was given.
    pub(crate) fn given_window(&self, call: NodeIndex) -> Window {
        self.unpack_window(self.windows.get(call.index()).map(|windows| windows.given))
    }

    fn unpack_window(&self, packed: Option<[Packed; 2]>) -> Window {
        packed
            .map_or(Window::FULL, |[alpha, beta]| Window { alpha: self.values.get(alpha), beta: self.values.get(beta) })
    }

    /// A call's variables once `child` is received, or at its start.
    pub(crate) fn locals(&self, call: NodeIndex, child: Option<NodeIndex>) -> Locals {
        let Some(child) = child else {
            return Locals { v: initial_v(self.call(call).player), window: self.given_window(call), label: None };
        };
        let Call { caller_v, caller_value, caller_bound, .. } = *self.call(child);
        Locals {
            v: self.values.get(caller_v),
            window: self.unpack_window(self.windows.get(child.index()).map(|windows| windows.callers)),
            label: caller_bound.map(|bound| Label { value: self.values.get(caller_value), bound }),
        }
    }

    /// A call's variables when it returns.
    pub(crate) fn final_locals(&self, call: NodeIndex) -> Locals {
        self.locals(call, self.children_latest_first(call).next())
    }

    /// The variables of a call's caller, just before it made this call.
    pub(crate) fn locals_before(&self, call: NodeIndex) -> Locals {
        let Some(caller) = self.parent(call) else {
            return self.locals(call, None);
        };
        let (event, previous) = self.event(self.call(call).called_at - 1);
        self.locals(caller, (event == Event::Received).then_some(previous))
    }

    /// The variables of the running call at a step from 1.
    pub(crate) fn locals_at(&self, step: u32) -> Locals {
        match self.event(step) {
            (Event::Called, call) => self.locals(call, None),
            (Event::Received, child) => self.locals(self.running(step), Some(child)),
            (Event::Cut, call) => self.final_locals(call),
            (Event::LeafRead | Event::Returned | Event::Chosen, call) => {
                let label = self.label(call);
                Locals { v: label.value, label: Some(label), ..self.final_locals(call) }
            }
        }
    }

    fn cuts_until(&self, step: u32) -> usize {
        self.cuts.partition_point(|cut| cut.step <= step)
    }

    pub(crate) fn next_cut(&self, step: u32) -> Option<u32> {
        Some(self.cuts.get(self.cuts_until(step))?.step)
    }

    /// The step at which a call cut, and the moves that it skipped, in the order it would have tried them.
    pub(crate) fn cut(&self, call: NodeIndex) -> Option<(u32, &[u32])> {
        let cut = self.cuts[..self.cuts_until(self.call(call).returned_at)].last()?;
        let skipped = &self.skipped[cut.skipped.start as usize..cut.skipped.end as usize];
        (self.event(cut.step).1 == call).then_some((cut.step, skipped))
    }

    /// How many calls were made and moves skipped before a step.
    pub(crate) fn nodes_before(&self, step: u32) -> u32 {
        let skipped = self.cuts[..self.cuts_until(step - 1)].last().map_or(0, |cut| cut.skipped.end);
        self.stats_at(step - 1).calls + skipped
    }

    pub(crate) fn stats_at(&self, step: u32) -> Stats {
        let calls = self.graph.raw_nodes();
        let made = calls.partition_point(|call| call.weight.called_at <= step);
        Stats {
            calls: made as u32,
            leaves: calls.get(made).map_or(self.leaves, |next| next.weight.leaves_before),
            cutoffs: self.cuts_until(step) as u32,
            steps: step,
        }
    }

    /// How many calls [`Self::subtree`] has.
    pub(crate) fn calls_under(&self, call: NodeIndex) -> u32 {
        self.stats_at(self.call(call).returned_at).calls - call.index() as u32
    }

    /// This call and all those below it, in the order they were made.
    pub(crate) fn subtree(&self, call: NodeIndex) -> impl Iterator<Item = NodeIndex> + use<> {
        (call.index()..call.index() + self.calls_under(call) as usize).map(NodeIndex::new)
    }

    /// Whether the depth limit stopped the search anywhere at or below a call.
    pub(crate) fn has_estimates(&self, call: NodeIndex) -> bool {
        self.subtree(call).any(|call| self.call(call).ending == Ending::DepthLimit)
    }

    /// The ancestor that set the bound which stopped `call`; `None` if that bound is infinite.
    pub(crate) fn cut_cause(&self, call: NodeIndex) -> Option<NodeIndex> {
        let player = self.call(call).player;
        let limit = |call: NodeIndex| self.given_window(call).seen_by(player).beta;
        if limit(call) == Value::INFINITY {
            return None;
        }
        let mut ancestors = std::iter::successors(self.parent(call), |&call| self.parent(call));
        ancestors.find(|&ancestor| limit(ancestor) != limit(call))
    }
}
