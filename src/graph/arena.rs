//! A game's graph, with who moves at each vertex and where the game is won.

use crate::game::{Board, Player};
use crate::lang::Notice;

/// A vertex's index, in the order that the vertices were written or reached.
pub(crate) type Vertex = usize;

/// Gives the picture of a built-in game's position.
pub(crate) type Boards = Box<dyn Fn(Vertex) -> Option<Board>>;

/// In an impartial game no vertex has an owner. There MAX stands for whoever is about to move, and
/// MIN for the other player.
pub(crate) struct Arena {
    pub names: Vec<String>,
    pub successors: Vec<Vec<Vertex>>,
    /// Who moves at each vertex. It is `None` in an impartial game.
    pub owners: Option<Vec<Player>>,
    /// For each vertex, who has won once the game is there.
    pub targets: Vec<Option<Player>>,
    /// Whether the targets are just the dead ends, where whoever cannot move has lost.
    pub stuck_player_loses: bool,
    pub start: Option<Vertex>,
    pub boards: Option<Boards>,
    /// How the input was read.
    pub notices: Vec<Notice>,
}

impl Arena {
    pub fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.names.len()
    }

    pub fn edge_count(&self) -> usize {
        self.successors.iter().map(Vec::len).sum()
    }

    pub fn is_impartial(&self) -> bool {
        self.owners.is_none()
    }

    pub fn owner(&self, vertex: Vertex) -> Player {
        match &self.owners {
            Some(owners) => owners[vertex],
            None => Player::Max,
        }
    }

    /// The moves that can be played. A game stops at a target, whatever edges leave it.
    pub fn moves(&self, vertex: Vertex) -> &[Vertex] {
        if self.targets[vertex].is_some() {
            &[]
        } else {
            &self.successors[vertex]
        }
    }

    /// Whether the vertex is drawn as a target. A dead end that loses needs no mark.
    pub fn is_marked_target(&self, vertex: Vertex) -> bool {
        self.targets[vertex].is_some() && !self.stuck_player_loses
    }

    /// The start, or else the first vertex.
    pub fn first(&self) -> Vertex {
        self.start.unwrap_or(0)
    }

    /// Makes each dead end a target of the player who does not have to move there.
    pub fn let_stuck_player_lose(&mut self) {
        self.stuck_player_loses = true;
        for vertex in self.vertices() {
            if self.successors[vertex].is_empty() {
                self.targets[vertex] = Some(self.owner(vertex).opponent());
            }
        }
    }
}
