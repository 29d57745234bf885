//! The board that the page's reader plays on, and what the page says of its game.

use std::cmp::Ordering;

use serde::Serialize;

use super::{GameSetup, Request, Source};
use crate::error::Result;
use crate::game::Player;
use crate::game::builtin::{Builtin, Click, GameInfo};
use crate::game::list::WithGame;
use crate::lang::{Lang, phrases};
use crate::picture::marks::{Area, Group};
use crate::render::page::drawing::{Box4, box4};
use crate::render::pictures::svg::Svg;
use crate::scene::paint::board;
use crate::search::SearchOptions;
use crate::value::Value;

phrases! {
    who_is_who(max, min)
        = "MAX is {max}, and MIN is {min}."
        | "MAX, c’est {max} ; MIN, c’est {min}.";
    values_are_results()
        = "For MAX, a value above 0 is a win, 0 a draw, and below 0 a loss."
        | "Pour MAX, une valeur positive est une victoire, 0 une partie nulle, et une valeur \
           négative une défaite.";
    values_are_estimates(win)
        = "For MAX, a value near {win} is a win, and near −{win} a loss; the others are estimates."
        | "Pour MAX, une valeur proche de {win} est une victoire, et proche de −{win} une défaite \
           ; les autres sont des estimations.";
    values_are_tallies()
        = "A node shows the wins of the player who moved into it, over its visits."
        | "Un nœud affiche les gains du joueur qui y a mené, sur ses visites.";
    is_to_play(player)
        = "{player} to play."
        | "{player} a le trait.";
    game_is_won(player)
        = "The game is over: {player} has won."
        | "La partie est finie : {player} a gagné.";
    game_is_drawn()
        = "The game is over: it is a draw."
        | "La partie est finie : elle est nulle.";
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

fn info<G: Builtin>(_: &G) -> GameInfo {
    G::INFO
}

struct Introduce(Lang, SearchOptions);

impl WithGame for Introduce {
    type Output = String;

    fn with(self, game: impl Builtin) -> Result<String> {
        let (Self(lang, options), info) = (self, info(&game));
        let players = lang.who_is_who(
            info.player(Player::Max, lang),
            info.player(Player::Min, lang),
        );
        let values = match options.uses_estimates() {
            _ if options.algorithm.about().samples => lang.values_are_tallies(),
            true => lang.values_are_estimates(info.win),
            false => lang.values_are_results(),
        };
        Ok([game.goal(lang), players, values].join(" "))
    }
}

/// For a game: how it is won, who MAX is, and what the values mean.
pub(super) fn about(request: &Request, lang: Lang) -> String {
    let Source::Game(setup) = &request.source else {
        return String::new();
    };
    setup
        .build(request.options, Introduce(lang, request.options))
        .unwrap_or_default()
}

struct Describe(Lang);

impl WithGame for Describe {
    type Output = Option<PlayBoard>;

    fn with(self, game: impl Builtin) -> Result<Option<PlayBoard>> {
        let state = game.initial_state();
        let clicks = if game.is_terminal(&state) {
            Vec::new()
        } else {
            game.clicks()
        };
        let lang = self.0;
        let title = |player: Player| {
            format!(
                "{} ({})",
                player.title(lang),
                info(&game).player(player, lang)
            )
        };
        let status = match game
            .is_terminal(&state)
            .then(|| game.utility(&state).cmp(&Value::ZERO))
        {
            None => lang.is_to_play(title(game.player(&state))),
            Some(Ordering::Greater) => lang.game_is_won(title(Player::Max)),
            Some(Ordering::Less) => lang.game_is_won(title(Player::Min)),
            Some(Ordering::Equal) => lang.game_is_drawn(),
        };
        Ok(game.board(&state).map(|position| {
            let cell_area = board::cell_areas(&position);
            let play_move = |Click {
                                 cells,
                                 label,
                                 position,
                             }| PlayMove {
                area: box4(
                    cells
                        .into_iter()
                        .map(&cell_area)
                        .reduce(Area::union)
                        .unwrap_or_default(),
                ),
                label,
                position,
            };
            let mut svg = String::new();
            Svg::with_classes().content(
                &Group {
                    marks: board::paint(&position, false),
                    ..Group::default()
                },
                &mut svg,
            );
            PlayBoard {
                svg,
                status,
                area: box4(board::area(&position)),
                moves: clicks.into_iter().map(play_move).collect(),
            }
        }))
    }
}

pub(super) fn play_board(
    setup: &GameSetup,
    options: SearchOptions,
    lang: Lang,
) -> Result<Option<PlayBoard>> {
    setup.build(options, Describe(lang))
}
