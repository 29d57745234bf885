//! Rewards, UCB1, and how they are printed.

use petgraph::graph::NodeIndex;

use crate::game::Player;
use crate::lang::Lang;
use crate::search::recorder::{Halt, Outcome};
use crate::trace::{Tally, Trace};
use crate::value::Value;

/// UCB1's two terms: w/n, and C·√(ln N / n). The logarithm is libm's, which is the same on every platform.
#[inline]
pub(crate) fn ucb1(child: Tally, parent_visits: u32, exploration: f64) -> (f64, f64) {
    let (w, n) = (child.wins.to_f64(), f64::from(child.visits));
    (
        w / n,
        exploration * (libm::log(parent_visits.into()) / n).sqrt(),
    )
}

/// MAX's: 1 for a win, ½ for a draw and 0 for a loss; or where a leaf stands between the least and the greatest.
pub(crate) fn reward(utility: Value, leaf_range: Option<[Value; 2]>) -> Option<Value> {
    let Some([least, greatest]) = leaf_range else {
        return Value::ratio(utility.cmp(&Value::ZERO) as i64 + 1, 2);
    };
    match greatest.checked_add(-least)?.as_ratio()? {
        (0, _) => Value::ratio(1, 2),
        (above, below) => utility
            .checked_add(-least)?
            .weighted(Value::ratio(below, above)?),
    }
}

/// One of MAX's rewards as this player's own, or back.
pub(super) fn own(reward: Value, player: Player) -> Value {
    match (player, reward.as_ratio()) {
        (Player::Min, Some((above, below))) => Value::ratio(below - above, below).unwrap_or(reward),
        _ => reward,
    }
}

/// `wins` with this player's side of one of MAX's rewards added.
pub(crate) fn add_reward(wins: Value, reward: Value, player: Player) -> Outcome {
    wins.checked_add(own(reward, player)).ok_or(Halt::Rewards)
}

/// Whose wins a call's node counts. For the root, that is whoever would have moved last.
pub(super) fn mover(trace: &Trace, call: NodeIndex) -> Player {
    trace
        .parent(call)
        .map_or(trace.player(call).opponent(), |parent| trace.player(parent))
}

/// MAX's mean reward at a call's node. `None` unless the search sampled.
pub(crate) fn mean_for_max(trace: &Trace, call: NodeIndex, step: u32) -> Option<Value> {
    Some(own(
        trace.samples()?.tally(call, step).mean(),
        mover(trace, call),
    ))
}

/// To three places, as UCB1 is worked by hand.
pub(super) fn term(number: f64, lang: Lang) -> String {
    lang.typed_number(&format!("{number:.3}"))
}

/// To two places at most: a fraction's stroke would be taken for the one before the visits.
pub(super) fn rounded(value: Value, lang: Lang) -> String {
    lang.typed_number(
        format!("{:.2}", value.to_f64())
            .trim_end_matches('0')
            .trim_end_matches('.'),
    )
}

/// `3.5/6`.
pub(super) fn tally_text(tally: Tally, lang: Lang) -> String {
    format!("{}/{}", rounded(tally.wins, lang), tally.visits)
}
