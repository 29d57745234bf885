//! The Grundy numbers of an impartial game.

use super::arena::Arena;
use crate::game::Player;

/// Each position's number is the least that none of its successors has. Gives `None` if the graph
/// has a cycle, or if a game can end in a draw.
///
/// A final position has 0 if it loses and 1 if it wins, as in misère play. So 0 always means lost.
pub(super) fn numbers(arena: &Arena) -> Option<Vec<usize>> {
    let mut predecessors = vec![Vec::new(); arena.names.len()];
    let mut unnumbered_moves = Vec::new();
    let mut ready = Vec::new();
    for vertex in arena.vertices() {
        let moves = arena.moves(vertex);
        for &successor in moves {
            predecessors[successor].push(vertex);
        }
        unnumbered_moves.push(moves.len());
        if moves.is_empty() {
            ready.push(vertex);
        }
    }

    let mut numbers: Vec<Option<usize>> = vec![None; arena.names.len()];
    while let Some(vertex) = ready.pop() {
        let moves = arena.moves(vertex);
        numbers[vertex] = Some(if moves.is_empty() {
            usize::from(arena.targets[vertex]? == Player::Max)
        } else {
            least_missing(moves.iter().filter_map(|&next| numbers[next]).collect())
        });
        for &predecessor in &predecessors[vertex] {
            unnumbered_moves[predecessor] -= 1;
            if unnumbered_moves[predecessor] == 0 {
                ready.push(predecessor);
            }
        }
    }
    // A position on a cycle is never ready.
    numbers.into_iter().collect()
}

fn least_missing(numbers: Vec<usize>) -> usize {
    let mut is_taken = vec![false; numbers.len()];
    for number in numbers {
        if let Some(is_taken) = is_taken.get_mut(number) {
            *is_taken = true;
        }
    }
    is_taken.iter().take_while(|&&is_taken| is_taken).count()
}
