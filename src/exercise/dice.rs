//! The random draws that trees are generated from.
//!
//! A seed must give the same trees in every release. So every random number comes from ChaCha's
//! raw output, and no draw, constant or order here may change.

use std::ops::RangeInclusive;

use num_rational::Ratio;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::value::Value;

/// Probabilities are so many halves, thirds, and so on up to this denominator.
const LARGEST_DENOMINATOR: u64 = 6;

pub(super) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        let seed_bytes = seed.to_le_bytes();
        let mut key = [0; 32];
        key[..seed_bytes.len()].copy_from_slice(&seed_bytes);
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 to `count - 1`. The bias of the remainder is far below anything that an
    /// exam could show.
    pub fn below(&mut self, count: u64) -> u64 {
        self.0.next_u64() % count
    }

    pub fn value(&mut self, range: &RangeInclusive<i32>) -> Value {
        let count = u64::from(range.end().abs_diff(*range.start())) + 1;
        let number = i64::from(*range.start()) + self.below(count) as i64;
        Value::from(number as i32)
    }

    /// An index into `items`.
    pub fn index<T>(&mut self, items: &[T]) -> usize {
        self.below(items.len() as u64) as usize
    }

    /// `count` simple fractions that add up to 1.
    pub fn probabilities(&mut self, count: u64) -> Vec<String> {
        let spare_shares = self.below(LARGEST_DENOMINATOR.saturating_sub(count) + 1);
        let mut shares = vec![1; count as usize];
        for _ in 0..spare_shares {
            let outcome = self.index(&shares);
            shares[outcome] += 1;
        }

        let denominator = count + spare_shares;
        let fraction = |share| Ratio::new(share, denominator).to_string();
        shares.into_iter().map(fraction).collect()
    }
}
