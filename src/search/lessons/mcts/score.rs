//! Rewards, UCB1, and how they are printed.

use std::cmp::Ordering;

use petgraph::graph::NodeIndex;

use crate::game::Player;
use crate::lang::Lang;
use crate::search::recorder::{Halt, Outcome};
use crate::trace::{Tally, Trace};
use crate::value::Value;

/// UCB1's two terms: w/n, and C·√(ln N / n).
#[inline]
pub(crate) fn ucb1(child: Tally, parent_visits: u32, exploration: f64) -> (f64, f64) {
    let visits = f64::from(child.visits);
    let exploit = child.wins.to_f64() / visits;
    // This logarithm is the same on every platform, so a seed gives the same search everywhere.
    let explore = exploration * (libm::log(parent_visits.into()) / visits).sqrt();
    (exploit, explore)
}

/// MAX's reward for a finished game: 1 for a win, ½ for a draw and 0 for a loss. With a range of
/// leaves, it is where this one stands between the least, at 0, and the greatest, at 1.
pub(crate) fn reward(utility: Value, leaf_range: Option<[Value; 2]>) -> Option<Value> {
    let half = Value::ratio(1, 2);
    let Some([least, greatest]) = leaf_range else {
        return match utility.cmp(&Value::ZERO) {
            Ordering::Greater => Value::ratio(1, 1),
            Ordering::Equal => half,
            Ordering::Less => Some(Value::ZERO),
        };
    };
    let (numerator, denominator) = greatest.checked_add(-least)?.as_ratio()?;
    if numerator == 0 {
        return half;
    }
    let one_over_range = Value::ratio(denominator, numerator)?;
    utility.checked_add(-least)?.weighted(one_over_range)
}

/// Turns one of MAX's rewards into this player's own, or back. MIN's is 1 minus MAX's.
pub(super) fn own(reward: Value, player: Player) -> Value {
    if player == Player::Min
        && let Some((numerator, denominator)) = reward.as_ratio()
    {
        return Value::ratio(denominator - numerator, denominator).unwrap_or(reward);
    }
    reward
}

/// `wins` with this player's side of one of MAX's rewards added.
pub(crate) fn add_reward(wins: Value, reward: Value, player: Player) -> Outcome {
    wins.checked_add(own(reward, player)).ok_or(Halt::Rewards)
}

/// Whose wins a call's node counts. For the root, that is whoever would have moved last.
pub(super) fn mover(trace: &Trace, call: NodeIndex) -> Player {
    match trace.parent(call) {
        Some(parent) => trace.player(parent),
        None => trace.player(call).opponent(),
    }
}

/// MAX's mean reward at a call's node. `None` unless the search sampled.
pub(crate) fn mean_for_max(trace: &Trace, call: NodeIndex, step: u32) -> Option<Value> {
    let mean = trace.samples()?.tally(call, step).mean();
    Some(own(mean, mover(trace, call)))
}

/// Writes a reward to two places at most. A fraction's stroke would be taken for that of w/n.
///
/// A half goes to the even hundredth, so that MAX's reward and MIN's always add up to 1.
pub(super) fn rounded(value: Value, lang: Lang) -> String {
    let hundredfold = value
        .as_ratio()
        .map(|(numerator, denominator)| (i128::from(numerator) * 100) as f64 / denominator as f64);
    let hundredths = hundredfold.unwrap_or_default().round_ties_even();
    let digits = format!("{:.2}", hundredths / 100.0);
    lang.typed_number(digits.trim_end_matches('0').trim_end_matches('.'))
}

/// Writes wins over visits, such as `3.5/6`.
pub(super) fn tally_text(tally: Tally, lang: Lang) -> String {
    format!("{}/{}", rounded(tally.wins, lang), tally.visits)
}
