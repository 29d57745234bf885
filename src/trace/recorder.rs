//! The wrapper round each call. It writes the trace and checks the budgets,
//! so that the algorithms hold nothing but their pseudocode.

use petgraph::graph::NodeIndex;

use super::label::Interval;
use super::order::{Planned, arrange};
use super::packed::Packed;
use super::{Bound, Call, Cut, Ending, Event, Solution, Trace, Window, Windows, initial_v, root};
use crate::game::{Game, Player, probability_or_share};
use crate::limits;
use crate::options::{Fail, Order, SearchOptions, Ties};
use crate::value::Value;

/// Told the number of calls so far, now and then.
pub(crate) type Progress<'a> = &'a dyn Fn(u32);

pub(crate) type Outcome<T = Value> = Result<T, Halt>;

/// Why a search could not go on from its current call.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Halt {
    TooManyCalls,
    TooDeep,
    NoEstimate,
    NoMoves,
    NotAlternating,
    Probabilities,
    Overflow,
    InfinitiesCancel,
}

const CALLS_BETWEEN_REPORTS: usize = 1 << 15;
/// Skipped moves take time and memory too, in a game with thousands of moves per state.
const SKIPS_PER_CALL_ALLOWED: usize = 8;

pub(crate) struct Recorder<'a, G: Game> {
    game: &'a G,
    options: SearchOptions,
    solution: Option<&'a Solution>,
    progress: Progress<'a>,
    max_calls: usize,
    max_skips: usize,
    trace: Trace,
    frame: Frame,
    callers: Vec<Frame>,
    /// The moves of all running calls, end to end.
    plan: Vec<Planned>,
}

/// A running call. Its values are MAX's, whatever the algorithm.
#[derive(Clone, Copy)]
struct Frame {
    call: NodeIndex,
    player: Player,
    /// Whose point of view the algorithm's values have in this call.
    viewpoint: Player,
    v: Value,
    interval: Interval,
    ending: Ending,
    solved: u32,
    first_move: usize,
    next_move: usize,
    last_child: NodeIndex,
}

impl Frame {
    fn new(call: NodeIndex, player: Player, viewpoint: Player, solved: u32, first_move: usize) -> Self {
        let v = initial_v(player);
        let (interval, ending) = (Interval::point(v), Ending::AllMovesTried);
        Self {
            call,
            player,
            viewpoint,
            v,
            interval,
            ending,
            solved,
            first_move,
            next_move: first_move,
            last_child: call,
        }
    }
}

impl<'a, G: Game> Recorder<'a, G> {
    pub fn new(game: &'a G, options: SearchOptions, solution: Option<&'a Solution>, progress: Progress<'a>) -> Self {
        // Stands for the root's caller.
        let frame = Frame::new(root(), Player::Chance, Player::Max, 0, 0);
        let max_calls = options.max_calls.min(limits::CALLS) as usize;
        let max_skips = max_calls.max(limits::TREE_NODES as usize) * SKIPS_PER_CALL_ALLOWED;
        Self {
            game,
            options,
            solution,
            progress,
            max_calls,
            max_skips,
            trace: Trace::empty(),
            frame,
            callers: Vec::new(),
            plan: Vec::new(),
        }
    }

    /// The trace, and the call that was running last.
    pub fn finish(self) -> (Trace, NodeIndex) {
        (self.trace, self.frame.call)
    }

    pub fn player(&self, state: &G::State) -> Player {
        self.game.player(state)
    }

    /// Records `body` as a call on `state` that has no window.
    #[inline]
    pub fn call(&mut self, state: &G::State, body: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        self.call_within(state, Value::NEG_INFINITY, Value::INFINITY, body)
    }

    /// Records `body` as a call on `state` with this window.
    #[inline]
    pub fn call_within(
        &mut self,
        state: &G::State,
        alpha: Value,
        beta: Value,
        body: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        let elder_sibling = Some(self.frame.last_child).filter(|&child| child != self.frame.call);
        self.enter(self.game.player(state))?;
        if self.options.algorithm.prunes() {
            self.record_windows(Window { alpha, beta }, elder_sibling);
        }
        let value = body(self)?;
        self.leave(value);
        Ok(value)
    }

    /// TEST-TERMINAL, which covers the depth limit too.
    #[inline]
    pub fn test_terminal(&mut self, state: &G::State) -> bool {
        if self.game.is_terminal(state) {
            self.frame.ending = Ending::Terminal;
        } else if self.options.depth == Some(self.callers.len() as u32 - 1) {
            self.frame.ending = Ending::DepthLimit;
        }
        self.frame.ending != Ending::AllMovesTried
    }

    /// UTILITE, or the estimate at the depth limit. Always MAX's.
    #[inline]
    pub fn utilite(&self, state: &G::State) -> Outcome {
        match self.frame.ending {
            Ending::Terminal => Ok(self.game.utility(state)),
            _ => self.game.estimate(state).ok_or(Halt::NoEstimate),
        }
    }

    /// SUCCESSEURS, in the order to search them.
    pub fn successeurs(&mut self, state: &G::State) -> Outcome<Vec<(G::Move, G::State)>> {
        self.record(Event::Called, self.frame.call);
        let player = self.frame.player;
        let repeats = self.callers.last().is_some_and(|caller| caller.player == player);
        self.trace.has_chance |= player == Player::Chance;
        self.trace.has_repeats |= repeats;
        if self.options.algorithm.negates() && (repeats || player == Player::Chance) {
            return Err(Halt::NotAlternating);
        }
        let mut successors = self.game.successors(state);
        if successors.is_empty() {
            return Err(Halt::NoMoves);
        }
        self.plan.extend((0..successors.len() as u32).map(|index| Planned { index, solved: 0 }));
        if self.options.order != Order::Given {
            let solution = self.solution.map(|solution| (solution, self.frame.solved));
            arrange(&mut successors, &mut self.plan[self.frame.first_move..], self.options.order, player, solution);
        }
        Ok(successors)
    }

    /// A chance state's SUCCESSEURS, each with its probability.
    pub fn outcomes(&mut self, state: &G::State) -> Outcome<Vec<(Value, G::State)>> {
        let successors = self.successeurs(state)?;
        let count = successors.len();
        let weigh = |(outcome, next)| (probability_or_share(self.game.probability(state, &outcome), count), next);
        let outcomes: Vec<(Value, G::State)> = successors.into_iter().map(weigh).collect();
        let sum = outcomes.iter().try_fold(Value::ZERO, |sum, &(p, _)| sum.checked_add(p).filter(|_| p >= Value::ZERO));
        if sum == Some(Value::ONE) { Ok(outcomes) } else { Err(Halt::Probabilities) }
    }

    /// Notes the running call's v, once it has taken in a child's value.
    #[inline]
    pub fn note_v(&mut self, v: Value) {
        let frame = &mut self.frame;
        let v = frame.viewpoint.signed(v);
        let is_chance = frame.player == Player::Chance;
        // Without pruning, and under chance, which hands on the full window, every value received is exact.
        if is_chance || !self.options.algorithm.prunes() {
            frame.interval = Interval::point(v);
        }
        let has_moves_left = frame.next_move < self.plan.len();
        let label = if has_moves_left { frame.interval.with_unread(frame.player) } else { frame.interval }.so_far(v);
        let child = &mut self.trace.graph[frame.last_child];
        child.improved = is_chance || v != frame.v || frame.next_move == frame.first_move + 1;
        child.caller_v = self.trace.values.pack(v);
        child.caller_bound = label.map(|label| label.bound);
        child.caller_value = self.trace.values.pack(label.map_or(Value::ZERO, |label| label.value));
        frame.v = v;
    }

    /// Notes the running call's α and β, once it has updated them.
    #[inline]
    pub fn note_window(&mut self, alpha: Value, beta: Value) {
        let window = self.pack_window(Window { alpha, beta }.seen_by(self.frame.viewpoint));
        self.trace.windows[self.frame.last_child.index()].callers = window;
    }

    /// The cut test: `high ≥ low`, or `high > low` when ties are kept.
    #[inline]
    pub fn reaches(&mut self, high: Value, low: Value) -> bool {
        let holds = high > low || (high == low && self.options.ties == Ties::Cut);
        if holds {
            self.frame.ending = Ending::Stopped;
        }
        holds
    }

    /// What an inner call returns for `v`: itself, or under fail-hard, clamped to the call's window.
    #[inline]
    pub fn result(&self, v: Value) -> Value {
        if self.options.fail == Fail::Soft {
            return v;
        }
        let Window { alpha, beta } = self.trace.window(self.frame.call).seen_by(self.frame.viewpoint);
        v.max(alpha).min(beta)
    }

    /// Ends the search: the first move that reached the root's value, by its place among the successors.
    pub fn choose_move(&mut self) -> Option<usize> {
        self.record(Event::Chosen, root());
        Some(self.trace.move_index(self.trace.best_child(root())?))
    }

    #[inline]
    fn record(&mut self, event: Event, call: NodeIndex) {
        self.trace.events.push((call.index() as u32) << 3 | event as u32);
    }

    #[inline]
    fn pack_window(&mut self, window: Window) -> [Packed; 2] {
        [self.trace.values.pack(window.alpha), self.trace.values.pack(window.beta)]
    }

    #[inline]
    fn check_budgets(&self) -> Outcome<()> {
        let calls = self.trace.graph.node_count();
        if calls >= self.max_calls || self.trace.skipped.len() > self.max_skips {
            return Err(Halt::TooManyCalls);
        }
        if self.callers.len() > limits::LEVELS as usize {
            return Err(Halt::TooDeep);
        }
        if (calls + 1).is_multiple_of(CALLS_BETWEEN_REPORTS) {
            (self.progress)(calls as u32 + 1);
        }
        Ok(())
    }

    /// Until the caller narrows its window, it keeps the one it had after the call before.
    fn record_windows(&mut self, given: Window, elder_sibling: Option<NodeIndex>) {
        let given = self.pack_window(given.seen_by(self.frame.viewpoint));
        let windows = &mut self.trace.windows;
        let caller = self.callers.last().and_then(|caller| windows.get(caller.call.index()));
        let callers = elder_sibling.map(|call| windows[call.index()].callers).or(caller.map(|caller| caller.given));
        windows.push(Windows { given, callers: callers.unwrap_or(given) });
    }

    #[inline]
    fn enter(&mut self, player: Player) -> Outcome<()> {
        self.check_budgets()?;
        let is_root = self.callers.is_empty();
        let viewpoint = match self.options.algorithm.negates() {
            true if is_root && player == Player::Min => Player::Min,
            true if !is_root => self.frame.viewpoint.opponent(),
            _ => Player::Max,
        };
        let call = self.trace.graph.add_node(Call {
            called_at: self.trace.last_step() + 1,
            returned_at: 0,
            player,
            ending: Ending::AllMovesTried,
            improved: false,
            leaves_before: self.trace.leaves,
            value: Packed::default(),
            bound: Bound::Exact,
            caller_v: Packed::default(),
            caller_value: Packed::default(),
            caller_bound: None,
        });
        let mut planned = Planned::default();
        if !is_root {
            planned = self.plan[self.frame.next_move];
            self.trace.graph.add_edge(self.frame.call, call, planned.index);
            self.frame.next_move += 1;
            self.frame.last_child = call;
        }
        self.callers.push(self.frame);
        self.frame = Frame::new(call, player, viewpoint, planned.solved, self.plan.len());
        Ok(())
    }

    #[inline]
    fn leave(&mut self, value: Value) {
        let Frame { call, viewpoint, ending, mut player, mut interval, .. } = self.frame;
        let value = viewpoint.signed(value);
        if matches!(ending, Ending::Terminal | Ending::DepthLimit) {
            interval = Interval::point(value);
            self.trace.leaves += 1;
            self.record(Event::LeafRead, call);
            // Negamax hands a leaf the next sign, whoever the leaf names.
            if self.options.algorithm.negates() {
                player = viewpoint;
            }
        } else {
            if self.frame.next_move < self.plan.len() {
                interval = interval.with_unread(player);
                self.record_cut();
            }
            self.plan.truncate(self.frame.first_move);
            self.record(Event::Returned, call);
        }
        let (step, packed) = (self.trace.last_step(), self.trace.values.pack(value));
        let record = &mut self.trace.graph[call];
        (record.returned_at, record.ending, record.player) = (step, ending, player);
        (record.value, record.bound) = (packed, interval.bound(value));
        if let Some(caller) = self.callers.pop().filter(|_| call != root()) {
            self.frame = caller;
            if self.options.algorithm.prunes() {
                self.frame.interval = caller.interval.choose(interval, caller.player);
            }
            self.record(Event::Received, call);
        }
    }

    #[inline(never)]
    fn record_cut(&mut self) {
        self.record(Event::Cut, self.frame.call);
        let start = self.trace.skipped.len() as u32;
        self.trace.skipped.extend(self.plan[self.frame.next_move..].iter().map(|planned| planned.index));
        let skipped = start..self.trace.skipped.len() as u32;
        self.trace.cuts.push(Cut { step: self.trace.last_step(), skipped });
    }
}
