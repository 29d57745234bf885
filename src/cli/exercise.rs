//! The `exercise` command: a folder of trees, sheets and keys.

mod batch;
mod files;
mod recipe;
mod remarks;
mod sheet_file;
mod task;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, ValueHint};

use super::args::LookArgs;
use super::exam_folder::{EarlierExam, ExamFolder};
use super::game::GameArgs;
use super::graph::GraphArgs;
use super::progress::Spinner;
use super::search::SearchArgs;
use super::{input, report};
use crate::engine::{Request, Source, Written};
use crate::error::{Error, Result};
use crate::exercise::sheet::{Exam, Problem, Prompt};
use crate::game::varied::Varied;
use crate::scene::View;
use crate::search::Algorithm;
use batch::BatchArgs;
use files::FileArgs;
use recipe::TreeArgs;
use sheet_file::Flags;
use task::Task;

/// An output with one of these extensions was surely meant as a file, not as a folder.
const FILE_EXTENSIONS: [&str; 6] = ["pdf", "tex", "html", "xml", "svg", "png"];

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
    /// Your own answer, for the key
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    answer: Option<String>,
    /// With --depth or --deepen: print a game's estimates, which students otherwise work out
    #[arg(long)]
    show_estimates: bool,
    /// Ask for every value of the leaf with this name, as in [[3, 12], [5, x=?]]
    #[arg(long, value_name = "NAME", requires = "inputs")]
    vary: Option<Varied>,
    /// Keys without the trace table
    #[arg(long)]
    no_trace: bool,
    #[command(flatten)]
    files: FileArgs,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    graph: GraphArgs,
    #[command(flatten)]
    batch: BatchArgs,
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
    view.show_estimates = args.show_estimates;
    let mut batch = args.batch;
    let mut exercises = args.own_tasks(&mut view, &mut batch)?;
    let lang = view.lang;
    let has_variants = exercises.is_empty() || batch.count() > 1;
    if exercises.is_empty() {
        if args.graph.graph {
            return Err(Error::option_needs("--graph", "FILE, --game"));
        }
        exercises.push(args.generated_task(&view));
    }
    batch.check(&exercises)?;

    let mut files_read = args.inputs.clone();
    files_read.extend(exercises.iter().filter_map(|task| task.file.clone()));
    let earlier_exam = if args.force {
        EarlierExam::Replace
    } else {
        EarlierExam::Keep
    };
    let mut folder = ExamFolder::open(&args.output, earlier_exam, &files_read)?;

    let tasks = batch.variants(&exercises, lang)?;

    let spinner = Spinner::start(lang);
    let exam = Exam {
        title: view.title.clone(),
        lang,
        has_variants,
        has_trace: !args.no_trace,
        exercises: exercises.len(),
        problems: solve(&tasks, exercises.len())?,
    };
    let mut notices = args
        .files
        .write(&exam, &tasks, &view, &mut folder, &spinner)?;
    notices.extend(remarks::of(&exam));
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
    /// The user's own exercises. A sheet file may give `view` a title and a language, and `batch` a
    /// count and a seed.
    fn own_tasks(&self, view: &mut View, batch: &mut BatchArgs) -> Result<Vec<Task>> {
        let mut tasks = Vec::new();
        for path in &self.inputs {
            let text = input::read_text(path)?;
            if is_sheet_file(path) {
                if self.graph.graph {
                    return Err(Error::graph_flag_with_sheet());
                }
                if self.vary.is_some() {
                    // A sheet file has a key of that name, for each exercise that needs it.
                    return Err(Error::option_needs("--vary", "FILE.tree"));
                }
                let flags = Flags {
                    search: &self.search,
                    trees: &self.trees,
                    look: &self.look,
                    prompt: self.prompt(),
                };
                tasks.extend(sheet_file::read(path, &text, &flags, view, batch)?);
            } else {
                let mut task = self.task(self.tree(text), Algorithm::AlphaBeta, view);
                task.file = Some(path.clone());
                tasks.push(task);
            }
        }

        if let Some(setup) = self.game.setup()? {
            if self.search.root.is_some() && tasks.is_empty() {
                return Err(Error::root_of_a_game());
            }
            tasks.push(self.task(Source::Game(setup), Algorithm::AlphaBeta, view));
        }

        // One sheet has one language.
        for request in tasks.iter_mut().filter_map(|task| task.request.as_mut()) {
            request.view.lang = view.lang;
        }
        Ok(tasks)
    }

    fn generated_task(&self, view: &View) -> Task {
        let algorithm = self.trees.default_algorithm();
        Task {
            recipe: Some(self.trees.clone()),
            ..self.task(self.tree(String::new()), algorithm, view)
        }
    }

    fn tree(&self, text: String) -> Source {
        let mut written = Written::new(text, self.search.root);
        written.reading.vary = self.vary.clone();
        Source::Tree(written)
    }

    fn task(&self, source: Source, default_algorithm: Algorithm, view: &View) -> Task {
        // A graph takes no algorithm, which is said by leaving the option as it always starts.
        let default_algorithm = if self.graph.graph {
            Algorithm::Minimax
        } else {
            default_algorithm
        };
        let request = Request {
            source: self.graph.apply(source),
            options: self.search.options(default_algorithm),
            view: view.clone(),
        };
        Task::new(Some(request), self.prompt())
    }

    fn prompt(&self) -> Prompt {
        Prompt {
            question: self.question.clone(),
            answer: self.answer.clone(),
            ..Prompt::default()
        }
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

/// `tasks` has this many exercises for each variant in turn.
fn solve(tasks: &[Task], exercises: usize) -> Result<Vec<Problem>> {
    let mut problems = Vec::new();
    for (variant, own_tasks) in (1..).zip(tasks.chunks(exercises)) {
        for (number, task) in (1..).zip(own_tasks) {
            problems.push(task.solve(variant, number)?);
        }
    }
    Ok(problems)
}
