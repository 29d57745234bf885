//! Auditing a search against itself. Each call answers only for what it was given and what it received,
//! so a fault is never blamed on an ancestor.

use super::flaw::{CutTest, Finding, Flaw};
use crate::check::log::answer::Answer;
use crate::check::log::calls::Logged;
use crate::game::Player;
use crate::search::{Fail, Ties};
use crate::trace::{Bound, Interval, Window, initial_v};
use crate::value::Value;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Rules {
    /// Who moves at the root, unless the log says.
    pub root: Player,
    pub negates: bool,
    pub prunes: bool,
    pub ties: Ties,
    /// `None` accepts either.
    pub fail: Option<Fail>,
}

impl Rules {
    /// Whose point of view the program's numbers have where this player moves.
    pub fn side(self, player: Player) -> Player {
        if self.negates { player } else { Player::Max }
    }
}

#[derive(Default)]
pub(super) struct Audit {
    /// By call, in the order they were made.
    pub findings: Vec<Finding>,
    /// Whether the loop outside the logged function could have handed on a narrower window.
    pub root_wastes_window: bool,
}

impl Audit {
    pub fn of(root: &Logged, rules: Rules) -> Self {
        let from_children = || {
            Some(
                root.children
                    .first()
                    .filter(|_| root.is_added())?
                    .player()?
                    .opponent(),
            )
        };
        let mut judge = Judge {
            rules,
            audit: Self::default(),
        };
        judge.call(
            root,
            root.player().or_else(from_children).unwrap_or(rules.root),
            None,
        );
        judge.audit
    }

    pub fn is_clean(&self) -> bool {
        self.findings.iter().all(|finding| finding.flaws.is_empty())
    }
}

/// Where a node's true value lies, going by the leaves alone.
#[derive(Clone, Copy)]
struct Truth {
    range: Interval,
    has_wrong_value: bool,
}

impl Truth {
    fn bound(self, value: Value) -> Option<Bound> {
        let Interval { low, high } = self.range;
        let is_bound = !self.has_wrong_value && (high <= value || value <= low);
        (self.range == Interval::point(value) || is_bound).then(|| self.range.bound(value))
    }
}

/// The window that `player` hands on once it has secured `v`.
fn narrowed(window: Window, player: Player, v: Value) -> Window {
    let own = window.seen_by(player);
    Window {
        alpha: own.alpha.max(player.signed(v)),
        ..own
    }
    .seen_by(player)
}

struct Judge {
    rules: Rules,
    audit: Audit,
}

impl Judge {
    fn window_of(&self, call: &Logged, player: Player) -> Option<Window> {
        Some(call.window()?.seen_by(self.rules.side(player)))
    }

    fn reaches(&self, high: Value, low: Value) -> bool {
        high > low || (high == low && self.rules.ties == Ties::Cut)
    }

    /// `implied` is the window that the call should have, and `None` for the root.
    fn call(&mut self, call: &Logged, player: Player, implied: Option<Window>) -> Truth {
        let (index, logged) = (self.audit.findings.len(), self.window_of(call, player));
        let player_of = |child: &Logged| child.player().unwrap_or(player.opponent());
        let first_window = call
            .children
            .first()
            .and_then(|child| self.window_of(child, player_of(child)));
        // A root that logs no window of its own shows it only by what it hands on.
        let is_loose =
            implied.is_none() && (call.is_added() || (logged.is_none() && first_window.is_some()));
        let window = logged.or(implied).or(first_window).unwrap_or(Window::FULL);
        let is_empty = implied.is_none() && self.reaches(window.alpha, window.beta);
        self.audit.findings.push(Finding {
            player,
            lines: call.lines,
            source_lines: call.source_lines,
            is_added: call.is_added(),
            has_returned: call.answer.is_some(),
            window: logged,
            value: None,
            bound: None,
            best: None,
            callers_best: None,
            is_kept: false,
            triggers: None,
            stops: false,
            flaws: Vec::from_iter((is_empty && logged.is_some()).then_some(Flaw::EmptyWindow)),
        });

        let limit = player.signed(window.seen_by(player).beta);
        let (mut best, mut due, mut children) = (Some(initial_v(player)), None, Vec::new());
        let mut truth = Truth {
            range: Interval::point(initial_v(player)),
            has_wrong_value: false,
        };
        for child in &call.children {
            let (at, expected) = (
                self.audit.findings.len(),
                best.map_or(window, |v| narrowed(window, player, v)),
            );
            let below = self.call(child, player_of(child), Some(expected));
            let previous = children
                .last()
                .and_then(|&last: &usize| self.audit.findings[last].triggers);
            let flaw = match self.audit.findings[at].window {
                _ if due.is_some() => previous.map(Flaw::MissedCut),
                Some(_) if is_empty && logged.is_none() && children.is_empty() => {
                    Some(Flaw::EmptyWindow)
                }
                Some(given) if given == expected || best.is_none() => None,
                Some(given) if is_loose && given == window => {
                    self.audit.root_wastes_window = true;
                    None
                }
                Some(_) => Some(Flaw::Window(expected)),
                None => None,
            };
            let before = best;
            best = best.zip(self.audit.findings[at].value).map(|(v, value)| {
                if player == Player::Min {
                    v.min(value)
                } else {
                    v.max(value)
                }
            });
            let may_cut = self.rules.prunes && !is_loose && due.is_none();
            let triggers = best
                .filter(|&v| may_cut && self.reaches(player.signed(v), player.signed(limit)))
                .map(|v| CutTest { v, limit });
            due = due.or(triggers);
            let finding = &mut self.audit.findings[at];
            finding.flaws.splice(..0, flaw);
            (finding.callers_best, finding.triggers) = (best, triggers);
            finding.is_kept = children.is_empty() || best != before;
            truth.range = truth.range.choose(below.range, player);
            truth.has_wrong_value |= below.has_wrong_value;
            children.push(at);
        }

        // A log does not list the moves, so wherever a cut was due, some may be left.
        let stops = due.is_some();
        if stops || call.answer.is_none() {
            truth.range = truth.range.with_unread(player);
        }
        let finding = &mut self.audit.findings[index];
        if !children.is_empty() {
            (finding.best, finding.stops) = (best, stops);
        }
        self.conclude(index, call.answer, window, &children);
        let finding = &mut self.audit.findings[index];
        if children.is_empty() {
            truth.range = finding.value.map_or(Interval::UNKNOWN, Interval::point);
        }
        truth.has_wrong_value |= finding.flaws.iter().any(|flaw| flaw.is_at_return());
        finding.bound = finding.value.and_then(|value| truth.bound(value));
        truth
    }

    /// Judges what a call returned, and settles which child that came from.
    fn conclude(
        &mut self,
        index: usize,
        answer: Option<Answer>,
        window: Window,
        children: &[usize],
    ) {
        let (rules, findings) = (self.rules, &mut self.audit.findings);
        let call = &mut findings[index];
        match answer {
            Some(Answer::Value(value)) => call.value = Some(rules.side(call.player).signed(value)),
            Some(Answer::Unknown) if call.is_added => call.value = call.best,
            Some(Answer::Nothing) => call.flaws.push(Flaw::NoValue),
            Some(Answer::Unknown) | None => {}
        }
        let value = call.value;
        if let (Some(value), Some(best)) = (value, call.best) {
            let clamped = if rules.prunes && !call.is_added {
                best.max(window.alpha).min(window.beta)
            } else {
                best
            };
            let expected = if rules.fail == Some(Fail::Hard) {
                clamped
            } else {
                best
            };
            // Nothing can be clamped into an empty window, and that fault is further up.
            let is_excused = rules.fail != Some(Fail::Soft) && window.alpha > window.beta;
            if value == expected || is_excused || (rules.fail.is_none() && value == clamped) {
                return;
            }
            call.flaws.push(Flaw::Value(expected));
        }
        // The usual arrows would show a choice that the program did not make.
        let source = children
            .iter()
            .copied()
            .find(|&child| value.is_some() && findings[child].value == value);
        for &child in children {
            findings[child].is_kept = Some(child) == source;
        }
    }
}
