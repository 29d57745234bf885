//! Auditing a search against itself. Each call answers only for what it was given and what it
//! received, so a fault is never blamed on an ancestor.

use super::finding::{CutTest, FaultKind, Finding, VALUE};
use crate::check::log::answer::Answer;
use crate::check::log::calls::Logged;
use crate::game::Player;
use crate::search::{Fail, Ties};
use crate::trace::{Bound, Interval, Window, initial_v};
use crate::value::Value;

/// What a program is held to.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Rules {
    /// Who moves at the root, unless the log says.
    pub root: Player,
    pub negates: bool,
    pub prunes: bool,
    pub ties: Ties,
    /// With `None`, both fail-soft and fail-hard values are right.
    pub fail: Option<Fail>,
}

impl Rules {
    /// Whose point of view the program's numbers have where this player moves.
    pub fn side(self, player: Player) -> Player {
        if self.negates { player } else { Player::Max }
    }

    /// Whether `high` is far enough above `low` for a cut.
    fn reaches(self, high: Value, low: Value) -> bool {
        high > low || (high == low && self.ties == Ties::Cut)
    }

    /// The window that the log shows for a call, as MAX sees it.
    fn window_of(self, call: &Logged, player: Player) -> Option<Window> {
        Some(call.window()?.seen_by(self.side(player)))
    }

    /// What a call should have returned, if `value` is not that.
    fn correction(
        self,
        call: &Finding,
        window: Window,
        value: Value,
        best: Value,
    ) -> Option<Value> {
        let clamped = if self.prunes && !call.is_added {
            best.max(window.alpha).min(window.beta)
        } else {
            best
        };
        // Nothing can be clamped into an empty window, and that fault is further up.
        let is_excused = window.alpha > window.beta;

        match self.fail {
            Some(Fail::Soft) => (value != best).then_some(best),
            Some(Fail::Hard) => (value != clamped && !is_excused).then_some(clamped),
            None => (value != best && value != clamped && !is_excused).then_some(best),
        }
    }
}

#[derive(Default)]
pub(super) struct Audit {
    /// There is one for each call, in the order in which they were made.
    pub findings: Vec<Finding>,
    /// Whether the loop outside the logged function could have handed on a narrower window.
    pub root_wastes_window: bool,
}

impl Audit {
    pub fn of(root: &Logged, rules: Rules) -> Self {
        let mut judge = Judge {
            rules,
            audit: Self::default(),
        };
        let player = logged_root_player(root).unwrap_or(rules.root);
        judge.judge_call(root, player, None);
        judge.audit
    }

    pub fn is_clean(&self) -> bool {
        self.findings
            .iter()
            .all(|finding| finding.faults.is_empty())
    }
}

/// Who moves at the root, if the log says. An added root's first child may tell.
fn logged_root_player(root: &Logged) -> Option<Player> {
    if root.player().is_none() && root.is_added() {
        return Some(root.children.first()?.player()?.opponent());
    }
    root.player()
}

/// The players alternate, unless the log says otherwise.
fn player_of(child: &Logged, caller: Player) -> Player {
    child.player().unwrap_or(caller.opponent())
}

/// Where a node's true value lies, going by the leaves alone.
#[derive(Clone, Copy)]
struct Truth {
    range: Interval,
    /// Whether this call, or one below it, returned a wrong value.
    has_wrong_value: bool,
}

impl Truth {
    fn bound(self, value: Value) -> Option<Bound> {
        let Interval { low, high } = self.range;
        let is_exact = self.range == Interval::point(value);
        let is_bound = !self.has_wrong_value && (high <= value || value <= low);
        (is_exact || is_bound).then(|| self.range.bound(value))
    }
}

/// A call's loop over its moves, as far as it has been judged.
struct MoveLoop {
    player: Player,
    /// The window that the call has, or else the one that it should have.
    window: Window,
    /// Whether this is a root that shows its window only by what it hands on. It need not narrow
    /// that window, nor cut.
    is_loose: bool,
    /// Whether this is a root whose empty window only shows at its first child.
    hands_on_empty_window: bool,
    /// The best value so far. It is `None` once a child has given no value.
    best: Option<Value>,
    is_cut_due: bool,
    /// The index of each child's finding.
    children: Vec<usize>,
}

impl MoveLoop {
    /// The window that the next child should get.
    fn next_window(&self) -> Window {
        let Some(v) = self.best else {
            return self.window;
        };
        let mut own = self.window.seen_by(self.player);
        own.alpha = own.alpha.max(self.player.signed(v));
        own.seen_by(self.player)
    }

    fn best_with(&self, received: Option<Value>) -> Option<Value> {
        if self.player == Player::Min {
            Some(self.best?.min(received?))
        } else {
            Some(self.best?.max(received?))
        }
    }

    /// The cut test, if the best value so far is the first to make it hold.
    fn new_cut(&self, rules: Rules) -> Option<CutTest> {
        if !rules.prunes || self.is_loose || self.is_cut_due {
            return None;
        }
        let v = self.best?;
        let own_beta = self.window.seen_by(self.player).beta;
        let limit = self.player.signed(own_beta);
        let holds = rules.reaches(self.player.signed(v), own_beta);
        holds.then_some(CutTest { v, limit })
    }
}

struct Judge {
    rules: Rules,
    audit: Audit,
}

impl Judge {
    /// `implied` is the window that the call should have, and `None` for the root.
    fn judge_call(&mut self, call: &Logged, player: Player, implied: Option<Window>) -> Truth {
        let index = self.audit.findings.len();
        let mut moves = self.start_call(call, player, implied);
        let mut truth = Truth {
            range: Interval::point(initial_v(player)),
            has_wrong_value: false,
        };
        for child in &call.children {
            let below = self.judge_child(child, &mut moves);
            truth.range = truth.range.choose(below.range, player);
            truth.has_wrong_value |= below.has_wrong_value;
        }
        self.judge_answer(index, call.answer, &moves);

        let finding = &mut self.audit.findings[index];
        if call.children.is_empty() {
            truth.range = finding.value.map_or(Interval::UNKNOWN, Interval::point);
        } else if moves.is_cut_due || call.answer.is_none() {
            // A log does not list the moves, so wherever a cut was due, some may be left.
            truth.range = truth.range.with_unread(player);
        }
        truth.has_wrong_value |= finding.has_fault(VALUE);
        finding.bound = finding.value.and_then(|value| truth.bound(value));
        truth
    }

    /// Adds the call's finding, and works out the window that its loop starts from.
    fn start_call(&mut self, call: &Logged, player: Player, implied: Option<Window>) -> MoveLoop {
        let rules = self.rules;
        let logged = rules.window_of(call, player);
        let first_child = call.children.first();
        let handed_on =
            first_child.and_then(|child| rules.window_of(child, player_of(child, player)));
        let window = logged.or(implied).or(handed_on).unwrap_or(Window::FULL);

        let is_root = implied.is_none();
        let starts_empty = is_root && rules.reaches(window.alpha, window.beta);
        let mut finding = Finding::new(call, player, logged);
        if starts_empty && logged.is_some() {
            finding.faults.push(FaultKind::EmptyWindow);
        }
        self.audit.findings.push(finding);

        let only_hands_on = logged.is_none() && handed_on.is_some();
        MoveLoop {
            player,
            window,
            is_loose: is_root && (call.is_added() || only_hands_on),
            hands_on_empty_window: starts_empty && logged.is_none(),
            best: Some(initial_v(player)),
            is_cut_due: false,
            children: Vec::new(),
        }
    }

    /// Judges one turn of a loop: the child itself, how it was called, and what its value changes.
    fn judge_child(&mut self, child: &Logged, moves: &mut MoveLoop) -> Truth {
        let index = self.audit.findings.len();
        let expected = moves.next_window();
        let truth = self.judge_call(child, player_of(child, moves.player), Some(expected));
        let fault = self.fault_in_calling(index, expected, moves);

        let finding = &mut self.audit.findings[index];
        if let Some(fault) = fault {
            // It shows before any fault in what the child returned.
            finding.faults.insert(0, fault);
        }

        let best_before = moves.best;
        moves.best = moves.best_with(finding.value);
        finding.callers_best = moves.best;
        finding.is_kept = moves.children.is_empty() || moves.best != best_before;
        finding.triggers = moves.new_cut(self.rules);
        moves.is_cut_due |= finding.triggers.is_some();
        moves.children.push(index);
        truth
    }

    /// Whether the child should have been called at all, and with the window that it got.
    fn fault_in_calling(
        &mut self,
        child: usize,
        expected: Window,
        moves: &MoveLoop,
    ) -> Option<FaultKind> {
        let findings = &self.audit.findings;
        if moves.is_cut_due {
            // Only the first call after a missed cut is blamed.
            let previous = &findings[*moves.children.last()?];
            return previous.triggers.map(FaultKind::MissedCut);
        }

        let given = findings[child].window?;
        if moves.hands_on_empty_window && moves.children.is_empty() {
            return Some(FaultKind::EmptyWindow);
        }
        if given == expected || moves.best.is_none() {
            return None;
        }
        if moves.is_loose && given == moves.window {
            self.audit.root_wastes_window = true;
            return None;
        }
        Some(FaultKind::WrongWindow { expected })
    }

    /// Judges what a call returned, and settles which child that came from.
    fn judge_answer(&mut self, index: usize, answer: Option<Answer>, moves: &MoveLoop) {
        let findings = &mut self.audit.findings;
        let call = &mut findings[index];
        if !moves.children.is_empty() {
            call.best = moves.best;
            call.stops = moves.is_cut_due;
        }

        let side = self.rules.side(call.player);
        match answer {
            Some(Answer::Value(value)) => call.value = Some(side.signed(value)),
            Some(Answer::Unknown) if call.is_added => call.value = call.best,
            Some(Answer::Nothing) => call.faults.push(FaultKind::NoValue),
            Some(Answer::Unknown) | None => {}
        }

        let returned = call.value;
        if let Some(value) = returned
            && let Some(best) = call.best
        {
            match self.rules.correction(call, moves.window, value, best) {
                Some(expected) => call.faults.push(FaultKind::WrongValue { expected }),
                None => return,
            }
        }

        // The usual arrows would show a choice that the program did not make.
        let mut children = moves.children.iter().copied();
        let source =
            children.find(|&child| returned.is_some() && findings[child].value == returned);
        for &child in &moves.children {
            findings[child].is_kept = Some(child) == source;
        }
    }
}
