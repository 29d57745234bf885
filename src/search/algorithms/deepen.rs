//! Iterative deepening, round any of the four classic searches.

use crate::game::Game;
use crate::search::recorder::{Outcome, Recorder};

/// Searches to depth 1, 2, … up to `limit`, or until no estimate is needed.
///
/// Gives the last iteration's move.
pub(crate) fn deepen<G: Game>(
    search: &mut Recorder<G>,
    limit: Option<u32>,
    decision: impl Fn(&mut Recorder<G>) -> Outcome<Option<usize>>,
) -> Outcome<Option<usize>> {
    let mut depth = limit.map_or(1, |limit| limit.min(1));
    loop {
        search.start_iteration(depth);
        let best_move = decision(search)?;
        if Some(depth) == limit || !search.has_estimated() {
            return Ok(best_move);
        }
        depth += 1;
    }
}
