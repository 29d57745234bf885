//! The commands, and running the one that is asked for.

use std::io::{self, Write};
use std::process::ExitCode;
use std::{panic, thread};

use clap::{Arg, CommandFactory, Parser, Subcommand};

use super::check::{self, CheckArgs};
use super::draw::{self, DrawArgs};
use super::exercise::{self, ExerciseArgs};
use super::report;
use crate::error::{Error, Result};
use crate::lang::Lang;

/// The exit status after an error.
const FAILURE: u8 = 2;
/// Searches recurse, and Windows gives the main thread only 1 MB.
const STACK_BYTES: usize = 16 << 20;

const ABOUT: &str = "Record a minimax search, and draw it";
const ABOUT_WITH_EXAMPLES: &str = "\
Record a minimax search, and draw it.

Examples:
  minimax-viz -t \"[[3,12,8],[2,4,6],[14,5,2]]\" -a alphabeta -o tree.png
  minimax-viz my.tree -a alphabeta --lang en -o lesson.html --open
  minimax-viz my.tree --frames key --lang en -o slides.pdf
  minimax-viz my.tree -o graphviz.dot
  minimax-viz --game tictactoe --position XOX.O.X.. --lang fr -o morpion.pdf
  minimax-viz exercise --count 30 --balanced --unique-best --tie-proof --no-trace -o exam";

const EXIT_STATUSES: &str =
    "Exit status: 0 for success, 2 for an error, 1 when `check` finds a difference or a fault.";

/// The flags that `-h` shows, by clap's names for them. They are few, so that it fits one screen.
const USUAL_FLAGS: &[&str] = &[
    "tree",
    "game",
    "algorithm",
    "depth",
    "format",
    "output",
    "frames",
    "fit",
    "lang",
    "count",
    "min_cuts",
    "balanced",
    "question",
    "force",
];

#[derive(Parser)]
#[command(
    name = "minimax-viz",
    version,
    about = ABOUT,
    help_template = help_template(),
    long_about = None,
    mut_args(keep_short_help_short),
    after_help = "`--help` has every option, and `minimax-viz exercise -h` those for exams.",
    after_long_help = EXIT_STATUSES,
    args_conflicts_with_subcommands = true,
    args_override_self = true,
    max_term_width = 110
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    draw: DrawArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Make exam variants or a sheet of exercises, with keys
    #[command(
        mut_args(keep_short_help_short),
        after_help = "`--help` has every option.",
        after_long_help = ""
    )]
    Exercise(Box<ExerciseArgs>),
    /// Find the faults in the log of a student's program, with or without its tree
    #[command(
        mut_args(keep_short_help_short),
        after_help = "`--help` has every option.",
        after_long_help = ""
    )]
    Check(Box<CheckArgs>),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}

/// clap's usual layout, with the examples at its top.
fn help_template() -> String {
    format!("{ABOUT_WITH_EXAMPLES}\n\n{{usage-heading}} {{usage}}\n\n{{all-args}}{{after-help}}")
}

fn keep_short_help_short(argument: Arg) -> Arg {
    let is_usual = argument.is_positional() || USUAL_FLAGS.contains(&argument.get_id().as_str());
    argument.hide_short_help(!is_usual)
}

/// Runs the command that the process's arguments ask for.
pub fn main() -> ExitCode {
    match thread::Builder::new().stack_size(STACK_BYTES).spawn(run) {
        Ok(command) => command
            .join()
            .unwrap_or_else(|cause| panic::resume_unwind(cause)),
        Err(_) => run(),
    }
}

fn run() -> ExitCode {
    let arguments = Arguments::parse();
    match arguments.run() {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            report::error(&error, arguments.lang().unwrap_or_default());
            ExitCode::from(FAILURE)
        }
    }
}

impl Arguments {
    fn run(&self) -> Result<ExitCode> {
        match &self.command {
            None => draw::run(&self.draw),
            Some(Command::Exercise(args)) => exercise::run(args),
            Some(Command::Check(args)) => check::run(args),
            Some(Command::Completions { shell }) => {
                write_completions(*shell, &mut io::stdout())?;
                Ok(ExitCode::SUCCESS)
            }
            Some(Command::Man) => {
                write_manual(&mut io::stdout())?;
                Ok(ExitCode::SUCCESS)
            }
        }
    }

    /// The language that `--lang` asks for, whichever command it is given to.
    fn lang(&self) -> Option<Lang> {
        match &self.command {
            None => self.draw.look.lang,
            Some(Command::Exercise(args)) => args.look.lang,
            Some(Command::Check(args)) => args.look.lang,
            Some(Command::Completions { .. } | Command::Man) => None,
        }
    }
}

fn is_closed_pipe(error: &Error) -> bool {
    let cause =
        std::error::Error::source(error).and_then(|cause| cause.downcast_ref::<io::Error>());
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

fn write_completions(shell: clap_complete::Shell, out: &mut dyn Write) -> io::Result<()> {
    // clap panics if it cannot write, so it is given a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "minimax-viz", &mut script);
    out.write_all(&script)
}

/// Writes one page, with each subcommand's options after the main ones.
fn write_manual(out: &mut dyn Write) -> io::Result<()> {
    let command = Arguments::command();
    clap_mangen::Man::new(command.clone()).render(out)?;

    for subcommand in command.get_subcommands() {
        let has_options = subcommand.get_arguments().count() > 1;
        if !has_options {
            continue;
        }
        let mut options = Vec::new();
        clap_mangen::Man::new(subcommand.clone()).render_options_section(&mut options)?;
        // In roff, .SH starts a section and .SS a subsection.
        let options = String::from_utf8_lossy(&options).replace(".SH ", ".SS ");
        let name = subcommand.get_name().to_uppercase();
        writeln!(out, ".SH \"MINIMAX-VIZ {name}\"\n{options}")?;
    }
    Ok(())
}
