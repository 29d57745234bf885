//! A built-in game as an arena: every position that can be reached, once.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::arena::{Arena, Vertex};
use super::draft::drop_repeated_edges;
use crate::error::{Error, Result};
use crate::game::builtin::Builtin;
use crate::game::list::WithGame;
use crate::game::{Board, Player};
use crate::lang::Lang;
use crate::limits;
use crate::value::Value;

/// Lists the positions of whichever game it is handed.
pub(crate) struct Positions {
    pub impartial: bool,
}

impl WithGame for Positions {
    type Output = Arena;

    fn with(self, game: impl Builtin) -> Result<Arena> {
        self.arena(game)
    }
}

/// The states, in the order that they are reached, and the moves between them.
struct Reached<S> {
    states: Vec<S>,
    successors: Vec<Vec<Vertex>>,
}

impl Positions {
    fn arena<G: Builtin>(&self, game: G) -> Result<Arena> {
        if self.impartial && game.shared_position(&game.initial_state()).is_none() {
            return Err(Error::not_impartial(G::INFO.name));
        }
        let Reached {
            states,
            mut successors,
        } = self.reach(&game)?;
        drop_repeated_edges(&mut successors);

        let each_state = states.iter();
        let owners = each_state.clone().map(|state| game.player(state));
        let winners = each_state.clone().map(|state| self.winner(&game, state));
        let mut arena = Arena {
            names: each_state.map(|state| self.name(&game, state)).collect(),
            successors,
            owners: (!self.impartial).then(|| owners.collect()),
            targets: winners.collect(),
            stuck_player_loses: false,
            start: Some(0),
            boards: None,
            notices: Vec::new(),
        };
        let loses_there = |end: Vertex| arena.targets[end] == Some(arena.owner(end).opponent());
        let is_dead_end = |&vertex: &Vertex| arena.successors[vertex].is_empty();
        arena.stuck_player_loses = arena.vertices().filter(is_dead_end).all(loses_there);
        arena.boards = Some(Box::new(move |vertex| {
            game.board(&states[vertex]).map(without_last_move)
        }));
        Ok(arena)
    }

    fn reach<G: Builtin>(&self, game: &G) -> Result<Reached<G::State>> {
        let key = |state: &G::State| {
            let turn = (!self.impartial).then(|| game.player(state));
            Some((game.key(state)?, turn))
        };
        let mut states = vec![game.initial_state()];
        let mut by_key: HashMap<_, Vertex> =
            key(&states[0]).map(|key| (key, 0)).into_iter().collect();
        let mut successors = Vec::new();
        let mut edge_count = 0;
        while let Some(state) = states.get(successors.len()) {
            let moves = if game.is_terminal(state) {
                Vec::new()
            } else {
                game.successors(state)
            };
            edge_count += moves.len();
            let mut reached = Vec::with_capacity(moves.len());
            for (_, next) in moves {
                let vertex = match key(&next) {
                    Some(key) => *by_key.entry(key).or_insert(states.len()),
                    None => states.len(),
                };
                if vertex == states.len() {
                    states.push(next);
                }
                reached.push(vertex);
            }
            successors.push(reached);
            if states.len() > limits::GRAPH_POSITIONS {
                return Err(Error::too_many_positions(limits::GRAPH_POSITIONS));
            }
            if edge_count > limits::GRAPH_EDGES {
                return Err(Error::too_many_edges(limits::GRAPH_EDGES));
            }
        }
        Ok(Reached { states, successors })
    }

    /// Who has won, if the game is over and not drawn.
    fn winner<G: Builtin>(&self, game: &G, state: &G::State) -> Option<Player> {
        if !game.is_terminal(state) {
            return None;
        }
        let mut utility = game.utility(state);
        if self.impartial {
            utility = game.player(state).signed(utility);
        }
        match utility.cmp(&Value::ZERO) {
            Ordering::Greater => Some(Player::Max),
            Ordering::Less => Some(Player::Min),
            Ordering::Equal => None,
        }
    }

    /// The position, with who is to play unless the game is impartial: `7`, or `(7, MAX)`.
    fn name<G: Builtin>(&self, game: &G, state: &G::State) -> String {
        let board_text = || Some(game.board(state)?.text("/"));
        let position = game.shared_position(state).or_else(board_text);
        let position = position.unwrap_or_default();
        if self.impartial {
            return position;
        }
        format!("({position}, {})", game.player(state).title(Lang::En))
    }
}

/// Several moves may lead to a position, so its board shows none of them.
fn without_last_move(mut board: Board) -> Board {
    board.marked.clear();
    board
}
