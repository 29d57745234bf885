//! The drawing that an exercise is worked on.

use crate::error::{Error, Result};
use crate::limits;
use crate::scene::{Purpose, Stage, Staging, View};
use crate::search::{Algorithm, Order, Search, SearchOptions};

/// A stage for a view of the whole tree, if that is small enough to work by hand.
pub(crate) fn stage<'a>(search: &'a Search, view: &'a View, purpose: Purpose) -> Result<Stage<'a>> {
    search.options.check_gradable()?;
    let bounded = SearchOptions {
        algorithm: Algorithm::Minimax,
        order: Order::Given,
        max_calls: limits::EXERCISE_NODES,
        ..search.options
    };
    let is_small = match search.tree() {
        Some(tree) if search.options.depth.is_none() => tree.ids().end <= limits::EXERCISE_NODES,
        _ => search.again(bounded, &|_| {}).is_ok(),
    };
    if is_small {
        Stage::staged(
            search,
            view,
            Staging {
                purpose,
                ..Staging::default()
            },
            &|_| {},
        )
    } else {
        Err(Error::too_large_to_practise(limits::EXERCISE_NODES))
    }
}
