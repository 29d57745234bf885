//! Chance nodes that prune: *-minimax, in its first form, Star1.
//!
//! If every utility lies between L and U, so does each outcome that has not been searched yet.
//! The outcomes so far may then prove that the weighted sum falls outside the window.

use super::chance::add_weighted;
use crate::game::Game;
use crate::search::recorder::{Halt, Outcome, Recorder};
use crate::trace::{Interval, Window};
use crate::value::Value;

/// VALEUR-HASARD with a window. `rest` is the probability of the outcomes still to come.
pub(super) fn valeur_hasard_bornee<G: Game>(
    search: &mut Recorder<G>,
    state: &G::State,
    window: Window,
    valeur: fn(&mut Recorder<G>, &G::State, Value, Value) -> Outcome,
) -> Outcome {
    if search.test_terminal(state) {
        return search.utilite(state);
    }
    let bounds = search.bounds();
    let mut v = Value::ZERO;
    let mut rest = Value::ONE;
    for (probability, successor) in search.outcomes(state)? {
        rest = rest.checked_add(-probability).ok_or(Halt::Overflow)?;
        let others = Interval::point(v).plus_weighted(rest, bounds);
        let Window { alpha, beta } = outcome_window(window, others, probability, bounds);
        v = add_weighted(v, probability, valeur(search, &successor, alpha, beta)?)?;
        search.note_sum(v, probability, rest);

        let Interval { low, high } = Interval::point(v).with_rest(rest, bounds);
        if search.reaches(window.alpha, high) {
            return Ok(search.cut(high));
        }
        if search.reaches(low, window.beta) {
            return Ok(search.cut(low));
        }
    }
    Ok(search.result(v))
}

/// The values of one outcome for which the sum may still fall inside `window`.
///
/// `others` is what all the other outcomes can add up to. An end that cannot be worked out, as
/// for an outcome that cannot happen, stays at its bound: a wider window only prunes less.
fn outcome_window(
    window: Window,
    others: Interval,
    probability: Value,
    bounds: Interval,
) -> Window {
    let needed_for = |target: Value, others: Value| {
        let needed = target.checked_add(-others)?.divided_by(probability)?;
        others
            .is_finite()
            .then(|| needed.clamp(bounds.low, bounds.high))
    };
    Window {
        alpha: needed_for(window.alpha, others.high).unwrap_or(bounds.low),
        beta: needed_for(window.beta, others.low).unwrap_or(bounds.high),
    }
}
