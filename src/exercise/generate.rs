//! Seeded trees that meet constraints.
//!
//! A seed must give the same trees in every release, so no draw, constant or order here may change.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::constraints::{Constraint, Constraints, LeafRange, Misses};
use super::dice::Dice;
use crate::error::{Error, Result};
use crate::game::{Player, Tree};
use crate::limits;
use crate::notation::{Builder, NodeLabel, settle};
use crate::search::{Search, SearchOptions};
use crate::value::Value;

/// This many trees are drawn to learn how many leaves a typical variant reads.
const PILOT_TREES: usize = 9;
/// A fair variant reads as many leaves as a typical one, give or take one in this many.
const LEAVES_PER_SLACK: u32 = 20;
/// After this many changes that do not improve a tree, a fresh one is drawn.
const PATIENCE: u32 = 150;
/// The generator gives up on a variant after searching this many nodes, which takes about a second.
const WORK_PER_VARIANT: u64 = 3_000_000;
/// What each attempt costs beyond its nodes, in the same unit.
const WORK_PER_ATTEMPT: u64 = 20;

/// In a ragged tree, one inner node in this many becomes a leaf.
const EARLY_LEAF_ODDS: u64 = 5;
/// A ragged tree does not thin a node's children below this number.
const FEWEST_CHILDREN: u64 = 2;
/// Chance decides after the root's move.
const CHANCE_DEPTH: usize = 1;
/// A generated tree comes from no text, so its nodes all claim the same offset in it.
const NO_OFFSET: usize = 0;

/// The shape of the tree that [`another_like`] makes if it has no model to follow.
const SMALL_BRANCHING: [u32; 3] = [3, 2, 2];
/// How many more cuts than its model such a tree may have.
const MOST_EXTRA_CUTS: u32 = 2;
/// Its leaves are drawn from at least this range, and never from beyond the limit.
const USUAL_VALUES: RangeInclusive<i32> = 0..=9;
const VALUE_LIMIT: f64 = 1e6;

/// Where candidates' shapes come from.
#[derive(Clone)]
pub(crate) enum Shape {
    Levels(Levels),
    /// This tree with other leaves.
    Like(Box<Tree>),
}

#[derive(Clone)]
pub(crate) struct Levels {
    /// The number of children on each level.
    pub branching: Vec<u32>,
    /// Whether a node may have fewer children than that, or none.
    pub ragged: bool,
    /// Whether chance decides after the root's move.
    pub chance: bool,
    pub root: Player,
}

impl Levels {
    fn most_nodes(&self) -> u32 {
        let mut nodes: u32 = 1;
        for &children in self.branching.iter().rev() {
            nodes = nodes.saturating_mul(children).saturating_add(1);
        }
        nodes
    }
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

/// The variants of a batch. The first ones do not depend on `count`.
pub(crate) fn variants(recipe: &Recipe, seed: u64, count: usize) -> Result<Vec<Tree>> {
    let mut root_moves = 0;
    if let Shape::Levels(levels) = &recipe.shape {
        if levels.most_nodes() > limits::EXERCISE_NODES {
            return Err(Error::exercise_too_large(limits::EXERCISE_NODES));
        }
        root_moves = levels.branching.first().map_or(0, |&moves| moves as usize);
    }

    let mut generator = Generator::new(recipe, seed);
    if recipe.fair {
        generator.constraints.leaves_read = Some(generator.typical_leaves_read()?);
    }

    let mut trees = Vec::new();
    let mut undrawn_moves = Vec::new();
    for _ in 0..count {
        if recipe.balanced {
            // Each move is drawn once before any is drawn again, so that a batch is balanced
            // wherever it stops.
            if undrawn_moves.is_empty() {
                undrawn_moves.extend(0..root_moves);
            }
            let drawn = generator.dice.index(&undrawn_moves);
            generator.constraints.best_move = Some(undrawn_moves.remove(drawn));
        }
        let tree = generator.climb()?.tree;
        generator.made.insert(Fingerprint::of(&tree));
        trees.push(tree);
    }
    Ok(trees)
}

/// A new tree of the same shape, with about as many cuts. A game, or a huge tree, gives way to a
/// small random one.
pub(crate) fn another_like(search: &Search, seed: u64) -> Result<Tree> {
    let is_small = |tree: &&Tree| tree.ids().end <= limits::EXERCISE_NODES;
    let model = search.tree().filter(is_small);
    let recipe = recipe_like(search, model);

    let mut generator = Generator::new(&recipe, seed);
    if let Some(model) = model {
        generator.made.insert(Fingerprint::of(model));
    }
    match generator.climb() {
        Ok(found) => Ok(found.tree),
        // The cuts are a wish and not a demand.
        Err(_) => generator.fresh_tree(),
    }
}

fn recipe_like(search: &Search, model: Option<&Tree>) -> Recipe {
    let mut options = search.options;
    let shape;
    let cuts;
    if let Some(model) = model {
        shape = Shape::Like(Box::new(model.clone()));
        cuts = search.trace().stats().cutoffs;
    } else {
        shape = Shape::Levels(Levels {
            branching: SMALL_BRANCHING.to_vec(),
            ragged: false,
            chance: false,
            root: Player::Max,
        });
        cuts = if search.can_cut() { 1 } else { 0 };
        options.depth = None;
    }

    Recipe {
        shape,
        values: model.map_or(USUAL_VALUES, values_like),
        constraints: Constraints {
            min_cuts: cuts,
            max_cuts: Some(cuts + MOST_EXTRA_CUTS),
            ..Constraints::default()
        },
        fair: false,
        balanced: false,
        options,
    }
}

/// The usual range, widened to take in the finite values of a model.
fn values_like(model: &Tree) -> RangeInclusive<i32> {
    let mut least = *USUAL_VALUES.start();
    let mut most = *USUAL_VALUES.end();
    for value in model.nodes.iter().filter_map(|node| node.value) {
        if value.is_finite() {
            let whole = value.to_f64().clamp(-VALUE_LIMIT, VALUE_LIMIT) as i32;
            least = least.min(whole);
            most = most.max(whole);
        }
    }
    least..=most
}

/// What tells two trees apart.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fingerprint {
    /// Where each node's subtree ends, which fixes the shape.
    ends: Vec<u32>,
    values: Vec<Option<Value>>,
}

impl Fingerprint {
    fn of(tree: &Tree) -> Self {
        Self {
            ends: tree.nodes.iter().map(|node| node.end).collect(),
            values: tree.nodes.iter().map(|node| node.value).collect(),
        }
    }
}

/// A tree that meets every constraint.
struct Found {
    tree: Tree,
    leaves_read: u32,
}

/// Where a node that is about to be made stands in its tree.
struct Site<'a> {
    depth: usize,
    /// The probability on the edge that leads to it, if its parent is a chance node.
    probability: Option<&'a String>,
    /// Whether it is on the one line that reaches the full depth even in a ragged tree.
    is_on_spine: bool,
}

struct Generator<'a> {
    recipe: &'a Recipe,
    /// The recipe's constraints, and those that the batch adds to them.
    constraints: Constraints,
    dice: Dice,
    /// The trees that a new one must differ from.
    made: BTreeSet<Fingerprint>,
}

impl<'a> Generator<'a> {
    fn new(recipe: &'a Recipe, seed: u64) -> Self {
        Self {
            recipe,
            constraints: recipe.constraints,
            dice: Dice::new(seed),
            made: BTreeSet::new(),
        }
    }

    /// A narrow range around the median number of leaves that a few pilot trees read.
    fn typical_leaves_read(&mut self) -> Result<LeafRange> {
        let mut counts = Vec::new();
        for _ in 0..PILOT_TREES {
            counts.push(self.climb()?.leaves_read);
        }
        counts.sort_unstable();

        let median = counts[PILOT_TREES / 2];
        let slack = (median / LEAVES_PER_SLACK).max(1);
        Ok(LeafRange {
            least: median.saturating_sub(slack),
            most: median + slack,
        })
    }

    /// Finds a tree by hill climbing: it draws one, then changes one leaf at a time, and keeps each
    /// change that takes the tree no further from the constraints.
    fn climb(&mut self) -> Result<Found> {
        let mut current: Option<Tree> = None;
        let mut current_distance = u64::MAX;
        let mut failures = 0;
        let mut closest: Option<Misses> = None;

        let mut work = 0;
        while work < WORK_PER_VARIANT {
            let candidate = match &current {
                Some(tree) => self.with_one_leaf_changed(tree),
                None => self.fresh_tree()?,
            };
            work += candidate.nodes.len() as u64 + WORK_PER_ATTEMPT;

            let search = Search::run(candidate.clone(), &self.recipe.options)?;
            let mut misses = self.constraints.misses(&search)?;
            if self.made.contains(&Fingerprint::of(&candidate)) {
                misses.add(Constraint::Distinct);
            }
            let distance = misses.distance;
            if distance == 0 {
                return Ok(Found {
                    tree: candidate,
                    leaves_read: search.trace().stats().leaves,
                });
            }

            if distance < current_distance {
                failures = 0;
            } else {
                failures += 1;
            }
            if failures >= PATIENCE {
                current = None;
                current_distance = u64::MAX;
            } else if distance <= current_distance {
                current = Some(candidate);
                current_distance = distance;
            }
            if closest.as_ref().is_none_or(|best| distance < best.distance) {
                closest = Some(misses);
            }
        }
        Err(self.not_met(&closest.unwrap_or_default()))
    }

    fn not_met(&self, misses: &Misses) -> Error {
        Error::constraints_not_met(&|lang| {
            let describe = |&constraint| self.constraints.describe(constraint, lang);
            let names: Vec<String> = misses.constraints.iter().map(describe).collect();
            names.join(", ")
        })
    }

    fn random_value(&mut self) -> Value {
        self.dice.value(&self.recipe.values)
    }

    fn with_one_leaf_changed(&mut self, tree: &Tree) -> Tree {
        let leaves: Vec<u32> = scored_nodes(tree).collect();
        let leaf = leaves[self.dice.index(&leaves)];

        let mut changed = tree.clone();
        changed.node_mut(leaf).value = Some(self.random_value());
        changed
    }

    fn fresh_tree(&mut self) -> Result<Tree> {
        match &self.recipe.shape {
            Shape::Like(model) => Ok(self.with_new_leaves(model)),
            Shape::Levels(levels) => self.grow_tree(levels),
        }
    }

    fn with_new_leaves(&mut self, model: &Tree) -> Tree {
        let mut tree = model.clone();
        for leaf in scored_nodes(model) {
            tree.node_mut(leaf).value = Some(self.random_value());
        }
        tree
    }

    fn grow_tree(&mut self, levels: &Levels) -> Result<Tree> {
        let root = Site {
            depth: 0,
            probability: None,
            is_on_spine: true,
        };
        let mut builder = Builder::default();
        self.grow_subtree(&mut builder, levels, root)?;

        let written_player = (levels.root != Player::Max).then_some(levels.root);
        builder.tree.node_mut(0).written_player = written_player;
        settle(builder.finish(), None)
    }

    fn grow_subtree(&mut self, builder: &mut Builder, levels: &Levels, site: Site) -> Result<()> {
        let mut label = NodeLabel {
            move_label: site.probability.map(Into::into),
            ..NodeLabel::default()
        };
        let Some(children) = self.draw_child_count(levels, &site) else {
            label.value = Some(self.random_value());
            return builder.leaf(NO_OFFSET, &label);
        };

        // Deepening stops at every depth but the root's, so it needs an estimate there.
        if self.recipe.options.deepen && site.depth > 0 {
            label.value = Some(self.random_value());
        }

        let spine_child = if levels.ragged {
            self.dice.below(children)
        } else {
            0
        };
        let mut probabilities = Vec::new();
        if levels.chance && site.depth == CHANCE_DEPTH {
            label.player = Some(Player::Chance);
            probabilities = self.dice.probabilities(children);
        }

        builder.open_labelled(NO_OFFSET, &label)?;
        for child in 0..children {
            let below = Site {
                depth: site.depth + 1,
                probability: probabilities.get(child as usize),
                is_on_spine: site.is_on_spine && child == spine_child,
            };
            self.grow_subtree(builder, levels, below)?;
        }
        builder.close();
        Ok(())
    }

    /// How many children a node gets, or `None` if it is a leaf.
    fn draw_child_count(&mut self, levels: &Levels, site: &Site) -> Option<u64> {
        let most = u64::from(*levels.branching.get(site.depth)?);
        if !levels.ragged {
            return Some(most);
        }
        if !site.is_on_spine && self.dice.below(EARLY_LEAF_ODDS) == 0 {
            return None;
        }
        // To be balanced, all the variants need the same moves at the root.
        let is_balanced_root = self.recipe.balanced && site.depth == 0;
        if is_balanced_root || most <= FEWEST_CHILDREN {
            return Some(most);
        }
        Some(FEWEST_CHILDREN + self.dice.below(most - FEWEST_CHILDREN + 1))
    }
}

/// The leaves, and the inner nodes that have an estimate.
fn scored_nodes(tree: &Tree) -> impl Iterator<Item = u32> {
    tree.ids().filter(|&node| tree.node(node).value.is_some())
}
