//! The sizes past which a run stops with a message. docs/limits.md explains each.

pub(crate) const INPUT_BYTES: usize = 64 << 20;
/// Edges below the root. Searches and readers recurse, so this also bounds the stack.
pub(crate) const LEVELS: u32 = 500;
pub(crate) const TREE_NODES: u32 = 5_000_000;
pub(crate) const DEFAULT_CALLS: u32 = 5_000_000;
/// Keeps a call's number within the bits that an event has for it.
pub(crate) const CALLS: u32 = 200_000_000;
pub(crate) const DEFAULT_DRAWN_NODES: usize = 200;
pub(crate) const FRAMES: usize = 1_000;
pub(crate) const EXERCISE_NODES: u32 = 400;
