//! What the algorithms call: the game's own functions under the textbook's names, and a wrapper
//! round each call. It applies the conventions and the budgets, so that the algorithms hold
//! nothing but their pseudocode.

use petgraph::graph::NodeIndex;

use super::algorithms::memo::{Entry, Key, Table, settles};
use super::order::{Queued, put_first, sort};
use super::{Conventions, Fail, Order, Update};
use crate::game::vectors::Vectors;
use crate::game::{Game, Player, probability_or_share};
use crate::limits;
use crate::trace::{Ending, Interval, Label, Solution, Stored, TraceBuilder, Window, initial_v};
use crate::value::Value;

pub(crate) type Outcome<T = Value> = Result<T, Halt>;

/// Why a search could not go on from its running call.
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
    Chance,
    LongPlayouts,
    Rewards,
    NoVectors,
}

/// Moves that are skipped or played out are no calls, but take time and memory too.
pub(super) fn most_moves(max_calls: u32) -> usize {
    const MOVES_PER_CALL: usize = 8;
    max_calls.clamp(limits::TREE_NODES, limits::CALLS) as usize * MOVES_PER_CALL
}

pub(crate) struct Recorder<'a, G: Game> {
    game: &'a G,
    conventions: Conventions,
    solution: Option<&'a Solution>,
    /// The leaves' utilities, in a game where each player has its own.
    vectors: Option<&'a Vectors>,
    /// The range that every utility is promised to lie in.
    bounds: Interval,
    max_calls: usize,
    max_skips: usize,
    trace: TraceBuilder<'a>,
    running: Running,
    /// The moves of all running calls, end to end.
    moves: Vec<Queued>,
    table: Table,
    /// How many estimates this iteration has read, or taken from the table.
    estimates: u32,
    /// The places of the moves of the last iteration's best line.
    previous_line: Vec<usize>,
    /// What is proved of the last outcome that a chance call with a window received.
    last_outcome: Interval,
}

/// A running call. Its values are MAX's, whatever the algorithm.
#[derive(Clone, Copy)]
struct Running {
    player: Player,
    /// Whose point of view the algorithm's values have in this call, if not always MAX's.
    mover: Option<Player>,
    /// How many calls there are from the root to this one, both counted.
    level: u32,
    window: Option<Window>,
    v: Value,
    /// What the children read so far prove of it. It is only kept for a call with a window.
    interval: Interval,
    ending: Ending,
    /// Its node in the solution, when there is one.
    solved: u32,
    /// Where its moves start in the recorder's list, and which of them comes next.
    first_move: usize,
    next_move: usize,
}

impl Running {
    #[inline]
    fn new(player: Player, level: u32, solved: u32, first_move: usize) -> Self {
        let v = initial_v(player);

        Self {
            player,
            mover: None,
            level,
            window: None,
            v,
            interval: Interval::point(v),
            ending: Ending::AllMovesTried,
            solved,
            first_move,
            next_move: first_move,
        }
    }

    #[inline]
    fn viewpoint(&self) -> Player {
        self.mover.unwrap_or(Player::Max)
    }
}

impl<'a, G: Game> Recorder<'a, G> {
    pub fn new(
        game: &'a G,
        conventions: Conventions,
        solution: Option<&'a Solution>,
        mut trace: TraceBuilder<'a>,
    ) -> Self {
        let bounds = conventions.utility_range();
        trace.give_bounds(bounds);
        Self {
            bounds,
            last_outcome: bounds,
            vectors: None,
            game,
            conventions,
            solution,
            max_calls: conventions.max_calls.min(limits::CALLS) as usize,
            max_skips: most_moves(conventions.max_calls),
            trace,
            // Until the root is called, this stands for its caller.
            running: Running::new(Player::Chance, 0, 0, 0),
            moves: Vec::new(),
            table: Table::default(),
            estimates: 0,
            previous_line: Vec::new(),
        }
    }

    pub fn with_vectors(self, vectors: Option<&'a Vectors>) -> Self {
        Self { vectors, ..self }
    }

    /// What a search needs to do its own recording, if it makes no recursive calls.
    pub fn parts(&mut self) -> (&'a G, Conventions, &mut TraceBuilder<'a>) {
        (self.game, self.conventions, &mut self.trace)
    }

    /// Sets the depth limit for the next call on the root. The table is kept.
    pub fn start_iteration(&mut self, depth: u32) {
        self.conventions.depth = Some(depth);
        self.estimates = 0;
        let trace = self.trace.so_far();
        if let Some(&root) = trace.roots().last() {
            let calls = trace.whole_best_line(root).into_iter();
            self.previous_line = calls.map(|call| trace.move_index(call)).collect();
        }
    }

    /// Whether this iteration's value rests on an estimate.
    pub fn has_estimated(&self) -> bool {
        self.estimates > 0
    }

    pub fn finish(self) -> TraceBuilder<'a> {
        self.trace
    }

    pub fn player(&self, state: &G::State) -> Player {
        self.game.player(state)
    }

    pub fn has_bounds(&self) -> bool {
        self.conventions.bounds.is_some()
    }

    /// L and U, the least and the greatest that a utility can be. Without bounds they are infinite.
    pub fn bounds(&self) -> Interval {
        self.bounds
    }

    /// Records `body` as a call on `state`.
    #[inline]
    pub fn call(&mut self, state: &G::State, body: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        self.record_call(state, None, None, body)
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
        self.record_call(state, None, Some(Window { alpha, beta }), body)
    }

    /// Records a call whose values, and window if it has one, are from `mover`'s point of view.
    #[inline]
    pub fn call_for(
        &mut self,
        mover: Player,
        state: &G::State,
        window: Option<(Value, Value)>,
        body: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        let window = window.map(|(alpha, beta)| Window { alpha, beta }.seen_by(mover));
        self.record_call(state, Some(mover), window, body)
    }

    /// Records a call that returns a utility for each player. The trace keeps the first player's.
    pub fn call_for_vector(
        &mut self,
        state: &G::State,
        body: impl FnOnce(&mut Self) -> Outcome<&'a [Value]>,
    ) -> Outcome<&'a [Value]> {
        let mut vector: &[Value] = &[];
        self.call(state, |search| {
            vector = body(search)?;
            Ok(vector[0])
        })?;
        Ok(vector)
    }

    /// JOUEUR: who moves in the running call, among players who are numbered from 0.
    pub fn joueur(&self) -> Outcome<usize> {
        let vectors = self.vectors.ok_or(Halt::NoVectors)?;
        Ok(vectors.mover_at(self.running.level as usize - 1))
    }

    /// UTILITE for each player. Only a written tree has vectors, and its keys are its nodes.
    pub fn utilites(&self, state: &G::State) -> Outcome<&'a [Value]> {
        let (vectors, leaf) = self
            .vectors
            .zip(self.game.key(state))
            .ok_or(Halt::NoVectors)?;
        Ok(vectors.of(leaf as u32))
    }

    /// Notes that the running call keeps the vector that it has just received.
    pub fn note_kept(&mut self) {
        self.trace.note_kept();
    }

    /// TEST-TERMINAL, which covers the depth limit too.
    #[inline]
    pub fn test_terminal(&mut self, state: &G::State) -> bool {
        if self.game.is_terminal(state) {
            self.running.ending = Ending::Terminal;
        } else if self.conventions.depth == Some(self.running.level - 1) {
            self.running.ending = Ending::DepthLimit;
            self.estimates += 1;
        }
        self.running.ending != Ending::AllMovesTried
    }

    /// UTILITE, or the estimate at the depth limit. It is always MAX's.
    #[inline]
    pub fn utilite(&self, state: &G::State) -> Outcome {
        match self.running.ending {
            Ending::Terminal => Ok(self.game.utility(state)),
            _ => self.game.estimate(state).ok_or(Halt::NoEstimate),
        }
    }

    /// SUCCESSEURS, in the order to search them.
    pub fn successeurs(&mut self, state: &G::State) -> Outcome<Vec<(G::Move, G::State)>> {
        self.trace.expand();
        let player = self.game.player(state);
        let mover = self.running.mover;
        if mover.is_some_and(|mover| mover != player || player == Player::Chance) {
            return Err(Halt::NotAlternating);
        }
        let mut successors = self.game.successors(state);
        if successors.is_empty() {
            return Err(Halt::NoMoves);
        }
        let places = 0..successors.len() as u32;
        self.moves
            .extend(places.map(|place| Queued { place, solved: 0 }));
        if self.conventions.order != Order::Given {
            self.reorder(&mut successors, player);
        }
        Ok(successors)
    }

    fn reorder<T>(&mut self, successors: &mut Vec<T>, player: Player) {
        let order = self.conventions.order;
        let previous_best = self.previous_best();
        let moves = &mut self.moves[self.running.first_move..];
        if order == Order::Reverse {
            successors.reverse();
            moves.reverse();
        } else if let Some(place) = previous_best {
            put_first(successors, moves, place);
        } else if let Some(solution) = self.solution
            && order.sorts()
        {
            for (queued, child) in moves.iter_mut().zip(solution.children(self.running.solved)) {
                queued.solved = child;
            }
            sort(successors, moves, order, player, solution);
        }
    }

    /// The move to try first, if the running call is on the last iteration's best line.
    fn previous_best(&self) -> Option<usize> {
        if self.conventions.order != Order::Previous {
            return None;
        }
        // That line is tried first, so the calls on it are the first of this iteration.
        let calls_in_iteration = self.trace.calls() - self.trace.so_far().root().index();
        let level = self.running.level as usize;
        if calls_in_iteration != level {
            return None;
        }
        self.previous_line.get(level - 1).copied()
    }

    /// A chance state's SUCCESSEURS, each with its probability.
    pub fn outcomes(&mut self, state: &G::State) -> Outcome<Vec<(Value, G::State)>> {
        let successors = self.successeurs(state)?;
        let count = successors.len();
        let mut outcomes = Vec::with_capacity(count);
        let mut sum = Value::ZERO;
        for (outcome, next) in successors {
            let probability = probability_or_share(self.game.probability(state, &outcome), count);
            if probability < Value::ZERO {
                return Err(Halt::Probabilities);
            }
            sum = sum.checked_add(probability).ok_or(Halt::Probabilities)?;
            outcomes.push((probability, next));
        }
        if sum != Value::ONE {
            return Err(Halt::Probabilities);
        }
        Ok(outcomes)
    }

    /// Notes the running call's v, once it has taken in a child's value.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn note_v(&mut self, v: Value) {
        let bounds = self.bounds;
        let running = &mut self.running;
        let v = running.viewpoint().signed(v);
        let has_moves_left = running.next_move < self.moves.len();
        let label_of = |read: Interval| {
            let known = if has_moves_left {
                read.with_unread_in(bounds, running.player)
            } else {
                read
            };
            known.so_far(v, bounds)
        };
        // A call without a window hands on the full one, so all that it receives is exact.
        let label = if running.window.is_none() {
            label_of(Interval::point(v))
        } else {
            label_of(running.interval)
        };
        let is_first = running.next_move == running.first_move + 1;
        let came_from_child = is_first || v != running.v || running.player == Player::Chance;
        self.trace.note_v(v, label, came_from_child);
        running.v = v;
    }

    /// Notes the sum of a chance call that has a window, once it has taken in an outcome of this
    /// probability. The outcomes still to come weigh `rest`.
    pub fn note_sum(&mut self, v: Value, probability: Value, rest: Value) {
        let running = &mut self.running;
        running.v = v;
        running.interval = running
            .interval
            .plus_weighted(probability, self.last_outcome);
        let allowed = running.interval.with_rest(rest, self.bounds);

        // The interval says more than one bound would, so only an exact value is a label.
        let is_exact = allowed.low == allowed.high;
        let label = is_exact.then(|| Label::exact(allowed.low));
        self.trace.note_v(v, label, true);
        self.trace.note_weighing(probability, rest, allowed);
    }

    /// Notes the running call's α and β, once it has updated them.
    #[inline]
    pub fn note_window(&mut self, alpha: Value, beta: Value) {
        self.trace
            .note_window(Window { alpha, beta }.seen_by(self.running.viewpoint()));
    }

    /// The cut test: `high ≥ low`, or `high > low` when ties are kept.
    #[inline]
    pub fn reaches(&self, high: Value, low: Value) -> bool {
        self.conventions.ties.reaches(high, low)
    }

    /// Gives up the running call's remaining moves, and gives its [result](Self::result).
    pub fn cut(&mut self, v: Value) -> Value {
        let running = &mut self.running;
        let left = &self.moves[running.next_move..];
        running.ending = Ending::Stopped;
        // Updating first cuts at the same moves, and only leaves another window behind.
        if self.conventions.update == Update::Before
            && running.player != Player::Chance
            && let Some(given) = running.window
        {
            let own = given.seen_by(running.player);
            let alpha = own.alpha.max(running.player.signed(running.v));
            self.trace
                .note_window(Window { alpha, ..own }.seen_by(running.player));
        }
        if !left.is_empty() {
            running.interval = match self.trace.last_weighing() {
                Some(weighing) if running.player == Player::Chance => weighing.allowed,
                _ => running.interval.with_unread_in(self.bounds, running.player),
            };
            self.trace.skip(left.iter().map(|queued| queued.place));
        }
        self.result(v)
    }

    /// What an inner call returns for `v`. Under fail-hard, it is clamped to the call's window.
    #[inline]
    pub fn result(&self, v: Value) -> Value {
        if self.conventions.fail == Fail::Soft {
            return v;
        }
        let Some(window) = self.running.window else {
            return v;
        };
        let Window { alpha, beta } = window.seen_by(self.running.viewpoint());
        v.max(alpha).min(beta)
    }

    /// Ends the search, and gives the place of the first move that reached the root's value.
    pub fn choose_move(&mut self) -> Option<usize> {
        self.trace.choose()
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn record_call(
        &mut self,
        state: &G::State,
        mover: Option<Player>,
        window: Option<Window>,
        body: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        if self.trace.calls() >= self.max_calls || self.trace.skipped_moves() > self.max_skips {
            return Err(Halt::TooManyCalls);
        }
        if self.running.level > limits::LEVELS {
            return Err(Halt::TooDeep);
        }
        // No move leads to the root, so it takes the default.
        let next_move = self.moves.get(self.running.next_move);
        let queued = next_move.copied().unwrap_or_default();
        // Negamax hands a leaf the next sign, whoever the leaf names.
        let player = mover.unwrap_or_else(|| self.game.player(state));
        let call = self.trace.enter(queued.place, player);
        if let Some(window) = window {
            self.trace.give_window(window);
        }
        let caller = self.running;
        self.running = Running {
            mover,
            window,
            ..Running::new(player, caller.level + 1, queued.solved, self.moves.len())
        };
        if self.conventions.memo
            && let Some(key) = self.key(state)
        {
            return self.run_with_table(key, call, &caller, body);
        }
        self.run(&caller, body)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn run(&mut self, caller: &Running, body: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        let returned = body(self)?;
        self.return_to(caller, self.running.viewpoint().signed(returned));
        Ok(returned)
    }

    #[inline(never)]
    fn run_with_table(
        &mut self,
        key: Key,
        call: NodeIndex,
        caller: &Running,
        body: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        if let Some(recalled) = self.recall(key, caller) {
            return Ok(recalled);
        }
        let estimates_before = self.estimates;
        let returned = self.run(caller, body)?;
        self.store(key, call, self.estimates > estimates_before);
        Ok(returned)
    }

    fn key(&self, state: &G::State) -> Option<Key> {
        let depth = self.running.level - 1;
        let depth_left = self.conventions.depth.map(|limit| limit - depth);
        Some(Key {
            position: self.game.key(state)?.to_le_bytes(),
            player: self.game.player(state),
            depth_left,
        })
    }

    /// Ends the running call if the table can answer it. Like a leaf's, the value is not clamped.
    fn recall(&mut self, key: Key, caller: &Running) -> Option<Value> {
        let Entry { call, is_estimate } = *self.table.get(&key)?;
        let label = self.trace.so_far().label(call);
        let window = self.running.window.unwrap_or(Window::FULL);
        let is_settled = settles(label, window, self.conventions.ties);
        self.trace.note_entry(call, is_settled);
        if !is_settled {
            return None;
        }
        self.estimates += u32::from(is_estimate);
        self.running.ending = Ending::Recalled { is_estimate };
        self.running.interval = Interval::of(label).within(self.bounds);
        let recalled = self.running.viewpoint().signed(label.value);
        self.return_to(caller, label.value);
        Some(recalled)
    }

    fn store(&mut self, key: Key, call: NodeIndex, is_estimate: bool) {
        let entry = Entry { call, is_estimate };
        let old = self.table.insert(key, entry);
        self.trace.note_stored(Stored {
            call,
            replaces: old.map(|entry| entry.call),
            size: self.table.len() as u32,
        });
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn return_to(&mut self, caller: &Running, value: Value) {
        let ending = self.running.ending;
        let is_exact = match ending {
            Ending::Terminal | Ending::DepthLimit => true,
            Ending::AllMovesTried => self.running.window.is_none(),
            Ending::Stopped | Ending::Recalled { .. } => false,
        };
        let interval = if is_exact {
            Interval::point(value)
        } else {
            self.running.interval
        };
        self.moves.truncate(self.running.first_move);
        let bound = interval.bound(value);
        self.trace.leave(Label { value, bound }, ending);

        self.running = *caller;
        if caller.level > 0 {
            self.running.next_move += 1;
        }
        if caller.window.is_none() {
            return;
        }
        if caller.player == Player::Chance {
            self.last_outcome = interval;
        } else {
            self.running.interval = caller.interval.choose(interval, caller.player);
        }
    }
}
