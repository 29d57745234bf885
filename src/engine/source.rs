//! What to search: a written tree or a built-in game; or a log of what a program searched.

use super::settings::Settings;
use crate::check::audit;
use crate::error::{Error, Result};
use crate::game::Player;
use crate::game::builtin::{Arguments, Builtin, Scoring};
use crate::game::list::{self, GAMES, WithGame};
use crate::game::tree::Reading;
use crate::notation;
use crate::search::{Search, SearchOptions};
use crate::trace::Progress;

#[derive(Clone, PartialEq)]
pub(crate) enum Source {
    Tree(Written),
    Game(GameSetup),
    Log(Written),
}

/// Decoded text in any notation, and the options that say how to read it.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Written {
    pub text: String,
    /// Who moves at the root, if the text does not say.
    pub root: Option<Player>,
    pub reading: Reading,
}

#[derive(Clone, PartialEq)]
pub(crate) struct GameSetup {
    pub name: &'static str,
    pub arguments: Arguments,
    pub quick_wins: bool,
}

impl Written {
    pub fn new(text: String, root: Option<Player>) -> Self {
        Self {
            text,
            root,
            reading: Reading::default(),
        }
    }
}

impl GameSetup {
    pub(super) fn build<W: WithGame>(
        &self,
        options: SearchOptions,
        action: W,
    ) -> Result<W::Output> {
        for (game, parameter) in list::parameters() {
            if game.name != self.name && self.arguments.is_on(parameter) {
                return Err(Error::option_needs(
                    format!("--{}", parameter.key),
                    format!("--game {}", game.name),
                ));
            }
        }
        let scoring = Scoring {
            estimates: options.uses_estimates(),
            quick_wins: self.quick_wins,
        };
        list::with_game(self.name, &self.arguments, scoring, action)
    }
}

struct Run<'a>(SearchOptions, Progress<'a>);

impl WithGame for Run<'_> {
    type Output = Search;

    fn with(self, game: impl Builtin) -> Result<Search> {
        Search::run_builtin(game, self.0, self.1)
    }
}

impl Source {
    pub fn search(&self, options: SearchOptions, progress: Progress) -> Result<Search> {
        match self {
            Self::Game(setup) => setup.build(options, Run(options, progress)),
            Self::Log(log) => audit::search(&log.text, log.root, options),
            Self::Tree(Written {
                text,
                root,
                reading,
            }) => {
                let tree = notation::read_with(text, *root, reading)?;
                Search::run_reporting(tree, options, progress).map_err(|error| error.within(text))
            }
        }
    }

    pub(super) fn from_settings(settings: &Settings) -> Result<Self> {
        let root = || {
            settings.read("root", |text| {
                text.parse().ok().filter(|&player| player != Player::Chance)
            })
        };
        if let Some(log) = settings.parsed::<String>("log")? {
            return Ok(Self::Log(Written::new(notation::normalise(&log)?, root()?)));
        }
        let named = |name: &str| {
            GAMES
                .iter()
                .find(|game| game.name.eq_ignore_ascii_case(name))
        };
        let Some(game) = settings.read("game", named)? else {
            return Ok(Self::Tree(Written {
                text: notation::normalise(settings.0.get("tree").map_or("", String::as_str))?,
                root: root()?,
                reading: Reading {
                    pick: settings.parsed("pick")?,
                    branching: settings.parsed("branching")?,
                    is_forgiving: true,
                },
            }));
        };
        let mut arguments = Arguments {
            position: settings.parsed("position")?,
            ..Arguments::default()
        };
        for (_, parameter) in list::parameters() {
            let number = match parameter.number {
                Some(_) => settings.parsed(parameter.key)?,
                None => settings.switch(parameter.key)?.then_some(1),
            };
            arguments
                .given
                .extend(number.map(|number| (parameter.key, number)));
        }
        Ok(Self::Game(GameSetup {
            name: game.name,
            arguments,
            quick_wins: settings.switch("quick-wins")?,
        }))
    }

    pub(super) fn to_settings(&self) -> Settings {
        let mut settings = Settings::default();
        match self {
            Self::Tree(Written {
                text,
                root,
                reading,
            }) => {
                settings.set("tree", Some(text));
                settings.set("root", *root);
                settings.set("pick", reading.pick.as_ref());
                settings.set("branching", reading.branching.as_ref());
            }
            Self::Log(log) => {
                settings.set("log", Some(&log.text));
                settings.set("root", log.root);
            }
            Self::Game(setup) => {
                settings.set("game", Some(setup.name));
                settings.set("position", setup.arguments.position.as_ref());
                settings.set_switch("quick-wins", setup.quick_wins);
                for (key, number) in &setup.arguments.given {
                    settings.set(key, Some(number));
                }
            }
        }
        settings
    }
}
