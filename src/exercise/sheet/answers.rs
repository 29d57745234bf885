//! The answers that several questions share: the best move, and the pruned leaves.

use petgraph::graph::NodeIndex;

use super::names::{NamedNode, ROOT};
use super::statement::Field;
use crate::scene::Stage;

pub(super) fn pruned_leaves(nodes: &[NamedNode]) -> impl Iterator<Item = &NamedNode> {
    nodes.iter().filter(|named| named.is_pruned_leaf())
}

/// The node that the best move leads to.
pub(super) fn best<'a>(stage: &Stage, nodes: &'a [NamedNode]) -> Option<&'a NamedNode> {
    best_from(stage, nodes, stage.trace.root())
}

/// The same for one of the root's calls.
pub(super) fn best_from<'a>(
    stage: &Stage,
    nodes: &'a [NamedNode],
    root: NodeIndex,
) -> Option<&'a NamedNode> {
    let best = stage.trace.best_child(root)?;
    nodes
        .iter()
        .find(|named| named.node.calls().any(|call| call == best))
}

/// A choice among the root's moves.
pub(super) fn move_field(stage: &Stage, nodes: &[NamedNode], right: &NamedNode) -> Field {
    let children = nodes.iter().filter(|named| named.parent == Some(ROOT));
    Field::Choice {
        right: right.move_name(stage),
        among: children.map(|child| child.move_name(stage)).collect(),
    }
}
