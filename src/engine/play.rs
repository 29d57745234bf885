//! The board that the page's reader plays on, and what the page says of its game.

use std::cmp::Ordering;

use serde::Serialize;

use super::{GameSetup, Request, Source};
use crate::error::Result;
use crate::game::builtin::{Builtin, Click, GameInfo};
use crate::game::list::WithGame;
use crate::game::{Board, Cell, Player};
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
#[serde(rename_all = "camelCase")]
pub(super) struct PlayBoard {
    svg: String,
    area: Box4,
    /// Who is to play, or who has won.
    status: String,
    moves: Vec<PlayMove>,
    /// Whether the legal squares need a mark, since the board alone does not show them.
    marks_moves: bool,
    /// Whether a new game starts where the reader began, and not from the game's own opening.
    starts_anywhere: bool,
}

/// Where to click for a move, and the position that it leads to.
#[derive(Serialize)]
struct PlayMove {
    /// A move that has no square, such as a pass, gets a button of its own.
    area: Option<Box4>,
    label: String,
    position: String,
}

/// For a game: how it is won, who MAX is, and what the values mean. It is empty for a tree.
pub(super) fn about(request: &Request, lang: Lang) -> String {
    if let Source::Graph(subject, _) = &request.source
        && let Source::Game(setup) = &**subject
    {
        return setup.build(request.options, Goal(lang)).unwrap_or_default();
    }
    let Source::Game(setup) = &request.source else {
        return String::new();
    };
    let options = request.options;
    setup
        .build(options, Introduce { lang, options })
        .unwrap_or_default()
}

/// Gives `None` for a game that has no board.
pub(super) fn play_board(
    setup: &GameSetup,
    options: SearchOptions,
    lang: Lang,
) -> Result<Option<PlayBoard>> {
    setup.build(options, DrawBoard { lang })
}

fn info<G: Builtin>(_: &G) -> GameInfo {
    G::INFO
}

fn starts_anywhere<G: Builtin>(_: &G) -> bool {
    G::STARTS_ANYWHERE
}

/// How a game is won, which is all that its graph needs said.
struct Goal(Lang);

impl WithGame for Goal {
    type Output = String;

    fn with(self, game: impl Builtin) -> Result<String> {
        Ok(game.goal(self.0))
    }
}

struct Introduce {
    lang: Lang,
    options: SearchOptions,
}

impl WithGame for Introduce {
    type Output = String;

    fn with(self, game: impl Builtin) -> Result<String> {
        let Self { lang, options } = self;
        let info = info(&game);

        let max = info.player(Player::Max, lang);
        let min = info.player(Player::Min, lang);
        let values = if options.algorithm.about().samples {
            lang.values_are_tallies()
        } else if options.uses_estimates() {
            game.scores(lang)
        } else {
            lang.values_are_results()
        };
        Ok([game.goal(lang), lang.who_is_who(max, min), values].join(" "))
    }
}

struct DrawBoard {
    lang: Lang,
}

impl WithGame for DrawBoard {
    type Output = Option<PlayBoard>;

    fn with(self, game: impl Builtin) -> Result<Option<PlayBoard>> {
        let state = game.initial_state();
        let Some(position) = game.board(&state) else {
            return Ok(None);
        };
        let clicks = if game.is_terminal(&state) {
            Vec::new()
        } else {
            game.clicks()
        };

        Ok(Some(PlayBoard {
            svg: board_svg(&position),
            area: box4(board::area(&position)),
            status: status(&game, &state, self.lang),
            marks_moves: has_forbidden_squares(&position, &clicks),
            moves: play_moves(&position, clicks),
            starts_anywhere: starts_anywhere(&game),
        }))
    }
}

/// Who is to play, or how the game has ended.
fn status<G: Builtin>(game: &G, state: &G::State, lang: Lang) -> String {
    let title =
        |player: Player| format!("{} ({})", player.title(lang), G::INFO.player(player, lang));
    if !game.is_terminal(state) {
        return lang.is_to_play(title(game.player(state)));
    }
    match game.utility(state).cmp(&Value::ZERO) {
        Ordering::Greater => lang.game_is_won(title(Player::Max)),
        Ordering::Less => lang.game_is_won(title(Player::Min)),
        Ordering::Equal => lang.game_is_drawn(),
    }
}

fn board_svg(position: &Board) -> String {
    let group = Group {
        marks: board::paint(position, false),
        ..Group::default()
    };
    let mut svg = String::new();
    Svg::with_classes().content(&group, &mut svg);
    svg
}

/// Whether each move is played on one empty square, and some other empty squares are not legal.
fn has_forbidden_squares(position: &Board, clicks: &[Click]) -> bool {
    let is_on_empty_square = |click: &Click| match click.cells[..] {
        [cell] => position.cells[cell] == Cell::Empty,
        _ => false,
    };
    let empty_squares = position.cells.iter().filter(|&cell| *cell == Cell::Empty);
    clicks.iter().all(is_on_empty_square) && clicks.len() < empty_squares.count()
}

fn play_moves(position: &Board, clicks: Vec<Click>) -> Vec<PlayMove> {
    let cell_area = board::cell_areas(position);
    let mut moves = Vec::new();
    for click in clicks {
        let cell_areas = click.cells.into_iter().map(&cell_area);
        moves.push(PlayMove {
            area: cell_areas.reduce(Area::union).map(box4),
            label: click.label,
            position: click.position,
        });
    }
    moves
}
