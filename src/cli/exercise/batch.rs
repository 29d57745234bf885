//! How many variants an exam has, and the seed that its trees come from.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use clap::Args;

use super::task::Task;
use crate::cli::report;
use crate::error::{Error, Result, errors};
use crate::lang::Lang;

pub(super) const COUNTS: RangeInclusive<i64> = 1..=999;
/// A seed that is picked is below this, so that it is short enough to type again.
const PICKED_SEEDS: u64 = 1_000_000_000;
/// Each generated exercise of a sheet has a seed this much greater than the one before, so that
/// two with the same settings still differ. Stored sheets depend on this number.
const SEED_STRIDE: u64 = 1 << 40;

errors! {
    Options:
    nothing_is_generated(flag)
        = "{flag} is for generated trees, and none of these exercises has one"
        | "{flag} sert aux arbres générés, et aucun de ces exercices n’en a",
        hint
        = "leave out the files and --game, or give an exercise of a sheet file `generate = true`"
        | "retirez les fichiers et --game, ou donnez `generate = true` à un exercice d’une feuille";
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Generated trees")]
pub(super) struct BatchArgs {
    /// How many variants; 1 by default
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(COUNTS))]
    pub count: Option<u16>,
    /// The same seed always gives the same trees; without one, a seed is picked and printed
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl BatchArgs {
    pub fn count(self) -> usize {
        self.count.unwrap_or(1).into()
    }

    /// The tasks of the first variant, then those of the second, and so on.
    pub fn variants(self, exercises: &[Task], lang: Lang) -> Result<Vec<Task>> {
        if !any_is_generated(exercises) {
            return Ok(exercises.to_vec());
        }

        let mut seed = self.seed.unwrap_or_else(|| pick_seed(lang));
        let mut by_exercise = Vec::new();
        for exercise in exercises {
            by_exercise.push(exercise.variants(seed, self.count())?.into_iter());
            if exercise.recipe.is_some() {
                seed = seed.wrapping_add(SEED_STRIDE);
            }
        }

        let mut tasks = Vec::new();
        for _ in 0..self.count() {
            tasks.extend(by_exercise.iter_mut().filter_map(Iterator::next));
        }
        Ok(tasks)
    }

    /// Refuses a count or a seed that these exercises would pass over.
    pub fn check(self, exercises: &[Task]) -> Result<()> {
        if any_is_generated(exercises) {
            return Ok(());
        }
        if self.count.is_some() {
            return Err(Error::nothing_is_generated("--count"));
        }
        if self.seed.is_some() {
            return Err(Error::nothing_is_generated("--seed"));
        }
        Ok(())
    }
}

fn any_is_generated(exercises: &[Task]) -> bool {
    exercises.iter().any(|task| task.recipe.is_some())
}

/// Picks a seed at random, and prints it so that the same exam can be made again.
fn pick_seed(lang: Lang) -> u64 {
    // The standard library gives each hasher random keys.
    let seed = RandomState::new().hash_one(0) % PICKED_SEEDS;
    report::status(&lang.picked_seed(seed));
    seed
}
