//! What a search did: the petgraph tree of its calls, and its events in order.

mod label;
mod order;
mod packed;
mod recorder;
mod solution;

use std::ops::Range;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};

pub use label::Bound;
pub(crate) use label::{Label, Window};
use packed::{Packed, ValueTable};
pub(crate) use recorder::{Halt, Outcome, Progress, Recorder};
pub(crate) use solution::Solution;

use crate::choice::UnknownName;
use crate::game::Player;
use crate::value::Value;

/// The record of one search.
pub struct Trace {
    graph: DiGraph<Call, u32>,
    /// An [`Event`] in the low three bits, its call above.
    events: Vec<u32>,
    values: ValueTable,
    /// By call. Empty without pruning, where every window is full.
    windows: Vec<Windows>,
    cuts: Vec<Cut>,
    /// The moves that the cuts skipped, end to end.
    skipped: Vec<u32>,
    leaves: u32,
    pub(crate) has_chance: bool,
    /// Whether some player moved twice running.
    pub(crate) has_repeats: bool,
}

/// One call of the search: a node of [`Trace::graph`]. Ask the [`Trace`] about it.
#[derive(Debug)]
pub struct Call {
    pub(crate) called_at: u32,
    pub(crate) returned_at: u32,
    pub(crate) player: Player,
    pub(crate) ending: Ending,
    /// Whether the caller's v came from this call, when it was received.
    pub(crate) improved: bool,
    leaves_before: u32,
    value: Packed,
    bound: Bound,
    // The caller's variables and label once it has received this call's value.
    caller_v: Packed,
    caller_value: Packed,
    caller_bound: Option<Bound>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Terminal,
    DepthLimit,
    AllMovesTried,
    /// The cut test held, whether or not a move was left to skip.
    Stopped,
}

/// What happens at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Event {
    /// An inner node is called.
    Called,
    /// A leaf is called, and returns its utility or its estimate at once.
    #[strum(serialize = "leaf")]
    LeafRead,
    /// The value of this call reaches its caller.
    Received,
    /// This call skips its remaining moves.
    Cut,
    /// An inner node returns.
    Returned,
    /// The search ends, and the root's move is chosen.
    Chosen,
}

/// How much work a search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Every call, the root's and the leaves' too.
    pub calls: u32,
    /// Calls that returned a utility or an estimate.
    pub leaves: u32,
    /// Cuts that skipped at least one move.
    pub cutoffs: u32,
    /// Events.
    pub steps: u32,
}

#[derive(Clone, Copy)]
struct Windows {
    given: [Packed; 2],
    /// The caller's, once it has received this call's value.
    callers: [Packed; 2],
}

struct Cut {
    step: u32,
    skipped: Range<u32>,
}

/// A call's variables at some step, from MAX's point of view.
#[derive(Clone, Copy)]
pub(crate) struct Locals {
    pub v: Value,
    pub window: Window,
    /// What the leaves read so far prove about the node.
    pub label: Option<Label>,
}

impl Call {
    pub(crate) fn is_leaf(&self) -> bool {
        self.called_at == self.returned_at
    }

    pub(crate) fn received_at(&self) -> u32 {
        self.returned_at + 1
    }

    pub(crate) fn is_running(&self, step: u32) -> bool {
        (self.called_at..=self.returned_at).contains(&step)
    }
}

/// The first call.
pub(crate) fn root() -> NodeIndex {
    NodeIndex::new(0)
}

/// The v that a call starts from.
fn initial_v(player: Player) -> Value {
    match player {
        Player::Chance => Value::ZERO,
        _ => player.signed(Value::NEG_INFINITY),
    }
}

impl Trace {
    pub(crate) fn empty() -> Self {
        Self {
            graph: DiGraph::new(),
            events: Vec::new(),
            values: ValueTable::default(),
            windows: Vec::new(),
            cuts: Vec::new(),
            skipped: Vec::new(),
            leaves: 0,
            has_chance: false,
            has_repeats: false,
        }
    }

    /// The calls, numbered in the order they were made; the root is 0.
    ///
    /// An edge's weight is the move's place, from 0, among the game's successors.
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

    /// The counts for the whole search.
    pub fn stats(&self) -> Stats {
        self.stats_at(self.last_step())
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

    /// Each call but the root adds one edge, so call n is reached by edge n − 1.
    fn edge_to(&self, call: NodeIndex) -> Option<EdgeIndex> {
        call.index().checked_sub(1).map(EdgeIndex::new)
    }

    pub(crate) fn parent(&self, call: NodeIndex) -> Option<NodeIndex> {
        Some(self.graph.edge_endpoints(self.edge_to(call)?)?.0)
    }

    /// The calls from the root down to this one.
    pub(crate) fn path(&self, call: NodeIndex) -> Vec<NodeIndex> {
        let mut path: Vec<NodeIndex> = std::iter::successors(Some(call), |&call| self.parent(call)).collect();
        path.reverse();
        path
    }

    pub(crate) fn move_index(&self, call: NodeIndex) -> usize {
        self.edge_to(call).map_or(0, |edge| self.graph[edge] as usize)
    }

    /// In the order they were called; petgraph lists them backwards.
    pub(crate) fn children(&self, call: NodeIndex) -> Vec<NodeIndex> {
        let mut children: Vec<NodeIndex> = self.graph.neighbors(call).collect();
        children.reverse();
        children
    }

    /// The child whose value a player's call kept. A chance node keeps no single one.
    pub(crate) fn best_child(&self, call: NodeIndex) -> Option<NodeIndex> {
        let latest = self.graph.neighbors(call).find(|&child| self.call(child).improved);
        latest.filter(|_| self.call(call).player != Player::Chance)
    }

    /// The calls along the best line of play below `call`.
    pub(crate) fn best_line(&self, call: NodeIndex) -> impl Iterator<Item = NodeIndex> {
        std::iter::successors(self.best_child(call), |&call| self.best_child(call))
    }

    /// The window that a call was given.
    pub(crate) fn window(&self, call: NodeIndex) -> Window {
        self.unpack_window(self.windows.get(call.index()).map(|windows| windows.given))
    }

    fn unpack_window(&self, packed: Option<[Packed; 2]>) -> Window {
        packed
            .map_or(Window::FULL, |[alpha, beta]| Window { alpha: self.values.get(alpha), beta: self.values.get(beta) })
    }

    /// A call's variables once `child` is received, or at its start.
    pub(crate) fn locals(&self, call: NodeIndex, child: Option<NodeIndex>) -> Locals {
        let Some(child) = child else {
            return Locals { v: initial_v(self.call(call).player), window: self.window(call), label: None };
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
        self.locals(call, self.graph.neighbors(call).next())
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

    /// The moves that a call skipped, in the order it would have tried them.
    pub(crate) fn skipped_moves(&self, call: NodeIndex) -> &[u32] {
        let step = self.call(call).returned_at - 1;
        match self.cuts[..self.cuts_until(step)].last() {
            Some(cut) if cut.step == step => &self.skipped[cut.skipped.start as usize..cut.skipped.end as usize],
            _ => &[],
        }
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

    /// This call and all those below it.
    pub(crate) fn calls_under(&self, call: NodeIndex) -> u32 {
        self.stats_at(self.call(call).returned_at).calls - call.index() as u32
    }

    /// The ancestor that set the bound which stopped `call`; `None` if that bound is infinite.
    pub(crate) fn cut_cause(&self, call: NodeIndex) -> Option<NodeIndex> {
        let player = self.call(call).player;
        let limit = |call: NodeIndex| self.window(call).seen_by(player).beta;
        let mut ancestors = std::iter::successors(self.parent(call), |&call| self.parent(call));
        ancestors.find(|&ancestor| limit(ancestor) != limit(call)).filter(|_| limit(call) != Value::INFINITY)
    }
}
