//! The sizes past which a run stops with a message. docs/limits.md explains each.

const MEBIBYTE: usize = 1 << 20;

pub(crate) const INPUT_BYTES: usize = 64 * MEBIBYTE;
/// Edges below the root. Searches and readers recurse, so this also bounds the stack.
pub(crate) const LEVELS: u32 = 500;
/// The nodes of a written tree.
pub(crate) const TREE_NODES: u32 = 5_000_000;
/// The calls of a search, unless `--max-calls` says otherwise.
pub(crate) const DEFAULT_CALLS: u32 = 5_000_000;
/// The most that `--max-calls` may ask for. A call's number must fit its bits in an event.
pub(crate) const CALLS: u32 = 200_000_000;
/// The nodes of a picture, unless `--max-nodes` says otherwise. The rest are folded.
pub(crate) const DEFAULT_DRAWN_NODES: usize = 200;
pub(crate) const FRAMES: usize = 1_000;
pub(crate) const EXERCISE_NODES: u32 = 400;
/// The vertices and the edges of a graph, and the positions of a built-in game's graph.
pub(crate) const GRAPH_VERTICES: usize = 2_000_000;
pub(crate) const GRAPH_EDGES: usize = 5_000_000;
pub(crate) const GRAPH_POSITIONS: usize = 500_000;
