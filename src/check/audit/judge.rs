//! The walk through one search. Each call answers only for what it was given and what it received,
//! so a fault is never blamed on an ancestor.

use std::collections::HashSet;
use std::rc::Rc;

use super::move_loop::{Fit, MoveLoop, is_null};
use crate::check::findings::finding::Kind;
use crate::check::findings::judged::{Audit, Habit, Judged};
use crate::check::findings::standard::Standard;
use crate::check::log::answer::Answer;
use crate::check::log::run::{Call, LoopEnd, Run};
use crate::game::Player;
use crate::search::Fail;
use crate::trace::Window;
use crate::value::Value;

/// `earlier` holds the states of the searches before this one, which a table may remember.
pub(super) fn judge(run: &Rc<Run>, root: u32, standard: Standard, earlier: &HashSet<u32>) -> Audit {
    let mut judge = Judge {
        run,
        standard,
        earlier,
        finished: HashSet::new(),
        audit: Audit {
            run: run.clone(),
            standard,
            calls: Vec::new(),
            findings: Vec::new(),
            habits: Vec::new(),
            is_refereed: false,
        },
    };
    let player = judge.root_player(run.call(root));
    judge.judge_call(Judged::new(root, 0, 0, player), None);
    judge.audit
}

struct Judge<'a> {
    run: &'a Run,
    standard: Standard,
    earlier: &'a HashSet<u32>,
    /// The states that this search has finished searching.
    finished: HashSet<u32>,
    audit: Audit,
}

impl Judge<'_> {
    /// An added root's first child may tell who moves there.
    fn root_player(&self, root: &Call) -> Player {
        let by_child = || {
            let first = root.children.first().filter(|_| root.is_added)?;
            Some(self.standard.player_of(self.run.call(*first))?.opponent())
        };
        let said = self.standard.player_of(root).or_else(by_child);
        said.unwrap_or(self.standard.root)
    }

    /// The players alternate, unless the log says otherwise.
    fn player_of(&self, child: u32, caller: Player) -> Player {
        let said = self.standard.player_of(self.run.call(child));
        said.unwrap_or(caller.opponent())
    }

    /// `implied` is the window that the call should have, and `None` for the root.
    fn judge_call(&mut self, judged: Judged, implied: Option<Window>) {
        let index = self.audit.calls.len();
        let call = self.run.call(judged.id);
        self.audit.calls.push(judged);

        let mut moves = self.start_loop(index, call, implied);
        let first_window = moves.window;
        for (place, &child) in call.children.iter().enumerate() {
            let is_probe = self.is_probe(child, call.children.get(place + 1));
            self.judge_child(index, child, is_probe, &mut moves);
        }
        self.audit.calls[index].end = self.audit.calls.len() as u32;
        self.read_answer(index, call, &moves);
        if moves.last_child.is_none() {
            return;
        }

        self.judge_value(index, first_window, &moves);
        self.judge_loop_end(index, call, &moves);
        if self.standard.prunes {
            self.finished.extend(call.state);
        }
    }

    fn start_loop(&mut self, index: usize, call: &Call, implied: Option<Window>) -> MoveLoop {
        let player = self.audit.calls[index].player;
        let logged = self.standard.window_of(call, player);
        if let Some(implied) = implied {
            // A recorded function that has no window is not expected to cut.
            let is_unpruned = logged.is_none() && !self.run.is_printed();
            let unsaid = if is_unpruned { Window::FULL } else { implied };
            return MoveLoop::new(player, logged.unwrap_or(unsaid), false);
        }

        let handed_on = call.children.first().and_then(|&child| {
            let player = self.player_of(child, player);
            self.standard.window_of(self.run.call(child), player)
        });
        let window = logged.or(handed_on).unwrap_or(Window::FULL);
        if self.standard.allows_cut(window.alpha, window.beta) {
            // A root that shows no window shows this at its first child.
            let shown_at = if logged.is_some() { index } else { index + 1 };
            self.audit.add(shown_at, Kind::EmptyWindow, true);
        }
        let only_hands_on = logged.is_none() && handed_on.is_some();
        let only_chooses = call.answer == Some(Answer::Unknown) && !self.run.is_printed();
        let is_loose = call.is_added || only_hands_on || only_chooses;
        MoveLoop::new(player, window, is_loose)
    }

    /// Whether a child is tried with a null window, and then searched again.
    fn is_probe(&self, child: u32, next: Option<&u32>) -> bool {
        let child = self.run.call(child);
        let Some(next) = next.map(|&next| self.run.call(next)) else {
            return false;
        };
        let is_same_move = next.state == child.state && next.move_label == child.move_label;
        let is_widened = child.window.is_some_and(is_null) && next.window != child.window;
        child.state.is_some() && is_same_move && is_widened
    }

    /// Judges one turn of a loop: how the child was called, the child itself, and what its value
    /// changes.
    fn judge_child(&mut self, caller: usize, id: u32, is_probe: bool, moves: &mut MoveLoop) {
        let index = self.audit.calls.len();
        let level = self.audit.calls[caller].level + 1;
        let player = self.player_of(id, moves.player);
        self.judge_calling(caller, id, player, moves);
        let judged = Judged::new(id, caller as u32, level, player);
        self.judge_call(judged, Some(moves.next_window()));

        let child = &mut self.audit.calls[index];
        let best_before = moves.best;
        if !is_probe {
            moves.best = moves.best_with(child.value);
        }
        child.is_probe = is_probe;
        child.callers_best = moves.best;
        child.is_kept = moves.last_child.is_none() || moves.best != best_before;
        moves.last_child = Some(index);

        let limit = moves.own_limit();
        if let Some(v) = moves.best
            && self.standard.prunes
            && !moves.is_loose
            && !moves.has_missed_cut
            && self.standard.allows_cut(moves.player.signed(v), limit)
        {
            child.reached_limit = Some(moves.player.signed(limit));
            moves.may_cut = true;
        }
    }

    /// Judges whether the next child should be called at all, and with the window that it gets.
    fn judge_calling(&mut self, caller: usize, id: u32, player: Player, moves: &mut MoveLoop) {
        let index = self.audit.calls.len();
        let is_printed = self.run.is_printed();
        // Below a missed cut nothing counts, so a program that is recorded is blamed only once.
        let is_moot = !is_printed && moves.window.alpha > moves.window.beta;
        if moves.has_missed_cut || is_moot {
            return;
        }
        let previous = moves.last_child.map(|child| &self.audit.calls[child]);
        let follows_probe = previous.is_some_and(|previous| previous.is_probe);
        if let Some(test) = previous.and_then(Judged::triggers) {
            let v = moves.player.signed(test.v);
            if self.standard.demands_cut(v, moves.own_limit()) {
                moves.has_missed_cut = true;
                return self.audit.add(index, Kind::MissedCut(test), true);
            }
            self.audit.note(Habit::GoesOnAtTies);
        }

        let child = self.run.call(id);
        let Some(given) = self.standard.window_of(child, player) else {
            let had_window = self.audit.said(caller).window.is_some();
            let searches = !child.children.is_empty() && player != Player::Chance;
            if had_window && searches && !is_printed {
                self.audit.add(index, Kind::NoWindow, false);
            }
            return;
        };
        let fit = moves.fit(given);
        if fit == Fit::Same || moves.best.is_none() || follows_probe {
            return;
        }

        let may_be_wider = given == moves.window || (fit == Fit::Wider && !is_printed);
        if moves.is_loose && may_be_wider {
            self.audit.note(Habit::WastesWindow);
        } else if is_printed {
            let expected = moves.next_window();
            self.audit.add(index, Kind::WrongWindow { expected }, true);
        } else {
            self.judge_recorded_window(caller, given, fit, moves);
        }
    }

    /// A recorded call may know more than its children told it, and so narrow its own window.
    fn judge_recorded_window(
        &mut self,
        caller: usize,
        given: Window,
        fit: Fit,
        moves: &mut MoveLoop,
    ) {
        let index = self.audit.calls.len();
        let expected = moves.next_window();
        let is_first = moves.last_child.is_none();
        let may_be_known = fit == Fit::Raised || (fit == Fit::Lowered && is_first);
        if may_be_known {
            if !(is_first && self.was_searched(caller)) {
                self.audit
                    .add(index, Kind::NarrowWindow { expected }, false);
            }
            moves.window = given;
        } else if fit != Fit::Null {
            self.audit.add(index, Kind::WrongWindow { expected }, true);
        }
    }

    fn was_searched(&self, index: usize) -> bool {
        let state = self.audit.said(index).state;
        state.is_some_and(|state| self.finished.contains(&state) || self.earlier.contains(&state))
    }

    fn read_answer(&mut self, index: usize, call: &Call, moves: &MoveLoop) {
        let is_printed = self.run.is_printed();
        let judged = &mut self.audit.calls[index];
        if moves.last_child.is_some() {
            judged.best = moves.best;
        }

        let only_chooses = call.is_added || (index == 0 && !is_printed);
        match call.answer {
            Some(Answer::Value(value)) => {
                judged.value = Some(self.standard.side(judged.player).signed(value));
            }
            Some(Answer::Unknown) if only_chooses => judged.value = judged.best,
            Some(Answer::Nothing) => {
                // A program that goes on may mean something by `None`, such as an illegal move.
                let is_proved = is_printed || index == 0 || self.run.crash.is_some();
                self.audit.add(index, Kind::NoValue, is_proved);
            }
            Some(Answer::Unknown) | None => {}
        }
    }

    /// Judges what a call returned, and settles which child that came from.
    fn judge_value(&mut self, index: usize, first_window: Window, moves: &MoveLoop) {
        let call = &self.audit.calls[index];
        let returned = call.value;
        if let Some(value) = returned
            && let Some(best) = call.best
        {
            let Some(expected) = self.correction(index, first_window, value, best) else {
                return;
            };
            if self.run.is_printed() || self.has_child_worth(index, value) {
                self.audit.add(index, Kind::WrongValue { expected }, true);
            } else if self.correction(index, moves.window, value, best).is_some() {
                self.audit
                    .add(index, Kind::UnexplainedValue { expected }, false);
            }
        }

        // The usual arrows would show a choice that the program did not make.
        let children: Vec<usize> = self.audit.children(index).collect();
        let calls = &mut self.audit.calls;
        let is_source = |child: &&usize| returned.is_some() && calls[**child].value == returned;
        let source = children.iter().find(is_source).copied();
        for child in children {
            calls[child].is_kept = Some(child) == source;
        }
    }

    fn has_child_worth(&self, index: usize, value: Value) -> bool {
        let mut children = self.audit.children(index);
        children.any(|child| self.audit.calls[child].value == Some(value))
    }

    /// What a call should have returned, if `value` is not that.
    fn correction(&self, index: usize, window: Window, value: Value, best: Value) -> Option<Value> {
        let call = self.audit.said(index);
        if call.answer == Some(Answer::Unknown) && !self.run.is_printed() {
            return None;
        }
        let clamped = if self.standard.prunes && !call.is_added {
            best.max(window.alpha).min(window.beta)
        } else {
            best
        };
        // Nothing can be clamped into an empty window, and that fault is further up.
        let is_excused = window.alpha > window.beta;

        match self.standard.fail {
            Some(Fail::Soft) => (value != best).then_some(best),
            Some(Fail::Hard) => (value != clamped && !is_excused).then_some(clamped),
            None => (value != best && value != clamped && !is_excused).then_some(best),
        }
    }

    fn judge_loop_end(&mut self, index: usize, call: &Call, moves: &MoveLoop) {
        let judged = &mut self.audit.calls[index];
        let limit = moves.own_limit();
        // An option that made no call may be what reached the limit.
        let own_values = [judged.best, judged.value].into_iter().flatten();
        let mut own_values = own_values.map(|value| moves.player.signed(value));
        let may_cut = moves.may_cut
            || (!self.run.is_printed() && own_values.any(|v| self.standard.allows_cut(v, limit)));

        let is_left = matches!(call.loop_end, LoopEnd::LeftAt(_));
        judged.stops = may_cut;
        judged.has_missed_cut = moves.has_missed_cut;
        // A log does not list the moves, so wherever a cut was due, some may be left.
        judged.has_unread =
            call.answer.is_none() || is_left || (may_cut && call.loop_end != LoopEnd::WentOn);
        if is_left && !may_cut && judged.best.is_some() && call.answer.is_some() {
            self.audit.add(index, Kind::EarlyCut, false);
        }
    }
}
