//! A call's loop over its moves, and the windows that it may hand on.

use crate::game::Player;
use crate::trace::{Window, initial_v};
use crate::value::Value;

pub(super) struct MoveLoop {
    pub player: Player,
    /// The window that the call has, or else the one that it should have.
    pub window: Window,
    /// Whether this is a root that shows its window only by what it hands on. It need not narrow
    /// that window, nor cut.
    pub is_loose: bool,
    /// The best value so far. It is `None` once a child has given no value, and for chance.
    pub best: Option<Value>,
    /// Whether the best value so far has reached the limit.
    pub may_cut: bool,
    /// Whether a move was searched although a cut was due.
    pub has_missed_cut: bool,
    pub last_child: Option<usize>,
}

/// How a child's window stands to the one that the values so far give.
#[derive(PartialEq)]
pub(super) enum Fit {
    Same,
    /// It only asks whether the move beats the best so far, as principal variation search does.
    Null,
    Wider,
    /// The mover's own bound is higher, as it would be after an option that made no call.
    Raised,
    /// The opponent's bound is lower, which only a table or a known best score can explain.
    Lowered,
    /// One bound is too wide and the other too narrow.
    Shifted,
}

impl MoveLoop {
    pub fn new(player: Player, window: Window, is_loose: bool) -> Self {
        Self {
            player,
            window,
            is_loose,
            best: (player != Player::Chance).then(|| initial_v(player)),
            may_cut: false,
            has_missed_cut: false,
            last_child: None,
        }
    }

    /// The window that the next child should get.
    pub fn next_window(&self) -> Window {
        let Some(v) = self.best else {
            return self.window;
        };
        let mut own = self.window.seen_by(self.player);
        own.alpha = own.alpha.max(self.player.signed(v));
        own.seen_by(self.player)
    }

    pub fn best_with(&self, received: Option<Value>) -> Option<Value> {
        if self.player == Player::Min {
            Some(self.best?.min(received?))
        } else {
            Some(self.best?.max(received?))
        }
    }

    /// The bound that v must reach for a cut, as the mover sees it.
    pub fn own_limit(&self) -> Value {
        self.window.seen_by(self.player).beta
    }

    pub fn fit(&self, given: Window) -> Fit {
        let given = given.seen_by(self.player);
        let expected = self.next_window().seen_by(self.player);
        let is_wider = given.alpha < expected.alpha || given.beta > expected.beta;
        let is_narrower = given.alpha > expected.alpha || given.beta < expected.beta;
        if !is_narrower {
            return if is_wider { Fit::Wider } else { Fit::Same };
        }

        if is_wider {
            Fit::Shifted
        } else if given.beta == expected.beta {
            Fit::Raised
        } else if given.alpha == expected.alpha && is_null(given) && self.last_child.is_some() {
            Fit::Null
        } else {
            Fit::Lowered
        }
    }
}

/// Whether no whole number lies strictly inside the window.
pub(super) fn is_null(window: Window) -> bool {
    let width = window.beta.to_f64() - window.alpha.to_f64();
    width > 0.0 && width <= 1.0
}
