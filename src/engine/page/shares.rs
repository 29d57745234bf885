//! The page's chart of a Monte Carlo search: each root move's share of the visits, as iterations go by.

use serde::Serialize;

use crate::lang::{Lang, printable};
use crate::search::{Search, SearchOptions};
use crate::trace::Progress;

const MOST_POINTS: usize = 200;
/// The true values are a bonus, which is not worth a long wait.
const MOST_SOLVING_CALLS: u32 = 300_000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Shares {
    /// Iterations from 1, each with its last step.
    points: Vec<(usize, u32)>,
    moves: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    name: String,
    /// By point.
    visits: Vec<u32>,
    /// Its minimax value.
    truth: Option<String>,
}

/// `None` unless the search samples.
pub(super) fn shares(search: &Search, lang: Lang, progress: Progress) -> Option<Shares> {
    let ends = search.iteration_ends()?;
    let count = ends.len().min(MOST_POINTS);
    let iterations = (1..=count).map(|point| point * ends.len() / count);
    let points: Vec<(usize, u32)> = iterations
        .map(|iteration| (iteration, ends[iteration - 1]))
        .collect();
    let tallies: Vec<_> = points
        .iter()
        .filter_map(|&(_, step)| search.root_moves(step))
        .collect();
    let solving = SearchOptions {
        memo: true,
        max_calls: MOST_SOLVING_CALLS,
        ..SearchOptions::default()
    };
    let solved = search.again(solving, progress).ok();
    let truths = solved.as_ref().map(Search::trace).map(|trace| {
        trace
            .children(trace.root())
            .into_iter()
            .map(|call| lang.value(trace.label(call).value))
            .collect::<Vec<_>>()
    });
    let line = |(place, (name, _)): (usize, &(String, _))| Line {
        name: printable(name).into_owned(),
        visits: tallies.iter().map(|moves| moves[place].1.visits).collect(),
        truth: truths
            .as_ref()
            .and_then(|truths| truths.get(place).cloned()),
    };
    Some(Shares {
        moves: tallies[0].iter().enumerate().map(line).collect(),
        points,
    })
}
