//! Who wins from each vertex, how soon, and with which move.

use super::arena::{Arena, Vertex};
use super::attractor::{Side, attractor};
use super::grundy;
use crate::game::Player;

/// The vertices that join one player's attractor together.
pub(crate) struct Layer {
    pub winner: Player,
    pub rank: usize,
    pub members: Vec<Vertex>,
}

/// Step 0 shows the arena, step k adds the kth layer, and the last step shows the result.
pub(crate) struct Solution {
    pub arena: Arena,
    /// MAX's layers and then MIN's. In an impartial game they come by rank.
    pub layers: Vec<Layer>,
    /// For each vertex, the index of its layer. A draw has none.
    layer_indices: Vec<Option<usize>>,
    pub grundy: Option<Vec<usize>>,
}

impl Solution {
    pub fn of(arena: Arena) -> Self {
        let mut layers;
        let mut grundy = None;
        if arena.is_impartial() {
            layers = impartial_layers(&arena);
            grundy = grundy::numbers(&arena);
        } else {
            layers = layers_of(&arena, Player::Max);
            layers.extend(layers_of(&arena, Player::Min));
        }

        let mut layer_indices = vec![None; arena.names.len()];
        for (index, layer) in layers.iter_mut().enumerate() {
            layer.members.sort_unstable();
            for &vertex in &layer.members {
                layer_indices[vertex] = Some(index);
            }
        }
        Self {
            arena,
            layers,
            layer_indices,
            grundy,
        }
    }

    pub fn layer_of(&self, vertex: Vertex) -> Option<&Layer> {
        Some(&self.layers[self.layer_indices[vertex]?])
    }

    pub fn winner(&self, vertex: Vertex) -> Option<Player> {
        Some(self.layer_of(vertex)?.winner)
    }

    pub fn rank(&self, vertex: Vertex) -> Option<usize> {
        Some(self.layer_of(vertex)?.rank)
    }

    /// What minimax would give at the start: 1 if MAX wins, −1 if MIN does, and 0 for a draw.
    pub fn value(&self) -> i32 {
        match self.winner(self.arena.first()) {
            Some(Player::Max) => 1,
            Some(_) => -1,
            None => 0,
        }
    }

    /// The vertices that this player wins from. `None` gives the draws.
    pub fn region(&self, winner: Option<Player>) -> Vec<Vertex> {
        let vertices = self.arena.vertices();
        vertices.filter(|&at| self.winner(at) == winner).collect()
    }

    /// Who wins after a move, named as they were before it. In an impartial game the two names
    /// change hands at every move.
    pub fn winner_after(&self, successor: Vertex) -> Option<Player> {
        let winner = self.winner(successor)?;
        if self.arena.is_impartial() {
            Some(winner.opponent())
        } else {
            Some(winner)
        }
    }

    /// The first move that lowers the rank. Staying in the attractor could go on for ever.
    pub fn winning_move(&self, vertex: Vertex) -> Option<Vertex> {
        let owner = Some(self.arena.owner(vertex));
        if self.winner(vertex) != owner {
            return None;
        }
        let mut moves = self.arena.moves(vertex).iter().copied();
        moves.find(|&next| self.winner_after(next) == owner && self.rank(next) < self.rank(vertex))
    }

    /// The move that wins, or that keeps a draw. Whoever is losing has none.
    pub fn best_move(&self, vertex: Vertex) -> Option<Vertex> {
        if self.winner(vertex).is_some() {
            return self.winning_move(vertex);
        }
        let mut moves = self.arena.moves(vertex).iter().copied();
        moves.find(|&next| self.winner(next).is_none())
    }

    /// Whether the losing positions are the graph's kernel: none leads to another, and every other
    /// position leads to one.
    pub fn has_kernel(&self) -> bool {
        let has_no_draw = self.layer_indices.iter().all(Option::is_some);
        self.arena.is_impartial() && self.arena.stuck_player_loses && has_no_draw
    }

    pub fn last_step(&self) -> u32 {
        self.layers.len() as u32 + 1
    }

    /// The layer that a step adds.
    pub fn layer_at(&self, step: u32) -> Option<&Layer> {
        self.layers.get(step.checked_sub(1)? as usize)
    }

    /// The step at which a vertex joins an attractor, or is found to be a draw.
    pub fn step_of(&self, vertex: Vertex) -> u32 {
        match self.layer_indices[vertex] {
            Some(index) => index as u32 + 1,
            None => self.last_step(),
        }
    }
}

struct OnePlayer<'a> {
    arena: &'a Arena,
    player: Player,
}

impl Side for OnePlayer<'_> {
    fn vertex_count(&self) -> usize {
        self.arena.names.len()
    }

    fn successors(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> {
        self.arena.moves(vertex).iter().copied()
    }

    fn is_own(&self, vertex: Vertex) -> bool {
        self.arena.owner(vertex) == self.player
    }

    fn is_target(&self, vertex: Vertex) -> bool {
        self.arena.targets[vertex] == Some(self.player)
    }
}

/// A player with no target gets one empty layer, so that a step says so.
fn layers_of(arena: &Arena, player: Player) -> Vec<Layer> {
    let mut by_rank = attractor(&OnePlayer { arena, player });
    if by_rank.is_empty() {
        by_rank.push(Vec::new());
    }
    let layer = |(rank, members)| Layer {
        winner: player,
        rank,
        members,
    };
    by_rank.into_iter().enumerate().map(layer).collect()
}

/// An impartial game as an arena, from one player's side. Position p is vertex 2p when that player
/// is to move, and 2p + 1 when the opponent is.
struct BothTurns<'a>(&'a Arena);

impl BothTurns<'_> {
    /// What the position calls the player whose side this is.
    fn role(vertex: Vertex) -> Player {
        [Player::Max, Player::Min][vertex % 2]
    }
}

impl Side for BothTurns<'_> {
    fn vertex_count(&self) -> usize {
        2 * self.0.names.len()
    }

    fn successors(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> {
        let next_turn = 1 - vertex % 2;
        let moves = self.0.moves(vertex / 2).iter();
        moves.map(move |position| 2 * position + next_turn)
    }

    fn is_own(&self, vertex: Vertex) -> bool {
        Self::role(vertex) == Player::Max
    }

    fn is_target(&self, vertex: Vertex) -> bool {
        self.0.targets[vertex / 2] == Some(Self::role(vertex))
    }
}

fn impartial_layers(arena: &Arena) -> Vec<Layer> {
    let mut layers = Vec::new();
    for (rank, joined) in attractor(&BothTurns(arena)).into_iter().enumerate() {
        for winner in [Player::Min, Player::Max] {
            let won = joined.iter().filter(|&&at| BothTurns::role(at) == winner);
            let members: Vec<Vertex> = won.map(|vertex| vertex / 2).collect();
            if !members.is_empty() {
                layers.push(Layer {
                    winner,
                    rank,
                    members,
                });
            }
        }
    }
    layers
}
