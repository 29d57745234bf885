//! Making exercises, grading answers, and checking students' programs.

pub(crate) mod check;
pub(crate) mod constraints;
mod faults;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod guide;
mod log;
pub(crate) mod sheet;
#[cfg(test)]
mod tests;

pub(crate) use generate::another_like;

use crate::error::{Error, Result};
use crate::limits;
use crate::options::{Algorithm, Order, SearchOptions};
use crate::scene::{Stage, View};
use crate::search::Search;

/// A stage for a view of the whole tree, if that is small enough to work by hand.
pub(crate) fn stage<'a>(search: &'a Search, view: &'a View) -> Result<Stage<'a>> {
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
    if is_small { Stage::new(search, view, &|_| {}) } else { Err(Error::too_large_to_practise(limits::EXERCISE_NODES)) }
}
