//! One turn of a game between the page's reader and the strategy.

use serde::{Deserialize, Serialize};

use super::arena::Vertex;
use super::solution::Solution;
use crate::game::Player;
use crate::lang::{Lang, phrases};

phrases! {
    reader_has_won()
        = "The game is over: you have won."
        | "La partie est finie : vous avez gagné.";
    strategy_has_won()
        = "The game is over: the strategy has won."
        | "La partie est finie : la stratégie a gagné.";
    nobody_has_won()
        = "The game is over: it is a draw."
        | "La partie est finie : elle est nulle.";
    reader_can_win()
        = "Your move. You can force a win."
        | "À vous de jouer. Vous pouvez forcer la victoire.";
    reader_is_losing()
        = "Your move. The strategy can force a win."
        | "À vous de jouer. La stratégie peut forcer la victoire.";
    reader_can_draw()
        = "Your move. Neither side can force a win."
        | "À vous de jouer. Personne ne peut forcer la victoire.";
    strategy_is_moving()
        = "The strategy is moving."
        | "La stratégie joue.";
    strategy_goes_round()
        = "The strategy can go round for ever without giving you a move: it is a draw."
        | "La stratégie peut tourner sans fin sans vous laisser jouer : la partie est nulle.";
}

/// A game so far.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Match {
    /// The vertices that it has been through, from the first.
    trail: Vec<Vertex>,
    /// Whether the reader is MAX or, in an impartial game, moves first.
    is_reader_first: bool,
}

#[derive(Serialize)]
pub(crate) struct Turn {
    status: String,
    /// The reader's moves, if it is their turn.
    moves: Vec<Move>,
    /// The strategy's move, if it is its turn.
    reply: Option<Move>,
}

#[derive(Serialize)]
struct Move {
    id: Vertex,
    name: String,
}

impl Match {
    /// Gives `None` if the game is not on this graph.
    pub fn turn(&self, solution: &Solution, lang: Lang) -> Option<Turn> {
        let arena = &solution.arena;
        if self.trail.iter().any(|&vertex| vertex >= arena.names.len()) {
            return None;
        }
        let &vertex = self.trail.last()?;
        let mut reader = if self.is_reader_first {
            Player::Max
        } else {
            Player::Min
        };
        if arena.is_impartial() && self.trail.len().is_multiple_of(2) {
            reader = reader.opponent();
        }
        let does_reader_win = solution.winner(vertex).map(|winner| winner == reader);
        let to = |id: Vertex| Move {
            id,
            name: arena.names[id].clone(),
        };

        let mut moves = Vec::new();
        let mut reply = None;
        let status = if arena.moves(vertex).is_empty() {
            match does_reader_win {
                Some(true) => lang.reader_has_won(),
                Some(false) => lang.strategy_has_won(),
                None => lang.nobody_has_won(),
            }
        } else if arena.owner(vertex) == reader {
            moves = arena.moves(vertex).iter().copied().map(to).collect();
            match does_reader_win {
                Some(true) => lang.reader_can_win(),
                Some(false) => lang.reader_is_losing(),
                None => lang.reader_can_draw(),
            }
        } else if self.goes_round(solution, reader) {
            lang.strategy_goes_round()
        } else {
            reply = strategy_move(solution, vertex).map(to);
            lang.strategy_is_moving()
        };
        Some(Turn {
            status,
            moves,
            reply,
        })
    }

    /// Whether the strategy's own moves have brought it back to where it stands.
    fn goes_round(&self, solution: &Solution, reader: Player) -> bool {
        let arena = &solution.arena;
        let mut backward = self.trail.iter().rev();
        let present = backward.next();
        let mut own_run = backward.take_while(|&&vertex| arena.owner(vertex) != reader);
        !arena.is_impartial() && own_run.any(|vertex| Some(vertex) == present)
    }
}

/// Where it is losing, the strategy holds out as long as it can.
fn strategy_move(solution: &Solution, vertex: Vertex) -> Option<Vertex> {
    let moves = solution.arena.moves(vertex).iter().copied();
    let longest = || moves.rev().max_by_key(|&next| solution.rank(next));
    solution.best_move(vertex).or_else(longest)
}
