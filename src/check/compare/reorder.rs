//! A tree with its moves put in the order in which a log tries them.
//!
//! A call fits a node if their names agree, and if they are leaves of the same value or each of
//! the call's children fits a different child of the node. Pairing off those children is a
//! bipartite matching, which is found by augmenting paths.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use super::expected::{Tolerance, unquoted};
use crate::check::program;
use crate::error::Result;
use crate::game::Tree;
use crate::notation::{Builder, NodeLabel, settle};
use crate::search::{Search, SearchOptions};
use crate::trace::Ending;

/// This many pairs of a call and a node are tried before giving up.
const MOST_COMPARISONS: usize = 2_000_000;
pub(super) const ROOT: u32 = 0;

/// Lists a node's children in the order that a copy of the tree should have them.
type ChildOrder<'a> = &'a dyn Fn(u32) -> Vec<u32>;

/// Where a call may leave some of its node's moves untried.
#[derive(Clone, Copy, PartialEq)]
enum Skipping {
    /// This tells apart subtrees that start alike.
    OnlyAfterCuts,
    /// The audit finds the cuts by taking the players to alternate, which a tree's need not do.
    Anywhere,
}

/// The orders that could explain the log. Only searching them tells whether one does.
pub(super) fn as_logged(
    tree: &Tree,
    log: &str,
    options: SearchOptions,
    tolerance: Tolerance,
) -> Vec<Tree> {
    let Ok(logged) = program::search_of_tree(log, tree.node(ROOT).player, options) else {
        return Vec::new();
    };
    let Some(calls) = logged.tree() else {
        return Vec::new();
    };

    let mut trees = Vec::new();
    for skipping in [Skipping::OnlyAfterCuts, Skipping::Anywhere] {
        let matcher = Matcher {
            tree,
            calls,
            logged: &logged,
            tolerance,
            skipping,
            orders: BTreeMap::new(),
        };
        trees.extend(matcher.reordered_tree());
    }
    trees
}

struct Matcher<'a> {
    tree: &'a Tree,
    /// The log's calls, as a tree.
    calls: &'a Tree,
    logged: &'a Search,
    tolerance: Tolerance<'a>,
    skipping: Skipping,
    /// What `order` gave for each call and node that have been compared.
    orders: BTreeMap<(u32, u32), Option<Vec<u32>>>,
}

impl Matcher<'_> {
    fn reordered_tree(mut self) -> Option<Tree> {
        if !self.fits(ROOT, ROOT) {
            return None;
        }
        let mut tried_by_node = BTreeMap::new();
        self.collect_orders(ROOT, ROOT, &mut tried_by_node);

        let tried_first = |node: u32| {
            let mut order = tried_by_node.get(&node).cloned().unwrap_or_default();
            let untried: Vec<u32> = self
                .tree
                .children(node)
                .filter(|child| !order.contains(child))
                .collect();
            order.extend(untried);
            order
        };
        copy_in_order(self.tree, ROOT, &tried_first).ok()
    }

    fn fits(&mut self, call: u32, node: u32) -> bool {
        let pair = (call, node);
        if !self.orders.contains_key(&pair) && self.orders.len() < MOST_COMPARISONS {
            let order = self.order(call, node);
            self.orders.insert(pair, order);
        }
        self.orders.get(&pair).is_some_and(Option::is_some)
    }

    /// The node's child for each child of the call, or `None` if the call does not fit the node.
    fn order(&mut self, call: u32, node: u32) -> Option<Vec<u32>> {
        if !self.names_agree(call, node) {
            return None;
        }
        if self.calls.is_leaf(call) {
            let printed = self.calls.node(call).value?;
            let exact = self.tree.node(node).value?;
            return self.tolerance.is_close(printed, exact).then(Vec::new);
        }

        let made: Vec<u32> = self.calls.children(call).collect();
        let moves: Vec<u32> = self.tree.children(node).collect();
        let skips_moves = made.len() < moves.len();
        if made.len() > moves.len() || (skips_moves && !self.may_skip_moves(call)) {
            return None;
        }

        let mut call_by_move = BTreeMap::new();
        for &child in &made {
            if !self.assign(child, &moves, &mut call_by_move, &mut Vec::new()) {
                return None;
            }
        }
        let mut order: Vec<u32> = call_by_move.keys().copied().collect();
        order.sort_by_key(|node| call_by_move[node]);
        Some(order)
    }

    /// A node that the tree does not name may go by any name that is not another's.
    fn names_agree(&self, call: u32, node: u32) -> bool {
        let name = unquoted(self.calls.given_name(call).unwrap_or_default());
        let given_name = self.tree.given_name(node).map(unquoted);
        let given_move = self.tree.given_move(node).map(unquoted);
        if given_name == Some(name) || given_move == Some(name) {
            return true;
        }
        given_name.is_none() && !self.tolerance.names_in_use.contains(name)
    }

    fn may_skip_moves(&self, call: u32) -> bool {
        let call = self.logged.trace().call(NodeIndex::new(call as usize));
        self.skipping == Skipping::Anywhere || call.ending == Ending::Stopped
    }

    /// Finds a move for a call, if need be by sending an earlier call to another that suits it.
    /// `contested` has the moves that this chain of calls has already tried to take over.
    fn assign(
        &mut self,
        call: u32,
        moves: &[u32],
        call_by_move: &mut BTreeMap<u32, u32>,
        contested: &mut Vec<u32>,
    ) -> bool {
        for &node in moves {
            if !call_by_move.contains_key(&node) && self.fits(call, node) {
                call_by_move.insert(node, call);
                return true;
            }
        }

        for &node in moves {
            if contested.contains(&node) || !self.fits(call, node) {
                continue;
            }
            contested.push(node);
            if let Some(&earlier) = call_by_move.get(&node)
                && self.assign(earlier, moves, call_by_move, contested)
            {
                call_by_move.insert(node, call);
                return true;
            }
        }
        false
    }

    /// Notes which children the log tries, and in what order, at this node and all below it.
    fn collect_orders(&self, call: u32, node: u32, tried_by_node: &mut BTreeMap<u32, Vec<u32>>) {
        let Some(Some(order)) = self.orders.get(&(call, node)) else {
            return;
        };
        for (child, &reached) in self.calls.children(call).zip(order) {
            self.collect_orders(child, reached, tried_by_node);
        }
        tried_by_node.insert(node, order.clone());
    }
}

/// The subtree under `top`, as a tree of its own.
pub(super) fn subtree(tree: &Tree, top: u32) -> Result<Tree> {
    copy_in_order(tree, top, &|node| tree.children(node).collect())
}

fn copy_in_order(tree: &Tree, top: u32, order: ChildOrder) -> Result<Tree> {
    let mut builder = Builder::default();
    copy_node(tree, top, order, &mut builder)?;
    settle(builder.finish(), None)
}

fn copy_node(tree: &Tree, node: u32, order: ChildOrder, builder: &mut Builder) -> Result<()> {
    let mut label = NodeLabel::of(tree, node);
    label.player = Some(tree.node(node).player);
    if builder.tree.nodes.is_empty() {
        // No move leads to the copy's root.
        label.move_label = None;
        label.probability = None;
    }

    builder.open_labelled(0, &label)?;
    for child in order(node) {
        copy_node(tree, child, order, builder)?;
    }
    builder.close();
    Ok(())
}
