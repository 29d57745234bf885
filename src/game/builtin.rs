//! What a built-in game's file must give. Its flags, its link keys and its fields in the page's
//! editor all come from that.

use std::collections::BTreeMap;

use super::{Game, Player};
use crate::error::Result;
use crate::lang::{Lang, Wording, phrases};
use crate::value::Value;

phrases! {
    scores(estimate, win)
        = "Estimate: {estimate}. A win is worth {win}, to outrank any estimate."
        | "Estimation\u{a0}: {estimate}. Une victoire vaut {win}, pour dépasser toute estimation.";
    win_less_moves(win)
        = "{win} less the moves played"
        | "{win} moins les coups joués";
}

pub(crate) trait Builtin: Game + Sized {
    const INFO: GameInfo;
    /// Whether a game may start from any position, as from heaps of any size.
    const STARTS_ANYWHERE: bool = false;

    fn build(arguments: &Arguments, scoring: Scoring) -> Result<Self>;

    /// How the game is won, in a sentence.
    fn goal(&self, lang: Lang) -> String;

    /// What the estimate counts and what a win is worth, as [`Scoring::explain`] tells them.
    fn scores(&self, lang: Lang) -> String;

    /// The moves of the starting position, as the page's reader plays them.
    fn clicks(&self) -> Vec<Click>;

    /// In a game where both players have the same moves, the position without whose turn it is.
    fn shared_position(&self, _state: &Self::State) -> Option<String> {
        None
    }
}

/// A game in which each move fills one cell, so that any board can be read as a state.
pub(crate) trait Placing: Builtin {
    const ROWS: usize;
    const COLUMNS: usize;

    /// The state in which the side that holds `own` is to move, whichever side began.
    ///
    /// Bit n of a set is cell n, row by row from the top left.
    fn state_with(own: u64, other: u64) -> Self::State;
}

pub(crate) struct GameInfo {
    /// The value of `--game`, which links store.
    pub name: &'static str,
    pub title: Wording,
    /// Who MAX is, then MIN.
    pub players: [Wording; 2],
    /// What a win is worth beside estimates.
    pub win: i32,
    /// What the estimate counts, worded to follow "The estimate is".
    pub estimate: Wording,
    /// How `--position` is written, for the help.
    pub position: &'static str,
    /// Settings that the page's editor can search at once.
    pub opening: &'static [(&'static str, &'static str)],
    pub parameters: &'static [Parameter],
    /// What follows "plays" for a move's label, which alone would look like a value.
    pub tell_move: fn(&str, Lang) -> String,
}

impl GameInfo {
    pub fn player(&self, player: Player, lang: Lang) -> &'static str {
        lang.pick(self.players[usize::from(player == Player::Min)])
    }
}

/// One of a game's own options.
pub(crate) struct Parameter {
    /// The flag without its dashes, which is also the key in links.
    pub key: &'static str,
    /// What the help calls its number; `None` for a switch.
    pub number: Option<&'static str>,
    pub help: &'static str,
    /// The text beside its field in the page's editor.
    pub label: Wording,
}

/// The position and the parameters that were given.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Arguments {
    pub position: Option<String>,
    /// Each parameter's number, by its key. A switch that is on holds 1.
    pub given: BTreeMap<&'static str, u32>,
}

impl Arguments {
    pub fn number(&self, parameter: &Parameter) -> Option<u32> {
        self.given.get(parameter.key).copied()
    }

    pub fn is_on(&self, parameter: &Parameter) -> bool {
        self.number(parameter).is_some()
    }
}

/// A move that the page's reader can play by clicking on the board.
pub(crate) struct Click {
    /// The cells of the starting board that play it.
    pub cells: Vec<usize>,
    pub label: String,
    /// The position reached, as `--position` spells it.
    pub position: String,
}

/// How a win is scored.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scoring {
    /// Whether estimates are in play, which a win must outrank.
    pub estimates: bool,
    /// Whether an earlier win scores higher.
    pub quick_wins: bool,
}

impl Scoring {
    /// The moves played, as part of a position's key. They change its value only with quick wins.
    pub fn moves_in_key(self, moves_played: u16) -> u128 {
        if self.quick_wins {
            moves_played.into()
        } else {
            0
        }
    }

    /// Says what a game's estimate counts, and why [`Self::win`] scales a win.
    pub fn explain(self, game: &GameInfo, lang: Lang) -> String {
        let mut win = lang.value(Value::from(game.win));
        if self.quick_wins {
            win = lang.win_less_moves(win);
        }
        lang.scores(lang.pick(game.estimate), win)
    }

    /// What a win is worth to MAX.
    ///
    /// `scale` must exceed the game's largest estimate plus its longest game.
    pub fn win(self, winner: Player, scale: i32, moves_played: u16) -> Value {
        let score = if self.quick_wins {
            scale - i32::from(moves_played)
        } else if self.estimates {
            scale
        } else {
            1
        };
        winner.signed(Value::from(score))
    }
}
