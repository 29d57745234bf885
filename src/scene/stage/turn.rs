//! Whose turn it is at a node, as a drawing shows it.

use crate::game::Player;
use crate::lang::{Lang, phrases};

/// Numbered players borrow these colours, in turn.
const COLOURS: [Player; 3] = [Player::Max, Player::Min, Player::Chance];

phrases! {
    numbered_player(number)
        = "PLAYER {number}"
        | "JOUEUR {number}";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    /// MAX, MIN or chance.
    Of(Player),
    /// One of several players who each have a utility of their own. They are numbered from 1.
    Numbered { number: usize, players: usize },
}

impl Turn {
    pub fn title(self, lang: Lang) -> String {
        match self {
            Self::Of(player) => player.title(lang),
            Self::Numbered { number, .. } => lang.numbered_player(number),
        }
    }

    /// The player in whose colours it is drawn.
    pub fn colour(self) -> Player {
        match self {
            Self::Of(player) => player,
            Self::Numbered { number, .. } => COLOURS[(number - 1) % COLOURS.len()],
        }
    }

    /// How many utilities a value has here.
    pub fn utility_count(self) -> usize {
        match self {
            Self::Of(_) => 1,
            Self::Numbered { players, .. } => players,
        }
    }

    pub fn number(self) -> Option<usize> {
        match self {
            Self::Of(_) => None,
            Self::Numbered { number, .. } => Some(number),
        }
    }
}
