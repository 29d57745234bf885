//! The built-in games' flags, made from their list.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::engine::GameSetup;
use crate::error::{Error, Result};
use crate::game::builtin::Arguments;
use crate::game::list::{self, GAMES};
use crate::lang::Lang;

pub(super) struct GameArgs {
    name: Option<&'static str>,
    arguments: Arguments,
    quick_wins: bool,
}

impl GameArgs {
    /// `None` without `--game`, which the other flags then may not be given without.
    pub fn setup(&self) -> Result<Option<GameSetup>> {
        if let Some(name) = self.name {
            return Ok(Some(GameSetup {
                name,
                arguments: self.arguments.clone(),
                quick_wins: self.quick_wins,
            }));
        }
        let position = self.arguments.position.is_some().then_some("position");
        let mut stray = position
            .into_iter()
            .chain(self.arguments.given.keys().copied());
        match stray.next().or(self.quick_wins.then_some("quick-wins")) {
            Some(key) => Err(Error::option_needs(format!("--{key}"), "--game")),
            None => Ok(None),
        }
    }
}

impl Args for GameArgs {
    fn augment_args(command: Command) -> Command {
        let flag = |key: &'static str| Arg::new(key).long(key);
        let names = PossibleValuesParser::new(GAMES.iter().map(|game| game.name));
        let positions: Vec<&str> = GAMES.iter().map(|game| game.position).collect();
        let parameters = list::parameters().map(|(game, parameter)| {
            let flag = flag(parameter.key).help(format!(
                "{}: {}",
                Lang::En.pick(game.title),
                parameter.help
            ));
            match parameter.number {
                Some(name) => flag.value_name(name).value_parser(value_parser!(u32)),
                None => flag.action(ArgAction::SetTrue),
            }
        });
        command
            .arg(
                flag("game")
                    .value_name("NAME")
                    .group("source")
                    .value_parser(names)
                    .ignore_case(true)
                    .help("A built-in game"),
            )
            .arg(
                flag("position")
                    .value_name("POSITION")
                    .allow_hyphen_values(true)
                    .help(format!("Where it starts: {}", positions.join(", "))),
            )
            .args(parameters)
            .arg(
                flag("quick-wins")
                    .action(ArgAction::SetTrue)
                    .help("Games: an earlier win scores higher"),
            )
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GameArgs {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let typed = matches.get_one::<String>("game");
        let game = GAMES
            .iter()
            .find(|game| typed.is_some_and(|typed| game.name.eq_ignore_ascii_case(typed)));
        let given = list::parameters().filter_map(|(_, parameter)| {
            let number = match parameter.number {
                Some(_) => *matches.get_one(parameter.key)?,
                None => matches.get_flag(parameter.key).then_some(1)?,
            };
            Some((parameter.key, number))
        });
        let arguments = Arguments {
            position: matches.get_one("position").cloned(),
            given: given.collect(),
        };
        Ok(Self {
            name: game.map(|game| game.name),
            arguments,
            quick_wins: matches.get_flag("quick-wins"),
        })
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|updated| *self = updated)
    }
}
