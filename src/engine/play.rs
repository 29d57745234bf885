//! The board that the page's reader plays on.

use serde::Serialize;

use super::GameSetup;
use crate::error::Result;
use crate::game::builtin::{Builtin, Click};
use crate::game::list::WithGame;
use crate::render::drawing::{Box4, box4};
use crate::render::svg::Svg;
use crate::scene::board;
use crate::scene::marks::{Area, Group};
use crate::search::SearchOptions;

#[derive(Serialize)]
pub(super) struct PlayBoard {
    svg: String,
    area: Box4,
    moves: Vec<PlayMove>,
}

#[derive(Serialize)]
struct PlayMove {
    area: Box4,
    label: String,
    position: String,
}

struct Describe;

impl WithGame for Describe {
    type Output = Option<PlayBoard>;

    fn with(self, game: impl Builtin) -> Result<Option<PlayBoard>> {
        let state = game.initial_state();
        let clicks = if game.is_terminal(&state) { Vec::new() } else { game.clicks() };
        Ok(game.board(&state).map(|position| {
            let cell_area = board::cell_areas(&position);
            let play_move = |Click { cells, label, position }| PlayMove {
                area: box4(cells.into_iter().map(&cell_area).reduce(Area::union).unwrap_or_default()),
                label,
                position,
            };
            let mut svg = String::new();
            Svg::with_classes().content(&Group { marks: board::paint(&position, false), ..Group::default() }, &mut svg);
            PlayBoard { svg, area: box4(board::area(&position)), moves: clicks.into_iter().map(play_move).collect() }
        }))
    }
}

pub(super) fn play_board(setup: &GameSetup, options: SearchOptions) -> Result<Option<PlayBoard>> {
    setup.build(options, Describe)
}
