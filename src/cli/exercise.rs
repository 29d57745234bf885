//! The `exercise` command: a folder of trees, sheets and keys.

mod files;
mod recipe;
mod sheet_file;
mod task;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, ValueHint};

use super::args::LookArgs;
use super::exam_folder::{EarlierExam, ExamFolder};
use super::game::GameArgs;
use super::progress::Spinner;
use super::search::SearchArgs;
use super::{input, report};
use crate::engine::{Request, Source, Written};
use crate::error::{Error, Result};
use crate::exercise::sheet::{Exam, Numbering, Problem};
use crate::lang::{Notices, phrases};
use crate::render;
use crate::scene::View;
use crate::search::Algorithm;
use files::FileArgs;
use recipe::TreeArgs;
use task::Task;

/// An output with one of these extensions was surely meant as a file, not as a folder.
const FILE_EXTENSIONS: [&str; 6] = ["pdf", "tex", "html", "xml", "svg", "png"];

phrases! {
    doubt_about_exercise(name, doubt)
        = "{name}: {doubt}"
        | "{name}\u{a0}: {doubt}";
}

#[derive(Args)]
pub(super) struct ExerciseArgs {
    /// Your own trees, or sheet files in TOML, as numbered exercises; without any, trees are
    /// generated
    #[arg(value_name = "FILE", conflicts_with = "TreeArgs", value_hint = ValueHint::FilePath)]
    inputs: Vec<PathBuf>,
    /// The folder to write
    #[arg(short, long, value_name = "FOLDER", default_value = "exam")]
    #[arg(value_hint = ValueHint::DirPath)]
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

pub(super) fn run(args: &ExerciseArgs) -> Result<ExitCode> {
    if looks_like_a_file(&args.output) {
        return Err(Error::exam_is_a_folder(args.output.display()));
    }
    args.files.check()?;

    let mut view = args.look.view(args.files.default_theme());
    let mut tasks = args.own_tasks(&mut view)?;
    let lang = view.lang;

    let mut files_read = args.inputs.clone();
    files_read.extend(tasks.iter().filter_map(|task| task.file.clone()));
    let earlier_exam = if args.force {
        EarlierExam::Replace
    } else {
        EarlierExam::Keep
    };
    let mut folder = ExamFolder::open(&args.output, earlier_exam, &files_read)?;

    let numbering = match tasks.len() {
        0 => Numbering::Variants,
        1 => Numbering::None,
        _ => Numbering::Exercises,
    };
    if tasks.is_empty() {
        tasks = args.generated_tasks(&view)?;
    }

    let spinner = Spinner::start(lang);
    let exam = Exam {
        title: view.title.clone(),
        lang,
        numbering,
        has_trace: !args.no_trace,
        problems: solve(&tasks)?,
    };
    let mut notices = args
        .files
        .write(&exam, &tasks, &view, &mut folder, &spinner)?;
    // There can be no doubt about how a generated tree is read.
    if numbering != Numbering::Variants {
        notices.extend(doubts(&exam));
    }
    let committed = folder.commit(lang)?;
    notices.extend(committed.notices);
    spinner.stop();

    report::notices(&notices, lang);
    if io::stderr().is_terminal() {
        report::status(&lang.exam_written(committed.files, args.output.display()));
    }
    Ok(ExitCode::SUCCESS)
}

impl ExerciseArgs {
    /// The user's own exercises. A sheet file may give `view` a title and a language.
    fn own_tasks(&self, view: &mut View) -> Result<Vec<Task>> {
        let mut tasks = Vec::new();
        for path in &self.inputs {
            let text = input::read_text(path)?;
            if is_sheet_file(path) {
                let model = self.tree_task(String::new(), view);
                tasks.extend(sheet_file::read(path, &text, &model, &self.look, view)?);
            } else {
                let mut task = self.tree_task(text, view);
                task.file = Some(path.clone());
                tasks.push(task);
            }
        }

        if let Some(setup) = self.game.setup()? {
            if self.search.root.is_some() && tasks.is_empty() {
                return Err(Error::root_of_a_game());
            }
            tasks.push(self.task(Source::Game(setup), view));
        }

        // One sheet has one language.
        for task in &mut tasks {
            task.request.view.lang = view.lang;
        }
        Ok(tasks)
    }

    fn generated_tasks(&self, view: &View) -> Result<Vec<Task>> {
        let variants = self.trees.variants(&self.search, view)?;
        let task = |request| Task::new(request, self.question.clone());
        Ok(variants.into_iter().map(task).collect())
    }

    fn tree_task(&self, text: String, view: &View) -> Task {
        self.task(Source::Tree(Written::new(text, self.search.root)), view)
    }

    fn task(&self, source: Source, view: &View) -> Task {
        let request = Request {
            source,
            options: self.search.options(Algorithm::AlphaBeta),
            view: view.clone(),
        };
        Task::new(request, self.question.clone())
    }
}

fn looks_like_a_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    FILE_EXTENSIONS.iter().any(|&known| extension == known)
}

fn is_sheet_file(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

fn solve(tasks: &[Task]) -> Result<Vec<Problem>> {
    (1..)
        .zip(tasks)
        .map(|(number, task)| task.solve(number))
        .collect()
}

/// The doubts about how the trees were read, each with the name of its exercise.
fn doubts(exam: &Exam) -> Notices {
    let mut notices = Notices::new();
    for problem in &exam.problems {
        for mut doubt in render::doubts(&problem.search, exam.lang) {
            if let Some(name) = exam.name(problem) {
                doubt.text = exam.lang.doubt_about_exercise(name, &doubt.text);
            }
            notices.push(doubt);
        }
    }
    notices
}
