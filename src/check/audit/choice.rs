//! The move that the program keeps.

use crate::check::findings::finding::{Choice, Kind};
use crate::check::findings::judged::Audit;
use crate::check::log::run::Root;
use crate::game::Player;
use crate::trace::{Bound, Label};

/// Makes each call's last arrow the one of the move that it returned.
pub(super) fn follow_kept_moves(audit: &mut Audit, root: &Root) {
    for index in 0..audit.calls.len() {
        let place = audit.said(index).kept;
        let Some(kept) = place.and_then(|place| audit.children(index).nth(place)) else {
            continue;
        };
        // Below the root, programs often hand up a move that nothing reads.
        if index > 0 && audit.calls[kept].value != audit.calls[index].value {
            continue;
        }
        let later: Vec<usize> = audit.children(index).filter(|&c| c >= kept).collect();
        for child in later {
            audit.calls[child].is_kept = child == kept;
        }
    }

    if root.stray_move.is_some() {
        for call in audit.calls.iter_mut().filter(|call| call.level == 1) {
            call.is_kept = false;
        }
    }
}

pub(super) fn judge_kept_move(audit: &mut Audit, root: &Root) {
    let player = audit.calls[0].player;
    let best_value = audit.calls[0].best;
    let is_best = |child: &usize| best_value.is_some() && audit.calls[*child].value == best_value;
    let (Some(kept), Some(best)) = (audit.kept_child(), audit.children(0).find(is_best)) else {
        return;
    };

    let choice = Choice { kept, best };
    if !is_best(&kept) {
        let is_open = audit.has(|kind| matches!(kind, Kind::UnexplainedValue { .. }));
        audit.add(0, Kind::WrongMove(choice), root.is_kept_sure && !is_open);
    } else if kept != best && may_be_worse(audit, kept, player) {
        audit.add(0, Kind::MoveOnBound(choice), false);
    }
}

/// Whether a child's value only says that the move is no better than that.
fn may_be_worse(audit: &Audit, child: usize, player: Player) -> bool {
    let call = &audit.calls[child];
    let (Some(value), Some(bound)) = (call.value, call.bound) else {
        return false;
    };
    let opponent = player.opponent();
    let is_worst_of_all = Some(opponent.signed(value)) >= audit.best_leaf_for(opponent);
    Label { value, bound }.seen_by(player).bound == Bound::Upper && !is_worst_of_all
}

/// Judges a root whose value is outside its first window, although some leaf lies further out.
pub(super) fn judge_first_window(audit: &mut Audit) {
    let first_child = audit.children(0).next();
    let window = audit.window(0).or_else(|| audit.window(first_child?));
    let (Some(window), Some(best)) = (window, audit.calls[0].best) else {
        return;
    };
    let is_too_high = best >= window.beta && audit.best_leaf_for(Player::Max) > Some(window.beta);
    let is_too_low = best <= window.alpha && audit.best_leaf_for(Player::Min) > Some(-window.alpha);
    if window.alpha < window.beta && (is_too_high || is_too_low) {
        audit.add(0, Kind::NarrowStart(window), false);
    }
}
