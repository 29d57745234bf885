//! One search, call by call, with all that has been concluded so far.

use std::rc::Rc;

use super::finding::{CutTest, Finding, Kind};
use super::standard::Standard;
use crate::check::log::run::{Call, Run};
use crate::game::Player;
use crate::game::tree::children_in_preorder;
use crate::trace::{Bound, Window};
use crate::value::Value;

pub(crate) struct Judged {
    /// Its place among the run's calls.
    pub id: u32,
    /// The root is its own caller.
    pub caller: u32,
    /// The number after its last descendant.
    pub end: u32,
    pub level: u32,
    pub player: Player,
    pub value: Option<Value>,
    /// How the value relates to the leaves below. It is `None` if they do not bear the value out.
    pub bound: Option<Bound>,
    /// The best of the children's values, if each gave one.
    pub best: Option<Value>,
    /// The caller's best value so far, once it has received this call's.
    pub callers_best: Option<Value>,
    /// The caller's limit, if this call's value reached it.
    pub reached_limit: Option<Value>,
    /// Whether the caller's value came from this call, at least for a while.
    pub is_kept: bool,
    /// Whether its caller searches the same move again, so that its value does not count.
    pub is_probe: bool,
    /// Whether it had a reason to skip its remaining moves.
    pub stops: bool,
    /// Whether it searched on although a cut was due.
    pub has_missed_cut: bool,
    /// Whether moves may be left that it did not search.
    pub has_unread: bool,
    /// Whether its value rightly comes from something else than its best child.
    pub has_own_value: bool,
    /// What the game's rules call the move that leads to it.
    pub game_move: Option<Rc<str>>,
}

impl Judged {
    pub fn new(id: u32, caller: u32, level: u32, player: Player) -> Self {
        Self {
            id,
            caller,
            end: 0,
            level,
            player,
            value: None,
            bound: None,
            best: None,
            callers_best: None,
            reached_limit: None,
            is_kept: false,
            is_probe: false,
            stops: false,
            has_missed_cut: false,
            has_unread: false,
            has_own_value: false,
            game_move: None,
        }
    }

    /// The test that this call's value made true in its caller.
    pub fn triggers(&self) -> Option<CutTest> {
        Some(CutTest {
            v: self.callers_best?,
            limit: self.reached_limit?,
        })
    }
}

/// A habit of the program that is no fault, but that its author may want to know of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Habit {
    /// The root's loop could have handed on a narrower window.
    WastesWindow,
    GoesOnAtTies,
    /// Values shrink on their way up.
    Discounts,
    /// A chance call weighs its outcomes unequally.
    WeighsOutcomes,
    /// Some moves get a value without a call.
    ScoresInLoop,
    /// The search stops at this depth.
    StopsAt(u32),
    /// The root keeps a move that wins later than another.
    PostponesWin,
    /// The root keeps a move that a deeper search would not.
    IsShortSighted,
}

pub(crate) struct Audit {
    pub run: Rc<Run>,
    pub standard: Standard,
    /// They are in the order in which they were made, so the root is first.
    pub calls: Vec<Judged>,
    pub findings: Vec<Finding>,
    pub habits: Vec<Habit>,
    /// Whether the calls were held to a game's rules.
    pub is_refereed: bool,
}

impl Audit {
    /// What the program itself shows of a call.
    pub fn said(&self, index: usize) -> &Call {
        self.run.call(self.calls[index].id)
    }

    pub fn children(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        let end = |call: u32| self.calls[call as usize].end;
        children_in_preorder(index as u32, end).map(|child| child as usize)
    }

    pub fn is_leaf(&self, index: usize) -> bool {
        self.calls[index].end as usize == index + 1
    }

    pub fn window(&self, index: usize) -> Option<Window> {
        let player = self.calls[index].player;
        self.standard.window_of(self.said(index), player)
    }

    /// The greatest value that any leaf has for this player, as that player sees it.
    pub fn best_leaf_for(&self, player: Player) -> Option<Value> {
        let leaves = (0..self.calls.len()).filter(|&index| self.is_leaf(index));
        let values = leaves.filter_map(|leaf| self.calls[leaf].value);
        values.map(|value| player.signed(value)).max()
    }

    /// The root's child whose move the program returned, if that is known.
    pub fn kept_child(&self) -> Option<usize> {
        self.children(0).nth(self.said(0).kept?)
    }

    pub fn add(&mut self, call: usize, kind: Kind, is_proved: bool) {
        self.findings.push(Finding {
            call,
            kind,
            is_proved,
        });
    }

    pub fn note(&mut self, habit: Habit) {
        if !self.habits.contains(&habit) {
            self.habits.push(habit);
        }
    }

    pub fn has(&self, is_wanted: impl Fn(&Kind) -> bool) -> bool {
        self.findings.iter().any(|finding| is_wanted(&finding.kind))
    }

    pub fn has_fault(&self) -> bool {
        self.findings.iter().any(|finding| finding.is_proved)
    }

    /// Whether any call could be held to what its children returned.
    pub fn has_checked(&self) -> bool {
        let is_checked = |call: &Judged| call.best.is_some() || call.has_own_value;
        self.calls.iter().any(is_checked)
    }

    /// One call's findings, once they are sorted by call.
    pub fn findings_of(&self, call: usize) -> &[Finding] {
        let start = self.findings.partition_point(|found| found.call < call);
        let end = self.findings.partition_point(|found| found.call <= call);
        &self.findings[start..end]
    }
}
