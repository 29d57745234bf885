//! The `exercise` command: a folder of trees, sheets and keys.

mod files;
mod recipe;
mod sheet_file;
mod task;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ValueHint};

use super::args::LookArgs;
use super::exam_folder::ExamFolder;
use super::game::GameArgs;
use super::progress::Spinner;
use super::search::SearchArgs;
use super::{input, report};
use crate::engine::{Request, Source, Written};
use crate::error::{Error, Result};
use crate::exercise::sheet::{Exam, Numbering};
use crate::render;
use crate::scene::View;
use crate::search::Algorithm;
use files::FileArgs;
use recipe::TreeArgs;
use task::Task;

#[derive(Args)]
pub(super) struct ExerciseArgs {
    /// Your own trees, or sheet files in TOML, as numbered exercises; without any, trees are generated
    #[arg(value_name = "FILE", conflicts_with = "TreeArgs", value_hint = ValueHint::FilePath)]
    inputs: Vec<PathBuf>,
    /// The folder to write
    #[arg(short, long, value_name = "FOLDER", default_value = "exam", value_hint = ValueHint::DirPath)]
    output: PathBuf,
    /// Replace the exam that the folder already holds
    #[arg(long)]
    force: bool,
    /// Your own wording, in place of the task; the conventions are still stated
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    question: Option<String>,
    /// Keys without the trace table
    #[arg(long)]
    no_trace: bool,
    #[command(flatten)]
    files: FileArgs,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    trees: TreeArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

impl ExerciseArgs {
    /// The user's own exercises, and the view with any title and language that a sheet file gives.
    fn given(&self) -> Result<(Vec<Task>, View)> {
        let mut view = self.files.view(&self.look)?;
        let mut tasks = Vec::new();
        let task = |source: Source, view: &View| {
            let request = Request {
                source,
                options: self.search.options(Algorithm::AlphaBeta),
                view: view.clone(),
            };
            Task::new(request, self.question.clone())
        };
        for path in &self.inputs {
            let text = input::read_text(path)?;
            if path
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
            {
                let model = task(
                    Source::Tree(Written::new(String::new(), self.search.root)),
                    &view,
                );
                tasks.extend(sheet_file::read(
                    path, &text, &model, &self.look, &mut view,
                )?);
            } else {
                let tree = Source::Tree(Written::new(text, self.search.root));
                tasks.push(Task {
                    file: Some(path.clone()),
                    ..task(tree, &view)
                });
            }
        }
        if let Some(setup) = self.game.setup()? {
            if self.search.root.is_some() && tasks.is_empty() {
                return Err(Error::root_of_a_game());
            }
            tasks.push(task(Source::Game(setup), &view));
        }
        // One sheet has one language.
        tasks
            .iter_mut()
            .for_each(|task| task.request.view.lang = view.lang);
        Ok((tasks, view))
    }
}

pub(super) fn run(args: &ExerciseArgs) -> Result<ExitCode> {
    let is_a_file = |extension: &std::ffi::OsStr| {
        ["pdf", "tex", "html", "xml", "svg", "png"]
            .iter()
            .any(|known| extension == *known)
    };
    if args.output.extension().is_some_and(is_a_file) {
        return Err(Error::exam_is_a_folder(args.output.display()));
    }
    let (mut tasks, view) = args.given()?;
    let inputs: Vec<PathBuf> = args
        .inputs
        .iter()
        .cloned()
        .chain(tasks.iter().filter_map(|task| task.file.clone()))
        .collect();
    let mut folder = ExamFolder::open(&args.output, args.force, &inputs)?;
    let numbering = [Numbering::Variants, Numbering::None]
        .get(tasks.len())
        .copied()
        .unwrap_or(Numbering::Exercises);
    if tasks.is_empty() {
        let variants = args.trees.variants(&args.search, &view)?;
        tasks = variants
            .into_iter()
            .map(|request| Task::new(request, args.question.clone()))
            .collect();
    }
    let (lang, spinner) = (view.lang, Spinner::start(view.lang));
    let problems = (1..)
        .zip(&tasks)
        .map(|(number, task)| task.solve(number))
        .collect::<Result<_>>()?;
    let exam = Exam {
        title: view.title.clone(),
        lang,
        numbering,
        has_trace: !args.no_trace,
        problems,
    };
    let mut notices = args
        .files
        .write(&exam, &tasks, &view, &mut folder, &spinner)?;
    // Generated trees mean what they say.
    for problem in exam
        .problems
        .iter()
        .filter(|_| numbering != Numbering::Variants)
    {
        let name = exam
            .name(problem)
            .map(|name| name + lang.pick([": ", "\u{a0}: "]))
            .unwrap_or_default();
        notices.extend(
            render::doubts(&problem.search, lang)
                .into_iter()
                .map(|doubt| name.clone() + &doubt),
        );
    }
    let (written, kept) = folder.commit(lang)?;
    drop(spinner);
    notices
        .iter()
        .chain(&kept)
        .for_each(|notice| report::notice(notice, lang));
    if io::stderr().is_terminal() {
        report::status(&lang.exam_written(written, args.output.display()));
    }
    Ok(ExitCode::SUCCESS)
}
