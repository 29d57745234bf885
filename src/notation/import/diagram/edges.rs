//! The edges of a diagram that may be no moves, or that set the order of the children.

use super::look::{Author, Stroke};
use super::sketch::{Edge, Node, Sketch};
use crate::notation::ledger::Ledger;
use crate::notation::unread::Unread;

pub(super) fn account(sketch: &Sketch, ledger: &mut Ledger) {
    let mut has_usual_edge = vec![false; sketch.nodes.len()];
    for edge in sketch.nodes.iter().flat_map(|node| &node.edges) {
        has_usual_edge[edge.child as usize] |= is_usual(edge);
    }

    for parent in &sketch.nodes {
        let last_usual = parent.edges.iter().rposition(is_usual);
        for (index, edge) in parent.edges.iter().enumerate() {
            // A cut prunes a node's last moves, so it does not explain a mark on an earlier one.
            // Our own drawings may have been searched in another order than they are written.
            let is_unlike_a_cut =
                !is_usual(edge) && Some(index) < last_usual && sketch.author != Author::ThisTool;
            let has_usual_edge = has_usual_edge[edge.child as usize];
            if is_unlike_a_cut || may_be_no_move(sketch, parent, edge, has_usual_edge) {
                ledger.enter(Unread::Edge, edge.span());
            }
        }
    }
    account_for_order(sketch, ledger);
}

pub(super) fn are_some_marked(sketch: &Sketch) -> bool {
    let mut edges = sketch.nodes.iter().flat_map(|node| &node.edges);
    edges.any(|edge| edge.stroke == Stroke::Marked)
}

fn is_usual(edge: &Edge) -> bool {
    edge.stroke == Stroke::Usual
}

/// A dashed edge that is the only way to its node is a pruned move. One that leads to a node of the
/// tree from elsewhere, or to the whole tree from above, is more likely a remark.
fn may_be_no_move(sketch: &Sketch, parent: &Node, edge: &Edge, has_usual_edge: bool) -> bool {
    let child = &sketch.nodes[edge.child as usize];
    let stays_on_its_level = parent.rank.is_some() && parent.rank == child.rank;
    let only_points_at_tree = parent.is_root() && parent.edges.len() == 1 && child.is_inner();
    match edge.stroke {
        Stroke::Usual => stays_on_its_level,
        Stroke::Marked => stays_on_its_level || has_usual_edge || only_points_at_tree,
        Stroke::Contrary | Stroke::Backward => true,
    }
}

/// An invisible edge between two nodes of one level puts the first to the left of the second.
fn account_for_order(sketch: &Sketch, ledger: &mut Ledger) {
    if sketch.hidden_edges.is_empty() {
        return;
    }
    let places = places(sketch);
    for (first, edge) in &sketch.hidden_edges {
        if let Some(left) = places[*first as usize]
            && let Some(right) = places[edge.child as usize]
            && left.level == right.level
            && left.order > right.order
        {
            ledger.enter(Unread::Order, edge.span());
        }
    }
}

#[derive(Clone, Copy)]
struct Place {
    level: usize,
    /// How many nodes a search meets before it.
    order: usize,
}

/// Where a search first meets each node, if it does.
fn places(sketch: &Sketch) -> Vec<Option<Place>> {
    let mut places = vec![None; sketch.nodes.len()];
    let mut waiting = Vec::new();
    if let Some(root) = sketch.nodes.iter().position(Node::is_root) {
        waiting.push((root, 0));
    }

    let mut order = 0;
    while let Some((node, level)) = waiting.pop() {
        if places[node].is_some() {
            continue;
        }
        places[node] = Some(Place { level, order });
        order += 1;
        for edge in sketch.nodes[node].edges.iter().rev() {
            waiting.push((edge.child as usize, level + 1));
        }
    }
    places
}
