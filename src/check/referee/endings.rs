//! Where a program stops searching, and how it scores what it finds there.

use std::collections::BTreeMap;

use super::hearing::Hearing;
use crate::check::findings::finding::{Kind, Rival};
use crate::check::findings::judged::Habit;
use crate::game::Player;
use crate::value::Value;

/// What the leaves show of a program's scores.
pub(super) struct Scale {
    /// For each result of a game, the leaves that have it, with their scores.
    finished: BTreeMap<Value, Vec<(usize, Value)>>,
    /// The least and the greatest estimate.
    estimates: Option<(Value, Value)>,
    /// The least and the greatest score of a leaf that is no win for MIN, or for MAX.
    least_unless_min_wins: Value,
    greatest_unless_max_wins: Value,
    /// The level of the deepest call.
    pub depth: u32,
}

impl Scale {
    pub fn has_estimates(&self) -> bool {
        self.estimates.is_some()
    }

    /// Whether the program makes a call on any game that ends with this result.
    pub fn has_leaf_with(&self, result: Value) -> bool {
        self.finished.contains_key(&result)
    }

    /// Whether only a win gives this player such a score.
    pub fn is_win(&self, player: Player, score: Option<Value>) -> bool {
        let beaten = match player {
            Player::Min => -self.least_unless_min_wins,
            _ => self.greatest_unless_max_wins,
        };
        let own = score.map(|score| player.signed(score));
        own.is_some_and(|own| own > beaten && own >= Value::ZERO)
    }

    fn add(&mut self, leaf: usize, result: Option<Value>, score: Value) {
        if let Some(result) = result {
            self.finished.entry(result).or_default().push((leaf, score));
        } else {
            let (least, greatest) = self.estimates.unwrap_or((score, score));
            self.estimates = Some((least.min(score), greatest.max(score)));
        }
        let result = result.unwrap_or(Value::ZERO);
        if result >= Value::ZERO {
            self.least_unless_min_wins = self.least_unless_min_wins.min(score);
        }
        if result <= Value::ZERO {
            self.greatest_unless_max_wins = self.greatest_unless_max_wins.max(score);
        }
    }

    /// The best score for `winner` among the games that end worse for it than `result`.
    fn best_of_worse(&self, winner: Player, result: Value) -> Option<Value> {
        let is_worse = |other: &Value| winner.signed(*other) < winner.signed(result);
        let worse = self.finished.iter().filter(|(other, _)| is_worse(other));
        let scores = worse
            .flat_map(|(_, leaves)| leaves)
            .map(|&(_, score)| score);
        scores.max_by_key(|&score| winner.signed(score))
    }
}

/// Judges the calls that go on or stop, and gives the scale that the leaves show.
pub(super) fn judge_endings(hearing: &mut Hearing) -> Scale {
    let levels = hearing.audit.calls.iter().map(|call| call.level);
    let mut scale = Scale {
        finished: BTreeMap::new(),
        estimates: None,
        least_unless_min_wins: Value::INFINITY,
        greatest_unless_max_wins: Value::NEG_INFINITY,
        depth: levels.max().unwrap_or(0),
    };
    let facts = hearing.audit.run.facts.as_ref();
    let may_stop_at_depth = facts.is_none_or(|facts| facts.counts_depth);

    let mut shortcuts = Vec::new();
    for index in 0..hearing.audit.calls.len() {
        let result = hearing.result(index);
        let call = &hearing.audit.calls[index];
        if !hearing.audit.is_leaf(index) {
            let caller = call.caller as usize;
            if result.is_some() && (index == 0 || hearing.result(caller).is_none()) {
                hearing.add(index, Kind::PlaysOn);
            }
            continue;
        }

        let (Some(score), Some(_)) = (call.value, hearing.positions[index]) else {
            continue;
        };
        if result.is_some() {
            scale.add(index, result, score);
        } else if is_recalled(hearing, index) || is_last_move(hearing, index) {
            continue;
        } else if call.level == scale.depth && may_stop_at_depth && score.is_finite() {
            scale.add(index, None, score);
        } else {
            shortcuts.push(index);
        }
    }

    for index in shortcuts {
        judge_shortcut(hearing, &scale, index);
    }
    if scale.has_estimates() {
        hearing.audit.note(Habit::StopsAt(scale.depth));
    }
    scale
}

fn is_recalled(hearing: &Hearing, leaf: usize) -> bool {
    let was_searched =
        |position| hearing.has_met(position, |met| met.searched_at.is_some_and(|at| at <= leaf));
    // A root that plays no move does not show whose turn it is.
    let is_known_root =
        |position| hearing.book.is_opening(position) || was_searched(hearing.book.passed(position));
    let is_known = |position| was_searched(position) || (leaf == 0 && is_known_root(position));
    hearing.audit.said(leaf).is_cached || hearing.positions[leaf].is_some_and(is_known)
}

/// Whether every move ends the game, in a program that scores such moves without a call.
fn is_last_move(hearing: &Hearing, leaf: usize) -> bool {
    let next_mover = hearing.audit.calls[leaf].player.opponent();
    let moves = hearing.positions[leaf].and_then(|position| hearing.book.moves(position));
    let moves = moves.unwrap_or_default();
    let ends_unseen = |position| {
        let is_over = hearing.book.result(position, next_mover).is_some();
        is_over && !hearing.history.contains_key(&position)
    };
    moves.iter().all(|next| ends_unseen(next.to))
}

/// A call need not search if it sees that it wins at once, and says so.
fn judge_shortcut(hearing: &mut Hearing, scale: &Scale, leaf: usize) {
    let call = &hearing.audit.calls[leaf];
    let can_win = |position| hearing.can_win_at_once(call.player, position);
    if hearing.positions[leaf].is_some_and(can_win) && scale.is_win(call.player, call.value) {
        hearing.audit.note(Habit::ScoresInLoop);
    } else {
        hearing.add(leaf, Kind::StopsEarly);
    }
}

/// A better result must have a better score, and a win must not be below an estimate.
pub(super) fn judge_scores(hearing: &mut Hearing, scale: &Scale) {
    let mut suspects = Vec::new();
    for (&result, leaves) in &scale.finished {
        if result == Value::ZERO {
            continue;
        }
        let winner = if result > Value::ZERO {
            Player::Max
        } else {
            Player::Min
        };
        let finished = scale.best_of_worse(winner, result);
        let estimate = scale.estimates.map(|(least, greatest)| match winner {
            Player::Min => least,
            _ => greatest,
        });
        for &(leaf, score) in leaves {
            let own = winner.signed(score);
            let by_finished = finished.filter(|&rival| own <= winner.signed(rival));
            let by_estimate = estimate.filter(|&rival| own < winner.signed(rival));
            if let Some(value) = by_finished.or(by_estimate) {
                let is_estimate = by_finished.is_none();
                suspects.push((leaf, own, Rival { value, is_estimate }));
            }
        }
    }

    // Two leaves are out of order, and the one on the wrong side of zero is the one to blame.
    if suspects.iter().any(|&(_, own, _)| own <= Value::ZERO) {
        suspects.retain(|&(_, own, _)| own <= Value::ZERO);
    } else if !suspects.is_empty() && blame_draws(hearing, scale) {
        return;
    }
    for (leaf, _, rival) in suspects {
        hearing.add(leaf, Kind::Misscored(rival));
    }
}

/// Gives whether any draw is scored as high as some win, or as low as some loss.
fn blame_draws(hearing: &mut Hearing, scale: &Scale) -> bool {
    let least_win = scale.best_of_worse(Player::Min, Value::ZERO);
    let least_loss = scale.best_of_worse(Player::Max, Value::ZERO);
    let findings_before = hearing.audit.findings.len();
    for &(leaf, score) in scale.finished.get(&Value::ZERO).into_iter().flatten() {
        let like_win = least_win.filter(|&win| score >= win);
        let like_loss = least_loss.filter(|&loss| score <= loss);
        if let Some(rival) = like_win.or(like_loss) {
            hearing.add(leaf, Kind::DrawLikeWin(rival));
        }
    }
    hearing.audit.findings.len() > findings_before
}
