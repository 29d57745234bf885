//! Seeded trees that meet constraints.
//!
//! A seed must give the same trees in every release. So every random number comes
//! from ChaCha's raw output, and no draw, constant or order here may change.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use num_rational::Ratio;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::constraints::{Constraint, Constraints, Misses, fingerprint};
use crate::error::{Error, Result};
use crate::game::{Player, Tree};
use crate::limits;
use crate::notation::{Builder, NodeLabel, settle};
use crate::search::{Search, SearchOptions};
use crate::value::Value;

/// Trees drawn to learn how many leaves a typical variant reads.
const PILOT_TREES: usize = 9;
/// Changes to one tree that may fail to improve it before a fresh one is drawn.
const PATIENCE: u32 = 150;
/// Nodes searched for one variant before giving up: about a second.
const WORK_PER_VARIANT: u64 = 3_000_000;
/// What each attempt costs beyond its nodes, in the same unit.
const WORK_PER_ATTEMPT: u64 = 20;

/// Probabilities are so many halves, thirds, and so on up to this.
const FINEST_SHARE: u64 = 6;

/// Where candidates' shapes come from.
#[derive(Clone)]
pub(crate) enum Shape {
    Levels(Levels),
    /// This tree with other leaves.
    Like(Tree),
}

#[derive(Clone)]
pub(crate) struct Levels {
    /// The number of children on each level.
    pub branching: Vec<u32>,
    /// Makes those upper limits.
    pub ragged: bool,
    /// Whether chance decides after the root's move.
    pub chance: bool,
    pub root: Player,
}

#[derive(Clone)]
pub(crate) struct Recipe {
    pub shape: Shape,
    pub values: RangeInclusive<i32>,
    pub constraints: Constraints,
    /// Whether all variants must read nearly the same number of leaves.
    pub fair: bool,
    /// Whether each of the root's moves must be the best as often as the others.
    pub balanced: bool,
    pub options: SearchOptions,
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// The bias of the remainder is far below anything an exam could show.
    fn below(&mut self, count: u64) -> u64 {
        self.0.next_u64() % count
    }

    fn value(&mut self, range: &RangeInclusive<i32>) -> Value {
        let span = u64::from(range.end().abs_diff(*range.start())) + 1;
        Value::from((i64::from(*range.start()) + self.below(span) as i64) as i32)
    }

    /// Takes one out.
    fn pick<T>(&mut self, items: &mut Vec<T>) -> T {
        items.remove(self.below(items.len() as u64) as usize)
    }

    /// Simple fractions that add up to 1.
    fn probabilities(&mut self, count: u64) -> Vec<String> {
        let whole = count + self.below(FINEST_SHARE.saturating_sub(count) + 1);
        let mut shares = vec![1; count as usize];
        for _ in count..whole {
            shares[self.below(count) as usize] += 1;
        }
        shares
            .into_iter()
            .map(|share| Ratio::new(share, whole).to_string())
            .collect()
    }
}

struct Generator<'a> {
    recipe: &'a Recipe,
    constraints: Constraints,
    dice: Dice,
    made: BTreeSet<Vec<(u32, Option<Value>)>>,
}

/// The variants of a batch. The first ones do not depend on `count`.
pub(crate) fn variants(recipe: &Recipe, seed: u64, count: usize) -> Result<Vec<Tree>> {
    let mut moves = 0;
    if let Shape::Levels(Levels { branching, .. }) = &recipe.shape {
        moves = branching.first().map_or(0, |&moves| moves as usize);
        let nodes = branching.iter().rev().fold(1_u32, |below, &children| {
            below.saturating_mul(children).saturating_add(1)
        });
        if nodes > limits::EXERCISE_NODES {
            return Err(Error::exercise_too_large(limits::EXERCISE_NODES));
        }
    }
    let mut generator = Generator {
        recipe,
        constraints: recipe.constraints,
        dice: Dice::new(seed),
        made: BTreeSet::new(),
    };
    if recipe.fair {
        let mut leaves = (0..PILOT_TREES)
            .map(|_| Ok(generator.climb()?.1))
            .collect::<Result<Vec<u32>>>()?;
        leaves.sort_unstable();
        let typical = leaves[PILOT_TREES / 2];
        let slack = (typical / 20).max(1);
        generator.constraints.leaves_read = Some((typical.saturating_sub(slack), typical + slack));
    }
    // Each move is drawn once before any is drawn again, so a batch is balanced wherever it stops.
    let mut undrawn = Vec::new();
    let variant = |_| {
        if recipe.balanced {
            undrawn.extend(0..if undrawn.is_empty() { moves } else { 0 });
            generator.constraints.best_move = Some(generator.dice.pick(&mut undrawn));
        }
        let (tree, _) = generator.climb()?;
        generator.made.insert(fingerprint(&tree));
        Ok(tree)
    };
    (0..count).map(variant).collect()
}

impl Generator<'_> {
    /// Draws a tree, then changes one leaf at a time while that does no harm. Gives it with the leaves it reads.
    fn climb(&mut self) -> Result<(Tree, u32)> {
        let distance = |misses: &Misses| {
            misses
                .iter()
                .map(|&(_, distance)| u64::from(distance))
                .sum::<u64>()
        };
        let mut current: Option<(Tree, u64)> = None;
        let mut closest: Option<Misses> = None;
        let (mut work, mut failures) = (0, 0);
        while work < WORK_PER_VARIANT {
            let candidate = match &current {
                Some((tree, _)) => self.with_one_leaf_changed(tree.clone()),
                None => self.fresh()?,
            };
            work += candidate.nodes.len() as u64 + WORK_PER_ATTEMPT;
            let search = Search::run(candidate.clone(), &self.recipe.options)?;
            let mut misses = self.constraints.misses(&search)?;
            misses.extend(
                self.made
                    .contains(&fingerprint(&candidate))
                    .then_some((Constraint::Distinct, 1)),
            );
            if misses.is_empty() {
                return Ok((candidate, search.trace().stats().leaves));
            }
            let (new, old) = (
                distance(&misses),
                current.as_ref().map_or(u64::MAX, |&(_, old)| old),
            );
            failures = if new < old { 0 } else { failures + 1 };
            if new <= old {
                current = Some((candidate, new));
            }
            current.take_if(|_| failures >= PATIENCE);
            if closest
                .as_ref()
                .is_none_or(|closest| new < distance(closest))
            {
                closest = Some(misses);
            }
        }
        Err(self.failure(&closest.unwrap_or_default()))
    }

    fn failure(&self, misses: &Misses) -> Error {
        Error::constraints_not_met(&|lang| {
            let names: Vec<String> = misses
                .iter()
                .map(|&(constraint, _)| self.constraints.describe(constraint, lang))
                .collect();
            names.join(", ")
        })
    }

    fn with_one_leaf_changed(&mut self, mut tree: Tree) -> Tree {
        let leaves: Vec<u32> = scored_nodes(&tree).collect();
        let leaf = leaves[self.dice.below(leaves.len() as u64) as usize];
        tree.node_mut(leaf).value = Some(self.dice.value(&self.recipe.values));
        tree
    }

    fn fresh(&mut self) -> Result<Tree> {
        match &self.recipe.shape {
            Shape::Like(model) => {
                let mut tree = model.clone();
                for leaf in scored_nodes(model) {
                    tree.node_mut(leaf).value = Some(self.dice.value(&self.recipe.values));
                }
                Ok(tree)
            }
            Shape::Levels(levels) => {
                let mut builder = Builder::default();
                self.grow(&mut builder, levels, 0, None, true)?;
                builder.tree.node_mut(0).written_player =
                    (levels.root != Player::Max).then_some(levels.root);
                settle(builder.finish(), None)
            }
        }
    }

    /// `is_spine` marks one line that reaches the full depth even in a ragged tree.
    fn grow(
        &mut self,
        builder: &mut Builder,
        levels: &Levels,
        depth: usize,
        probability: Option<&String>,
        is_spine: bool,
    ) -> Result<()> {
        let (is_chance, most) = (
            levels.chance && depth == 1,
            levels.branching.get(depth).copied(),
        );
        let move_label = probability.map(Into::into);
        let ends_early = levels.ragged && !is_spine && most.is_some() && self.dice.below(5) == 0;
        let (false, Some(most)) = (ends_early, most) else {
            return builder.leaf(
                0,
                &NodeLabel {
                    move_label,
                    ..NodeLabel::leaf(self.dice.value(&self.recipe.values))
                },
            );
        };
        // To be balanced, all the variants need the same moves at the root.
        let may_have_fewer = levels.ragged && most > 2 && !(self.recipe.balanced && depth == 0);
        let children = if may_have_fewer {
            2 + self.dice.below(u64::from(most) - 1)
        } else {
            most.into()
        };
        let spine = if levels.ragged {
            self.dice.below(children)
        } else {
            0
        };
        let probabilities = if is_chance {
            self.dice.probabilities(children)
        } else {
            Vec::new()
        };
        let player = is_chance.then_some(Player::Chance);
        builder.open_labelled(
            0,
            &NodeLabel {
                move_label,
                player,
                ..NodeLabel::default()
            },
        )?;
        for child in 0..children {
            self.grow(
                builder,
                levels,
                depth + 1,
                probabilities.get(child as usize),
                is_spine && child == spine,
            )?;
        }
        builder.close();
        Ok(())
    }
}

/// The leaves, and the inner nodes that have an estimate.
fn scored_nodes(tree: &Tree) -> impl Iterator<Item = u32> {
    tree.ids().filter(|&node| tree.node(node).value.is_some())
}

/// A new tree of the same shape and about as many cuts. A game, or a huge tree, gives way to a small random one.
pub(crate) fn another_like(search: &Search, seed: u64) -> Result<Tree> {
    let model = search
        .tree()
        .filter(|tree| tree.ids().end <= limits::EXERCISE_NODES);
    let values = model
        .into_iter()
        .flat_map(|tree| tree.nodes.iter().filter_map(|node| node.value))
        .filter(|value| value.is_finite());
    let (least, most) = values
        .map(|value| value.to_f64().clamp(-1e6, 1e6) as i32)
        .fold((0, 9), |(least, most), value| {
            (value.min(least), value.max(most))
        });
    let cuts = model.map_or(u32::from(search.can_cut()), |_| {
        search.trace().stats().cutoffs
    });
    let small = Levels {
        branching: vec![3, 2, 2],
        ragged: false,
        chance: false,
        root: Player::Max,
    };
    let recipe = Recipe {
        shape: model.map_or(Shape::Levels(small), |tree| Shape::Like(tree.clone())),
        values: least..=most,
        constraints: Constraints {
            min_cuts: cuts,
            max_cuts: Some(cuts + 2),
            ..Constraints::default()
        },
        fair: false,
        balanced: false,
        options: SearchOptions {
            depth: model.and(search.options.depth),
            ..search.options
        },
    };
    let mut generator = Generator {
        recipe: &recipe,
        constraints: recipe.constraints,
        dice: Dice::new(seed),
        made: model.map(fingerprint).into_iter().collect(),
    };
    // The cuts are a wish and not a demand.
    generator
        .climb()
        .map(|(tree, _)| tree)
        .or_else(|_| generator.fresh())
}
