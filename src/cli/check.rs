//! The `check` command.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ValueHint};

use super::args::LookArgs;
use super::output::{self, Batch};
use super::progress::Spinner;
use super::search::SearchArgs;
use super::{input, report};
use crate::check::compare::compare::{check, report_audit};
use crate::engine::{self, Request, Source, Written};
use crate::error::Result;
use crate::render::page::html::PageOptions;
use crate::render::{self, Extras, Format};
use crate::scene::{Theme, View};
use crate::search::Algorithm;

const DIFFERENCE: u8 = 1;

#[derive(Args)]
#[command(
    allow_missing_positional = true,
    after_help = "The log has two kinds of line, and others are passed over:\n  call B -inf 3     (α and β are optional)\n  return B 3"
)]
pub(super) struct CheckArgs {
    /// The tree that the program searched; without it, the log is audited against itself
    #[arg(value_hint = ValueHint::FilePath)]
    tree: Option<PathBuf>,
    /// What the program printed; - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    log: PathBuf,
    /// Draw the first difference: a page, or the figure that the extension names
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

pub(super) fn run(args: &CheckArgs) -> Result<ExitCode> {
    let format = match &args.output {
        Some(path) if path.extension().is_some() => output::format_of(path)?,
        _ => Format::Html,
    };
    let options = args.search.options(Algorithm::Minimax);
    options.check_gradable()?;
    let tree = args.tree.as_deref().map(input::read_text).transpose()?;
    let log = input::read_text(&args.log)?;
    let source = match tree {
        Some(tree) => Source::Tree(Written::new(tree, args.search.root)),
        None => Source::Log(Written::new(log.clone(), args.search.root)),
    };
    let request = Request {
        source,
        options,
        view: args.look.view(Theme::Color),
    };
    let spinner = Spinner::start(request.view.lang);
    let searched = args.tree.as_deref().unwrap_or(&args.log);
    let search = request
        .search(&|_| {})
        .map_err(|error| input::blame(error, Some(searched)))?;
    let verdict = match search.tree() {
        Some(tree) if args.tree.is_some() => check(&search, tree, &log, &request.view),
        _ => report_audit(&search, &request.view),
    };
    let verdict = verdict.map_err(|error| input::blame(error, Some(&args.log)))?;
    let mut notices = search.log_notices(request.view.lang);
    drop(spinner);
    let text = verdict.report.join("\n");
    if let Some(path) = &args.output {
        args.tree
            .iter()
            .chain([&args.log])
            .try_for_each(|read| output::refuse_to_replace(read, path))?;
        let view = View {
            step: verdict.step,
            ..request.view.clone()
        };
        let page = PageOptions {
            live: Some(engine::live(&request)),
            notice: Some(text.clone()),
            ..PageOptions::default()
        };
        let extras = Extras {
            page,
            ..Extras::default()
        };
        let mut batch = Batch::default();
        notices = render::files(
            &search,
            format,
            &view,
            &extras,
            &|_| {},
            &mut |_, _, content| batch.add(path, content),
        )?;
        batch.commit()?;
    }
    notices
        .iter()
        .for_each(|notice| report::notice(notice, request.view.lang));
    match writeln!(io::stdout(), "{text}") {
        // A closed pipe must not turn a difference into a pass.
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(cause.into()),
        _ => Ok(verdict
            .step
            .map_or(ExitCode::SUCCESS, |_| ExitCode::from(DIFFERENCE))),
    }
}
