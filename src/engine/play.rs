//! The board that the page's reader plays on.

use std::cmp::Ordering;

use serde::Serialize;

use super::GameSetup;
use crate::error::Result;
use crate::game::Player;
use crate::game::builtin::{Builtin, Click};
use crate::game::list::WithGame;
use crate::lang::{Lang, phrases};
use crate::render::drawing::{Box4, box4};
use crate::render::svg::Svg;
use crate::scene::board;
use crate::scene::marks::{Area, Group};
use crate::search::SearchOptions;
use crate::value::Value;

phrases! {
    is_to_play(player) = "{player} to play." | "{player} a le trait.";
    game_is_won(player) = "The game is over: {player} has won." | "La partie est finie : {player} a gagné.";
    game_is_drawn() = "The game is over: it is a draw." | "La partie est finie : elle est nulle.";
}

#[derive(Serialize)]
pub(super) struct PlayBoard {
    svg: String,
    area: Box4,
    /// Who is to play, or who has won.
    status: String,
    moves: Vec<PlayMove>,
}

#[derive(Serialize)]
struct PlayMove {
    area: Box4,
    label: String,
    position: String,
}

struct Describe(Lang);

impl WithGame for Describe {
    type Output = Option<PlayBoard>;

    fn with(self, game: impl Builtin) -> Result<Option<PlayBoard>> {
        let state = game.initial_state();
        let clicks = if game.is_terminal(&state) { Vec::new() } else { game.clicks() };
        let lang = self.0;
        let status = match game.is_terminal(&state).then(|| game.utility(&state).cmp(&Value::ZERO)) {
            None => lang.is_to_play(game.player(&state).title(lang)),
            Some(Ordering::Greater) => lang.game_is_won(Player::Max.title(lang)),
            Some(Ordering::Less) => lang.game_is_won(Player::Min.title(lang)),
            Some(Ordering::Equal) => lang.game_is_drawn(),
        };
        Ok(game.board(&state).map(|position| {
            let cell_area = board::cell_areas(&position);
            let play_move = |Click { cells, label, position }| PlayMove {
                area: box4(cells.into_iter().map(&cell_area).reduce(Area::union).unwrap_or_default()),
                label,
                position,
            };
            let mut svg = String::new();
            Svg::with_classes().content(&Group { marks: board::paint(&position, false), ..Group::default() }, &mut svg);
            PlayBoard {
                svg,
                status,
                area: box4(board::area(&position)),
                moves: clicks.into_iter().map(play_move).collect(),
            }
        }))
    }
}

pub(super) fn play_board(setup: &GameSetup, options: SearchOptions, lang: Lang) -> Result<Option<PlayBoard>> {
    setup.build(options, Describe(lang))
}
