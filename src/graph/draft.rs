//! A graph as its text gives it, before the flags have their say.

use std::collections::HashMap;

use smallvec::SmallVec;

use super::arena::Vertex;
use crate::error::{Error, Result};
use crate::game::Player;
use crate::lang::{Notice, printable};
use crate::limits;

/// What a text says of the owners, or of the targets.
#[derive(Default)]
pub(crate) enum Told<T> {
    #[default]
    Nothing,
    /// The notice says how it was read.
    Clearly(T, Notice),
    /// It is clear but for some dead ends, which matter only if there are no targets.
    IfTargets(T, Notice, Error),
    /// The error asks for a flag. It is dropped if that flag is given.
    Unclearly(Error),
}

/// A vertex where the game ends.
pub(crate) struct Ending {
    pub vertex: Vertex,
    /// It is `None` for a draw.
    pub winner: Option<Player>,
}

/// A short key lies in the table itself, which spares each lookup a trip to memory.
type Key = SmallVec<[u8; 16]>;

#[derive(Default)]
pub(crate) struct Draft {
    pub names: Vec<String>,
    pub successors: Vec<Vec<Vertex>>,
    by_key: HashMap<Key, Vertex>,
    edge_count: usize,
    pub owners: Told<Vec<Player>>,
    pub endings: Told<Vec<Ending>>,
    pub start: Option<Vertex>,
    /// A program's lists of vertices, which a flag may name.
    pub sets: Vec<(String, Vec<Vertex>)>,
    /// The names of the sets that were taken neither for owners nor for targets.
    pub unread_sets: Vec<String>,
    pub notices: Vec<Notice>,
}

impl Draft {
    /// `key` is the same for every spelling of one vertex.
    pub fn find(&self, key: &str) -> Option<Vertex> {
        self.by_key.get(key.as_bytes()).copied()
    }

    /// Finds the vertex with this key, or adds it under this name.
    pub fn vertex(&mut self, key: &str, name: &str) -> Result<Vertex> {
        if let Some(vertex) = self.find(key) {
            return Ok(vertex);
        }
        let vertex = self.names.len();
        if vertex >= limits::GRAPH_VERTICES {
            return Err(Error::too_many_vertices(limits::GRAPH_VERTICES));
        }
        self.by_key.insert(key.as_bytes().into(), vertex);
        self.names.push(printable(name).into_owned());
        self.successors.push(Vec::new());
        Ok(vertex)
    }

    pub fn link(&mut self, from: Vertex, to: Vertex) -> Result<()> {
        self.edge_count += 1;
        if self.edge_count > limits::GRAPH_EDGES {
            return Err(Error::too_many_edges(limits::GRAPH_EDGES));
        }
        self.successors[from].push(to);
        Ok(())
    }

    /// The owners, if `player` has these vertices and the opponent has the rest.
    pub fn owned_by(&self, player: Player, vertices: &[Vertex]) -> Vec<Player> {
        let mut owners = vec![player.opponent(); self.names.len()];
        for &vertex in vertices {
            owners[vertex] = player;
        }
        owners
    }
}

/// Keeps the first of each edge that is written several times.
pub(super) fn drop_repeated_edges(successors: &mut [Vec<Vertex>]) {
    let mut last_source = vec![None; successors.len()];
    for (source, list) in successors.iter_mut().enumerate() {
        list.retain(|&next| last_source[next].replace(source) != Some(source));
    }
}
