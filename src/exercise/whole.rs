//! The drawing that an exercise is worked on.

use crate::error::{Error, Result};
use crate::limits;
use crate::scene::{Purpose, Stage, Staging, View};
use crate::search::{Algorithm, Order, Search, SearchOptions};

/// A stage for a view of the whole tree, if that is small enough to work by hand.
pub(crate) fn stage<'a>(search: &'a Search, view: &'a View, purpose: Purpose) -> Result<Stage<'a>> {
    search.options.check_gradable()?;
    if search.variable().is_some() {
        return Err(Error::cannot_be_graded("--vary"));
    }
    worked_stage(search, view, purpose)
}

/// Refuses a search that a sheet cannot set. It can set deepening and maxⁿ, which the page cannot
/// grade.
pub(crate) fn check_workable(options: SearchOptions) -> Result<()> {
    if options.algorithm == Algorithm::MaxN {
        return Ok(());
    }
    let one_descent = SearchOptions {
        deepen: false,
        ..options
    };
    one_descent.check_gradable()
}

/// The same stage, for any search that a sheet can set.
pub(super) fn worked_stage<'a>(
    search: &'a Search,
    view: &'a View,
    purpose: Purpose,
) -> Result<Stage<'a>> {
    check_workable(search.options)?;
    if !is_small_enough(search) {
        return Err(Error::too_large_to_practise(limits::EXERCISE_NODES));
    }
    let staging = Staging {
        purpose,
        ..Staging::default()
    };
    Stage::staged(search, view, staging, &|_| {})
}

fn is_small_enough(search: &Search) -> bool {
    if let Some(tree) = search.tree()
        && search.options.depth.is_none()
    {
        return tree.ids().end <= limits::EXERCISE_NODES;
    }
    // Plain minimax makes one call for each node, so its budget of calls counts the nodes.
    let counting = SearchOptions {
        algorithm: Algorithm::Minimax,
        order: Order::Given,
        deepen: false,
        max_calls: limits::EXERCISE_NODES,
        ..search.options
    };
    search.again(counting, &|_| {}).is_ok()
}
