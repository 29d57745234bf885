//! Writing a trace. The builder is told what happened and decides nothing, so it needs no game.
//!
//! Values and windows are MAX's.
//!
//! What runs at every call is inlined by force, which saves a tenth of the recording. The page's
//! engine does without that, since its size counts for more.

use petgraph::graph::NodeIndex;

use super::lookups::Lookup;
use super::packed::Packed;
use super::trace::{Cut, EVENT_BITS, ROOT_AGAIN, Windows};
use super::{Bound, Call, Ending, Event, Interval, Label, Stored, Trace, Weighing, Window};
use crate::game::Player;
use crate::value::Value;

/// A function that is told the number of calls so far, now and then.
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

    /// Notes the range that every utility is promised to lie in.
    pub fn give_bounds(&mut self, bounds: Interval) {
        self.trace.bounds = bounds;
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
    ///
    /// A place may be entered again. The call's first step comes with [`Self::expand`], or for a
    /// leaf with [`Self::leave`].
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
            Some(caller) => {
                trace.graph.add_edge(caller, call, place);
            }
            None => self.add_root(call),
        }
        if !self.trace.windows.is_empty() {
            self.inherit_windows();
        }
        self.running = Some(call);
        self.received = None;
        if self.calls().is_multiple_of(CALLS_BETWEEN_REPORTS) {
            (self.progress)(self.calls() as u32);
        }
        call
    }

    /// Notes the window of the call that was just entered. Without this, it is full.
    #[inline]
    pub fn give_window(&mut self, window: Window) {
        if self.trace.windows.is_empty() {
            let full = self.pack(Window::FULL);
            let windows = Windows {
                given: full,
                callers: full,
            };
            self.trace.windows.resize(self.calls(), windows);
        }
        let call = self.calls() - 1;
        self.trace.windows[call].given = self.pack(window);
    }

    /// Adds the step at which the running call proves to be an inner node.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn expand(&mut self) {
        let Some(call) = self.running else { return };
        let trace = &mut self.trace;
        let player = trace.player(call);
        trace.has_chance |= player == Player::Chance;
        let caller = trace.parent(call);
        trace.has_repeats |= caller.is_some_and(|caller| trace.player(caller) == player);
        self.step(Event::Called, call);
    }

    /// Notes the running call's v and what is proved of it, now that it has received a child.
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

    /// Notes that the running call keeps the child that it has received, by a rule of its own.
    pub fn note_kept(&mut self) {
        if let Some(child) = self.received {
            self.trace.graph[child].improved = true;
        }
    }

    /// Notes the running call's α and β, now that it has received a child.
    #[inline]
    pub fn note_window(&mut self, window: Window) {
        let window = self.pack(window);
        if let Some(child) = self.received
            && let Some(windows) = self.trace.windows.get_mut(child.index())
        {
            windows.callers = window;
        }
    }

    /// Notes how the running chance call took in the outcome that it has just received.
    pub fn note_weighing(&mut self, probability: Value, rest: Value, allowed: Interval) {
        let Some(outcome) = self.received else { return };
        self.trace.weighings.push(Weighing {
            outcome,
            probability,
            rest,
            allowed,
        });
    }

    pub fn last_weighing(&self) -> Option<&Weighing> {
        self.trace.weighings.last()
    }

    /// Adds the step at which the running call gives up these moves.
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

    /// Counts a cut of moves that are not known, at the step at which the running call will return.
    pub fn cut_on_leaving(&mut self) {
        let none = self.trace.skipped.len() as u32;
        self.trace.cuts.push(Cut {
            step: self.trace.last_step() + 1,
            skipped: none..none,
        });
    }

    /// Adds the step at which the running call returns, then the one at which its caller receives.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn leave(&mut self, returned: Label, ending: Ending) {
        let Some(call) = self.running else { return };
        let was_expanded = self.trace.call(call).called_at <= self.trace.last_step();
        let event = if matches!(ending, Ending::Recalled { .. }) {
            Event::TableHit
        } else if was_expanded {
            Event::Returned
        } else {
            self.trace.leaves += 1;
            Event::LeafRead
        };
        self.step(event, call);
        self.close(call, returned, ending);
        self.received = self.running.and(Some(call));
        if self.running.is_some() {
            self.step(Event::Received, call);
        }
    }

    /// Notes that the table holds `entry` for the call that was just entered.
    pub fn note_entry(&mut self, entry: NodeIndex, settles: bool) {
        let call = NodeIndex::new(self.calls() - 1);
        let lookup = Lookup { call, entry };
        if settles {
            self.trace.lookups.hits.push(lookup);
        } else {
            self.trace.lookups.unsettled.push(lookup);
        }
    }

    /// Notes that the call that has just returned goes into the table.
    pub fn note_stored(&mut self, stored: Stored) {
        self.trace.lookups.stored.push(stored);
    }

    /// Enters a node of a Monte Carlo tree, in a step at which it is selected or added.
    pub fn descend(&mut self, place: u32, player: Player, event: Event) {
        self.trace.samples.enter(self.running, place);
        let call = self.enter(place, player);
        self.step(event, call);
    }

    /// Notes one move of the playout from the running call.
    #[inline]
    pub fn play(&mut self, place: u32) {
        self.trace.samples.play(place);
    }

    /// Adds the step of the playout, then the one in which [`Self::back_up`] ends every call.
    pub fn end_playout(&mut self, utility: Value, reward: Value) {
        let Some(leaf) = self.running else { return };
        self.step(Event::PlayedOut, leaf);
        self.step(Event::BackedUp, leaf);
        let step = self.trace.last_step();
        self.trace.samples.end_round(leaf, step, utility, reward);
    }

    /// Ends the running call of an iteration, whose node now has these wins. Adds no step.
    pub fn back_up(&mut self, wins: Value) {
        let Some(call) = self.running else { return };
        let Some(round) = self.trace.samples.rounds().last() else {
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

    /// Adds the last step, at which the root's move is chosen. Gives that move's place.
    pub fn choose(&mut self) -> Option<usize> {
        let root = self.trace.root();
        self.step(Event::Chosen, root);
        let best = self.trace.best_child(root)?;
        Some(self.trace.move_index(best))
    }

    /// The places of the moves from the root to the running call, and on along its playout.
    pub fn running_line(&self) -> Vec<usize> {
        let mut line = match self.running {
            Some(call) => self.trace.places(call),
            None => Vec::new(),
        };
        let played = self.trace.samples.moves_under_way();
        line.extend(played.iter().map(|&place| place as usize));
        line
    }

    pub fn finish(self) -> Trace {
        self.trace
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn close(&mut self, call: NodeIndex, returned: Label, ending: Ending) {
        let step = self.trace.last_step();
        let record = &mut self.trace.graph[call];
        record.returned_at = step;
        record.ending = ending;
        record.value = self.trace.values.pack(returned.value);
        record.bound = returned.bound;
        self.running = self.trace.parent(call);
    }

    #[inline]
    fn step(&mut self, event: Event, call: NodeIndex) {
        let packed = (call.index() as u32) << EVENT_BITS | event as u32;
        self.trace.events.push(packed);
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
