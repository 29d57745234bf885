//! Probabilities that are written somewhere else than as moves: in names, in labels, or in pairs.

use super::builder::{Builder, NodeLabel};
use super::hints::{is_proper_fraction, sum_to_one, take_probability};
use crate::error::Result;
use crate::game::tree::Notice;
use crate::game::{Player, Tree};
use crate::value::Value;

/// Under a chance node they are used, where they leave no doubt. Anywhere else they are pointed out.
pub(super) fn understand(mut tree: Tree) -> Result<Tree> {
    let is_chance = |tree: &Tree, node: u32| tree.node(node).written_player == Some(Player::Chance);
    if tree.first_copies.is_empty()
        && tree
            .ids()
            .any(|node| is_chance(&tree, node) && pairs(&tree, node).is_some())
    {
        let mut builder = Builder::in_place_of(&tree);
        copy_unpaired(&tree, 0, None, &mut builder)?;
        tree = builder.finish();
        tree.note(Notice::pairs_are_chances());
    }
    let has_texts = tree.text_bytes() > 0;
    for node in tree.ids() {
        if tree.is_leaf(node)
            || tree
                .children(node)
                .any(|child| tree.probabilities.contains_key(&child))
        {
            continue;
        }
        let in_texts = if has_texts {
            in_texts(&tree, node)
        } else {
            Vec::new()
        };
        let probabilities: Vec<Value> = in_texts
            .iter()
            .map(|(_, probability, _)| *probability)
            .collect();
        let are_whole =
            probabilities.len() == tree.children(node).count() && sum_to_one(&probabilities);
        let is_a_move = |child: u32| {
            tree.given_move(child)
                .is_some_and(|text| Value::parse_probability(text).is_ok())
        };
        let is_percentage = |child: u32| {
            tree.given_move(child)
                .is_some_and(|text| text.ends_with('%'))
        };
        if !is_chance(&tree, node) {
            if are_whole || tree.children(node).all(is_percentage) || pairs(&tree, node).is_some() {
                tree.note(Notice::not_a_chance_node(tree.describe(node)));
            }
        } else if tree.children(node).any(is_a_move) {
        } else if are_whole && is_exactly_one(&probabilities) {
            in_texts.into_iter().for_each(|(child, probability, rest)| {
                move_out(&mut tree, child, probability, &rest)
            });
        } else if !probabilities.is_empty() || has_loose_probabilities(&tree, node) {
            tree.note(Notice::equal_chances(tree.describe(node)));
        }
    }
    Ok(tree)
}

fn is_exactly_one(probabilities: &[Value]) -> bool {
    probabilities.len() > 1 && Value::total(probabilities) == Some(Value::ONE)
}

/// Each child whose move or name holds a probability, with that and the rest of the text.
fn in_texts(tree: &Tree, node: u32) -> Vec<(u32, Value, String)> {
    let of_child = |child: u32| {
        let (probability, rest) = [tree.given_move(child), tree.given_name(child)]
            .into_iter()
            .flatten()
            .find_map(take_probability)?;
        Some((child, probability, rest))
    };
    tree.children(node).filter_map(of_child).collect()
}

fn move_out(tree: &mut Tree, child: u32, probability: Value, rest: &str) {
    let is_in_move = tree.given_move(child).and_then(take_probability).is_some();
    let rest = tree.store(rest);
    tree.probabilities.insert(child, probability);
    let child = tree.node_mut(child);
    *if is_in_move {
        &mut child.move_label
    } else {
        &mut child.name
    } = rest;
}

fn fraction(tree: &Tree, node: u32) -> Option<Value> {
    tree.node(node).value.filter(|&value| {
        tree.is_leaf(node) && tree.is_unlabelled(node) && is_proper_fraction(value)
    })
}

/// Each outcome with its probability, if the children are `(0.25, outcome)` or `(outcome, 0.25)`.
fn pairs(tree: &Tree, node: u32) -> Option<Vec<(u32, Value)>> {
    [false, true].into_iter().find_map(|is_last| {
        let of_pair = |pair: u32| {
            let mut items = tree.children(pair);
            let (first, second) = (items.next()?, items.next()?);
            let (number, outcome) = if is_last {
                (second, first)
            } else {
                (first, second)
            };
            let probability = fraction(tree, number)?;
            (items.next().is_none() && tree.is_unlabelled(pair)).then_some((outcome, probability))
        };
        let outcomes: Vec<(u32, Value)> =
            tree.children(node).map(of_pair).collect::<Option<_>>()?;
        is_exactly_one(&outcomes.iter().map(|outcome| outcome.1).collect::<Vec<_>>())
            .then_some(outcomes)
    })
}

fn copy_unpaired(
    tree: &Tree,
    node: u32,
    probability: Option<Value>,
    builder: &mut Builder,
) -> Result<()> {
    let mut label = NodeLabel::of(tree, node);
    label.probability = probability.or(label.probability);
    builder.open_labelled(tree.span(node).start, &label)?;
    let outcomes = pairs(tree, node).filter(|_| label.player == Some(Player::Chance));
    let children: Vec<(u32, Option<Value>)> = match outcomes {
        Some(outcomes) => outcomes
            .into_iter()
            .map(|(outcome, probability)| (outcome, Some(probability)))
            .collect(),
        None => tree.children(node).map(|child| (child, None)).collect(),
    };
    for (child, probability) in children {
        copy_unpaired(tree, child, probability, builder)?;
    }
    builder.close();
    Ok(())
}

/// As in `(chance 0.25 8 0.75 4)`, `(chance (0.25 0.75) (8 4))` or `(chance (0.33 B 8) …)`.
fn has_loose_probabilities(tree: &Tree, node: u32) -> bool {
    let fractions_under = |parent: u32| {
        tree.children(parent)
            .filter_map(|child| fraction(tree, child))
            .collect::<Vec<_>>()
    };
    let own = fractions_under(node);
    let one_each: Option<Vec<Value>> = tree
        .children(node)
        .map(|child| fractions_under(child).first().copied())
        .collect();
    (2 * own.len() == tree.children(node).count() && sum_to_one(&own))
        || one_each.is_some_and(|probabilities| sum_to_one(&probabilities))
        || tree
            .children(node)
            .any(|child| is_exactly_one(&fractions_under(child)))
}
