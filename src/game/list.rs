//! The one list of the built-in games.

use std::iter;

use super::builtin::{Arguments, Builtin, GameInfo, Parameter, Scoring};
use crate::error::{Error, Result, errors};
use crate::lang::brief;

/// Something to do with a built-in game, whichever it is.
pub(crate) trait WithGame {
    type Output;

    fn with(self, game: impl Builtin) -> Result<Self::Output>;
}

macro_rules! games {
    ($($game:ty,)+) => {
        pub(crate) const GAMES: &[GameInfo] = &[$(<$game>::INFO),+];

        /// Builds the game that has this name, and hands it to `action`.
        pub(crate) fn with_game<W: WithGame>(
            name: &str,
            arguments: &Arguments,
            scoring: Scoring,
            action: W,
        ) -> Result<W::Output> {
            $(if name == <$game>::INFO.name {
                return action.with(<$game>::build(arguments, scoring)?);
            })+
            Err(Error::unknown_game(brief(name)))
        }
    };
}

games! {
    super::tictactoe::TicTacToe,
    super::connect4::ConnectFour,
    super::nim::Nim,
    super::chomp::Chomp,
    super::domineering::Domineering,
    super::othello::Othello,
}

/// Every game's parameters, each with its game.
pub(crate) fn parameters() -> impl Iterator<Item = (&'static GameInfo, &'static Parameter)> {
    let parameters_of = |game: &'static GameInfo| iter::repeat(game).zip(game.parameters);
    GAMES.iter().flat_map(parameters_of)
}

errors! {
    Options:
    unknown_game(name)
        = "there is no game `{name}`"
        | "le jeu `{name}` n’existe pas";
}
