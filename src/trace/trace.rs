//! The record of a search, and what can be asked of it.

use std::ops::Range;

use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::EdgeRef;
use strum::VariantArray;

use super::lookups::{Lookups, entry_of};
use super::packed::{Packed, ValueTable};
use super::{
    Bound, Call, Event, Interval, Label, Locals, Samples, Stats, Stored, Weighing, Window,
    initial_v,
};
use crate::game::Player;
use crate::value::Value;

/// The weight of the edge to a call that starts again from the root. It keeps the graph a tree.
pub(super) const ROOT_AGAIN: u32 = u32::MAX;
/// How many of a packed step's low bits say which event it is.
pub(super) const EVENT_BITS: u32 = 4;

/// The record of one search.
pub struct Trace {
    pub(super) graph: DiGraph<Call, u32>,
    /// Each step, with its [`Event`] in the low bits and its call above.
    pub(super) events: Vec<u32>,
    pub(super) values: ValueTable,
    /// Each call's windows. There are none without pruning, where every window is full.
    pub(super) windows: Vec<Windows>,
    pub(super) cuts: Vec<Cut>,
    /// The moves that the cuts skipped, end to end.
    pub(super) skipped: Vec<u32>,
    /// The calls on the root's position. Most searches make one.
    pub(super) roots: Vec<NodeIndex>,
    pub(super) leaves: u32,
    pub(super) lookups: Lookups,
    pub(super) samples: Samples,
    /// The range that every utility was promised to lie in.
    pub(super) bounds: Interval,
    /// The outcomes of the chance calls that have a window, in the order they were received.
    pub(super) weighings: Vec<Weighing>,
    pub(crate) has_chance: bool,
    /// Whether some player moved twice running.
    pub(crate) has_repeats: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Windows {
    pub given: [Packed; 2],
    /// The caller's window, once it has received this call's value.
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
            lookups: Lookups::default(),
            samples: Samples::NONE,
            bounds: Interval::UNKNOWN,
            weighings: Vec::new(),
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

    /// The α and β that a call was given, from MAX's point of view.
    ///
    /// Without pruning they are −∞ and +∞.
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

    /// The number, from 0, of the last call on the root's position that has begun by a step.
    pub(crate) fn iteration_at(&self, step: u32) -> usize {
        self.roots
            .partition_point(|&root| self.call(root).called_at <= step)
            .saturating_sub(1)
    }

    /// What a Monte Carlo search counted. Any other search gives `None`.
    pub(crate) fn samples(&self) -> Option<&Samples> {
        (!self.samples.rounds().is_empty()).then_some(&self.samples)
    }

    /// The stored call that answered this one.
    pub(crate) fn twin(&self, call: NodeIndex) -> Option<NodeIndex> {
        entry_of(&self.lookups.hits, call)
    }

    /// The stored call whose bound was not enough to answer this one.
    pub(crate) fn unsettled_by(&self, call: NodeIndex) -> Option<NodeIndex> {
        entry_of(&self.lookups.unsettled, call)
    }

    /// The calls that went into the table, in the order they returned.
    pub(crate) fn stored(&self) -> &[Stored] {
        &self.lookups.stored
    }

    /// The stored calls that have answered another by a step, once for each answer, in order.
    pub(crate) fn entries_read_by(&self, step: u32) -> impl DoubleEndedIterator<Item = NodeIndex> {
        let hits = &self.lookups.hits[..self.stats_at(step).table_hits as usize];
        hits.iter().map(|hit| hit.entry)
    }

    /// The range that every utility was promised to lie in. Most searches are promised nothing.
    pub(crate) fn bounds(&self) -> Interval {
        self.bounds
    }

    /// The window that the root is given, which reaches from one bound to the other.
    pub(crate) fn full_window(&self) -> Window {
        Window {
            alpha: self.bounds.low,
            beta: self.bounds.high,
        }
    }

    /// How a call was taken in, if it is an outcome of a chance call that has a window.
    pub(crate) fn weighing(&self, call: NodeIndex) -> Option<Weighing> {
        let returned_at = |call: NodeIndex| self.call(call).returned_at;
        let found = self
            .weighings
            .binary_search_by_key(&returned_at(call), |weighing| returned_at(weighing.outcome));
        Some(self.weighings[found.ok()?])
    }

    pub(crate) fn last_step(&self) -> u32 {
        self.events.len() as u32
    }

    /// The event of a step from 1.
    pub(crate) fn event(&self, step: u32) -> (Event, NodeIndex) {
        let packed = self.events[step as usize - 1] as usize;
        (
            Event::VARIANTS[packed % (1 << EVENT_BITS)],
            NodeIndex::new(packed >> EVENT_BITS),
        )
    }

    /// What happens at a step. Nothing does at step 0.
    pub(crate) fn event_at(&self, step: u32) -> Option<Event> {
        (step > 0).then(|| self.event(step).0)
    }

    /// The innermost call among whose children a step from 1 happens.
    pub(crate) fn call_around(&self, step: u32) -> Option<NodeIndex> {
        let (event, call) = self.event(step);
        match event {
            Event::Chosen => None,
            Event::LeafRead | Event::TableHit | Event::Received => self.parent(call),
            // The node that an iteration ends on has no children yet.
            Event::Expanded | Event::PlayedOut | Event::BackedUp => self.parent(call),
            Event::Selected if self.event(step + 1).0 == Event::PlayedOut => self.parent(call),
            Event::Called | Event::Cut | Event::Returned | Event::Selected => Some(call),
        }
    }

    /// The place of the move of `call` that a step inside it is about.
    pub(crate) fn subject_move(&self, call: NodeIndex, step: u32) -> Option<usize> {
        let (event, mut subject) = self.event(step);
        // A selection is about the child that it goes on to.
        if event == Event::Selected && subject == call {
            subject = self.event(step + 1).1;
        }
        (subject != call).then(|| self.move_index(subject))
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
        Label {
            value: self.values.get(call.value),
            bound: call.bound,
        }
    }

    /// The move that leads to a call. Each call but the first adds an edge, so n has edge n − 1.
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
        let mut path: Vec<NodeIndex> =
            std::iter::successors(Some(call), |&call| self.parent(call)).collect();
        path.reverse();
        path
    }

    /// The places of the moves from the root to this call.
    pub(crate) fn places(&self, call: NodeIndex) -> Vec<usize> {
        self.path(call)[1..]
            .iter()
            .map(|&call| self.move_index(call))
            .collect()
    }

    pub(crate) fn move_index(&self, call: NodeIndex) -> usize {
        self.edge_to(call)
            .map_or(0, |edge| self.graph[edge] as usize)
    }

    fn children_latest_first(&self, call: NodeIndex) -> impl Iterator<Item = NodeIndex> {
        self.graph
            .edges(call)
            .filter(|edge| *edge.weight() != ROOT_AGAIN)
            .map(|edge| edge.target())
    }

    pub(crate) fn has_children(&self, call: NodeIndex) -> bool {
        self.children_latest_first(call).next().is_some()
    }

    /// A call's children, in the order they were called.
    pub(crate) fn children(&self, call: NodeIndex) -> Vec<NodeIndex> {
        let mut children: Vec<NodeIndex> = self.children_latest_first(call).collect();
        children.reverse();
        children
    }

    /// The child whose value a player's call kept. A chance node keeps no single one.
    /// After sampling, the last call on the node's most visited child.
    pub(crate) fn best_child(&self, call: NodeIndex) -> Option<NodeIndex> {
        if let Some(samples) = self.samples() {
            return Some(samples.most_visited(call, self.last_step())?.0);
        }
        if self.player(call) == Player::Chance {
            return None;
        }
        self.last_kept(call)
    }

    /// The last child that changed a call's v.
    pub(crate) fn last_kept(&self, call: NodeIndex) -> Option<NodeIndex> {
        self.children_latest_first(call)
            .find(|&child| self.call(child).improved)
    }

    /// The calls along the best line of play below `call`.
    pub(crate) fn best_line(&self, call: NodeIndex) -> impl Iterator<Item = NodeIndex> {
        std::iter::successors(self.best_child(call), |&call| self.best_child(call))
    }

    /// The best line, which goes on past an answer from the table as it went the first time.
    pub(crate) fn whole_best_line(&self, call: NodeIndex) -> Vec<NodeIndex> {
        let mut line: Vec<NodeIndex> = self.best_line(call).collect();
        // A stored call may have had another window, where the child it kept gave a mere bound.
        let exact_child = |&call: &NodeIndex| {
            let call = self.twin(call).unwrap_or(call);
            self.best_child(call)?;
            let wanted = Label::exact(self.label(call).value);
            let mut children = self.children(call).into_iter();
            children.find(|&child| self.label(child) == wanted)
        };
        if let Some(twin) = line.last().and_then(|&last| self.twin(last)) {
            line.extend(std::iter::successors(exact_child(&twin), exact_child));
        }
        line
    }

    /// The window that a call was given.
    pub(crate) fn given_window(&self, call: NodeIndex) -> Window {
        self.unpack_window(self.windows.get(call.index()).map(|windows| windows.given))
    }

    fn unpack_window(&self, packed: Option<[Packed; 2]>) -> Window {
        packed.map_or(Window::FULL, |[alpha, beta]| Window {
            alpha: self.values.get(alpha),
            beta: self.values.get(beta),
        })
    }

    /// A call's variables once `child` is received, or at its start.
    pub(crate) fn locals(&self, call: NodeIndex, child: Option<NodeIndex>) -> Locals {
        let Some(child) = child else {
            return Locals {
                v: initial_v(self.call(call).player),
                window: self.given_window(call),
                label: None,
            };
        };
        let Call {
            caller_v,
            caller_value,
            caller_bound,
            ..
        } = *self.call(child);
        Locals {
            v: self.values.get(caller_v),
            window: self.unpack_window(
                self.windows
                    .get(child.index())
                    .map(|windows| windows.callers),
            ),
            label: caller_bound.map(|bound| Label {
                value: self.values.get(caller_value),
                bound,
            }),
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
            (_, call) => {
                let label = self.label(call);
                Locals {
                    v: label.value,
                    label: Some(label),
                    ..self.final_locals(call)
                }
            }
        }
    }

    fn cuts_until(&self, step: u32) -> usize {
        self.cuts.partition_point(|cut| cut.step <= step)
    }

    pub(crate) fn next_cut(&self, step: u32) -> Option<u32> {
        Some(self.cuts.get(self.cuts_until(step))?.step)
    }

    /// The step at which a call cut, and the moves that it skipped, in the order of the search.
    pub(crate) fn cut(&self, call: NodeIndex) -> Option<(u32, &[u32])> {
        let cut = self.cuts[..self.cuts_until(self.call(call).returned_at)].last()?;
        let skipped = &self.skipped[cut.skipped.start as usize..cut.skipped.end as usize];
        (self.event(cut.step).1 == call).then_some((cut.step, skipped))
    }

    pub(crate) fn moves_skipped_before(&self, step: u32) -> u32 {
        self.cuts[..self.cuts_until(step - 1)]
            .last()
            .map_or(0, |cut| cut.skipped.end)
    }

    pub(crate) fn stats_at(&self, step: u32) -> Stats {
        let calls = self.graph.raw_nodes();
        let made = calls.partition_point(|call| call.weight.called_at <= step);
        let leaves = match self.samples() {
            Some(samples) => samples
                .rounds()
                .partition_point(|round| round.last_step - 1 <= step)
                as u32,
            None => calls
                .get(made)
                .map_or(self.leaves, |next| next.weight.leaves_before),
        };
        Stats {
            calls: made as u32,
            leaves,
            cutoffs: self.cuts_until(step) as u32,
            steps: step,
            table_hits: self
                .lookups
                .hits
                .partition_point(|hit| hit.call.index() < made) as u32,
        }
    }

    /// How many calls [`Self::subtree`] has.
    pub(crate) fn calls_under(&self, call: NodeIndex) -> u32 {
        self.stats_at(self.call(call).returned_at).calls - call.index() as u32
    }

    pub(crate) fn leaves_under(&self, call: NodeIndex) -> u32 {
        self.stats_at(self.call(call).returned_at).leaves - self.call(call).leaves_before
    }

    /// This call and all those below it, in the order they were made.
    pub(crate) fn subtree(&self, call: NodeIndex) -> impl Iterator<Item = NodeIndex> + use<> {
        (call.index()..call.index() + self.calls_under(call) as usize).map(NodeIndex::new)
    }

    /// Whether the depth limit stopped the search anywhere at or below a call.
    pub(crate) fn has_estimates(&self, call: NodeIndex) -> bool {
        self.subtree(call)
            .any(|call| self.call(call).ending.is_estimate())
    }

    /// The probability of the outcomes that a chance call with a window never searched.
    pub(crate) fn unsearched_probability(&self, call: NodeIndex) -> Value {
        let last = self.children_latest_first(call).next();
        let weighing = last.and_then(|outcome| self.weighing(outcome));
        weighing.map_or(Value::ZERO, |weighing| weighing.rest)
    }

    /// The least and the most that a chance call's last v could become with its other outcomes.
    pub(crate) fn sum_reach(&self, call: NodeIndex) -> Interval {
        let v = Interval::point(self.final_locals(call).v);
        v.with_rest(self.unsearched_probability(call), self.bounds)
    }

    /// The player whose cut test stopped `call`. A chance call stops like MIN when its sum is too
    /// low, and like MAX when it is too high.
    pub(crate) fn cuts_like(&self, call: NodeIndex) -> Player {
        match self.player(call) {
            Player::Chance if self.sum_reach(call).high <= self.given_window(call).alpha => {
                Player::Min
            }
            Player::Chance => Player::Max,
            player => player,
        }
    }

    /// The ancestor that set the end of the window which stopped `call`: the player who is sure of
    /// that much, or the chance node that worked it out. An end of the full window has none.
    pub(crate) fn cut_cause(&self, call: NodeIndex) -> Option<NodeIndex> {
        let player = self.cuts_like(call);
        let limit = |call: NodeIndex| self.given_window(call).seen_by(player).beta;
        if limit(call) == self.bounds.seen_by(player).high {
            return None;
        }
        let sets_limit = |&ancestor: &NodeIndex| {
            self.player(ancestor) == Player::Chance || limit(ancestor) != limit(call)
        };
        std::iter::successors(self.parent(call), |&call| self.parent(call)).find(sets_limit)
    }
}
