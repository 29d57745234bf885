//! Minimax, as the course writes it. Lines with `call` and `note_v` only record.

use super::chance::valeur_hasard;
use crate::game::{Game, Player};
use crate::search::lessons::classic::Classic;
use crate::search::lessons::lesson::About;
use crate::search::recorder::{Outcome, Recorder};
use crate::value::Value;

/// DECISION-MINIMAX: the move that has the state's value.
pub(crate) fn decision_minimax<G: Game>(
    search: &mut Recorder<G>,
    state: &G::State,
) -> Outcome<Option<usize>> {
    valeur(search, state)?;
    Ok(search.choose_move())
}

/// VALEUR-MAX: the greatest value that MAX can be sure of.
fn valeur_max<G: Game>(search: &mut Recorder<G>, state: &G::State) -> Outcome {
    if search.test_terminal(state) {
        return search.utilite(state);
    }
    let mut v = Value::NEG_INFINITY;
    for (_, successor) in search.successeurs(state)? {
        v = v.max(valeur(search, &successor)?);
        search.note_v(v);
    }
    Ok(v)
}

/// VALEUR-MIN: the least value that MIN can be sure of.
fn valeur_min<G: Game>(search: &mut Recorder<G>, state: &G::State) -> Outcome {
    if search.test_terminal(state) {
        return search.utilite(state);
    }
    let mut v = Value::INFINITY;
    for (_, successor) in search.successeurs(state)? {
        v = v.min(valeur(search, &successor)?);
        search.note_v(v);
    }
    Ok(v)
}

/// Calls the function of whoever moves. Where players alternate, that is
/// VALEUR-MIN from VALEUR-MAX, and VALEUR-MAX from VALEUR-MIN.
fn valeur<G: Game>(search: &mut Recorder<G>, state: &G::State) -> Outcome {
    search.call(state, |search| match search.player(state) {
        Player::Max => valeur_max(search, state),
        Player::Min => valeur_min(search, state),
        Player::Chance => valeur_hasard(search, state, valeur),
    })
}

pub(crate) const MINIMAX: About = About {
    title: ["Minimax", "Minimax"],
    family: "minimax",
    can_cut: false,
    needs_turns: false,
    samples: false,
    lesson: |context| Box::new(Classic::new(context)),
};
