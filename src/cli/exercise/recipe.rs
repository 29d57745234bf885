//! The flags that say which trees to generate.

use std::ops::RangeInclusive;

use clap::Args;

use crate::engine::{Request, Source, Written};
use crate::error::{Error, Result};
use crate::exercise::constraints::Constraints;
use crate::exercise::generate::{self, Levels, Recipe, Shape};
use crate::exercise::sheet::check_workable;
use crate::flag::FlagValue;
use crate::game::Player;
use crate::limits;
use crate::notation::native::{uniform, write};
use crate::search::{Algorithm, SearchOptions};
use crate::value::MINUS_SIGNS;

const DEFAULT_DEPTH: u32 = 3;

/// The names of these flags, which are also keys of a sheet file.
pub(super) const KEYS: &[&str] = &[
    "branching",
    "values",
    "ragged",
    "min-cuts",
    "max-cuts",
    "deep-cut",
    "unique-best",
    "tie-proof",
    "balanced",
    "chance",
    "any-difficulty",
];

#[derive(Args, Clone)]
#[command(next_help_heading = "Generated trees")]
#[group(conflicts_with = "game")]
pub(super) struct TreeArgs {
    /// The number of children, or each level's own, as in 3,2,2
    #[arg(long, value_name = "N", default_value = "3")]
    branching: String,
    /// The range of the leaves' values
    #[arg(long, value_name = "LOW..HIGH", default_value = "0..20")]
    #[arg(allow_hyphen_values = true, value_parser = parse_range)]
    values: RangeInclusive<i32>,
    /// Let nodes have fewer children, and lines end early
    #[arg(long)]
    ragged: bool,
    /// At least this many cuts; by default 1 where the tree allows it
    #[arg(long, value_name = "N")]
    min_cuts: Option<u32>,
    /// At most this many cuts
    #[arg(long, value_name = "N")]
    max_cuts: Option<u32>,
    /// At least one cut caused by an ancestor above the parent
    #[arg(long)]
    deep_cut: bool,
    /// Exactly one move reaches the root's value
    #[arg(long)]
    unique_best: bool,
    /// The same answers under --ties cut and --ties keep
    #[arg(long)]
    tie_proof: bool,
    /// The best move falls equally often on each of the root's moves
    #[arg(long)]
    balanced: bool,
    /// Chance decides after the root's move, with sums that are whole; the algorithm is then
    /// minimax by default
    #[arg(long)]
    chance: bool,
    /// Let the variants differ freely in how many leaves they read
    #[arg(long)]
    any_difficulty: bool,
}

fn parse_range(text: &str) -> std::result::Result<RangeInclusive<i32>, &'static str> {
    let parse_end = |end: &str| end.trim().replace(MINUS_SIGNS, "-").parse::<i32>();
    if let Some((low, high)) = text.split_once("..")
        && let Ok(low) = parse_end(low)
        && let Ok(high) = parse_end(high)
        && low <= high
    {
        return Ok(low..=high);
    }
    Err("give the least and the greatest whole number, as in -9..9")
}

/// A cut needs a choice of moves below another choice of moves.
fn has_two_choices(branching: &[u32]) -> bool {
    branching.iter().filter(|&&children| children > 1).count() >= 2
}

impl TreeArgs {
    /// Sets one of [`KEYS`] from a sheet file. Gives `None` if it cannot have this value.
    pub fn set(&mut self, key: &str, text: &str) -> Option<()> {
        match key {
            "branching" => text.clone_into(&mut self.branching),
            "values" => self.values = parse_range(text).ok()?,
            "ragged" => self.ragged = bool::from_text(text)?,
            "min-cuts" => self.min_cuts = Some(text.parse().ok()?),
            "max-cuts" => self.max_cuts = Some(text.parse().ok()?),
            "deep-cut" => self.deep_cut = bool::from_text(text)?,
            "unique-best" => self.unique_best = bool::from_text(text)?,
            "tie-proof" => self.tie_proof = bool::from_text(text)?,
            "balanced" => self.balanced = bool::from_text(text)?,
            "chance" => self.chance = bool::from_text(text)?,
            "any-difficulty" => self.any_difficulty = bool::from_text(text)?,
            _ => return None,
        }
        Some(())
    }

    pub fn default_algorithm(&self) -> Algorithm {
        if self.chance {
            Algorithm::Minimax
        } else {
            Algorithm::AlphaBeta
        }
    }

    /// `count` requests like `model`, each with a tree of its own.
    pub fn variants(&self, model: &Request, seed: u64, count: usize) -> Result<Vec<Request>> {
        let root = match &model.source {
            Source::Tree(written) => written.root,
            _ => None,
        };
        // Here --depth is the depth of the trees, which are searched to their leaves.
        let options = SearchOptions {
            depth: None,
            ..model.options
        };
        check_workable(options)?;
        if options.algorithm == Algorithm::MaxN {
            return Err(Error::vectors_need_a_tree());
        }

        let recipe = self.recipe(model.options.depth, root, options)?;
        let request = |tree| Request {
            source: Source::Tree(Written::new(write::plainest(tree), root)),
            options,
            ..model.clone()
        };
        let trees = generate::variants(&recipe, seed, count)?;
        Ok(trees.iter().map(request).collect())
    }

    fn recipe(
        &self,
        depth: Option<u32>,
        root: Option<Player>,
        options: SearchOptions,
    ) -> Result<Recipe> {
        let branching = self.branching_by_level(depth)?;
        if self.chance && branching.len() < 2 {
            return Err(Error::option_needs("--chance", "--depth 2"));
        }
        let constraints = self.constraints(&branching, options)?;

        Ok(Recipe {
            shape: Shape::Levels(Levels {
                branching,
                ragged: self.ragged,
                chance: self.chance,
                root: root.unwrap_or(Player::Max),
            }),
            values: self.values.clone(),
            constraints,
            balanced: self.balanced,
            fair: !self.any_difficulty,
            options,
        })
    }

    /// How many children a node has at each level, from the root.
    fn branching_by_level(&self, depth: Option<u32>) -> Result<Vec<u32>> {
        let branching = uniform::read_branching(&self.branching)?;
        if depth == Some(0) {
            return Err(Error::exercise_needs_depth());
        }
        if let [children] = branching[..] {
            // A deeper tree would be refused as too large anyway.
            let levels = depth.unwrap_or(DEFAULT_DEPTH).min(limits::LEVELS);
            return Ok(vec![children; levels as usize]);
        }
        if let Some(depth) = depth
            && depth as usize != branching.len()
        {
            return Err(Error::depth_against_branching(depth, branching.len()));
        }
        Ok(branching)
    }

    fn constraints(&self, branching: &[u32], options: SearchOptions) -> Result<Constraints> {
        let min_cuts = match self.min_cuts {
            Some(asked) => asked,
            None => u32::from(self.wants_a_cut(branching, options)),
        };
        if let Some(max_cuts) = self.max_cuts
            && max_cuts < min_cuts
        {
            return Err(Error::cuts_contradict(min_cuts, max_cuts));
        }
        if !options.algorithm.about().can_cut && (min_cuts > 0 || self.deep_cut) {
            let flag = if self.deep_cut {
                "--deep-cut"
            } else {
                "--min-cuts"
            };
            return Err(Error::option_needs(
                flag,
                "-a alphabeta, -a negamax-alphabeta",
            ));
        }

        Ok(Constraints {
            min_cuts,
            max_cuts: self.max_cuts,
            deep_cut: self.deep_cut,
            unique_best: self.unique_best,
            tie_proof: self.tie_proof,
            whole_sums: self.chance,
            ..Constraints::default()
        })
    }

    /// Whether each tree should have a cut when `--min-cuts` is not given.
    fn wants_a_cut(&self, branching: &[u32], options: SearchOptions) -> bool {
        let can_cut =
            !self.chance && options.algorithm.about().can_cut && has_two_choices(branching);
        let leaves_differ = self.values.start() != self.values.end();
        can_cut && leaves_differ && self.max_cuts != Some(0) && !options.order.sorts()
    }
}
