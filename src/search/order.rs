//! Putting a node's moves in the order that the search will try them.

use super::Order;
use crate::game::Player;
use crate::trace::Solution;

/// One move of a running call.
#[derive(Clone, Copy, Default)]
pub(super) struct Planned {
    /// Its place among the game's successors.
    pub index: u32,
    /// The node that it leads to in the [`Solution`], when there is one.
    pub solved: u32,
}

/// Brings the move at `place` to the front. The rest keep their order.
pub(super) fn put_first<T>(successors: &mut [T], plan: &mut [Planned], place: usize) {
    if place < plan.len() {
        successors[..=place].rotate_right(1);
        plan[..=place].rotate_right(1);
    }
}

/// Reorders `successors`, and their `plan` with them. Moves of equal value keep their order.
pub(super) fn arrange<T>(
    successors: &mut Vec<T>,
    plan: &mut [Planned],
    order: Order,
    player: Player,
    solution: Option<(&Solution, u32)>,
) {
    if order == Order::Reverse {
        successors.reverse();
        plan.reverse();
    }
    let (true, Some((solution, node))) = (order.sorts(), solution) else {
        return;
    };
    for (planned, child) in plan.iter_mut().zip(solution.children(node)) {
        planned.solved = child;
    }
    if player != Player::Chance {
        let ascending_for = if order == Order::Best {
            player.opponent()
        } else {
            player
        };
        plan.sort_by_key(|planned| ascending_for.signed(solution.value(planned.solved)));
        let mut given: Vec<Option<T>> = successors.drain(..).map(Some).collect();
        successors.extend(
            plan.iter()
                .filter_map(|planned| given[planned.index as usize].take()),
        );
    }
}
