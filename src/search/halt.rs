//! Saying why a search stopped, and at which node.

use std::rc::Rc;

use super::SearchOptions;
use super::recorder::{Halt, most_moves};
use crate::error::{Error, Result};
use crate::game::replay::{self, Position};
use crate::game::{Player, Tree};
use crate::lang::brief;
use crate::limits;
use crate::trace::Trace;
use crate::value::Value;

/// `line` holds the places of the moves that lead to where it stopped.
pub(super) fn explain(
    halt: Halt,
    start: &Rc<dyn Position>,
    tree: Option<&Tree>,
    line: &[usize],
    options: SearchOptions,
) -> Error {
    let budget = options.max_calls.min(limits::CALLS);
    let at_node = |error: &dyn Fn(&str, Player) -> Error| {
        let (moves, position) = replay::play_line(start, line);
        if let Some(tree) = tree {
            let node = node_along(tree, line);
            return error(&tree.describe(node), position.player()).at(tree.span(node));
        }
        let name = position
            .name()
            .unwrap_or_else(|| format!("[{}]", moves.join(", ")));
        error(&brief(&name), position.player())
    };
    match halt {
        Halt::TooManyCalls if options.algorithm.about().samples => Error::too_many_samples(budget),
        Halt::TooManyCalls => Error::too_many_calls(budget),
        Halt::LongPlayouts => Error::playouts_too_long(most_moves(budget)),
        Halt::TooDeep => Error::search_too_deep(limits::LEVELS),
        Halt::NoVectors => Error::vectors_need_a_tree(),
        Halt::Rewards => Error::rewards_overflow(),
        Halt::NoEstimate if options.deepen => {
            at_node(&|node, _| Error::no_estimate_to_deepen(node, line.len()))
        }
        Halt::NoEstimate => at_node(&|node, _| Error::no_estimate(node, line.len())),
        Halt::NoMoves => at_node(&|node, _| Error::no_moves(node)),
        Halt::NotAlternating => at_node(&not_alternating),
        Halt::Chance => at_node(&|node, _| Error::sampling_chance(node)),
        Halt::Probabilities => at_node(&|node, _| Error::game_probabilities(node)),
        Halt::Overflow => at_node(&|node, _| Error::average_overflows(node)),
        Halt::InfinitiesCancel => at_node(&|node, _| Error::infinities_cancel(node)),
    }
}

fn node_along(tree: &Tree, places: &[usize]) -> u32 {
    places.iter().fold(0, |node, &place| {
        tree.children(node).nth(place).unwrap_or(node)
    })
}

fn not_alternating(node: &str, player: Player) -> Error {
    match player {
        Player::Chance => Error::negamax_chance(node),
        _ => Error::negamax_repeat(node),
    }
}

/// Refuses a tree that negamax cannot search, even where pruning would hide the cause.
pub(super) fn check_alternation(tree: &Tree, depth: Option<u32>) -> Result<()> {
    // Each node waits with its parent's player and its level. No player is the root's parent.
    let mut pending = vec![(0, Player::Chance, 0)];
    while let Some((node, previous, level)) = pending.pop() {
        let player = tree.node(node).player;
        if tree.is_leaf(node) || depth == Some(level) {
            continue;
        }
        if player == previous || player == Player::Chance {
            return Err(not_alternating(&tree.describe(node), player).at(tree.span(node)));
        }
        pending.extend(tree.children(node).map(|child| (child, player, level + 1)));
    }
    Ok(())
}

/// The least and the greatest leaf of a tree.
///
/// It refuses a tree that cannot be sampled, whether or not a playout would meet the cause.
pub(super) fn leaf_range(tree: &Tree) -> Result<[Value; 2]> {
    let mut least = Value::INFINITY;
    let mut greatest = Value::NEG_INFINITY;
    for node in tree.ids() {
        let refuse =
            |error: fn(String) -> Error| Err(error(tree.describe(node)).at(tree.span(node)));
        if !tree.is_leaf(node) {
            if tree.node(node).player == Player::Chance {
                return refuse(Error::sampling_chance);
            }
            continue;
        }
        let Some(value) = tree.node(node).value else {
            return refuse(Error::sampling_unknown);
        };
        if !value.is_finite() {
            return refuse(Error::sampling_infinity);
        }
        least = least.min(value);
        greatest = greatest.max(value);
    }
    Ok([least, greatest])
}

/// Refuses a search that read a leaf written as `?`.
///
/// Until the first such leaf is read, its stand-in value changes nothing, so that leaf is named.
pub(super) fn check_known(tree: &Tree, trace: &Trace, can_cut: bool) -> Result<()> {
    if !tree.leaves().any(|leaf| tree.is_unknown(leaf)) {
        return Ok(());
    }
    // Each call waits with its node. The first to be made is on top.
    let mut pending: Vec<_> = trace.roots().iter().rev().map(|&call| (call, 0)).collect();
    while let Some((call, node)) = pending.pop() {
        if tree.is_unknown(node) {
            let leaf = tree.describe(node);
            let error = if can_cut {
                Error::unknown_is_read(leaf)
            } else {
                Error::unknown_needs_pruning(leaf)
            };
            return Err(error.at(tree.span(node)));
        }
        let children: Vec<u32> = tree.children(node).collect();
        for child in trace.children(call).into_iter().rev() {
            pending.push((child, children[trace.move_index(child)]));
        }
    }
    Ok(())
}
