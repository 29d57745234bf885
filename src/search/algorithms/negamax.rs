//! Negamax: one function for both players. Each value here is from the point of
//! view of the player to move, so it changes sign on its way up.

use crate::game::{Game, Player};
use crate::search::lessons::classic::Classic;
use crate::search::lessons::lesson::About;
use crate::search::recorder::{Outcome, Recorder};
use crate::value::Value;

/// DECISION-NEGAMAX: the move that has the state's value.
pub(crate) fn decision_negamax<G: Game>(
    search: &mut Recorder<G>,
    state: &G::State,
) -> Outcome<Option<usize>> {
    negamax(search, state, search.player(state))?;
    Ok(search.choose_move())
}

/// NEGAMAX: the greatest value that `mover` can be sure of.
fn negamax<G: Game>(search: &mut Recorder<G>, state: &G::State, mover: Player) -> Outcome {
    search.call_for(mover, state, None, |search| {
        if search.test_terminal(state) {
            return Ok(mover.signed(search.utilite(state)?));
        }
        let mut v = Value::NEG_INFINITY;
        for (_, successor) in search.successeurs(state)? {
            v = v.max(-negamax(search, &successor, mover.opponent())?);
            search.note_v(v);
        }
        Ok(v)
    })
}

/// DECISION-NEGAMAX with pruning.
pub(crate) fn decision_negamax_alpha_beta<G: Game>(
    search: &mut Recorder<G>,
    state: &G::State,
) -> Outcome<Option<usize>> {
    let mover = search.player(state);
    negamax_alpha_beta(search, state, mover, Value::NEG_INFINITY, Value::INFINITY)?;
    Ok(search.choose_move())
}

/// NEGAMAX with pruning. The window is negated and swapped on its way down.
fn negamax_alpha_beta<G: Game>(
    search: &mut Recorder<G>,
    state: &G::State,
    mover: Player,
    mut alpha: Value,
    beta: Value,
) -> Outcome {
    search.call_for(mover, state, Some((alpha, beta)), |search| {
        if search.test_terminal(state) {
            return Ok(mover.signed(search.utilite(state)?));
        }
        let mut v = Value::NEG_INFINITY;
        for (_, successor) in search.successeurs(state)? {
            let reply = negamax_alpha_beta(search, &successor, mover.opponent(), -beta, -alpha)?;
            v = v.max(-reply);
            search.note_v(v);
            if search.reaches(v, beta) {
                return Ok(search.cut(v));
            }
            alpha = alpha.max(v);
            search.note_window(alpha, beta);
        }
        Ok(search.result(v))
    })
}

pub(crate) const NEGAMAX: About = About {
    title: ["Negamax", "Negamax"],
    family: "negamax",
    can_cut: false,
    needs_turns: true,
    samples: false,
    lesson: |context| Box::new(Classic::new(context).negating()),
};

pub(crate) const NEGAMAX_ALPHA_BETA: About = About {
    title: ["Negamax, pruning", "Negamax, élagage"],
    family: "negamax",
    can_cut: true,
    needs_turns: true,
    samples: false,
    lesson: |context| Box::new(Classic::new(context).pruning().negating()),
};
