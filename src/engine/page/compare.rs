//! The page's "Leaves read" table.

use serde::Serialize;

use crate::choice::Choice;
use crate::search::{Algorithm, Order, Search, SearchOptions};
use crate::trace::{Progress, Stats};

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
    let calls = search
        .options
        .memo
        .then(|| calls_without_and_with_table(search, progress));

    let algorithm = search.options.algorithm;
    let unpruned = run(search, algorithm.with_cuts(false), Order::Given, progress);
    let is_solvable = unpruned.leaves.is_some();

    let orders: &[Order] = if search.options.deepen {
        &[Order::Given, Order::Previous]
    } else if search.variable().is_some() {
        // A sorted order would change with the leaf that varies.
        &[Order::Given]
    } else {
        &[Order::Given, Order::Best, Order::Worst]
    };
    let pruning = algorithm.with_cuts(true);
    let mut runs = vec![unpruned];
    for &order in orders {
        let is_known = pruning == algorithm && order == search.options.order;
        if order.sorts() && !is_solvable && !is_known {
            // Sorting starts with the very minimax that has just passed the budget.
            runs.push(Run::new(pruning, order, None));
        } else {
            runs.push(run(search, pruning, order, progress));
        }
    }
    Comparison { runs, calls }
}

impl Run {
    fn new(algorithm: Algorithm, order: Order, leaves: Option<u32>) -> Self {
        Self {
            algorithm: algorithm.name(),
            order: order.name(),
            leaves,
        }
    }
}

/// Counts the leaves that the same game reads with this algorithm and this order.
fn run(search: &Search, algorithm: Algorithm, order: Order, progress: Progress) -> Run {
    let options = SearchOptions {
        algorithm,
        order,
        ..search.options
    };
    let leaves = stats_with(search, options, progress).map(|stats| stats.leaves);
    Run::new(algorithm, order, leaves)
}

fn calls_without_and_with_table(search: &Search, progress: Progress) -> [Option<u32>; 2] {
    let options = SearchOptions {
        memo: false,
        ..search.options
    };
    let without = stats_with(search, options, progress).map(|stats| stats.calls);
    [without, Some(search.trace().stats().calls)]
}

/// Searches again only if the options differ. Gives `None` if that search fails.
fn stats_with(search: &Search, options: SearchOptions, progress: Progress) -> Option<Stats> {
    if options == search.options {
        return Some(search.trace().stats());
    }
    let other = search.again(options, progress).ok()?;
    Some(other.trace().stats())
}
