//! The page's "Leaves read" table.

use serde::Serialize;

use crate::choice::Choice;
use crate::search::{Order, Search, SearchOptions};
use crate::trace::Progress;

#[derive(Serialize)]
pub(super) struct Comparison {
    algorithm: &'static str,
    order: &'static str,
    /// `None` if that search passes the budget.
    leaves: Option<u32>,
}

/// The leaves read without pruning, then with it in each order.
pub(super) fn compare(search: &Search, progress: Progress) -> Vec<Comparison> {
    let mut is_solvable = true;
    let runs = [(false, Order::Given), (true, Order::Given), (true, Order::Best), (true, Order::Worst)];
    let run = |(prunes, order): (bool, Order)| {
        let options = SearchOptions { algorithm: search.options.algorithm.with_cuts(prunes), order, ..search.options };
        let leaves = |search: &Search| search.trace().stats().leaves;
        let leaves = match options == search.options {
            true => Some(leaves(search)),
            // Sorting starts with the very minimax that failed.
            false if order.sorts() && !is_solvable => None,
            false => search.again(options, progress).ok().as_ref().map(leaves),
        };
        is_solvable &= prunes || leaves.is_some();
        Comparison { algorithm: options.algorithm.name(), order: order.name(), leaves }
    };
    runs.into_iter().map(run).collect()
}
