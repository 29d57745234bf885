//! What a program is held to.

use crate::check::log::run::Call;
use crate::game::Player;
use crate::search::{Fail, Ties};
use crate::trace::Window;
use crate::value::Value;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Standard {
    /// Who moves at the root, unless the log says.
    pub root: Player,
    /// Whether the sides that the log names are exchanged.
    pub is_swapped: bool,
    pub negates: bool,
    pub prunes: bool,
    /// With `None`, a call may either cut or go on when v equals its limit.
    pub ties: Option<Ties>,
    /// With `None`, both fail-soft and fail-hard values are right.
    pub fail: Option<Fail>,
}

impl Standard {
    /// Whose point of view the program's numbers have where this player moves.
    pub fn side(self, player: Player) -> Player {
        if self.negates { player } else { Player::Max }
    }

    /// Who moves in a call, if the log says.
    pub fn player_of(self, call: &Call) -> Option<Player> {
        if self.is_swapped {
            call.player.map(Player::opponent)
        } else {
            call.player
        }
    }

    /// Whether `high` is far enough above `low` that a call may cut.
    pub fn allows_cut(self, high: Value, low: Value) -> bool {
        high > low || (high == low && self.ties != Some(Ties::Keep))
    }

    /// Whether `high` is far enough above `low` that a call must cut.
    pub fn demands_cut(self, high: Value, low: Value) -> bool {
        high > low || (high == low && self.ties == Some(Ties::Cut))
    }

    /// The window that the log shows for a call, as MAX sees it.
    pub fn window_of(self, call: &Call, player: Player) -> Option<Window> {
        Some(call.window?.seen_by(self.side(player)))
    }
}
