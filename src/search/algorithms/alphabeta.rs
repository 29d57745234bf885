//! Minimax with alpha-beta pruning. α is the most that MAX is already sure of on
//! the way to this node, and β the least that MIN is.

use super::chance::valeur_hasard;
use super::star::valeur_hasard_bornee;
use crate::game::{Game, Player};
use crate::search::lessons::classic::Classic;
use crate::search::lessons::lesson::About;
use crate::search::recorder::{Outcome, Recorder};
use crate::trace::Window;
use crate::value::Value;

/// DECISION-ALPHA-BETA: the move that has the state's value.
pub(crate) fn decision_alpha_beta<G: Game>(
    search: &mut Recorder<G>,
    state: &G::State,
) -> Outcome<Option<usize>> {
    valeur_with_full_window(search, state)?;
    Ok(search.choose_move())
}

/// VALEUR-MAX, which stops once MIN would not let the game come here.
fn valeur_max<G: Game>(
    search: &mut Recorder<G>,
    state: &G::State,
    mut alpha: Value,
    beta: Value,
) -> Outcome {
    if search.test_terminal(state) {
        return search.utilite(state);
    }
    let mut v = Value::NEG_INFINITY;
    for (_, successor) in search.successeurs(state)? {
        v = v.max(valeur(search, &successor, alpha, beta)?);
        search.note_v(v);
        if search.reaches(v, beta) {
            return Ok(search.cut(v));
        }
        alpha = alpha.max(v);
        search.note_window(alpha, beta);
    }
    Ok(search.result(v))
}

/// VALEUR-MIN, which stops once MAX would not let the game come here.
fn valeur_min<G: Game>(
    search: &mut Recorder<G>,
    state: &G::State,
    alpha: Value,
    mut beta: Value,
) -> Outcome {
    if search.test_terminal(state) {
        return search.utilite(state);
    }
    let mut v = Value::INFINITY;
    for (_, successor) in search.successeurs(state)? {
        v = v.min(valeur(search, &successor, alpha, beta)?);
        search.note_v(v);
        if search.reaches(alpha, v) {
            return Ok(search.cut(v));
        }
        beta = beta.min(v);
        search.note_window(alpha, beta);
    }
    Ok(search.result(v))
}

/// Calls the function of whoever moves. Without bounds on the utilities, an average needs exact
/// terms, so chance drops the window.
fn valeur<G: Game>(
    search: &mut Recorder<G>,
    state: &G::State,
    alpha: Value,
    beta: Value,
) -> Outcome {
    match search.player(state) {
        Player::Max => search.call_within(state, alpha, beta, |search| {
            valeur_max(search, state, alpha, beta)
        }),
        Player::Min => search.call_within(state, alpha, beta, |search| {
            valeur_min(search, state, alpha, beta)
        }),
        Player::Chance if search.has_bounds() => search.call_within(state, alpha, beta, |search| {
            valeur_hasard_bornee(search, state, Window { alpha, beta }, valeur)
        }),
        Player::Chance => search.call(state, |search| {
            valeur_hasard(search, state, valeur_with_full_window)
        }),
    }
}

/// The full window runs from −∞ to +∞, unless the utilities have bounds.
fn valeur_with_full_window<G: Game>(search: &mut Recorder<G>, state: &G::State) -> Outcome {
    let bounds = search.bounds();
    valeur(search, state, bounds.low, bounds.high)
}

pub(crate) const ALPHA_BETA: About = About {
    title: ["Alpha-beta", "Alpha-bêta"],
    family: "minimax",
    can_cut: true,
    needs_turns: false,
    samples: false,
    lesson: |context| Box::new(Classic::new(context).pruning()),
};
