//! Alpha-beta for every x at once. It goes through the tree a single time.
//!
//! Values, α and β are [`Ramp`]s. Each call knows the values of x for which it is made. A cut does
//! not end a loop, but takes out of that set the values for which the test holds.

use std::ops::Range;

use super::numbers::{Numbers, Spot};
use super::ramp::Ramp;
use crate::game::{Player, Tree};
use crate::search::{Conventions, Fail, Order};
use crate::value::Value;

/// A node that a cut skips, with its subtree, for a range of x.
pub(super) struct Skip {
    pub range: Range<Spot>,
    pub node: u32,
    /// How many of [`Swept::leaves`] lie under it.
    pub leaves: u32,
}

/// What the search does, for every x.
pub(super) struct Swept {
    pub value: Ramp,
    /// The root's children that are searched for some x, in order, each with what it returns.
    pub moves: Vec<(u32, Ramp)>,
    pub skips: Vec<Skip>,
    /// How many leaves are read for some x.
    pub leaves: u32,
}

/// A node whose value the search needs for these values of x, and which has none.
pub(super) struct Missing {
    pub node: u32,
    pub depth: u32,
    pub when: Numbers,
}

struct Sweep<'a> {
    tree: &'a Tree,
    /// The leaves that are worth x, in order.
    variable: &'a [u32],
    conventions: Conventions,
    can_cut: bool,
    swept: Swept,
}

#[derive(Clone, Copy)]
struct RampWindow {
    alpha: Ramp,
    beta: Ramp,
}

pub(super) fn sweep(
    tree: &Tree,
    variable: &[u32],
    conventions: Conventions,
    can_cut: bool,
    domain: &Numbers,
) -> Result<Swept, Missing> {
    let bounds = conventions.utility_range();
    let window = RampWindow {
        alpha: Ramp::flat(bounds.low),
        beta: Ramp::flat(bounds.high),
    };
    let mut sweep = Sweep {
        tree,
        variable,
        conventions,
        can_cut,
        swept: Swept {
            value: window.alpha,
            moves: Vec::new(),
            skips: Vec::new(),
            leaves: 0,
        },
    };
    sweep.swept.value = sweep.value(0, 0, window, domain)?;
    Ok(sweep.swept)
}

impl Sweep<'_> {
    /// What a node returns, for the values of x for which it is `called`.
    ///
    /// Where a cut has been made, the later children still go into v. That only takes v further
    /// out of the window, which changes nothing above.
    fn value(
        &mut self,
        node: u32,
        depth: u32,
        given: RampWindow,
        called: &Numbers,
    ) -> Result<Ramp, Missing> {
        if self.tree.is_leaf(node) || self.conventions.depth == Some(depth) {
            return self.read(node, depth, called);
        }
        let is_max = self.tree.node(node).player == Player::Max;
        let mut window = given;
        let mut v = Ramp::flat(self.tree.node(node).player.signed(Value::NEG_INFINITY));
        let mut uncut = called.clone();

        for child in self.children_in_order(node) {
            let leaves_before = self.swept.leaves;
            let skipped = called.without(&uncut);
            if !uncut.is_empty() {
                let returned = self.value(child, depth + 1, window, &uncut)?;
                if node == 0 {
                    self.swept.moves.push((child, returned));
                }
                if is_max {
                    v = v.max(returned);
                    uncut = self.failing_cut_test(v, window.beta, &uncut);
                    window.alpha = window.alpha.max(v);
                } else {
                    v = v.min(returned);
                    uncut = self.failing_cut_test(window.alpha, v, &uncut);
                    window.beta = window.beta.min(v);
                }
            }
            self.note_skip(child, &skipped, self.swept.leaves - leaves_before);
        }

        if self.can_cut && self.conventions.fail == Fail::Hard {
            v = v.max(given.alpha).min(given.beta);
        }
        Ok(v)
    }

    /// A leaf's utility, or the estimate at the depth limit.
    fn read(&mut self, node: u32, depth: u32, called: &Numbers) -> Result<Ramp, Missing> {
        self.swept.leaves += 1;
        if self.variable.binary_search(&node).is_ok() {
            let bounds = self.conventions.utility_range();
            return Ok(Ramp {
                low: bounds.low,
                high: bounds.high,
            });
        }
        let value = self.tree.node(node).value.ok_or_else(|| Missing {
            node,
            depth,
            when: called.clone(),
        })?;
        Ok(Ramp::flat(value))
    }

    fn children_in_order(&self, node: u32) -> Vec<u32> {
        let mut children: Vec<u32> = self.tree.children(node).collect();
        if self.conventions.order == Order::Reverse {
            children.reverse();
        }
        children
    }

    /// The values of x, among these, for which `high` does not reach `low`.
    fn failing_cut_test(&self, high: Ramp, low: Ramp, among: &Numbers) -> Numbers {
        if !self.can_cut {
            return among.clone();
        }
        let ties = self.conventions.ties;
        high.compare(low, among, |high, low| !ties.reaches(high, low))
    }

    fn note_skip(&mut self, node: u32, skipped: &Numbers, leaves: u32) {
        for range in skipped.ranges() {
            self.swept.skips.push(Skip {
                range: range.clone(),
                node,
                leaves,
            });
        }
    }
}
