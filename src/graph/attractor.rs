//! A player's attractor, layer by layer. Each edge is looked at twice, so the time is linear.

use super::arena::Vertex;

/// What the algorithm asks of an arena, from one player's side.
pub(super) trait Side {
    fn vertex_count(&self) -> usize;
    fn successors(&self, vertex: Vertex) -> impl Iterator<Item = Vertex>;
    fn is_own(&self, vertex: Vertex) -> bool;
    fn is_target(&self, vertex: Vertex) -> bool;
}

/// The vertices of rank 0, then those of rank 1, and so on. A target must have no successor.
pub(super) fn attractor(side: &impl Side) -> Vec<Vec<Vertex>> {
    let vertices = 0..side.vertex_count();

    // How many more of its successors must join before a vertex does.
    let mut missing = vec![0_usize; vertices.len()];
    let mut predecessors = vec![Vec::new(); vertices.len()];
    for vertex in vertices.clone() {
        for successor in side.successors(vertex) {
            predecessors[successor].push(vertex);
            missing[vertex] += 1;
        }
        if side.is_own(vertex) {
            // One good move is enough for the player. The opponent must have no other.
            missing[vertex] = 1;
        }
    }

    let mut layers = Vec::new();
    let mut layer: Vec<Vertex> = vertices.filter(|&vertex| side.is_target(vertex)).collect();
    while !layer.is_empty() {
        let mut next_layer = Vec::new();
        for &joined in &layer {
            for &vertex in &predecessors[joined] {
                if missing[vertex] == 1 {
                    next_layer.push(vertex);
                }
                missing[vertex] = missing[vertex].saturating_sub(1);
            }
        }
        layers.push(layer);
        layer = next_layer;
    }
    layers
}
