//! The built-in games' flags, made from their list.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::engine::{GameSetup, game_named};
use crate::error::{Error, Result};
use crate::game::builtin::{Arguments, GameInfo, Parameter};
use crate::game::list::{self, GAMES};
use crate::lang::Lang;

pub(super) struct GameArgs {
    name: Option<&'static str>,
    arguments: Arguments,
    quick_wins: bool,
}

impl GameArgs {
    /// Gives `None` without `--game`, and then refuses the other flags of games.
    pub fn setup(&self) -> Result<Option<GameSetup>> {
        if let Some(name) = self.name {
            return Ok(Some(GameSetup {
                name,
                arguments: self.arguments.clone(),
                quick_wins: self.quick_wins,
            }));
        }
        match self.first_flag_given() {
            Some(key) => Err(Error::option_needs(format!("--{key}"), "--game")),
            None => Ok(None),
        }
    }

    fn first_flag_given(&self) -> Option<&'static str> {
        if self.arguments.position.is_some() {
            Some("position")
        } else if let Some(key) = self.arguments.given.keys().next() {
            Some(key)
        } else if self.quick_wins {
            Some("quick-wins")
        } else {
            None
        }
    }
}

fn flag(key: &'static str) -> Arg {
    Arg::new(key).long(key)
}

fn parameter_flag(game: &GameInfo, parameter: &Parameter) -> Arg {
    let help = format!("{}: {}", Lang::En.pick(game.title), parameter.help);
    let flag = flag(parameter.key).help(help);
    match parameter.number {
        Some(name) => flag.value_name(name).value_parser(value_parser!(u32)),
        None => flag.action(ArgAction::SetTrue),
    }
}

impl Args for GameArgs {
    fn augment_args(command: Command) -> Command {
        let names = GAMES.iter().map(|game| game.name);
        let game = flag("game")
            .value_name("NAME")
            .group("source")
            .value_parser(PossibleValuesParser::new(names))
            .ignore_case(true)
            .help("A built-in game");

        let spellings: Vec<&str> = GAMES.iter().map(|game| game.position).collect();
        let position = flag("position")
            .value_name("POSITION")
            .allow_hyphen_values(true)
            .help(format!("Where it starts: {}", spellings.join(", ")));

        let parameters =
            list::parameters().map(|(game, parameter)| parameter_flag(game, parameter));
        let quick_wins = flag("quick-wins")
            .action(ArgAction::SetTrue)
            .help("Games: an earlier win scores higher");

        command
            .arg(game)
            .arg(position)
            .args(parameters)
            .arg(quick_wins)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GameArgs {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let mut arguments = Arguments {
            position: matches.get_one("position").cloned(),
            ..Arguments::default()
        };
        for (_, parameter) in list::parameters() {
            let number = match parameter.number {
                Some(_) => matches.get_one(parameter.key).copied(),
                // A switch that is on holds 1.
                None => matches.get_flag(parameter.key).then_some(1),
            };
            if let Some(number) = number {
                arguments.given.insert(parameter.key, number);
            }
        }

        let typed = matches.get_one::<String>("game");
        Ok(Self {
            name: typed.and_then(|typed| game_named(typed)),
            arguments,
            quick_wins: matches.get_flag("quick-wins"),
        })
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
