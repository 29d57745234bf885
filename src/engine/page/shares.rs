//! The page's chart of a Monte Carlo search: each root move's share of the visits, over time.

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
    /// The iterations that the chart shows, numbered from 1.
    points: Vec<usize>,
    moves: Vec<Line>,
}

/// One of the root's moves.
#[derive(Serialize)]
struct Line {
    name: String,
    /// Its visits at each point.
    visits: Vec<u32>,
    /// Its minimax value, if that is quick to find.
    truth: Option<String>,
}

/// It is `None` for any search but a Monte Carlo one.
pub(super) fn shares(search: &Search, lang: Lang, progress: Progress) -> Option<Shares> {
    let points = evenly_spaced(&search.iteration_ends()?);
    let truths = true_values(search, lang, progress);

    let mut moves = Vec::new();
    for (place, (name, _)) in search.root_moves(0)?.iter().enumerate() {
        moves.push(Line {
            name: printable(name).into_owned(),
            visits: Vec::new(),
            truth: truths.get(place).cloned(),
        });
    }
    for &(_, step) in &points {
        for (line, (_, tally)) in moves.iter_mut().zip(search.root_moves(step)?) {
            line.visits.push(tally.visits);
        }
    }
    let points = points.iter().map(|&(iteration, _)| iteration).collect();
    Some(Shares { points, moves })
}

/// Picks the chart's points, given the last step of every iteration.
fn evenly_spaced(ends: &[u32]) -> Vec<(usize, u32)> {
    let count = ends.len().min(MOST_POINTS);
    let iterations = (1..=count).map(|point| point * ends.len() / count);
    iterations
        .map(|iteration| (iteration, ends[iteration - 1]))
        .collect()
}

/// The minimax value of each of the root's moves. There are none if the game is too large.
fn true_values(search: &Search, lang: Lang, progress: Progress) -> Vec<String> {
    let options = SearchOptions {
        memo: true,
        max_calls: MOST_SOLVING_CALLS,
        ..SearchOptions::default()
    };
    let Ok(solved) = search.again(options, progress) else {
        return Vec::new();
    };
    let trace = solved.trace();
    let calls = trace.children(trace.root()).into_iter();
    calls
        .map(|call| lang.value(trace.label(call).value))
        .collect()
}
