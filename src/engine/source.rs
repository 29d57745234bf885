//! What to search: a written tree or a built-in game; or a log of what a program searched.

use super::settings::Settings;
use crate::check::{GameRules, program};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::game::Player;
use crate::game::builtin::{Arguments, Builtin, Scoring};
use crate::game::list::{self, GAMES, WithGame};
use crate::game::tree::Reading;
use crate::graph::rules::Rules;
use crate::notation;
use crate::search::{Search, SearchOptions};
use crate::trace::Progress;

#[derive(Clone, PartialEq)]
pub(crate) enum Source {
    Tree(Written),
    Game(GameSetup),
    Log(Log),
    /// The graph of a text or of a game, which is solved and not searched.
    Graph(Box<Source>, Rules),
}

/// What a program did, and the options that say how to judge it.
#[derive(Clone, PartialEq)]
pub(crate) struct Log {
    pub text: String,
    /// Who moves at the root, if the log does not say.
    pub root: Option<Player>,
    pub rules: Option<GameRules>,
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
    /// Builds the game, and hands it to `action`. Refuses a parameter of another game.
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

/// Searches whichever game it is handed.
struct Run<'a> {
    options: SearchOptions,
    progress: Progress<'a>,
}

impl WithGame for Run<'_> {
    type Output = Search;

    fn with(self, game: impl Builtin) -> Result<Search> {
        Search::run_builtin(game, self.options, self.progress)
    }
}

impl Source {
    pub fn search(&self, options: SearchOptions, progress: Progress) -> Result<Search> {
        match self {
            Self::Game(setup) => setup.build(options, Run { options, progress }),
            Self::Log(_) if options.bounds.is_some() => {
                Err(Error::option_needs("--bounds", "FILE, --game"))
            }
            Self::Graph(..) => Err(Error::graph_is_not_searched()),
            Self::Log(log) => program::search(&log.text, log.root, log.rules, options),
            Self::Tree(written) => {
                let tree = notation::read_with(&written.text, written.root, &written.reading)
                    .map_err(|error| notation::arena::suggest_graph(error, &written.text))?;
                Search::run_reporting(tree, options, progress)
                    .map_err(|error| error.within(&written.text))
            }
        }
    }

    pub(super) fn from_settings(settings: &Settings) -> Result<Self> {
        if let Some(log) = settings.parsed::<String>("log")? {
            return Ok(Self::Log(Log {
                text: notation::normalise(&log)?,
                root: read_root(settings)?,
                rules: settings.parsed("rules")?,
            }));
        }
        let source = match settings.read("game", game_named)? {
            Some(name) => Self::Game(read_game(name, settings)?),
            None => Self::Tree(read_tree(settings)?),
        };
        Ok(match Rules::from_settings(settings)? {
            Some(rules) => Self::Graph(Box::new(source), rules),
            None => source,
        })
    }

    pub(super) fn to_settings(&self) -> Settings {
        let mut settings = Settings::default();
        match self {
            Self::Tree(tree) => {
                settings.set("tree", Some(&tree.text));
                settings.set("root", tree.root);
                settings.set("pick", tree.reading.pick.as_ref());
                settings.set("branching", tree.reading.branching.as_ref());
                settings.set("vary", tree.reading.vary.as_ref());
            }
            Self::Graph(source, rules) => return rules.added_to(source.to_settings()),
            Self::Log(log) => {
                settings.set("log", Some(&log.text));
                settings.set("root", log.root);
                settings.set("rules", log.rules.map(GameRules::name));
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

/// The listed name of the built-in game that is meant, whatever the case of the letters.
pub(crate) fn game_named(typed: &str) -> Option<&'static str> {
    let mut names = GAMES.iter().map(|game| game.name);
    names.find(|name| name.eq_ignore_ascii_case(typed))
}

fn read_root(settings: &Settings) -> Result<Option<Player>> {
    settings.read("root", |text| {
        text.parse().ok().filter(|&player| player != Player::Chance)
    })
}

fn read_tree(settings: &Settings) -> Result<Written> {
    let text = settings.0.get("tree").map_or("", String::as_str);
    Ok(Written {
        text: notation::normalise(text)?,
        root: read_root(settings)?,
        reading: Reading {
            pick: settings.parsed("pick")?,
            branching: settings.parsed("branching")?,
            vary: settings.parsed("vary")?,
            is_forgiving: true,
        },
    })
}

fn read_game(name: &'static str, settings: &Settings) -> Result<GameSetup> {
    let mut arguments = Arguments {
        position: settings.parsed("position")?,
        ..Arguments::default()
    };
    for (_, parameter) in list::parameters() {
        let number = match parameter.number {
            Some(_) => settings.parsed(parameter.key)?,
            // A switch that is on holds 1.
            None => settings.switch(parameter.key)?.then_some(1),
        };
        if let Some(number) = number {
            arguments.given.insert(parameter.key, number);
        }
    }

    Ok(GameSetup {
        name,
        arguments,
        quick_wins: settings.switch("quick-wins")?,
    })
}
