//! Chance nodes (expectiminimax), for minimax and alpha-beta alike.

use crate::game::Game;
use crate::search::recorder::{Halt, Outcome, Recorder};
use crate::value::Value;

/// VALEUR-HASARD: the outcomes' values, weighted by their probabilities.
pub(crate) fn valeur_hasard<G: Game>(
    search: &mut Recorder<G>,
    state: &G::State,
    valeur: fn(&mut Recorder<G>, &G::State) -> Outcome,
) -> Outcome {
    if search.test_terminal(state) {
        return search.utilite(state);
    }
    let mut v = Value::ZERO;
    for (probability, successor) in search.outcomes(state)? {
        v = add_weighted(v, probability, valeur(search, &successor)?)?;
        search.note_v(v);
    }
    Ok(v)
}

pub(super) fn add_weighted(sum: Value, probability: Value, value: Value) -> Outcome {
    let cause = if value.is_finite() {
        Halt::Overflow
    } else {
        Halt::InfinitiesCancel
    };
    let term = value.weighted(probability).ok_or(cause)?;
    sum.checked_add(term).ok_or(cause)
}
