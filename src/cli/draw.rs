//! The default command: search, and write one result.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, ValueHint};

use strum::VariantArray;

use super::args::{LookArgs, ModeArgs, among};
use super::output::{self, Batch};
use super::progress::Spinner;
use super::search::{SearchArgs, SeedArgs};
use super::source::SourceArgs;
use super::{input, report};
use crate::choice::Choice;
use crate::engine::settings::MaxNodes;
use crate::engine::{self, Request, Source};
use crate::error::{Error, Result};
use crate::render::page::html::PageOptions;
use crate::render::{Extras, Format};
use crate::scene::{Fit, Frames, Theme, View};
use crate::search::{Algorithm, SearchOptions};

const WATCH_INTERVAL: Duration = Duration::from_millis(150);

#[derive(Args)]
pub(super) struct DrawArgs {
    #[command(flatten)]
    input: SourceArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
struct OutputArgs {
    /// By default from -o's extension, else text on a terminal and dot in a pipe
    #[arg(short, long, value_parser = among(Format::VARIANTS), ignore_case = true)]
    format: Option<Format>,
    /// Write to this file
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    /// Open the file once it is written
    #[arg(long, requires = "output")]
    open: bool,
    /// Write the file again each time the tree is saved
    #[arg(long, requires_all = ["file", "output"])]
    watch: bool,
    /// The picture after N steps; by default the last, or 0 for the page
    #[arg(long, value_name = "N", conflicts_with = "frames")]
    step: Option<u32>,
    /// A sequence: one PDF or Beamer file, or numbered files
    #[arg(long, value_name = "WHICH", value_parser = among(Frames::VARIANTS))]
    frames: Option<Frames>,
    /// Make the picture exactly this page, with no text too small to read; 16:9 by default for slides
    #[arg(long, value_name = "PAGE", value_parser = among(Fit::VARIANTS), ignore_case = true)]
    fit: Option<Fit>,
    /// Leave out the sentence under each frame
    #[arg(long)]
    no_captions: bool,
    /// Draw at most this many nodes and fold the rest
    #[arg(long, value_name = "N|all", default_value_t = MaxNodes(View::default().max_nodes))]
    max_nodes: MaxNodes,
    /// Draw only the top N levels
    #[arg(long, value_name = "N")]
    show_depth: Option<u32>,
    /// Draw only the subtree after these moves
    #[arg(
        long,
        value_name = "MOVE,MOVE",
        value_delimiter = ',',
        allow_hyphen_values = true
    )]
    focus: Vec<String>,
    /// PNG: pixels for each unit of the figure; a GIF has half as many
    #[arg(long, value_name = "FACTOR", default_value_t = View::default().scale)]
    scale: f64,
    /// TikZ and Beamer: write a piece to \input, not a whole document
    #[arg(long)]
    fragment: bool,
    /// DOT: write our layout's positions, for `neato -n2`
    #[arg(long)]
    positions: bool,
    /// DOT: only structure and text, with colours, fonts and direction left to Graphviz's flags
    #[arg(long, conflicts_with = "positions")]
    plain: bool,
    /// HTML: a smaller page that steps through the search but cannot edit it
    #[arg(long, conflicts_with = "modes")]
    no_engine: bool,
    #[command(flatten)]
    modes: ModeArgs,
}

pub(super) fn run(args: &DrawArgs) -> Result<ExitCode> {
    let format = args.output.format()?;
    args.output.modes.check(format == Format::Html)?;
    let path = args.output.path();
    if let Some((file, path)) = args.input.path().zip(path) {
        output::refuse_to_replace(file, path)?;
    }
    match args.input.file.as_deref() {
        Some(file) if args.output.watch => watch(args, file, format),
        _ => {
            let drawn = args
                .input
                .source(args.search.root)
                .and_then(|source| draw(args, source, format, args.output.open));
            drawn
                .map(|()| ExitCode::SUCCESS)
                .map_err(|error| input::blame(error, args.input.path()))
        }
    }
}

/// Polls the content, which follows editors that save by renaming and works on any file system.
fn watch(args: &DrawArgs, file: &Path, format: Format) -> Result<ExitCode> {
    let lang = args.look.lang.unwrap_or_default();
    if input::is_standard(file) {
        return Err(Error::option_needs("--watch", "FILE"));
    }
    let mut bytes = input::read_bytes(file)?;
    let mut opens = args.output.open;
    loop {
        let source =
            crate::notation::decode(&bytes).map(|text| args.input.written(text, args.search.root));
        match source.and_then(|source| draw(args, source, format, opens)) {
            Ok(()) => {
                opens = false;
                report::status(&lang.watching(file.display()));
            }
            Err(error) => report::error(&error, lang),
        }
        let mut previous = None;
        bytes = loop {
            std::thread::sleep(WATCH_INTERVAL);
            // Two equal reads mean that the editor has finished writing.
            match input::read_bytes(file).ok().filter(|now| *now != bytes) {
                Some(now) if previous.as_ref() == Some(&now) => break now,
                now => previous = now,
            }
        };
    }
}

fn draw(args: &DrawArgs, source: Source, format: Format, opens: bool) -> Result<()> {
    let options = SearchOptions {
        seed: args.seed.seed,
        ..args.search.options(Algorithm::Minimax)
    };
    let request = Request {
        source,
        options,
        view: args.output.view(&args.look),
    };
    let (view, lang) = (&request.view, request.view.lang);
    let live = (format == Format::Html && !args.output.no_engine).then(|| engine::live(&request));
    let ansi = args.output.path().is_none() && report::wants_colour(&io::stdout());
    let extras = Extras {
        page: PageOptions {
            live,
            modes: args.output.modes.modes.clone(),
            ..PageOptions::default()
        },
        ansi,
    };
    let is_numbered = view.frames.is_some() && format.numbers_frames();
    let spinner = Spinner::start(lang);
    let progress = |calls: u32| spinner.show(lang.calls(calls));
    let mut notices = match args.output.path() {
        None if is_numbered => return Err(Error::frames_need_files(format.name())),
        None if format.is_binary() && io::stdout().is_terminal() => {
            return Err(Error::binary_to_terminal(format.name()));
        }
        None => request.write(format, &extras, &progress, &mut |_, _, content| {
            output::to_standard_output(content, &spinner)
        })?,
        Some(path) => {
            let mut batch = Batch::default();
            let mut next_unwritten = None;
            let mut notices =
                request.write(format, &extras, &progress, &mut |index, count, content| {
                    spinner.show(lang.writing(index + 1, count));
                    next_unwritten = is_numbered.then(|| output::numbered(path, count + 1, count));
                    batch.add(
                        &if is_numbered {
                            output::numbered(path, index + 1, count)
                        } else {
                            path.to_owned()
                        },
                        content,
                    )
                })?;
            let first = batch.commit()?.into_iter().next();
            notices.extend(
                next_unwritten
                    .filter(|stale| stale.exists())
                    .map(|stale| lang.stale_frames(stale.display())),
            );
            if opens && let Some(Err(cause)) = first.map(open::that_detached) {
                notices.push(lang.cannot_open(cause));
            }
            notices
        }
    };
    drop(spinner);
    notices
        .drain(..)
        .for_each(|notice| report::notice(&notice, lang));
    Ok(())
}

impl OutputArgs {
    fn path(&self) -> Option<&Path> {
        self.output
            .as_deref()
            .filter(|path| !input::is_standard(path))
    }

    fn format(&self) -> Result<Format> {
        match (self.format, self.path()) {
            (Some(format), _) => Ok(format),
            (None, None) => Ok(if io::stdout().is_terminal() {
                Format::Text
            } else {
                Format::Dot
            }),
            (None, Some(path)) => output::format_of(path),
        }
    }

    fn view(&self, look: &LookArgs) -> View {
        View {
            step: self.step,
            frames: self.frames,
            hide_captions: self.no_captions,
            max_nodes: self.max_nodes.0,
            show_depth: self.show_depth,
            focus: self.focus.clone(),
            scale: self.scale,
            fragment: self.fragment,
            positions: self.positions,
            plain: self.plain,
            fit: self.fit,
            ..look.view(Theme::Color)
        }
    }
}
