//! What a generated tree must satisfy, and how far a candidate is from it.

use petgraph::graph::NodeIndex;

use crate::error::Result;
use crate::game::Player;
use crate::lang::Lang;
use crate::search::{Search, SearchOptions, Ties};
use crate::trace::{Event, Trace};

#[derive(Clone, Copy, Default)]
pub(crate) struct Constraints {
    pub min_cuts: u32,
    pub max_cuts: Option<u32>,
    /// At least one cut is caused by an ancestor above the parent.
    pub deep_cut: bool,
    /// Only one of the root's moves reaches the root's value.
    pub unique_best: bool,
    /// The same calls return the same values whether ties cut or not.
    pub tie_proof: bool,
    /// How many leaves the search must read, which keeps a batch fair.
    pub leaves_read: Option<LeafRange>,
    /// The place of the move that must be the best, which keeps a batch balanced.
    pub best_move: Option<usize>,
    /// Every chance node is worth a whole number.
    pub whole_sums: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct LeafRange {
    pub least: u32,
    pub most: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Constraint {
    MinCuts,
    MaxCuts,
    DeepCut,
    UniqueBest,
    TieProof,
    Fair,
    /// The tree differs from those that were made before it.
    Distinct,
    Balanced,
    WholeSums,
}

/// The constraints that a tree misses.
#[derive(Default)]
pub(super) struct Misses {
    pub constraints: Vec<Constraint>,
    /// How far off the tree is in all. It is 0 if the tree meets every constraint.
    pub distance: u64,
}

impl Misses {
    /// Notes a constraint that is simply met or missed.
    pub fn add(&mut self, constraint: Constraint) {
        self.add_distance(constraint, 1);
    }

    /// Notes how far a count is from a constraint. A distance of 0 is no miss.
    fn add_distance(&mut self, constraint: Constraint, distance: u32) {
        if distance > 0 {
            self.constraints.push(constraint);
            self.distance += u64::from(distance);
        }
    }
}

impl Constraints {
    pub(super) fn misses(&self, search: &Search) -> Result<Misses> {
        let trace = search.trace();
        let stats = trace.stats();
        let mut misses = Misses::default();

        let cuts_lacking = self.min_cuts.saturating_sub(stats.cutoffs);
        misses.add_distance(Constraint::MinCuts, cuts_lacking);
        if let Some(max_cuts) = self.max_cuts {
            misses.add_distance(Constraint::MaxCuts, stats.cutoffs.saturating_sub(max_cuts));
        }
        if self.deep_cut && !has_deep_cut(trace) {
            misses.add(Constraint::DeepCut);
        }
        if self.unique_best && !has_unique_best(search)? {
            misses.add(Constraint::UniqueBest);
        }
        if self.tie_proof && !is_tie_proof(search)? {
            misses.add(Constraint::TieProof);
        }
        if let Some(range) = self.leaves_read {
            let nearest = stats.leaves.clamp(range.least, range.most);
            misses.add_distance(Constraint::Fair, stats.leaves.abs_diff(nearest));
        }
        if self.best_move.is_some() && self.best_move != best_place(trace) {
            misses.add(Constraint::Balanced);
        }
        if self.whole_sums {
            misses.add_distance(Constraint::WholeSums, fractional_sums(trace));
        }
        Ok(misses)
    }

    /// The constraint as the user wrote it.
    pub(super) fn describe(&self, constraint: Constraint, lang: Lang) -> String {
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

fn best_place(trace: &Trace) -> Option<usize> {
    let best = trace.best_child(trace.root())?;
    Some(trace.move_index(best))
}

fn has_deep_cut(trace: &Trace) -> bool {
    let mut events = trace.events();
    events.any(|(event, call)| event == Event::Cut && is_deep_cut(trace, call))
}

/// Whether this call's cut is one that its parent's own v would not have made.
fn is_deep_cut(trace: &Trace, call: NodeIndex) -> bool {
    let cause = trace.cut_cause(call);
    if cause.is_none() || cause == trace.parent(call) {
        return false;
    }
    let player = trace.call(call).player;
    let own_v = player.signed(trace.final_locals(call).v);
    let parent_v = player.signed(trace.locals_before(call).v);
    own_v < parent_v
}

/// The number of chance nodes whose value is not whole.
fn fractional_sums(trace: &Trace) -> u32 {
    let is_fractional_sum = |&call: &NodeIndex| {
        trace.player(call) == Player::Chance && trace.label(call).value.as_integer().is_none()
    };
    let calls = trace.graph().node_indices();
    calls.filter(is_fractional_sum).count() as u32
}

fn has_unique_best(search: &Search) -> Result<bool> {
    const ROOT: u32 = 0;
    let solution = search.solution(&|_| {})?;
    let moves = solution.children(ROOT);
    let best_moves = moves.filter(|&child| solution.value(child) == search.value());
    Ok(best_moves.count() == 1)
}

fn is_tie_proof(search: &Search) -> Result<bool> {
    let mut options: SearchOptions = search.options;
    options.ties = match options.ties {
        Ties::Cut => Ties::Keep,
        Ties::Keep => Ties::Cut,
    };
    let other = search.again(options, &|_| {})?;
    Ok(have_same_answers(search.trace(), other.trace()))
}

/// Whether a student would fill in a sheet in the same way for both searches.
fn have_same_answers(one: &Trace, other: &Trace) -> bool {
    let is_same_call = |call: NodeIndex| {
        one.parent(call) == other.parent(call)
            && one.label(call) == other.label(call)
            && one.final_locals(call).window == other.final_locals(call).window
    };
    one.graph().node_count() == other.graph().node_count()
        && one.graph().node_indices().all(is_same_call)
        && one.best_child(one.root()) == other.best_child(other.root())
}
