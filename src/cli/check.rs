//! The `check` command.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, ValueHint};

use super::args::{LookArgs, RulesArgs};
use super::output::{self, Batch};
use super::progress::Spinner;
use super::search::SearchArgs;
use super::{input, report};
use crate::check::compare::compare::{Verdict, check, report_audit};
use crate::engine::{self, Log, Request, Source, Written};
use crate::error::{Error, Result};
use crate::lang::Notices;
use crate::render::{self, Content, Extras, Format};
use crate::scene::{Theme, View};
use crate::search::{Algorithm, Search};

/// The exit status when the log has a difference or a fault.
const DIFFERENCE: u8 = 1;

#[derive(Args)]
#[command(allow_missing_positional = true)]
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
    rules: RulesArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

/// A log that has been checked.
struct Checked {
    request: Request,
    /// The right search if the tree is given, and otherwise the search that the log tells.
    search: Search,
    verdict: Verdict,
}

pub(super) fn run(args: &CheckArgs) -> Result<ExitCode> {
    let format = match &args.output {
        Some(path) if path.extension().is_some() => output::format_of(path)?,
        _ => Format::Html,
    };
    let checked = args.check()?;
    let lang = checked.request.view.lang;

    let notices = match &args.output {
        Some(path) => {
            args.refuse_to_replace_inputs(path)?;
            checked.draw(path, format)?
        }
        None => checked.search.log_notices(lang),
    };
    report::notices(&notices, lang);

    // A closed pipe must not turn a difference into a pass.
    if let Err(cause) = writeln!(io::stdout(), "{}", checked.report())
        && cause.kind() != io::ErrorKind::BrokenPipe
    {
        return Err(cause.into());
    }
    match checked.verdict.step {
        Some(_) => Ok(ExitCode::from(DIFFERENCE)),
        None => Ok(ExitCode::SUCCESS),
    }
}

impl CheckArgs {
    fn check(&self) -> Result<Checked> {
        let options = self.search.options(Algorithm::Minimax);
        let rules = self.rules.rules;
        if self.tree.is_some() {
            options.check_gradable()?;
            if rules.is_some() {
                return Err(Error::rules_with_a_tree());
            }
        }

        let tree = self.tree.as_deref().map(input::read_text).transpose()?;
        let log = input::read_text(&self.log)?;
        let source = match tree {
            Some(tree) => Source::Tree(Written::new(tree, self.search.root)),
            None => Source::Log(Log {
                text: log.clone(),
                root: self.search.root,
                rules,
            }),
        };
        let request = Request {
            source,
            options,
            view: self.look.view(Theme::Color),
        };

        let _spinner = Spinner::start(request.view.lang);
        let searched_file = self.tree.as_deref().unwrap_or(&self.log);
        let search = request
            .search(&|_| {})
            .map_err(|error| input::blame(error, Some(searched_file)))?;
        let verdict = match search.tree() {
            Some(tree) if self.tree.is_some() => check(&search, tree, &log, &request.view),
            _ => report_audit(&search, &request.view),
        };
        let verdict = verdict.map_err(|error| input::blame(error, Some(&self.log)))?;
        Ok(Checked {
            request,
            search,
            verdict,
        })
    }

    fn refuse_to_replace_inputs(&self, path: &Path) -> Result<()> {
        if let Some(tree) = &self.tree {
            output::refuse_to_replace(tree, path)?;
        }
        output::refuse_to_replace(&self.log, path)
    }
}

impl Checked {
    fn report(&self) -> String {
        self.verdict.report.join("\n")
    }

    /// Draws the search at its first difference.
    fn draw(&self, path: &Path, format: Format) -> Result<Notices> {
        let view = View {
            step: self.verdict.step,
            ..self.request.view.clone()
        };
        let mut extras = Extras::default();
        extras.page.live = Some(engine::live(&self.request));
        // The page of an audited program has its report already.
        if self.search.foreign().is_none() {
            extras.page.notice = Some(self.report());
        }

        let mut batch = Batch::default();
        let mut add = |_, _, content: Content| batch.add(path, content);
        let notices = render::files(&self.search, format, &view, &extras, &|_| {}, &mut add)?;
        batch.commit()?;
        Ok(notices)
    }
}
