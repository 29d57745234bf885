//! Probabilities that are written somewhere else than as moves: in names, in labels, or in pairs.
//!
//! Under a chance node they are used, if they leave no doubt. Anywhere else they get a notice.

use super::builder::{Builder, NodeLabel};
use super::hints::{is_proper_fraction, sum_to_one, take_probability};
use crate::error::Result;
use crate::game::{Player, Tree};
use crate::lang::Notice;
use crate::value::Value;

/// Uses the probabilities that are beyond doubt, and points out the others.
pub(super) fn understand(tree: Tree) -> Result<Tree> {
    let mut tree = without_pairs(tree)?;
    for node in tree.ids() {
        let has_probability = |child| tree.probabilities.contains_key(&child);
        if tree.is_leaf(node) || tree.children(node).any(has_probability) {
            continue;
        }
        if is_chance(&tree, node) {
            use_probabilities_in_texts(&mut tree, node);
        } else if looks_like_chance(&tree, node) {
            tree.note(Notice::not_a_chance_node(tree.describe(node)));
        }
    }
    Ok(tree)
}

fn is_chance(tree: &Tree, node: u32) -> bool {
    tree.node(node).written_player == Some(Player::Chance)
}

fn sum_to_exactly_one(probabilities: &[Value]) -> bool {
    probabilities.len() > 1 && Value::total(probabilities) == Some(Value::ONE)
}

/// Whether the children of a node seem to have probabilities.
fn looks_like_chance(tree: &Tree, node: u32) -> bool {
    let is_percentage = |child| {
        tree.given_move(child)
            .is_some_and(|text| text.ends_with('%'))
    };
    cover_every_child(tree, node, &mentions_under(tree, node))
        || tree.children(node).all(is_percentage)
        || paired_outcomes(tree, node).is_some()
}

/// Takes the probabilities of a chance node out of its children's texts, as in `heads (0.25)`.
fn use_probabilities_in_texts(tree: &mut Tree, node: u32) {
    // A move that is only a probability is the usual way to write one. Settling reads those.
    let is_probability = |text| Value::parse_probability(text).is_ok();
    if tree
        .children(node)
        .filter_map(|child| tree.given_move(child))
        .any(is_probability)
    {
        return;
    }

    let mentions = mentions_under(tree, node);
    if cover_every_child(tree, node, &mentions) && sum_to_exactly_one(&probabilities_of(&mentions))
    {
        for mention in &mentions {
            take_out_of_text(tree, mention);
        }
    } else if !mentions.is_empty() || has_loose_probabilities(tree, node) {
        tree.note(Notice::equal_chances(tree.describe(node)));
    }
}

/// A probability that stands inside a node's move or name.
struct Mention {
    node: u32,
    probability: Value,
    rest_of_text: String,
}

fn mentions_under(tree: &Tree, node: u32) -> Vec<Mention> {
    // Large trees seldom have any text, and need not be searched for one.
    if tree.text_bytes() == 0 {
        return Vec::new();
    }
    tree.children(node)
        .filter_map(|child| mention_in(tree, child))
        .collect()
}

fn mention_in(tree: &Tree, node: u32) -> Option<Mention> {
    let texts = [tree.given_move(node), tree.given_name(node)];
    let (probability, rest_of_text) = texts.into_iter().flatten().find_map(take_probability)?;
    Some(Mention {
        node,
        probability,
        rest_of_text,
    })
}

fn probabilities_of(mentions: &[Mention]) -> Vec<Value> {
    mentions.iter().map(|mention| mention.probability).collect()
}

/// Whether every child mentions a probability, and these sum to about 1.
fn cover_every_child(tree: &Tree, node: u32, mentions: &[Mention]) -> bool {
    mentions.len() == tree.children(node).count() && sum_to_one(&probabilities_of(mentions))
}

fn take_out_of_text(tree: &mut Tree, mention: &Mention) {
    let node = mention.node;
    tree.probabilities.insert(node, mention.probability);

    let is_in_move = tree.given_move(node).and_then(take_probability).is_some();
    let rest = tree.store(&mention.rest_of_text);
    if is_in_move {
        tree.node_mut(node).move_label = rest;
    } else {
        tree.node_mut(node).name = rest;
    }
}

/// The value of a leaf that is only a number between 0 and 1, and so may be a probability.
fn bare_fraction(tree: &Tree, node: u32) -> Option<Value> {
    let value = tree.node(node).value?;
    let is_bare = tree.is_leaf(node) && tree.is_unlabelled(node);
    (is_bare && is_proper_fraction(value)).then_some(value)
}

fn fractions_under(tree: &Tree, node: u32) -> Vec<Value> {
    tree.children(node)
        .filter_map(|child| bare_fraction(tree, child))
        .collect()
}

/// Whether some leaves under a node seem to be probabilities, in a layout that is not read.
fn has_loose_probabilities(tree: &Tree, node: u32) -> bool {
    // They may alternate with the outcomes, as in `(chance 0.25 8 0.75 4)`.
    let own = fractions_under(tree, node);
    if 2 * own.len() == tree.children(node).count() && sum_to_one(&own) {
        return true;
    }

    // Each child may hold one, as in `(chance (0.33 B 8) …)`.
    let first_under = |child| fractions_under(tree, child).first().copied();
    let one_each: Option<Vec<Value>> = tree.children(node).map(first_under).collect();
    if one_each.is_some_and(|probabilities| sum_to_one(&probabilities)) {
        return true;
    }

    // One child may hold them all, as in `(chance (0.25 0.75) (8 4))`.
    tree.children(node)
        .any(|child| sum_to_exactly_one(&fractions_under(tree, child)))
}

/// What a pair such as `(0.25, outcome)` says.
struct Outcome {
    node: u32,
    probability: Value,
}

#[derive(Clone, Copy)]
enum PairOrder {
    ProbabilityFirst,
    ProbabilityLast,
}

/// The outcomes, if a node's children are all `(0.25, outcome)` or all `(outcome, 0.25)`.
fn paired_outcomes(tree: &Tree, node: u32) -> Option<Vec<Outcome>> {
    read_pairs(tree, node, PairOrder::ProbabilityFirst)
        .or_else(|| read_pairs(tree, node, PairOrder::ProbabilityLast))
}

fn read_pairs(tree: &Tree, node: u32, order: PairOrder) -> Option<Vec<Outcome>> {
    let mut outcomes = Vec::new();
    for pair in tree.children(node) {
        outcomes.push(read_pair(tree, pair, order)?);
    }
    let probabilities: Vec<Value> = outcomes.iter().map(|outcome| outcome.probability).collect();
    sum_to_exactly_one(&probabilities).then_some(outcomes)
}

fn read_pair(tree: &Tree, pair: u32, order: PairOrder) -> Option<Outcome> {
    let mut items = tree.children(pair);
    let first = items.next()?;
    let second = items.next()?;
    if items.next().is_some() || !tree.is_unlabelled(pair) {
        return None;
    }

    Some(match order {
        PairOrder::ProbabilityFirst => Outcome {
            node: second,
            probability: bare_fraction(tree, first)?,
        },
        PairOrder::ProbabilityLast => Outcome {
            node: first,
            probability: bare_fraction(tree, second)?,
        },
    })
}

fn pairs_of_chance_node(tree: &Tree, node: u32) -> Option<Vec<Outcome>> {
    if !is_chance(tree, node) {
        return None;
    }
    paired_outcomes(tree, node)
}

/// Replaces each pair under a chance node by its outcome. A tree with shared nodes is left alone.
fn without_pairs(tree: Tree) -> Result<Tree> {
    let has_shared_nodes = !tree.first_copies.is_empty();
    let has_pairs = |node| pairs_of_chance_node(&tree, node).is_some();
    if has_shared_nodes || !tree.ids().any(has_pairs) {
        return Ok(tree);
    }

    let mut builder = Builder::in_place_of(&tree);
    copy_without_pairs(&tree, 0, None, &mut builder)?;
    builder.tree.note(Notice::pairs_are_chances());
    Ok(builder.finish())
}

/// Copies a subtree. `probability` is the one that its root was paired with.
fn copy_without_pairs(
    tree: &Tree,
    node: u32,
    probability: Option<Value>,
    builder: &mut Builder,
) -> Result<()> {
    let mut label = NodeLabel::of(tree, node);
    label.probability = probability.or(label.probability);
    builder.open_labelled(tree.span(node).start, &label)?;

    if let Some(outcomes) = pairs_of_chance_node(tree, node) {
        for outcome in outcomes {
            copy_without_pairs(tree, outcome.node, Some(outcome.probability), builder)?;
        }
    } else {
        for child in tree.children(node) {
            copy_without_pairs(tree, child, None, builder)?;
        }
    }
    builder.close();
    Ok(())
}
