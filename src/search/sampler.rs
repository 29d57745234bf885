//! What Monte Carlo tree search calls: the game's own functions under the textbook's names, the
//! dice, and the recording of each iteration.
//!
//! A seed's search is promised for ever: no draw, and no order of draws, may change here.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::lessons::mcts::score;
use super::recorder::{Halt, Outcome, Recorder, most_moves};
use super::{Conventions, Playout};
use crate::game::{Game, Player};
use crate::limits;
use crate::trace::{Event, TraceBuilder};
use crate::value::Value;

pub(crate) struct Sampler<'r, 'a, G: Game> {
    game: &'a G,
    conventions: Conventions,
    trace: &'r mut TraceBuilder<'a>,
    dice: ChaCha8Rng,
}

impl<'r, 'a, G: Game> Sampler<'r, 'a, G> {
    /// It refuses at once a number of iterations that cannot fit the budget of calls.
    pub fn new(recorder: &'r mut Recorder<'a, G>) -> Outcome<Self> {
        let (game, conventions, trace) = recorder.parts();
        // Each iteration calls the root, and one of its children unless the game is over.
        let is_over = game.is_terminal(&game.initial_state());
        let calls_each = if is_over { 1 } else { 2 };
        if conventions.iterations.saturating_mul(calls_each)
            > conventions.max_calls.min(limits::CALLS)
        {
            return Err(Halt::TooManyCalls);
        }
        let dice = ChaCha8Rng::seed_from_u64(conventions.seed);
        Ok(Self {
            game,
            conventions,
            trace,
            dice,
        })
    }

    pub fn iterations(&self) -> u32 {
        self.conventions.iterations
    }

    pub fn exploration(&self) -> f64 {
        self.conventions.exploration.to_f64()
    }

    pub fn initial_state(&self) -> G::State {
        self.game.initial_state()
    }

    pub fn player(&self, state: &G::State) -> Player {
        self.game.player(state)
    }

    pub fn test_terminal(&self, state: &G::State) -> bool {
        self.game.is_terminal(state)
    }

    #[inline]
    pub fn successeurs(&self, state: &G::State) -> Outcome<Vec<(G::Move, G::State)>> {
        if self.player(state) == Player::Chance {
            return Err(Halt::Chance);
        }
        let successors = self.game.successors(state);
        if successors.is_empty() {
            Err(Halt::NoMoves)
        } else {
            Ok(successors)
        }
    }

    /// The place of a playout's next move, among this many.
    #[inline]
    pub fn pick(&mut self, moves: usize) -> Outcome<usize> {
        if self.trace.playout_moves() >= most_moves(self.conventions.max_calls) {
            return Err(Halt::LongPlayouts);
        }
        let place = match self.conventions.playout {
            Playout::Random => self.dice.next_u64() % moves as u64,
            Playout::First => 0,
        };
        self.trace.play(place as u32);
        Ok(place as usize)
    }

    /// Ends a playout at this terminal state, and gives MAX's reward.
    pub fn reward(&mut self, state: &G::State) -> Outcome {
        let utility = self.game.utility(state);
        let reward = score::reward(utility, self.conventions.leaf_range).ok_or(Halt::Rewards)?;
        self.trace.end_playout(utility, reward);
        Ok(reward)
    }

    pub fn note_selected(&mut self, place: usize, state: &G::State) -> Outcome<()> {
        self.descend(place, state, Event::Selected)
    }

    pub fn note_expanded(&mut self, place: usize, state: &G::State) -> Outcome<()> {
        self.descend(place, state, Event::Expanded)
    }

    /// Notes a node's new wins, from the bottom of the path up.
    pub fn note_wins(&mut self, wins: Value) {
        self.trace.back_up(wins);
    }

    pub fn note_choice(&mut self) {
        self.trace.choose();
    }

    fn descend(&mut self, place: usize, state: &G::State, event: Event) -> Outcome<()> {
        if self.trace.calls() >= self.conventions.max_calls.min(limits::CALLS) as usize {
            return Err(Halt::TooManyCalls);
        }
        self.trace.descend(place as u32, self.player(state), event);
        // An iteration makes one call a level, starting from its own call on the root.
        let depth = self.trace.calls() - 1 - self.trace.so_far().root().index();
        if depth > limits::LEVELS as usize {
            return Err(Halt::TooDeep);
        }
        Ok(())
    }
}
