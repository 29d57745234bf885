//! The `exercise` command: a folder of trees, sheets and keys.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ValueHint};

use strum::VariantArray;

use super::args::{LookArgs, SearchArgs, among};
use super::exam_folder::ExamFolder;
use super::progress::Spinner;
use super::{input, report};
use crate::engine::{self, Request, Source, Written};
use crate::error::{Error, Result};
use crate::exercise::constraints::Constraints;
use crate::exercise::generate::{self, Recipe, Shape};
use crate::exercise::sheet::{self, KEY_COLUMNS, Paper, Part, Variant};
use crate::game::Player;
use crate::lang::Notices;
use crate::notation::{uniform, write};
use crate::render::html::PageOptions;
use crate::render::latex::Escaper;
use crate::render::print::Printer;
use crate::render::{self, Extras, Format, table};
use crate::scene::{Theme, View};
use crate::search::{Algorithm, SearchOptions};
use crate::value::MINUS_SIGNS;

const DEFAULT_DEPTH: u32 = 3;
const PARTS: [(Part, &str); 2] = [(Part::Sheet, "sheets"), (Part::Key, "keys")];

#[derive(Args)]
pub(super) struct ExerciseArgs {
    /// Make the sheet and key for this tree instead of generating trees
    #[arg(conflicts_with = "TreeArgs", value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// The folder to write
    #[arg(short, long, value_name = "FOLDER", default_value = "exam", value_hint = ValueHint::DirPath)]
    output: PathBuf,
    /// Papers, their LaTeX, or practice pages
    #[arg(short, long, default_value = "pdf", value_parser = among(&[Format::Pdf, Format::Tikz, Format::Html]))]
    format: Format,
    /// The paper's size
    #[arg(long, default_value = "a4", value_parser = among(Paper::VARIANTS), ignore_case = true)]
    paper: Paper,
    /// Replace the exam that the folder already holds
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    trees: TreeArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Generated trees")]
struct TreeArgs {
    /// How many variants
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=999))]
    count: u16,
    /// The same seed always gives the same trees; without one, a seed is picked and printed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The number of children, or each level's own, as in 3,2,2
    #[arg(long, value_name = "N", default_value = "3")]
    branching: String,
    /// The range of the leaves' values
    #[arg(long, value_name = "LOW..HIGH", default_value = "0..20", allow_hyphen_values = true, value_parser = range)]
    values: RangeInclusive<i32>,
    /// Let nodes have fewer children, and lines end early
    #[arg(long)]
    ragged: bool,
    /// At least this many cuts; by default 1 where the tree allows it
    #[arg(long, value_name = "N")]
    min_cuts: Option<u32>,
    /// At most this many cuts
    #[arg(long, value_name = "N")]
    max_cuts: Option<u32>,
    /// At least one cut caused by an ancestor above the parent
    #[arg(long)]
    deep_cut: bool,
    /// Exactly one move reaches the root's value
    #[arg(long)]
    unique_best: bool,
    /// The same answers under --ties cut and --ties keep
    #[arg(long)]
    tie_proof: bool,
    /// Let the variants differ freely in how many leaves they read
    #[arg(long)]
    any_difficulty: bool,
}

fn range(text: &str) -> std::result::Result<RangeInclusive<i32>, &'static str> {
    let end = |text: &str| text.trim().replace(MINUS_SIGNS, "-").parse::<i32>().ok();
    let range = text.split_once("..").and_then(|(low, high)| Some(end(low)?..=end(high)?));
    range.filter(|range| !range.is_empty()).ok_or("give the least and the greatest whole number, as in -9..9")
}

impl TreeArgs {
    fn recipe(&self, search: &SearchArgs, options: SearchOptions) -> Result<Recipe> {
        let mut branching = uniform::read_branching(&self.branching)?;
        match (branching.len(), search.depth) {
            (_, Some(0)) => return Err(Error::exercise_needs_depth()),
            // Any deeper is refused as too large.
            (1, depth) => {
                branching.resize(depth.unwrap_or(DEFAULT_DEPTH).min(crate::limits::LEVELS) as usize, branching[0])
            }
            (levels, Some(depth)) if levels != depth as usize => {
                return Err(Error::depth_against_branching(depth, levels));
            }
            _ => {}
        }
        let can_cut = options.algorithm.about().can_cut
            && branching.iter().skip_while(|&&children| children == 1).skip(1).any(|&children| children > 1);
        let wants_cut =
            can_cut && self.max_cuts != Some(0) && self.values.start() != self.values.end() && !options.order.sorts();
        let Self { max_cuts, deep_cut, unique_best, tie_proof, .. } = *self;
        let min_cuts = self.min_cuts.unwrap_or(wants_cut.into());
        if let Some(most) = max_cuts.filter(|&most| most < min_cuts) {
            return Err(Error::cuts_contradict(min_cuts, most));
        }
        if !options.algorithm.about().can_cut && (min_cuts > 0 || deep_cut) {
            return Err(Error::option_needs(
                if deep_cut { "--deep-cut" } else { "--min-cuts" },
                "-a alphabeta, -a negamax-alphabeta",
            ));
        }
        Ok(Recipe {
            shape: Shape::Levels { branching, ragged: self.ragged, root: search.root.unwrap_or(Player::Max) },
            values: self.values.clone(),
            constraints: Constraints { min_cuts, max_cuts, deep_cut, unique_best, tie_proof, leaves_read: None },
            fair: !self.any_difficulty,
            options,
        })
    }
}

pub(super) fn run(args: &ExerciseArgs) -> Result<ExitCode> {
    let view = args.look.view(if args.format == Format::Html { Theme::Color } else { Theme::Print });
    let lang = view.lang;
    let mut folder = ExamFolder::open(&args.output, args.force, args.file.as_slice())?;
    if args.output.extension().is_some_and(|extension| ["pdf", "tex", "html"].iter().any(|known| extension == *known)) {
        return Err(Error::exam_is_a_folder(args.output.display()));
    }
    let mut options = args.search.options(Algorithm::AlphaBeta);
    let given = args.file.as_deref().map(input::read_text).transpose()?;
    let seed = args.trees.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
    if given.is_none() && args.trees.seed.is_none() {
        report::status(&lang.picked_seed(seed));
    }
    let spinner = Spinner::start(lang);
    let texts = match given {
        Some(text) => vec![text],
        None => {
            options.depth = None;
            let trees = generate::variants(&args.trees.recipe(&args.search, options)?, seed, args.trees.count.into())?;
            trees.iter().map(write::plainest).collect()
        }
    };
    let requests: Vec<Request> = texts
        .into_iter()
        .map(|text| Request { source: Source::Tree(Written::new(text, args.search.root)), options, view: view.clone() })
        .collect();
    let exam = Exam::new(args, &requests, view).map_err(|error| input::blame(error, args.file.as_deref()))?;
    let notices = exam.write(&mut folder, &spinner)?;
    let (written, kept) = folder.commit(lang)?;
    drop(spinner);
    notices.iter().chain(&kept).for_each(|notice| report::notice(notice, lang));
    if io::stderr().is_terminal() {
        report::status(&lang.exam_written(written, args.output.display()));
    }
    Ok(ExitCode::SUCCESS)
}

struct Exam<'a> {
    args: &'a ExerciseArgs,
    requests: &'a [Request],
    variants: Vec<Variant>,
    key_rows: Vec<Vec<String>>,
    view: View,
}

impl<'a> Exam<'a> {
    /// Solves every variant, so that nothing is written if one is refused.
    fn new(args: &'a ExerciseArgs, requests: &'a [Request], view: View) -> Result<Self> {
        let width = requests.len().to_string().len().max(2);
        let variant = |(number, request): (usize, &Request)| {
            Ok(Variant { number: format!("{number:0width$}"), search: request.search(&|_| {})? })
        };
        let variants = (1..).zip(requests).map(variant).collect::<Result<Vec<Variant>>>()?;
        let key_rows = variants.iter().map(|variant| variant.key_row(&view)).collect::<Result<_>>()?;
        Ok(Self { args, requests, variants, key_rows, view })
    }

    fn write(&self, folder: &mut ExamFolder, spinner: &Spinner) -> Result<Notices> {
        let (args, lang) = (self.args, self.view.lang);
        let name = |stem: &str, extension: &str| format!("{stem}.{extension}");
        folder.add(&name("keys", "csv"), &mut |out| {
            table::write_csv_row(&KEY_COLUMNS.map(String::from), out)?;
            Ok(self.key_rows.iter().try_for_each(|row| table::write_csv_row(row, out))?)
        })?;
        for (variant, request) in self.variants.iter().zip(self.requests) {
            if let Source::Tree(Written { text, .. }) = &request.source {
                folder.add(&name(&variant.number, "tree"), &mut |out| Ok(out.write_all(text.as_bytes())?))?;
            }
            if args.format == Format::Html {
                let title = self
                    .view
                    .title
                    .iter()
                    .cloned()
                    .chain([lang.variant(&variant.number)])
                    .collect::<Vec<_>>()
                    .join(" · ");
                let page =
                    Request { view: View { title: Some(title), ..request.view.for_exercise() }, ..request.clone() };
                let options = PageOptions { live: Some(engine::live(&page)), practise: true, ..PageOptions::default() };
                let extras = Extras { page: options, ..Extras::default() };
                page.write(Format::Html, &extras, &|_| {}, &mut |_, _, content| {
                    folder.add(&name(&variant.number, "html"), content)
                })?;
            }
        }
        let (mut printer, mut latex) = (Printer::new(), Escaper::default());
        for (part, stem) in PARTS {
            if args.format == Format::Tikz {
                folder.add(&name(stem, "tex"), &mut |out| {
                    sheet::latex::write(&self.variants, part, &self.view, args.paper, &mut latex, out)
                })?;
            } else if args.format == Format::Pdf {
                let lay_out = |variant: &Variant| {
                    variant.with_handout(part, &self.view, |handout| Ok(sheet::pages::lay_out(handout, args.paper)))
                };
                let pages = self.variants.iter().map(lay_out).collect::<Result<Vec<Vec<String>>>>()?.concat();
                let count = pages.len();
                let mut pages = (1..)
                    .zip(pages)
                    .inspect(|(number, _)| spinner.show(lang.writing(number, count)))
                    .map(|(_, page): (usize, String)| page);
                folder.add(&name(stem, "pdf"), &mut |out| printer.pdf(&mut pages, self.view.title.as_deref(), out))?;
            }
        }
        let doubts = render::doubts(&self.variants[0].search, lang);
        Ok([doubts, printer.notices(lang), latex.notices(lang)].concat())
    }
}
