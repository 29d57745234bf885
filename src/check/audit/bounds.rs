//! What the leaves prove of each call's value, and whether a table passes a bound off as exact.

use std::collections::HashMap;

use crate::check::findings::finding::{Kind, VALUE};
use crate::check::findings::judged::{Audit, Habit};
use crate::game::Player;
use crate::trace::{Bound, Interval, Label, initial_v};
use crate::value::Value;

pub(super) fn settle_bounds(audit: &mut Audit) {
    let mut is_wrong = vec![false; audit.calls.len()];
    for finding in &audit.findings {
        is_wrong[finding.call] |= finding.kind.name() == VALUE;
    }
    let mut settler = Settler {
        is_wrong,
        known: HashMap::new(),
        best_for_max: audit.best_leaf_for(Player::Max),
        best_for_min: audit.best_leaf_for(Player::Min),
        audit,
    };
    settler.settle(0);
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

/// A state, with who moves there and how deep it is.
type Position = (u32, Player, u32);

struct Settler<'a> {
    audit: &'a mut Audit,
    is_wrong: Vec<bool>,
    /// What the calls so far have proved of each position that was searched.
    known: HashMap<Position, Interval>,
    best_for_max: Option<Value>,
    best_for_min: Option<Value>,
}

impl Settler<'_> {
    fn settle(&mut self, index: usize) -> Truth {
        let mut truth = if self.audit.is_leaf(index) {
            Truth {
                range: self.leaf_range(index),
                has_wrong_value: false,
            }
        } else {
            self.settle_inner(index)
        };
        truth.has_wrong_value |= self.is_wrong[index];
        let call = &mut self.audit.calls[index];
        call.bound = call.value.and_then(|value| truth.bound(value));
        truth
    }

    fn settle_inner(&mut self, index: usize) -> Truth {
        let player = self.audit.calls[index].player;
        let mut truth = Truth {
            range: Interval::point(initial_v(player)),
            has_wrong_value: false,
        };
        let mut child = index + 1;
        while child < self.audit.calls[index].end as usize {
            let below = self.settle(child);
            if !self.audit.calls[child].is_probe {
                truth.range = truth.range.choose(below.range, player);
            }
            truth.has_wrong_value |= below.has_wrong_value;
            child = self.audit.calls[child].end as usize;
        }

        let call = &self.audit.calls[index];
        if let Some(value) = call.value
            && call.has_own_value
        {
            let is_told = !truth.has_wrong_value && !self.is_wrong[index];
            truth.range = if is_told {
                Interval::point(value)
            } else {
                Interval::UNKNOWN
            };
        }
        if self.has_unread(index) {
            truth.range = truth.range.with_unread(player);
        } else {
            self.audit.calls[index].has_unread = false;
        }
        self.remember(index, truth.range);
        truth
    }

    /// A program that goes on at ties has left nothing where v only equals the limit.
    fn has_unread(&self, index: usize) -> bool {
        let audit = &*self.audit;
        if !audit.calls[index].has_unread {
            return false;
        }
        let last_child = audit.children(index).last();
        let test = last_child.and_then(|child| audit.calls[child].triggers());
        let is_tie = test.is_some_and(|test| test.v == test.limit);
        !(is_tie && audit.habits.contains(&Habit::GoesOnAtTies))
    }

    /// Only a search that prunes has bounds to keep.
    fn position(&self, index: usize) -> Option<Position> {
        let call = &self.audit.calls[index];
        let state = self.audit.said(index).state?;
        let prunes = self.audit.standard.prunes;
        prunes.then_some((state, call.player, call.level))
    }

    fn remember(&mut self, index: usize, range: Interval) {
        if let Some(position) = self.position(index) {
            let known = self.known.entry(position).or_insert(range);
            known.low = known.low.max(range.low);
            known.high = known.high.min(range.high);
        }
    }

    /// A leaf whose position was searched before is a table's answer, and proves no more than that
    /// search did.
    fn leaf_range(&mut self, index: usize) -> Interval {
        let Some(value) = self.audit.calls[index].value else {
            return Interval::UNKNOWN;
        };
        let known = self.position(index).and_then(|key| self.known.get(&key));
        let known = known.copied().filter(|known| known.low < known.high);
        let Some(known) = known.filter(|known| value == known.low || value == known.high) else {
            return Interval::point(value);
        };

        // A bound that nothing can pass is as good as exact.
        let bound = known.bound(value);
        let is_unbeatable = match bound {
            Bound::Lower => Some(value) >= self.best_for_max,
            _ => Some(-value) >= self.best_for_min,
        };
        let settles = self.audit.window(index).is_none_or(|window| match bound {
            Bound::Lower => value >= window.beta,
            _ => value <= window.alpha,
        });
        if !is_unbeatable && !settles {
            let kind = Kind::ReusedBound(Label { value, bound });
            self.audit.add(index, kind, false);
        }
        known
    }
}
