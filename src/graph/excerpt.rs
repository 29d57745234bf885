//! The part of a graph that is shown: all of it, or the vertices nearest to one.

use std::collections::{BTreeMap, BTreeSet};

use super::arena::{Arena, Vertex};

/// An edge between two shown vertices, each given by its index among them.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub from: usize,
    pub to: usize,
}

pub(crate) struct Excerpt {
    /// The vertex that it is drawn from.
    pub centre: Vertex,
    pub vertices: Vec<Vertex>,
    pub edges: Vec<Edge>,
    indices: BTreeMap<Vertex, usize>,
}

impl Excerpt {
    pub fn whole(arena: &Arena, centre: Vertex) -> Self {
        Self::of(arena, centre, arena.vertices().collect())
    }

    /// At most `budget` vertices, within `depth` moves of the centre. A ring of vertices at one
    /// distance is shown whole or not at all, unless it is the first.
    pub fn around(arena: &Arena, centre: Vertex, budget: usize, depth: Option<u32>) -> Self {
        let mut vertices = vec![centre];
        let mut seen = BTreeSet::from([centre]);
        let mut ring_start = 0;
        for distance in 1..=depth.unwrap_or(u32::MAX) {
            let ring_end = vertices.len();
            for index in ring_start..ring_end {
                let successors = arena.successors[vertices[index]].iter();
                vertices.extend(successors.filter(|&&next| seen.insert(next)));
            }
            if vertices.len() > budget {
                vertices.truncate(if distance == 1 { budget } else { ring_end });
                break;
            }
            if vertices.len() == ring_end {
                break;
            }
            ring_start = ring_end;
        }
        Self::of(arena, centre, vertices)
    }

    fn of(arena: &Arena, centre: Vertex, vertices: Vec<Vertex>) -> Self {
        let indices: BTreeMap<Vertex, usize> = vertices.iter().copied().zip(0..).collect();
        let mut edges = Vec::new();
        for (from, &vertex) in vertices.iter().enumerate() {
            for successor in &arena.successors[vertex] {
                if let Some(&to) = indices.get(successor) {
                    edges.push(Edge { from, to });
                }
            }
        }
        Self {
            centre,
            vertices,
            edges,
            indices,
        }
    }

    pub fn index_of(&self, vertex: Vertex) -> Option<usize> {
        self.indices.get(&vertex).copied()
    }

    /// The indices of the edges that leave the vertex with this index.
    pub fn edges_from(&self, index: usize) -> std::ops::Range<usize> {
        let first_from = |index| self.edges.partition_point(|edge| edge.from < index);
        first_from(index)..first_from(index + 1)
    }

    pub fn has(&self, vertex: Vertex) -> bool {
        self.indices.contains_key(&vertex)
    }

    /// Whether some move from this vertex leads out of the excerpt.
    pub fn hides_moves_of(&self, arena: &Arena, vertex: Vertex) -> bool {
        arena.moves(vertex).iter().any(|&next| !self.has(next))
    }
}
