//! Changing the probabilities under a chance node, which must always sum to 1.

use crate::error::{Error, Result};
use crate::lang::brief;
use crate::notation::builder::NodeLabel;
use crate::notation::native::label::number_error;
use crate::value::{MINUS_SIGNS, Value};

const PERCENT: i32 = 100;

/// A half-typed `1/` is a wrong probability, and must not be taken for the name of a move.
pub(super) fn starts_like_a_number(text: &str) -> bool {
    let starts_number =
        |c: char| c.is_ascii_digit() || ".,".contains(c) || MINUS_SIGNS.contains(&c);
    text.starts_with(starts_number) && !text.contains(char::is_alphabetic)
        || Value::parse_probability(text).is_ok()
}

/// Gives the outcome at `place` the probability that is typed. The others share what is left, in
/// the proportions that they had. Says whether that changed any of them.
pub(super) fn set(mut outcomes: Vec<&mut NodeLabel>, place: usize, typed: &str) -> Result<bool> {
    let probability =
        Value::parse_probability(typed).map_err(|error| number_error(error, typed))?;
    if !(Value::ZERO..=Value::ONE).contains(&probability) {
        return Err(Error::probability_out_of_range(probability));
    }
    write(outcomes.remove(place), probability, typed.to_owned());

    let shares = shares_of_the_rest(&outcomes, probability)
        .ok_or_else(|| Error::number_out_of_range(brief(typed)))?;
    let mut has_rescaled = false;
    for (outcome, share) in outcomes.into_iter().zip(shares) {
        if outcome.probability != Some(share) {
            has_rescaled = true;
            write(outcome, share, spelt_like(typed, share));
        }
    }
    Ok(has_rescaled)
}

/// What each of the other outcomes gets. It is `None` if a number grows too long to be exact.
fn shares_of_the_rest(others: &[&mut NodeLabel], taken: Value) -> Option<Vec<Value>> {
    let mut weights: Vec<Value> = others
        .iter()
        .filter_map(|other| other.probability)
        .collect();
    if weights.iter().all(|&weight| weight == Value::ZERO) {
        weights = vec![Value::ONE; others.len()];
    }
    let rest = Value::ONE.checked_add(-taken)?;
    let (numerator, denominator) = Value::total(&weights)?.as_ratio()?;
    let share = |weight: &Value| {
        let proportion = weight.weighted(Value::ratio(denominator, numerator)?)?;
        rest.weighted(proportion)
    };
    weights.iter().map(share).collect()
}

/// A probability as a percentage, a fraction or a decimal, whichever the reader typed.
fn spelt_like(typed: &str, probability: Value) -> String {
    let percentage = Value::from(PERCENT).weighted(probability);
    if typed.ends_with('%')
        && let Some(percentage) = percentage.and_then(Value::decimal)
    {
        return format!("{percentage}%");
    }
    match probability.as_ratio() {
        Some((numerator, denominator)) if typed.contains('/') && denominator > 1 => {
            format!("{numerator}/{denominator}")
        }
        _ => probability.to_string(),
    }
}

fn has_named_move(label: &NodeLabel) -> bool {
    let played = label.move_label.as_deref();
    played.is_some_and(|played| Value::parse_probability(played).is_err())
}

/// The probability stands on the edge as it is spelt, unless the move has a name there.
fn write(label: &mut NodeLabel, probability: Value, spelling: String) {
    label.probability = Some(probability);
    if !has_named_move(label) {
        label.move_label = Some(spelling.into());
    }
}

/// Removes a label's probability, and says whether it had one.
pub(super) fn remove(label: &mut NodeLabel) -> bool {
    let had_one = label.probability.take().is_some();
    if had_one && !has_named_move(label) {
        label.move_label = None;
    }
    had_one
}
