//! The command line: arguments, files and exit codes.

mod args;
mod check;
mod draw;
mod exercise;
mod input;
mod output;
mod progress;
mod report;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::error::{Error, Result};
use args::{Arguments, Command};

const DIFFERENCE: u8 = 1;
const FAILURE: u8 = 2;

/// Runs the command that the process's arguments ask for.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let (look, outcome) = match &arguments.command {
        None => (Some(&arguments.draw.look), draw::run(&arguments.draw)),
        Some(Command::Exercise(exercise)) => (Some(&exercise.look), exercise::run(exercise)),
        Some(Command::Check(check)) => (Some(&check.look), check::run(check)),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Arguments::command(), "minimax-viz", &mut script);
            (None, succeed(io::stdout().write_all(&script)))
        }
        Some(Command::Man) => (None, succeed(manual(&mut io::stdout()))),
    };
    match outcome {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            report::error(&error, look.and_then(|look| look.lang).unwrap_or_default());
            ExitCode::from(FAILURE)
        }
    }
}

fn succeed(written: io::Result<()>) -> Result<ExitCode> {
    Ok(written.map(|()| ExitCode::SUCCESS)?)
}

fn is_closed_pipe(error: &Error) -> bool {
    let cause = std::error::Error::source(error).and_then(|cause| cause.downcast_ref::<io::Error>());
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// One page, with each subcommand's options after the main ones.
fn manual(out: &mut dyn Write) -> io::Result<()> {
    let command = Arguments::command();
    clap_mangen::Man::new(command.clone()).render(out)?;
    for subcommand in command.get_subcommands().filter(|subcommand| subcommand.get_arguments().count() > 1) {
        let mut options = Vec::new();
        clap_mangen::Man::new(subcommand.clone()).render_options_section(&mut options)?;
        let options = String::from_utf8_lossy(&options).replace(".SH ", ".SS ");
        writeln!(out, ".SH \"MINIMAX-VIZ {}\"\n{options}", subcommand.get_name().to_uppercase())?;
    }
    Ok(())
}
