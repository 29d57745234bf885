//! What a generated tree must satisfy, and how far a candidate is from it.

use crate::error::Result;
use crate::game::{Player, Tree};
use crate::lang::Lang;
use crate::search::{Search, SearchOptions, Ties};
use crate::trace::Event;

#[derive(Clone, Copy, Default)]
pub(crate) struct Constraints {
    pub min_cuts: u32,
    pub max_cuts: Option<u32>,
    /// At least one cut caused by an ancestor above the parent.
    pub deep_cut: bool,
    pub unique_best: bool,
    /// The same calls return the same values whether ties cut or not.
    pub tie_proof: bool,
    /// The least and most leaves read, which keeps a batch fair.
    pub leaves_read: Option<(u32, u32)>,
    /// The place of the move that must be the best, which keeps a batch balanced.
    pub best_move: Option<usize>,
    /// Every chance node is worth a whole number.
    pub whole_sums: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Constraint {
    MinCuts,
    MaxCuts,
    DeepCut,
    UniqueBest,
    TieProof,
    Fair,
    Distinct,
    Balanced,
    WholeSums,
}

/// The constraints that a tree misses, each with how far off it is.
pub(crate) type Misses = Vec<(Constraint, u32)>;

impl Constraints {
    pub fn misses(&self, search: &Search) -> Result<Misses> {
        let (trace, stats) = (search.trace(), search.trace().stats());
        let best_move = trace
            .best_child(trace.root())
            .map(|call| trace.move_index(call));
        let (least, most) = self.leaves_read.unwrap_or((0, u32::MAX));
        let distances = [
            (
                Constraint::MinCuts,
                self.min_cuts.saturating_sub(stats.cutoffs),
            ),
            (
                Constraint::MaxCuts,
                stats
                    .cutoffs
                    .saturating_sub(self.max_cuts.unwrap_or(u32::MAX)),
            ),
            (
                Constraint::DeepCut,
                u32::from(self.deep_cut && !has_deep_cut(search)),
            ),
            (
                Constraint::UniqueBest,
                u32::from(self.unique_best && !has_unique_best(search)?),
            ),
            (
                Constraint::TieProof,
                u32::from(self.tie_proof && !is_tie_proof(search)?),
            ),
            (
                Constraint::Fair,
                least.saturating_sub(stats.leaves) + stats.leaves.saturating_sub(most),
            ),
            (
                Constraint::Balanced,
                u32::from(self.best_move.is_some() && self.best_move != best_move),
            ),
            (
                Constraint::WholeSums,
                if self.whole_sums {
                    fractional_sums(search)
                } else {
                    0
                },
            ),
        ];
        Ok(distances
            .into_iter()
            .filter(|&(_, distance)| distance > 0)
            .collect())
    }

    /// The constraint as the user wrote it.
    pub fn describe(&self, constraint: Constraint, lang: Lang) -> String {
        match constraint {
            Constraint::MinCuts => format!("--min-cuts {}", self.min_cuts),
            Constraint::MaxCuts => format!("--max-cuts {}", self.max_cuts.unwrap_or_default()),
            Constraint::DeepCut => "--deep-cut".to_owned(),
            Constraint::UniqueBest => "--unique-best".to_owned(),
            Constraint::TieProof => "--tie-proof".to_owned(),
            Constraint::Fair => lang.constraint_fair(),
            Constraint::Distinct => lang.constraint_distinct(),
            Constraint::Balanced => "--balanced".to_owned(),
            Constraint::WholeSums => lang.constraint_whole_sums(),
        }
    }
}

/// A cut that the parent's own v would not have made.
fn has_deep_cut(search: &Search) -> bool {
    let trace = search.trace();
    trace.events().any(|(event, call)| {
        let is_deep = |ancestor| Some(ancestor) != trace.parent(call);
        event == Event::Cut && trace.cut_cause(call).is_some_and(is_deep) && {
            let player = trace.call(call).player;
            player.signed(trace.final_locals(call).v) < player.signed(trace.locals_before(call).v)
        }
    })
}

fn fractional_sums(search: &Search) -> u32 {
    let trace = search.trace();
    let sums = trace
        .graph()
        .node_indices()
        .filter(|&call| trace.player(call) == Player::Chance);
    sums.filter(|&call| trace.label(call).value.as_integer().is_none())
        .count() as u32
}

fn has_unique_best(search: &Search) -> Result<bool> {
    let solution = search.solution(&|_| {})?;
    Ok(solution
        .children(0)
        .filter(|&child| solution.value(child) == search.value())
        .count()
        == 1)
}

fn is_tie_proof(search: &Search) -> Result<bool> {
    let ties = if search.options.ties == Ties::Cut {
        Ties::Keep
    } else {
        Ties::Cut
    };
    let other = search.again(
        SearchOptions {
            ties,
            ..search.options
        },
        &|_| {},
    )?;
    let record = |search: &Search| {
        let trace = search.trace();
        let calls = trace.graph().node_indices();
        calls
            .map(|call| {
                (
                    trace.parent(call),
                    trace.label(call),
                    trace.final_locals(call).window,
                )
            })
            .collect::<Vec<_>>()
    };
    Ok(record(search) == record(&other)
        && search.trace().best_child(search.trace().root())
            == other.trace().best_child(other.trace().root()))
}

/// Tells two candidates apart: the shape, and the leaves.
pub(super) fn fingerprint(tree: &Tree) -> Vec<(u32, Option<crate::value::Value>)> {
    tree.nodes
        .iter()
        .map(|node| (node.end, node.value))
        .collect()
}
