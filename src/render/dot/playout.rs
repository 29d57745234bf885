//! A playout in DOT, which is one more node and the edge to it.

use crate::scene::{Placed, Scene};

/// The id of the position where a playout ends. No node of the tree has it.
pub(super) const PLAYOUT_ID: u32 = u32::MAX;

/// The id of the node where this moment's playout leaves the tree, and the position where it ends.
pub(super) fn ends(scene: &Scene, moment: u32) -> Option<(u32, Placed)> {
    let (from, mut end) = scene.playout_ends(moment)?;
    end.node.id = PLAYOUT_ID;
    Some((from.node.id, end))
}
