//! One request to one output: the only door for both the command line and the page.

mod page;
mod play;
pub(crate) mod settings;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod wasm;

use crate::error::{Error, Result};
use crate::game::Player;
use crate::game::builtin::{ConnectFour, GameName, Nim, Playable, Scoring, TicTacToe};
use crate::notation;
use crate::options::SearchOptions;
use crate::render::html::Extras;
use crate::render::{self, Format, Notices, Sink};
use crate::scene::View;
use crate::search::Search;
use crate::trace::Progress;

/// What to search.
#[derive(Clone, PartialEq)]
pub(crate) enum Source {
    /// Decoded text in any notation, and who moves at its root if it does not say.
    Tree {
        text: String,
        root: Option<Player>,
    },
    Game(GameSetup),
}

#[derive(Clone, PartialEq)]
pub(crate) struct GameSetup {
    pub name: GameName,
    pub position: Option<String>,
    pub misere: bool,
    pub take_max: Option<u32>,
    pub symmetry: bool,
    pub quick_wins: bool,
}

#[derive(Clone)]
pub(crate) struct Request {
    pub source: Source,
    pub options: SearchOptions,
    pub view: View,
}

/// Something to do with a built-in game, whichever it is.
trait WithGame {
    type Output;

    fn with(self, game: impl Playable) -> Result<Self::Output>;
}

impl GameSetup {
    fn build<W: WithGame>(&self, options: SearchOptions, action: W) -> Result<W::Output> {
        let misplaced = [
            (self.misere, "--misere", GameName::Nim, "--game nim"),
            (self.take_max.is_some(), "--take-max", GameName::Nim, "--game nim"),
            (self.symmetry, "--symmetry", GameName::TicTacToe, "--game tictactoe"),
        ];
        if let Some((_, option, _, needed)) =
            misplaced.into_iter().find(|&(is_set, _, game, _)| is_set && game != self.name)
        {
            return Err(Error::option_needs(option, needed));
        }
        let position = self.position.as_deref();
        let scoring = Scoring { estimates: options.depth.is_some(), quick_wins: self.quick_wins };
        match self.name {
            GameName::TicTacToe => action.with(TicTacToe::new(position, self.symmetry, scoring)?),
            GameName::ConnectFour => action.with(ConnectFour::new(position, scoring)?),
            GameName::Nim => action.with(Nim::new(position, self.misere, self.take_max, scoring)?),
        }
    }
}

struct Run<'a>(SearchOptions, Progress<'a>);

impl WithGame for Run<'_> {
    type Output = Search;

    fn with(self, game: impl Playable) -> Result<Search> {
        Search::run_reporting(game, self.0, self.1)
    }
}

impl Request {
    pub fn search(&self, progress: Progress) -> Result<Search> {
        match &self.source {
            Source::Game(setup) => setup.build(self.options, Run(self.options, progress)),
            Source::Tree { text, root } => {
                let tree = notation::read(text, *root)?;
                Search::run_reporting(tree, self.options, progress).map_err(|error| error.within(text))
            }
        }
    }

    /// What a page needs in order to edit this request's search.
    pub fn live_page(&self) -> Extras {
        Extras { settings: Some(self.to_settings()), ..Extras::default() }
    }

    /// Searches, and hands `sink` each file of the result.
    pub fn write(&self, format: Format, extras: &Extras, progress: Progress, sink: Sink) -> Result<Notices> {
        render::files(&self.search(progress)?, format, &self.view, extras, progress, sink)
    }
}
