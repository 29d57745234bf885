//! Reading the probabilities under a chance node from its moves, and checking them.

use crate::error::{Error, Result};
use crate::game::{Player, Tree};
use crate::lang::brief;
use crate::notation::native::label::number_error;
use crate::value::{NumberError, Value};

/// A rounded probability is matched with fractions up to thirty-sixths, which two dice give.
const LARGEST_SIMPLE_DENOMINATOR: i64 = 36;

/// A probability is taken to have been rounded to a number of places in this range.
const FEWEST_ROUNDED_PLACES: usize = 2;
const MOST_ROUNDED_PLACES: usize = 12;

/// A rounded decimal is off by less than one unit of its last place. The margin keeps an error of
/// exactly one unit out, however floats round it.
const MOST_UNITS_OFF: f64 = 0.99;

/// Records the probabilities of an inner node's children. Only a chance node may have any.
/// It has one for each child, or none at all for equal chances.
pub(super) fn settle_probabilities(tree: &mut Tree, node: u32) -> Result<()> {
    if tree.node(node).player != Player::Chance {
        let has_probability = |child: &u32| tree.probabilities.contains_key(child);
        return match tree.children(node).find(has_probability) {
            Some(child) => Err(stray_probability(tree, child)),
            None => Ok(()),
        };
    }

    let children: Vec<u32> = tree.children(node).collect();
    let mut probabilities = Vec::new();
    let mut first_without = None;
    for &child in &children {
        match written_probability(tree, child)? {
            Some(probability) => probabilities.push(probability),
            None => first_without = first_without.or(Some(child)),
        }
    }
    if probabilities.is_empty() {
        return Ok(());
    }
    if let Some(child) = first_without {
        let error = Error::probability_missing(tree.describe(child), tree.describe(node));
        return Err(error.at(tree.span(child)));
    }

    check_sum(tree, node, &probabilities).map_err(|error| error.at(tree.span(node)))?;
    tree.probabilities
        .extend(children.into_iter().zip(probabilities));
    Ok(())
}

/// The error for a node that has a probability, but no chance node above it.
pub(super) fn stray_probability(tree: &Tree, node: u32) -> Error {
    Error::probability_without_chance(tree.describe(node)).at(tree.span(node))
}

/// The probability that a child was given, by itself or else as its move.
fn written_probability(tree: &Tree, child: u32) -> Result<Option<Value>> {
    let written = match tree.probabilities.get(&child) {
        Some(&probability) => Some(probability),
        None => probability_in_move(tree, child)?,
    };
    if let Some(probability) = written
        && !(Value::ZERO..=Value::ONE).contains(&probability)
    {
        return Err(Error::probability_out_of_range(probability).at(tree.span(child)));
    }
    Ok(written)
}

fn probability_in_move(tree: &Tree, child: u32) -> Result<Option<Value>> {
    let Some(text) = tree.given_move(child) else {
        return Ok(None);
    };
    match Value::parse_probability(text) {
        Ok(probability) => Ok(Some(probability)),
        Err(NumberError::NotANumber) => Ok(None),
        Err(error) => Err(number_error(error, text).at(tree.span(child))),
    }
}

fn check_sum(tree: &Tree, node: u32, probabilities: &[Value]) -> Result<()> {
    let Some(sum) = Value::total(probabilities) else {
        return Err(Error::average_overflows(tree.describe(node)));
    };
    if sum == Value::ONE {
        return Ok(());
    }

    let name = tree.describe(node);
    Err(match fractions_meant(probabilities) {
        Some(fractions) => Error::probabilities_rounded(name, sum, brief(&fractions)),
        None => Error::probabilities_sum(name, sum),
    })
}

/// Gives `1/3, 1/3, 1/3` for 0.33, 0.33 and 0.33, provided that the fractions sum to 1.
fn fractions_meant(rounded: &[Value]) -> Option<String> {
    let mut fractions = Vec::new();
    for &probability in rounded {
        fractions.push(simple_fraction_near(probability)?);
    }
    if Value::total(&fractions) != Some(Value::ONE) {
        return None;
    }
    let spellings: Vec<String> = fractions.iter().map(Value::to_string).collect();
    Some(spellings.join(", "))
}

/// The simplest fraction that a decimal may have been rounded from.
fn simple_fraction_near(rounded: Value) -> Option<Value> {
    let last_place = 1.0 / 10_i64.pow(rounded_places(rounded)) as f64;
    let tolerance = last_place * MOST_UNITS_OFF;
    let rounded = rounded.to_f64();

    for denominator in 1..=LARGEST_SIMPLE_DENOMINATOR {
        let numerator = (rounded * denominator as f64).round() as i64;
        if let Some(fraction) = Value::ratio(numerator, denominator)
            && (fraction.to_f64() - rounded).abs() < tolerance
        {
            return Some(fraction);
        }
    }
    None
}

/// How many decimal places a probability seems to have been rounded to.
fn rounded_places(probability: Value) -> u32 {
    let places = match probability.decimal() {
        Some(decimal) => decimal.split('.').nth(1).map_or(0, str::len),
        None => MOST_ROUNDED_PLACES,
    };
    places.clamp(FEWEST_ROUNDED_PLACES, MOST_ROUNDED_PLACES) as u32
}
