//! Saying why a search stopped, and at which node.

use std::rc::Rc;

use super::recorder::Halt;
use crate::error::{Error, Result};
use crate::game::replay::{self, Position};
use crate::game::{Player, Tree};
use crate::lang::brief;
use crate::limits;
use crate::trace::Trace;

/// `line` holds the places of the moves that lead to where it stopped.
pub(super) fn explain(
    halt: Halt,
    start: &Rc<dyn Position>,
    tree: Option<&Tree>,
    line: &[usize],
    max_calls: u32,
) -> Error {
    let (moves, position) = replay::play_line(start, line);
    let written = tree.map(|tree| (tree, node_along(tree, line)));
    let node = match written {
        Some((tree, node)) => tree.describe(node),
        None => brief(&position.name().unwrap_or_else(|| format!("[{}]", moves.join(", ")))),
    };
    let error = match halt {
        Halt::TooManyCalls => return Error::too_many_calls(max_calls.min(limits::CALLS)),
        Halt::TooDeep => return Error::search_too_deep(limits::LEVELS),
        Halt::NoEstimate => Error::no_estimate(node, moves.len()),
        Halt::NoMoves => Error::no_moves(node),
        Halt::NotAlternating => not_alternating(&node, position.player()),
        Halt::Probabilities => Error::game_probabilities(node),
        Halt::Overflow => Error::average_overflows(node),
        Halt::InfinitiesCancel => Error::infinities_cancel(node),
    };
    match written {
        Some((tree, node)) => error.at(tree.span(node)),
        None => error,
    }
}

fn node_along(tree: &Tree, places: &[usize]) -> u32 {
    places.iter().fold(0, |node, &place| tree.children(node).nth(place).unwrap_or(node))
}

fn not_alternating(node: &str, player: Player) -> Error {
    match player {
        Player::Chance => Error::negamax_chance(node),
        _ => Error::negamax_repeat(node),
    }
}

/// Refuses a tree that negamax cannot search, even where pruning would hide the fault.
pub(super) fn check_alternation(tree: &Tree, depth: Option<u32>) -> Result<()> {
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

/// Refuses a search that read a leaf written as `?`. Up to the first such leaf, its value changed nothing.
pub(super) fn check_known(tree: &Tree, trace: &Trace, can_cut: bool) -> Result<()> {
    if !tree.leaves().any(|leaf| tree.is_unknown(leaf)) {
        return Ok(());
    }
    // Each call with its node, the first to be made on top.
    let mut pending: Vec<_> = trace.roots().iter().rev().map(|&call| (call, 0)).collect();
    while let Some((call, node)) = pending.pop() {
        if tree.is_unknown(node) {
            let leaf = tree.describe(node);
            return Err(if can_cut { Error::unknown_is_read(leaf) } else { Error::unknown_needs_pruning(leaf) }
                .at(tree.span(node)));
        }
        let children: Vec<u32> = tree.children(node).collect();
        pending.extend(trace.children(call).into_iter().rev().map(|child| (child, children[trace.move_index(child)])));
    }
    Ok(())
}
