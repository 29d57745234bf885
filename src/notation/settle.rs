//! What every notation leaves to do: turns, probabilities, letters for unnamed nodes, and the checks on them.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::native::label::number_error;
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::game::tree::Text;
use crate::game::{Player, Tree};
use crate::value::{MINUS_SIGNS, NumberError, Value};

const BOARD_SIDE: usize = 32;

/// Completes a tree fresh from a builder. `root` is the `--root` option.
pub(crate) fn settle(mut tree: Tree, root: Option<Player>) -> Result<Tree> {
    let first = tree.node_mut(0);
    match (first.written_player, root) {
        (Some(written), Some(asked)) if written == asked.opponent() => {
            return Err(Error::root_conflict(written.name(), asked.name()).at(tree.span(0)));
        }
        _ if tree.probabilities.contains_key(&0) => {
            return Err(Error::probability_without_chance(tree.describe(0)).at(tree.span(0)));
        }
        _ => {}
    }
    // No move leads to the root, so `A:` there names it.
    if tree.given_name(0).is_none() {
        let first = tree.node_mut(0);
        first.name = std::mem::take(&mut first.move_label);
    }
    assign_turns_and_letters(&mut tree, root.unwrap_or(Player::Max));
    for node in tree.ids() {
        if !tree.is_leaf(node) {
            settle_probabilities(&mut tree, node)?;
        } else if tree.node(node).value.is_none() && !tree.is_unknown(node) {
            if tree.given_name(node) != Some("?") {
                return Err(valueless_leaf(tree.describe(node)).at(tree.span(node)));
            }
            // With children, `?` would have been a name.
            let leaf = tree.node_mut(node);
            (leaf.name, leaf.is_unknown) = (Text::default(), true);
            leaf.value_span = leaf.offset..leaf.offset + 1;
        }
        let is_too_large = |rows: &str| {
            rows.split('\n').count() > BOARD_SIDE
                || rows.split('\n').any(|row| row.chars().count() > BOARD_SIDE)
        };
        if tree.given_board(node).is_some_and(is_too_large) {
            return Err(Error::board_too_large(tree.describe(node), BOARD_SIDE).at(tree.span(node)));
        }
    }
    Ok(tree)
}

fn valueless_leaf(name: String) -> Error {
    let mut words = name.split([' ', ',', ';']).filter(|word| !word.is_empty());
    if words.all(|word| word.starts_with(MINUS_SIGNS) || Value::parse(word).is_ok()) {
        Error::not_one_number(name)
    } else {
        Error::leaf_without_value(name)
    }
}

/// Level by level, as a teacher letters a tree.
fn assign_turns_and_letters(tree: &mut Tree, first: Player) {
    let taken: BTreeSet<u32> = tree
        .ids()
        .filter_map(|node| letter_rank(tree.given_name(node)?))
        .collect();
    let mut free_letters = (1..).filter(|rank| !taken.contains(rank));
    let mut queue = VecDeque::from([(0, first)]);
    let mut next_turns = vec![first; tree.first_copies.len()];
    while let Some((node, turn)) = queue.pop_front() {
        let player = tree.node(node).written_player.unwrap_or(turn);
        tree.node_mut(node).player = player;
        if !tree.is_leaf(node) && tree.given_name(node).is_none() {
            tree.node_mut(node).letter = free_letters.next().unwrap_or_default();
        }
        let next_turn = if player == Player::Chance {
            turn
        } else {
            player.opponent()
        };
        queue.extend(tree.children(node).map(|child| (child, next_turn)));
        if let Some(slot) = next_turns.get_mut(node as usize) {
            *slot = next_turn;
        }
    }
    // Two copies of a node are one position only if the turns under them run alike.
    let mut others = BTreeMap::new();
    for (node, first) in tree.first_copies.iter_mut().enumerate() {
        if next_turns[node] != next_turns[*first as usize] {
            *first = *others.entry(*first).or_insert(node as u32);
        }
    }
}

fn letter_rank(name: &str) -> Option<u32> {
    let is_letters = name.len() <= 5 && name.bytes().all(|byte| byte.is_ascii_uppercase());
    is_letters.then(|| {
        name.bytes()
            .fold(0, |rank, byte| rank * 26 + u32::from(byte - b'A') + 1)
    })
}

fn settle_probabilities(tree: &mut Tree, node: u32) -> Result<()> {
    if tree.node(node).player != Player::Chance {
        return match tree
            .children(node)
            .find(|child| tree.probabilities.contains_key(child))
        {
            Some(child) => {
                Err(Error::probability_without_chance(tree.describe(child)).at(tree.span(child)))
            }
            None => Ok(()),
        };
    }
    let children: Vec<u32> = tree.children(node).collect();
    let (mut written, mut missing) = (Vec::new(), None);
    for &child in &children {
        match written_probability(tree, child)? {
            Some(probability) => written.push(probability),
            None => missing = missing.or(Some(child)),
        }
    }
    match missing {
        Some(_) if written.is_empty() => return Ok(()),
        Some(child) => {
            return Err(
                Error::probability_missing(tree.describe(child), tree.describe(node))
                    .at(tree.span(child)),
            );
        }
        None => check_sum(&written, || tree.describe(node))
            .map_err(|error| error.at(tree.span(node)))?,
    }
    tree.probabilities.extend(children.into_iter().zip(written));
    Ok(())
}

fn written_probability(tree: &Tree, child: u32) -> Result<Option<Value>> {
    let from_move = tree
        .given_move(child)
        .map(|text| (text, Value::parse_probability(text)));
    let probability = match (tree.probabilities.get(&child), from_move) {
        (Some(&probability), _) | (None, Some((_, Ok(probability)))) => probability,
        (None, None | Some((_, Err(NumberError::NotANumber)))) => return Ok(None),
        (None, Some((text, Err(fault)))) => {
            return Err(number_error(fault, text).at(tree.span(child)));
        }
    };
    match (Value::ZERO..=Value::ONE).contains(&probability) {
        true => Ok(Some(probability)),
        false => Err(Error::probability_out_of_range(probability).at(tree.span(child))),
    }
}

fn check_sum(probabilities: &[Value], node: impl Fn() -> String) -> Result<()> {
    let sum = Value::total(probabilities).ok_or_else(|| Error::average_overflows(node()))?;
    if sum == Value::ONE {
        return Ok(());
    }
    let meant: Option<Vec<Value>> = probabilities
        .iter()
        .map(|&rounded| simple_fraction_near(rounded))
        .collect();
    Err(
        match meant.filter(|meant| Value::total(meant) == Some(Value::ONE)) {
            Some(meant) => {
                let fractions: Vec<String> = meant.iter().map(Value::to_string).collect();
                Error::probabilities_rounded(node(), sum, crate::lang::brief(&fractions.join(", ")))
            }
            None => Error::probabilities_sum(node(), sum),
        },
    )
}

/// The fraction, up to thirty-sixths (two dice), that a decimal was probably rounded from.
fn simple_fraction_near(rounded: Value) -> Option<Value> {
    let places = rounded
        .decimal()
        .map_or(18, |text| text.split('.').nth(1).map_or(0, str::len));
    let tolerance = 1.0 / 10_i64.pow(places.clamp(2, 12) as u32) as f64;
    (1..=36).find_map(|denominator| {
        let near = Value::ratio(
            (rounded.to_f64() * denominator as f64).round() as i64,
            denominator,
        )?;
        ((near.to_f64() - rounded.to_f64()).abs() < tolerance * 0.99).then_some(near)
    })
}
