//! Writing a trace. The builder is told what happened and decides nothing, so it needs no game.
//!
//! Values and windows are MAX's.
//!
//! What runs at every call is inlined by force, which saves a tenth of the recording, except in the page, where size counts.

use petgraph::graph::NodeIndex;

use super::lookups::Lookup;
use super::packed::Packed;
use super::trace::{Cut, EVENT_BITS, ROOT_AGAIN, Windows};
use super::{Bound, Call, Ending, Event, Label, Stored, Trace, Window};
use crate::game::Player;
use crate::value::Value;

/// Told the number of calls so far, now and then.
pub(crate) type Progress<'a> = &'a dyn Fn(u32);

const CALLS_BETWEEN_REPORTS: usize = 1 << 15;

pub(crate) struct TraceBuilder<'a> {
    trace: Trace,
    progress: Progress<'a>,
    running: Option<NodeIndex>,
    /// The last child that the running call received.
    received: Option<NodeIndex>,
}

impl<'a> TraceBuilder<'a> {
    pub fn new(progress: Progress<'a>) -> Self {
        Self {
            trace: Trace::empty(),
            progress,
            running: None,
            received: None,
        }
    }

    pub fn calls(&self) -> usize {
        self.trace.graph.node_count()
    }

    pub fn skipped_moves(&self) -> usize {
        self.trace.skipped.len()
    }

    pub fn playout_moves(&self) -> usize {
        self.trace.samples.move_count()
    }

    /// What is written so far. Only calls that have returned can be asked about.
    pub fn so_far(&self) -> &Trace {
        &self.trace
    }

    /// Starts a call on the running call's move at `place`, or on the root if none is running.
    /// A place may be entered again. Its first step comes with [`Self::expand`], or for a leaf with [`Self::leave`].
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn enter(&mut self, place: u32, player: Player) -> NodeIndex {
        let trace = &mut self.trace;
        let call = trace.graph.add_node(Call {
            called_at: trace.last_step() + 1,
            returned_at: 0,
            player,
            ending: Ending::AllMovesTried,
            improved: false,
            leaves_before: trace.leaves,
            value: Packed::default(),
            bound: Bound::Exact,
            caller_v: Packed::default(),
            caller_value: Packed::default(),
            caller_bound: None,
        });
        match self.running {
            Some(caller) => drop(trace.graph.add_edge(caller, call, place)),
            None => self.add_root(call),
        }
        if !self.trace.windows.is_empty() {
            self.inherit_windows();
        }
        (self.running, self.received) = (Some(call), None);
        if self.calls().is_multiple_of(CALLS_BETWEEN_REPORTS) {
            (self.progress)(self.calls() as u32);
        }
        call
    }

    /// The window of the call that was just entered. Without this, it is full.
    #[inline]
    pub fn give_window(&mut self, window: Window) {
        if self.trace.windows.is_empty() {
            let full = self.pack(Window::FULL);
            self.trace.windows.resize(
                self.calls(),
                Windows {
                    given: full,
                    callers: full,
                },
            );
        }
        let (call, given) = (self.calls() - 1, self.pack(window));
        self.trace.windows[call].given = given;
    }

    /// The step at which the running call proves to be an inner node.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn expand(&mut self) {
        let Some(call) = self.running else { return };
        let trace = &mut self.trace;
        let player = trace.player(call);
        trace.has_chance |= player == Player::Chance;
        trace.has_repeats |= trace
            .parent(call)
            .is_some_and(|caller| trace.player(caller) == player);
        self.step(Event::Called, call);
    }

    /// The running call's v and what is proved of it, now that it has received a child. Adds no step.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn note_v(&mut self, v: Value, label: Option<Label>, came_from_child: bool) {
        let Some(child) = self.received else { return };
        let child = &mut self.trace.graph[child];
        child.improved = came_from_child;
        child.caller_v = self.trace.values.pack(v);
        child.caller_bound = label.map(|label| label.bound);
        child.caller_value = match label {
            Some(label) if label.value != v => self.trace.values.pack(label.value),
            _ => child.caller_v,
        };
    }

    /// The running call's α and β, now that it has received a child. Adds no step.
    #[inline]
    pub fn note_window(&mut self, window: Window) {
        let window = self.pack(window);
        if let Some(windows) = self
            .received
            .and_then(|child| self.trace.windows.get_mut(child.index()))
        {
            windows.callers = window;
        }
    }

    /// The step at which the running call gives up these moves.
    pub fn skip(&mut self, places: impl IntoIterator<Item = u32>) {
        let Some(call) = self.running else { return };
        self.step(Event::Cut, call);
        let start = self.trace.skipped.len() as u32;
        self.trace.skipped.extend(places);
        let skipped = start..self.trace.skipped.len() as u32;
        self.trace.cuts.push(Cut {
            step: self.trace.last_step(),
            skipped,
        });
    }

    /// The step at which the running call returns, then the one at which its caller receives the value.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn leave(&mut self, returned: Label, ending: Ending) {
        let Some(call) = self.running else { return };
        let event = match ending {
            Ending::Recalled { .. } => Event::TableHit,
            _ if self.trace.call(call).called_at > self.trace.last_step() => Event::LeafRead,
            _ => Event::Returned,
        };
        self.trace.leaves += u32::from(event == Event::LeafRead);
        self.step(event, call);
        self.close(call, returned, ending);
        self.received = self.running.and(Some(call));
        if self.running.is_some() {
            self.step(Event::Received, call);
        }
    }

    /// The table holds `entry` for the call that was just entered. Adds no step.
    pub fn note_entry(&mut self, entry: NodeIndex, settles: bool) {
        let (call, lookups) = (NodeIndex::new(self.calls() - 1), &mut self.trace.lookups);
        if settles {
            &mut lookups.hits
        } else {
            &mut lookups.unsettled
        }
        .push(Lookup { call, entry });
    }

    /// The call that has just returned goes into the table. Adds no step.
    pub fn note_stored(&mut self, stored: Stored) {
        self.trace.lookups.stored.push(stored);
    }

    /// Enters a node of a Monte Carlo tree, in a step at which it is selected or added.
    pub fn descend(&mut self, place: u32, player: Player, event: Event) {
        self.trace.samples.enter(self.running, place);
        let call = self.enter(place, player);
        self.step(event, call);
    }

    /// One move of the playout from the running call. Adds no step.
    #[inline]
    pub fn play(&mut self, place: u32) {
        self.trace.samples.play(place);
    }

    /// The step of the playout, then the one at which [`Self::back_up`] ends every running call.
    pub fn end_playout(&mut self, utility: Value, reward: Value) {
        let Some(leaf) = self.running else { return };
        self.step(Event::PlayedOut, leaf);
        self.step(Event::BackedUp, leaf);
        let step = self.trace.last_step();
        self.trace.samples.end_round(leaf, step, [utility, reward]);
    }

    /// Ends the running call of an iteration, whose node now has these wins. Adds no step.
    pub fn back_up(&mut self, wins: Value) {
        let (Some(call), Some(round)) = (self.running, self.trace.samples.rounds().last()) else {
            return;
        };
        let returned = Label {
            value: round.reward,
            bound: Bound::Sample,
        };
        self.trace
            .samples
            .back_up(call, self.trace.last_step(), wins);
        self.close(call, returned, Ending::AllMovesTried);
    }

    /// The last step, at which the root's move is chosen. Gives that move's place.
    pub fn choose(&mut self) -> Option<usize> {
        self.step(Event::Chosen, self.trace.root());
        Some(
            self.trace
                .move_index(self.trace.best_child(self.trace.root())?),
        )
    }

    /// The places of the moves from the root to the running call, and on along its playout.
    pub fn running_line(&self) -> Vec<usize> {
        let mut line = self
            .running
            .map(|call| self.trace.places(call))
            .unwrap_or_default();
        line.extend(
            self.trace
                .samples
                .moves_under_way()
                .iter()
                .map(|&place| place as usize),
        );
        line
    }

    pub fn finish(self) -> Trace {
        self.trace
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn close(&mut self, call: NodeIndex, returned: Label, ending: Ending) {
        let (step, value) = (
            self.trace.last_step(),
            self.trace.values.pack(returned.value),
        );
        let record = &mut self.trace.graph[call];
        (
            record.returned_at,
            record.ending,
            record.value,
            record.bound,
        ) = (step, ending, value, returned.bound);
        self.running = self.trace.parent(call);
    }

    #[inline]
    fn step(&mut self, event: Event, call: NodeIndex) {
        self.trace
            .events
            .push((call.index() as u32) << EVENT_BITS | event as u32);
    }

    #[inline]
    fn pack(&mut self, window: Window) -> [Packed; 2] {
        [
            self.trace.values.pack(window.alpha),
            self.trace.values.pack(window.beta),
        ]
    }

    fn add_root(&mut self, call: NodeIndex) {
        if let Some(&first) = self.trace.roots.first() {
            self.trace.graph.add_edge(first, call, ROOT_AGAIN);
        }
        self.trace.roots.push(call);
    }

    /// Until the caller narrows its window, it keeps the one that it had before this call.
    #[inline]
    fn inherit_windows(&mut self) {
        let full = self.pack(Window::FULL);
        let windows = &mut self.trace.windows;
        let callers = match (self.received, self.running) {
            (Some(elder_sibling), _) => windows[elder_sibling.index()].callers,
            (None, Some(caller)) => windows[caller.index()].given,
            (None, None) => full,
        };
        windows.push(Windows {
            given: full,
            callers,
        });
    }
}
