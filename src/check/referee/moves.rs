//! The moves that a program makes, and those that it leaves out.

use std::collections::HashSet;
use std::mem;
use std::rc::Rc;

use super::endings::Scale;
use super::hearing::Hearing;
use super::rulebook::Key;
use crate::check::findings::finding::{Finding, Kind};
use crate::check::findings::judged::Habit;
use crate::check::log::run::LoopEnd;

/// Names each call's move, and gives whether all are legal.
pub(super) fn judge_steps(hearing: &mut Hearing) -> bool {
    let mut first_misstep = None;
    for index in 1..hearing.audit.calls.len() {
        let caller = hearing.audit.calls[index].caller as usize;
        let (Some(from), Some(to)) = (hearing.positions[caller], hearing.positions[index]) else {
            continue;
        };
        let Some(moves) = hearing.book.moves(from) else {
            continue;
        };
        if let Some(played) = moves.iter().find(|legal| legal.to == to) {
            hearing.audit.calls[index].game_move = Some(played.label.clone());
        } else if hearing.result(caller).is_none() {
            // Once a board is spoilt, later ones go wrong in every way. The first way is the cause.
            let misstep = hearing.book.misstep(from, to);
            if *first_misstep.get_or_insert(misstep) == misstep {
                hearing.add(index, Kind::Misstep(misstep));
            }
        }
    }
    first_misstep.is_none()
}

/// The legal moves that a call made no call for, with their labels, if the rules can tell.
fn omitted_moves(hearing: &Hearing, index: usize) -> Option<Vec<(Rc<str>, Key)>> {
    let audit = &*hearing.audit;
    let has_chosen = !audit.is_leaf(index) && audit.said(index).answer.is_some();
    if !has_chosen || hearing.result(index).is_some() {
        return None;
    }
    let children = audit.children(index).map(|child| hearing.positions[child]);
    let searched: Vec<Key> = children.collect::<Option<_>>()?;
    let moves = hearing.book.moves(hearing.positions[index]?)?;
    let omitted = moves.iter().filter(|legal| !searched.contains(&legal.to));
    Some(
        omitted
            .map(|legal| (legal.label.clone(), legal.to))
            .collect(),
    )
}

/// Whether a move can get its value without a call: from the rules, a table or its mirror image.
fn needs_no_call(hearing: &Hearing, scale: &Scale, index: usize, to: Key) -> bool {
    let call = &hearing.audit.calls[index];
    if hearing.is_won_by(call.player, to) {
        return scale.is_win(call.player, call.value);
    }
    let opponent = call.player.opponent();
    match hearing.book.result(to, opponent) {
        Some(result) if !scale.has_leaf_with(result) => true,
        _ => hearing.has_met(to, |met| met.called_at < call.end as usize),
    }
}

/// A program may well skip a move that lets the opponent win at once.
fn loses_at_once(hearing: &Hearing, index: usize, to: Key) -> bool {
    let opponent = hearing.audit.calls[index].player.opponent();
    hearing.book.result(to, opponent).is_none() && hearing.can_win_at_once(opponent, to)
}

pub(super) fn judge_omissions(hearing: &mut Hearing, scale: &Scale) {
    let mut judged = HashSet::new();
    let mut found = Vec::new();
    for index in 0..hearing.audit.calls.len() {
        let Some(omitted) = omitted_moves(hearing, index) else {
            continue;
        };
        let call = &mut hearing.audit.calls[index];
        if omitted.is_empty() || !call.stops {
            call.has_unread = false;
        }
        let is_left = matches!(hearing.audit.said(index).loop_end, LoopEnd::LeftAt(_));
        if is_left {
            judged.insert(index);
        }

        let call = &hearing.audit.calls[index];
        if omitted.is_empty() || call.stops || scale.is_win(call.player, call.value) {
            continue;
        }
        let is_excused =
            |to: Key| needs_no_call(hearing, scale, index, to) || loses_at_once(hearing, index, to);
        if let Some((label, _)) = omitted.into_iter().find(|&(_, to)| !is_excused(to)) {
            let kind = if is_left {
                Kind::EarlyCut
            } else {
                Kind::MissingMove(label)
            };
            found.push((index, kind));
            hearing.audit.calls[index].has_unread = true;
        }
    }

    let findings = &mut hearing.audit.findings;
    findings.retain(|finding| finding.kind != Kind::EarlyCut || !judged.contains(&finding.call));
    for (index, kind) in found {
        hearing.add(index, kind);
    }
}

/// Settles what the audit could only doubt: whether a call had an option that made no call.
pub(super) fn settle_doubts(hearing: &mut Hearing, scale: &Scale) {
    for finding in mem::take(&mut hearing.audit.findings) {
        let settled = settled(hearing, scale, finding);
        hearing.audit.findings.extend(settled);
    }
}

fn settled(hearing: &mut Hearing, scale: &Scale, mut finding: Finding) -> Option<Finding> {
    let index = match finding.kind {
        Kind::UnexplainedValue { .. } | Kind::StrayMove(_) => finding.call,
        Kind::NarrowWindow { .. } => hearing.audit.calls[finding.call].caller as usize,
        _ => return Some(finding),
    };
    let Some(omitted) = omitted_moves(hearing, index) else {
        return Some(finding);
    };

    let call = &hearing.audit.calls[index];
    let mut omitted = omitted.into_iter().map(|(_, to)| to);
    let has_unseen_option = if matches!(finding.kind, Kind::StrayMove(_)) {
        omitted.any(|to| hearing.is_won_by(call.player, to))
    } else {
        omitted.any(|to| needs_no_call(hearing, scale, index, to))
    };
    let own = |value: Option<_>| value.map(|value| call.player.signed(value));
    let is_worse = finding.kind.is_about_value() && own(call.value) < own(call.best);
    if has_unseen_option && !is_worse {
        hearing.audit.calls[index].has_own_value |= finding.kind.is_about_value();
        hearing.audit.note(Habit::ScoresInLoop);
        return None;
    }
    if finding.kind.is_about_value() && !is_worse {
        finding.is_proved |= hearing.is_given;
    }
    Some(finding)
}
