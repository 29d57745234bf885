//! Putting a node's moves in the order that the search will try them.

use super::Order;
use crate::game::Player;
use crate::trace::Solution;

/// One move of a running call.
#[derive(Clone, Copy, Default)]
pub(super) struct Queued {
    /// Its place among the game's successors.
    pub place: u32,
    /// The node that it leads to in the [`Solution`], when there is one.
    pub solved: u32,
}

/// Brings the move at `place` to the front. The rest keep their order.
pub(super) fn put_first<T>(successors: &mut [T], moves: &mut [Queued], place: usize) {
    if place < moves.len() {
        successors[..=place].rotate_right(1);
        moves[..=place].rotate_right(1);
    }
}

/// Sorts `moves` by their true values, and `successors` with them. Equal moves keep their order.
pub(super) fn sort<T>(
    successors: &mut Vec<T>,
    moves: &mut [Queued],
    order: Order,
    player: Player,
    solution: &Solution,
) {
    if player == Player::Chance {
        return;
    }
    // The sort is ascending, and a player's best move is the least for the opponent.
    let viewpoint = if order == Order::Best {
        player.opponent()
    } else {
        player
    };
    moves.sort_by_key(|queued| viewpoint.signed(solution.value(queued.solved)));

    let mut given: Vec<Option<T>> = successors.drain(..).map(Some).collect();
    for queued in moves {
        successors.extend(given[queued.place as usize].take());
    }
}
