//! Any game behind one type, so that a finished search can replay the moves it draws.

use std::rc::Rc;

use super::{Board, Game, Player, probability_or_share};
use crate::value::Value;

/// One state of a game.
pub(crate) trait Position {
    fn player(&self) -> Player;
    fn name(&self) -> Option<String>;
    fn board(&self) -> Option<Board>;
    /// `None` unless the game is over.
    fn utility(&self) -> Option<Value>;
    fn estimate(&self) -> Option<Value>;
    fn estimate_terms(&self) -> Option<(Value, Value)>;
    fn moves(&self) -> Box<dyn Moves>;
}

/// The moves of one state, numbered from 0 in the game's order.
pub(crate) trait Moves {
    fn count(&self) -> usize;
    fn label(&self, index: usize) -> Option<String>;
    fn probability(&self, index: usize) -> Value;
    fn play(&self, index: usize) -> Rc<dyn Position>;
}

pub(crate) fn start<G: Game>(game: Rc<G>) -> Rc<dyn Position> {
    let siblings = Rc::new(Siblings::Root(game.initial_state()));
    Rc::new(Replayed {
        game,
        siblings,
        index: 0,
    })
}

/// Plays the moves at these places in turn. Gives their names, and the last position.
pub(crate) fn play_line(
    start: &Rc<dyn Position>,
    places: &[usize],
) -> (Vec<String>, Rc<dyn Position>) {
    let mut position = start.clone();
    let mut names = Vec::new();
    for &place in places {
        let moves = position.moves();
        position = moves.play(place);
        names.push(move_name(moves.label(place), &*position, place));
    }
    (names, position)
}

/// A move's label, else the given name of the node that it leads to, else its position from 1.
pub(crate) fn move_name(label: Option<String>, reached: &dyn Position, place: usize) -> String {
    label
        .or_else(|| reached.name())
        .unwrap_or_else(|| (place + 1).to_string())
}

/// States are shared with their siblings, so a game's types need not be `Clone`.
enum Siblings<G: Game> {
    Root(G::State),
    Successors(Vec<(G::Move, G::State)>),
}

/// The state at `index` among its siblings.
struct Replayed<G: Game> {
    game: Rc<G>,
    siblings: Rc<Siblings<G>>,
    index: usize,
}

/// A state with its successors.
struct Expansion<G: Game> {
    from: Replayed<G>,
    children: Rc<Siblings<G>>,
}

impl<G: Game> Replayed<G> {
    fn state(&self) -> &G::State {
        match &*self.siblings {
            Siblings::Root(state) => state,
            Siblings::Successors(successors) => {
                let (_, state) = &successors[self.index];
                state
            }
        }
    }
}

impl<G: Game> Position for Replayed<G> {
    fn player(&self) -> Player {
        self.game.player(self.state())
    }

    fn name(&self) -> Option<String> {
        self.game.name(self.state())
    }

    fn board(&self) -> Option<Board> {
        self.game.board(self.state())
    }

    fn utility(&self) -> Option<Value> {
        let state = self.state();
        if !self.game.is_terminal(state) {
            return None;
        }
        Some(self.game.utility(state))
    }

    fn estimate(&self) -> Option<Value> {
        self.game.estimate(self.state())
    }

    fn estimate_terms(&self) -> Option<(Value, Value)> {
        self.game.estimate_terms(self.state())
    }

    fn moves(&self) -> Box<dyn Moves> {
        let successors = if self.game.is_terminal(self.state()) {
            Vec::new()
        } else {
            self.game.successors(self.state())
        };
        let from = Self {
            game: self.game.clone(),
            siblings: self.siblings.clone(),
            index: self.index,
        };
        Box::new(Expansion {
            from,
            children: Rc::new(Siblings::Successors(successors)),
        })
    }
}

impl<G: Game> Expansion<G> {
    fn successors(&self) -> &[(G::Move, G::State)] {
        match &*self.children {
            Siblings::Root(_) => &[],
            Siblings::Successors(successors) => successors,
        }
    }
}

impl<G: Game> Moves for Expansion<G> {
    fn count(&self) -> usize {
        self.successors().len()
    }

    fn label(&self, index: usize) -> Option<String> {
        let (played, _) = &self.successors()[index];
        self.from.game.move_label(self.from.state(), played)
    }

    fn probability(&self, index: usize) -> Value {
        let (outcome, _) = &self.successors()[index];
        let given = self.from.game.probability(self.from.state(), outcome);
        probability_or_share(given, self.count())
    }

    fn play(&self, index: usize) -> Rc<dyn Position> {
        Rc::new(Replayed {
            game: self.from.game.clone(),
            siblings: self.children.clone(),
            index,
        })
    }
}
