//! Maxⁿ, for any number of players. A value is a vector with a utility for each of them, and each
//! player takes the child that gives it the most.

use crate::game::Game;
use crate::search::lessons::lesson::About;
use crate::search::lessons::maxn;
use crate::search::recorder::{Halt, Outcome, Recorder};
use crate::value::Value;

/// DECISION-MAXN: the move that has the state's vector.
pub(crate) fn decision_maxn<G: Game>(
    search: &mut Recorder<G>,
    state: &G::State,
) -> Outcome<Option<usize>> {
    valeur_maxn(search, state)?;
    Ok(search.choose_move())
}

/// VALEUR-MAXN: what each player gets, if each of them plays for itself.
fn valeur_maxn<'a, G: Game>(
    search: &mut Recorder<'a, G>,
    state: &G::State,
) -> Outcome<&'a [Value]> {
    search.call_for_vector(state, |search| {
        if search.test_terminal(state) {
            return search.utilites(state);
        }
        let j = search.joueur()?;
        let mut v: Option<&[Value]> = None;
        for (_, successor) in search.successeurs(state)? {
            let u = valeur_maxn(search, &successor)?;
            if v.is_none_or(|v| u[j] > v[j]) {
                v = Some(u);
                search.note_kept();
            }
        }
        v.ok_or(Halt::NoMoves)
    })
}

pub(crate) const MAXN: About = About {
    title: ["Maxⁿ, several players", "Maxⁿ, plusieurs joueurs"],
    family: "maxn",
    can_cut: false,
    needs_turns: false,
    samples: false,
    lesson: maxn::lesson,
};
