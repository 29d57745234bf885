//! The page's "Leaves read" table.

use serde::Serialize;

use crate::choice::Choice;
use crate::search::{Order, Search, SearchOptions};
use crate::trace::Progress;

#[derive(Serialize)]
pub(super) struct Comparison {
    runs: Vec<Run>,
    /// For a search with a table, its calls without that table, and with it.
    calls: Option<[Option<u32>; 2]>,
}

#[derive(Serialize)]
struct Run {
    algorithm: &'static str,
    order: &'static str,
    /// `None` if that search passes the budget.
    leaves: Option<u32>,
}

/// The leaves read without pruning, then with it in each order.
pub(super) fn compare(search: &Search, progress: Progress) -> Comparison {
    let mut is_solvable = true;
    let orders: &[Order] = if search.options.deepen {
        &[Order::Given, Order::Previous]
    } else {
        &[Order::Given, Order::Best, Order::Worst]
    };
    let runs = [(false, Order::Given)]
        .into_iter()
        .chain(orders.iter().map(|&order| (true, order)));
    let run = |(prunes, order): (bool, Order)| {
        let options = SearchOptions {
            algorithm: search.options.algorithm.with_cuts(prunes),
            order,
            ..search.options
        };
        let leaves = |search: &Search| search.trace().stats().leaves;
        let leaves = match options == search.options {
            true => Some(leaves(search)),
            // Sorting starts with the very minimax that failed.
            false if order.sorts() && !is_solvable => None,
            false => search.again(options, progress).ok().as_ref().map(leaves),
        };
        is_solvable &= prunes || leaves.is_some();
        Run {
            algorithm: options.algorithm.name(),
            order: order.name(),
            leaves,
        }
    };
    let calls = search.options.memo.then(|| {
        let without = search
            .again(
                SearchOptions {
                    memo: false,
                    ..search.options
                },
                progress,
            )
            .ok();
        [without.as_ref(), Some(search)].map(|search| Some(search?.trace().stats().calls))
    });
    Comparison {
        runs: runs.map(run).collect(),
        calls,
    }
}
