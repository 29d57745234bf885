//! The flags that say which trees to generate.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use clap::Args;

use crate::cli::report;
use crate::cli::search::SearchArgs;
use crate::engine::{Request, Source, Written};
use crate::error::{Error, Result};
use crate::exercise::constraints::Constraints;
use crate::exercise::generate::{self, Levels, Recipe, Shape};
use crate::game::Player;
use crate::notation::native::{uniform, write};
use crate::scene::View;
use crate::search::{Algorithm, SearchOptions};
use crate::value::MINUS_SIGNS;

const DEFAULT_DEPTH: u32 = 3;

#[derive(Args)]
#[command(next_help_heading = "Generated trees")]
#[group(conflicts_with = "game")]
pub(super) struct TreeArgs {
    /// How many variants
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=999))]
    count: u16,
    /// The same seed always gives the same trees; without one, a seed is picked and printed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The number of children, or each level's own, as in 3,2,2
    #[arg(long, value_name = "N", default_value = "3")]
    branching: String,
    /// The range of the leaves' values
    #[arg(long, value_name = "LOW..HIGH", default_value = "0..20", allow_hyphen_values = true, value_parser = range)]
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
    /// Chance decides after the root's move, with sums that are whole; the algorithm is then minimax by default
    #[arg(long)]
    chance: bool,
    /// Let the variants differ freely in how many leaves they read
    #[arg(long)]
    any_difficulty: bool,
}

fn range(text: &str) -> std::result::Result<RangeInclusive<i32>, &'static str> {
    let end = |text: &str| text.trim().replace(MINUS_SIGNS, "-").parse::<i32>().ok();
    let range = text
        .split_once("..")
        .and_then(|(low, high)| Some(end(low)?..=end(high)?));
    range
        .filter(|range| !range.is_empty())
        .ok_or("give the least and the greatest whole number, as in -9..9")
}

impl TreeArgs {
    pub fn variants(&self, search: &SearchArgs, view: &View) -> Result<Vec<Request>> {
        let default = if self.chance {
            Algorithm::Minimax
        } else {
            Algorithm::AlphaBeta
        };
        let options = SearchOptions {
            depth: None,
            ..search.options(default)
        };
        options.check_gradable()?;
        let recipe = self.recipe(search, options)?;
        let seed = self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(0) % 1_000_000_000;
            report::status(&view.lang.picked_seed(seed));
            seed
        });
        let request = |tree| {
            let source = Source::Tree(Written::new(write::plainest(tree), search.root));
            Request {
                source,
                options,
                view: view.clone(),
            }
        };
        Ok(generate::variants(&recipe, seed, self.count.into())?
            .iter()
            .map(request)
            .collect())
    }

    fn recipe(&self, search: &SearchArgs, options: SearchOptions) -> Result<Recipe> {
        let mut branching = uniform::read_branching(&self.branching)?;
        match (branching.len(), search.depth()) {
            (_, Some(0)) => return Err(Error::exercise_needs_depth()),
            // Any deeper is refused as too large.
            (1, depth) => branching.resize(
                depth.unwrap_or(DEFAULT_DEPTH).min(crate::limits::LEVELS) as usize,
                branching[0],
            ),
            (levels, Some(depth)) if levels != depth as usize => {
                return Err(Error::depth_against_branching(depth, levels));
            }
            _ => {}
        }
        if self.chance && branching.len() < 2 {
            return Err(Error::option_needs("--chance", "--depth 2"));
        }
        let can_cut = !self.chance
            && options.algorithm.about().can_cut
            && branching
                .iter()
                .skip_while(|&&children| children == 1)
                .skip(1)
                .any(|&children| children > 1);
        let wants_cut = can_cut
            && self.max_cuts != Some(0)
            && self.values.start() != self.values.end()
            && !options.order.sorts();
        let Self {
            max_cuts,
            deep_cut,
            unique_best,
            tie_proof,
            ragged,
            chance,
            balanced,
            ..
        } = *self;
        let min_cuts = self.min_cuts.unwrap_or(wants_cut.into());
        if let Some(most) = max_cuts.filter(|&most| most < min_cuts) {
            return Err(Error::cuts_contradict(min_cuts, most));
        }
        if !options.algorithm.about().can_cut && (min_cuts > 0 || deep_cut) {
            return Err(Error::option_needs(
                if deep_cut { "--deep-cut" } else { "--min-cuts" },
                "-a alphabeta, -a negamax-alphabeta",
            ));
        }
        Ok(Recipe {
            shape: Shape::Levels(Levels {
                branching,
                ragged,
                chance,
                root: search.root.unwrap_or(Player::Max),
            }),
            values: self.values.clone(),
            constraints: Constraints {
                min_cuts,
                max_cuts,
                deep_cut,
                unique_best,
                tie_proof,
                whole_sums: chance,
                ..Constraints::default()
            },
            balanced,
            fair: !self.any_difficulty,
            options,
        })
    }
}
