//! A tree with its moves put in the order in which a log tries them.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use super::expected::{Tolerance, unquoted};
use crate::check::audit;
use crate::error::Result;
use crate::game::Tree;
use crate::notation::{Builder, NodeLabel, settle};
use crate::search::{Search, SearchOptions};
use crate::trace::Ending;

/// Pairs of a call and a node that are tried before giving up.
const MOST_COMPARISONS: usize = 2_000_000;

/// The orders that could explain the log. Only searching them tells whether one does.
pub(crate) fn as_logged(
    tree: &Tree,
    log: &str,
    options: SearchOptions,
    tolerance: Tolerance,
) -> Vec<Tree> {
    let Ok(logged) = audit::search(log, Some(tree.node(0).player), options) else {
        return Vec::new();
    };
    let Some(calls) = logged.tree() else {
        return Vec::new();
    };
    // Cuts tell apart subtrees that start alike. But a log takes its players to alternate, which a tree's need not.
    let reordered = |trusts_cuts: bool| {
        let mut matcher = Matcher {
            tree,
            calls,
            logged: &logged,
            tolerance,
            trusts_cuts,
            orders: BTreeMap::new(),
        };
        if !matcher.fits(0, 0) {
            return None;
        }
        let mut orders = BTreeMap::new();
        matcher.collect(0, 0, &mut orders);
        let order = |node: u32| {
            let tried: &[u32] = orders.get(&node).map_or(&[], Vec::as_slice);
            tried
                .iter()
                .copied()
                .chain(tree.children(node).filter(|child| !tried.contains(child)))
                .collect()
        };
        copy(tree, 0, &order).ok()
    };
    [true, false].into_iter().filter_map(reordered).collect()
}

struct Matcher<'a> {
    tree: &'a Tree,
    /// The log's calls, as a tree.
    calls: &'a Tree,
    logged: &'a Search,
    tolerance: Tolerance<'a>,
    trusts_cuts: bool,
    /// For a call and a node that it may be, the node's child for each of the call's.
    orders: BTreeMap<(u32, u32), Option<Vec<u32>>>,
}

impl Matcher<'_> {
    fn fits(&mut self, call: u32, node: u32) -> bool {
        if !self.orders.contains_key(&(call, node)) && self.orders.len() < MOST_COMPARISONS {
            let order = self.order(call, node);
            self.orders.insert((call, node), order);
        }
        matches!(self.orders.get(&(call, node)), Some(Some(_)))
    }

    fn order(&mut self, call: u32, node: u32) -> Option<Vec<u32>> {
        let (tree, name) = (
            self.tree,
            unquoted(self.calls.given_name(call).unwrap_or_default()),
        );
        let is_own = [tree.given_name(node), tree.given_move(node)]
            .into_iter()
            .flatten()
            .any(|own| unquoted(own) == name);
        if !is_own
            && (tree.given_name(node).is_some() || self.tolerance.names_in_use.contains(name))
        {
            return None;
        }
        if self.calls.is_leaf(call) {
            return self
                .tolerance
                .is_close(self.calls.node(call).value?, tree.node(node).value?)
                .then(Vec::new);
        }
        let (made, moves): (Vec<u32>, Vec<u32>) = (
            self.calls.children(call).collect(),
            tree.children(node).collect(),
        );
        let has_stopped = self
            .logged
            .trace()
            .call(NodeIndex::new(call as usize))
            .ending
            == Ending::Stopped;
        if made.len() > moves.len()
            || (made.len() < moves.len() && self.trusts_cuts && !has_stopped)
        {
            return None;
        }
        let mut takers = BTreeMap::new();
        for &child in &made {
            self.assign(child, &moves, &mut takers, &mut Vec::new())
                .then_some(())?;
        }
        let by_call: BTreeMap<u32, u32> = takers
            .into_iter()
            .map(|(node, call)| (call, node))
            .collect();
        Some(by_call.into_values().collect())
    }

    /// Finds a move for a call, if need be by moving an earlier call to another that suits it.
    fn assign(
        &mut self,
        call: u32,
        moves: &[u32],
        takers: &mut BTreeMap<u32, u32>,
        tried: &mut Vec<u32>,
    ) -> bool {
        let free = moves
            .iter()
            .copied()
            .find(|node| !takers.contains_key(node) && self.fits(call, *node));
        let found = free.or_else(|| {
            moves.iter().copied().find(|&node| {
                if tried.contains(&node) || !self.fits(call, node) {
                    return false;
                }
                tried.push(node);
                takers
                    .get(&node)
                    .copied()
                    .is_some_and(|earlier| self.assign(earlier, moves, takers, tried))
            })
        });
        takers.extend(found.map(|node| (node, call)));
        found.is_some()
    }

    fn collect(&self, call: u32, node: u32, orders: &mut BTreeMap<u32, Vec<u32>>) {
        let Some(Some(order)) = self.orders.get(&(call, node)) else {
            return;
        };
        for (child, &reached) in self.calls.children(call).zip(order) {
            self.collect(child, reached, orders);
        }
        orders.insert(node, order.clone());
    }
}

/// The subtree under `top`, with each node's children as `order` lists them.
pub(crate) fn copy(tree: &Tree, top: u32, order: &dyn Fn(u32) -> Vec<u32>) -> Result<Tree> {
    fn add(
        tree: &Tree,
        node: u32,
        order: &dyn Fn(u32) -> Vec<u32>,
        builder: &mut Builder,
    ) -> Result<()> {
        let mut label = NodeLabel {
            player: Some(tree.node(node).player),
            ..NodeLabel::of(tree, node)
        };
        if builder.tree.nodes.is_empty() {
            (label.move_label, label.probability) = (None, None);
        }
        builder.open_labelled(0, &label)?;
        order(node)
            .into_iter()
            .try_for_each(|child| add(tree, child, order, builder))?;
        builder.close();
        Ok(())
    }
    let mut builder = Builder::default();
    add(tree, top, order, &mut builder)?;
    settle(builder.finish(), None)
}
