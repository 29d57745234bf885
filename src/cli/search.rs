//! The search's flags, made from the list in `search/options/list.rs`.

use clap::builder::{PossibleValuesParser, TypedValueParser, ValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};

use super::args::among;
use crate::flag::{self, Flag, Form};
use crate::game::Player;
use crate::limits;
use crate::search::{Algorithm, SearchOptions};

const HEADING: &str = "Search";
/// The one search option that [`SearchArgs`] leaves to [`SeedArgs`].
const SEED: &str = "seed";

pub(super) struct SearchArgs {
    options: SearchOptions,
    /// Whether `--algorithm` is given. Each command has its own default for it.
    names_algorithm: bool,
    /// Who moves at a written tree's root.
    pub root: Option<Player>,
}

impl SearchArgs {
    pub fn options(&self, default_algorithm: Algorithm) -> SearchOptions {
        let mut options = self.options;
        if !self.names_algorithm {
            options.algorithm = default_algorithm;
        }
        options
    }
}

/// The search's `--seed`. It is apart from the other flags, since `exercise` has a seed of its own.
pub(super) struct SeedArgs {
    pub seed: u64,
}

/// An argument for each search option. Each gives its value as a text, as a link would.
fn declared_arguments() -> impl Iterator<Item = Arg> {
    let defaults = SearchOptions::default();
    SearchOptions::DECLARED.iter().map(move |option| {
        let default = (option.text)(&defaults);
        refine(argument(&option.flag, default))
    })
}

fn argument(flag: &Flag, default: Option<String>) -> Arg {
    let mut argument = Arg::new(flag.name).long(flag.name).help(flag.help);
    if let Some(default) = default {
        // clap keeps its texts for as long as the program runs.
        let default: &str = default.leak();
        argument = argument.default_value(default);
    }

    let parser: ValueParser = match (flag.form)() {
        Form::Switch => return argument.action(ArgAction::SetTrue),
        Form::U32 => as_text(value_parser!(u32)),
        Form::U64 => as_text(value_parser!(u64)),
        Form::Choice(names) => PossibleValuesParser::new(names).into(),
        Form::Text(check) => (move |text: &str| check(text).map(|()| text.to_owned())).into(),
    };
    argument.value_name(flag.value_name).value_parser(parser)
}

/// Lets clap check a number and word the error, and then gives the number as a text.
fn as_text(parser: impl TypedValueParser<Value: ToString>) -> ValueParser {
    parser.map(|number| number.to_string()).into()
}

/// Adds what only the command line knows of a few flags.
fn refine(argument: Arg) -> Arg {
    match argument.get_id().as_str() {
        "algorithm" => argument.short('a').ignore_case(true).default_value(None),
        "depth" => argument.short('d'),
        "bounds" => argument.allow_hyphen_values(true),
        "exploration" => argument.allow_negative_numbers(true),
        "max-calls" => {
            let allowed = 1..=i64::from(limits::CALLS);
            argument.value_parser(as_text(value_parser!(u32).range(allowed)))
        }
        _ => argument,
    }
}

fn root_argument() -> Arg {
    Arg::new("root")
        .long("root")
        .value_name("PLAYER")
        .value_parser(among(&[Player::Max, Player::Min]))
        .ignore_case(true)
        .help("Who moves at a written tree's root; by default max")
}

/// The parts of the help's section on the search, in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum HelpPart {
    Usual,
    Root,
    Conventions,
    Budget,
}

fn help_part(argument: &Arg) -> HelpPart {
    match argument.get_id().as_str() {
        "algorithm" | "depth" => HelpPart::Usual,
        "root" => HelpPart::Root,
        "max-calls" => HelpPart::Budget,
        _ => HelpPart::Conventions,
    }
}

/// Reads the options whose flags have a name that `is_wanted` accepts. The rest keep their default.
fn read_options(
    matches: &ArgMatches,
    is_wanted: fn(&str) -> bool,
) -> Result<SearchOptions, clap::Error> {
    let mut options = SearchOptions::default();
    for option in SearchOptions::DECLARED {
        if is_wanted(option.flag.name)
            && let Some(text) = given_text(matches, &option.flag)
        {
            options = (option.with_text)(options, text)
                .ok_or_else(|| clap::Error::new(ErrorKind::InvalidValue))?;
        }
    }
    Ok(options)
}

fn given_text<'a>(matches: &'a ArgMatches, flag: &Flag) -> Option<&'a str> {
    match (flag.form)() {
        Form::Switch => matches.get_flag(flag.name).then_some(flag::ON),
        _ => matches.get_one::<String>(flag.name).map(String::as_str),
    }
}

impl Args for SearchArgs {
    fn augment_args(command: Command) -> Command {
        let mut arguments: Vec<Arg> = declared_arguments().collect();
        arguments.retain(|argument| argument.get_id() != SEED);
        arguments.push(root_argument());
        arguments.sort_by_key(help_part);
        command.next_help_heading(HEADING).args(arguments)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SearchArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self {
            options: read_options(matches, |name| name != SEED)?,
            names_algorithm: matches.contains_id("algorithm"),
            root: matches.get_one("root").copied(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl Args for SeedArgs {
    fn augment_args(command: Command) -> Command {
        let seed = declared_arguments().filter(|argument| argument.get_id() == SEED);
        command.next_help_heading(HEADING).args(seed)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SeedArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let options = read_options(matches, |name| name == SEED)?;
        Ok(Self { seed: options.seed })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
