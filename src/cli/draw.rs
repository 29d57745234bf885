//! The default command: search, and write one result.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use clap::{Args, ValueHint};
use strum::VariantArray;

use super::args::{LookArgs, ModeArgs, among, mode_parser};
use super::graph::GraphArgs;
use super::output::{self, Batch};
use super::progress::Spinner;
use super::search::{SearchArgs, SeedArgs};
use super::source::SourceArgs;
use super::{input, report};
use crate::choice::Choice;
use crate::engine::settings::MaxNodes;
use crate::engine::{self, Request, Source};
use crate::error::{Error, Result};
use crate::lang::{Message, Notices};
use crate::notation;
use crate::render::page::html::Mode;
use crate::render::{Extras, Format, Sink};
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
    graph: GraphArgs,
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
    /// Monte Carlo: one iteration's four phases, side by side in one picture
    #[arg(long, conflicts_with_all = ["step", "frames", "code"], hide_short_help = true)]
    phases: bool,
    /// Make the picture exactly this page, with no text too small to read; 16:9 by default
    /// for slides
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
    /// HTML: the mode that the page opens in
    #[arg(long, value_name = "MODE", conflicts_with = "no_engine")]
    #[arg(value_parser = mode_parser(), ignore_case = true)]
    start_in: Option<Mode>,
}

pub(super) fn run(args: &DrawArgs) -> Result<ExitCode> {
    let format = args.output.format()?;
    args.output.modes.check(format == Format::Html)?;
    args.output.check_start(format)?;
    if let Some(read) = args.input.path()
        && let Some(written) = args.output.path()
    {
        output::refuse_to_replace(read, written)?;
    }

    if args.output.watch
        && let Some(file) = &args.input.file
    {
        return watch(args, file, format);
    }
    draw_once(args, format).map_err(|error| input::blame(error, args.input.path()))?;
    Ok(ExitCode::SUCCESS)
}

fn draw_once(args: &DrawArgs, format: Format) -> Result<()> {
    let source = args.input.source(args.search.root)?;
    draw(args, source, format, args.output.after())
}

/// What is done with a file once it is written.
#[derive(Clone, Copy, PartialEq)]
enum After {
    Open,
    Nothing,
}

/// Draws the file again each time it changes, until the program is interrupted.
fn watch(args: &DrawArgs, file: &Path, format: Format) -> Result<ExitCode> {
    if input::is_standard(file) {
        return Err(Error::option_needs("--watch", "FILE"));
    }
    let lang = args.look.lang.unwrap_or_default();
    let mut after = args.output.after();

    let mut bytes = input::read_bytes(file)?;
    loop {
        let drawn = notation::decode(&bytes).and_then(|text| {
            let source = args.input.written(text, args.search.root);
            draw(args, source, format, after)
        });
        match drawn {
            Ok(()) => {
                after = After::Nothing;
                report::status(&lang.watching(file.display()));
            }
            Err(error) => report::error(&error, lang),
        }
        bytes = wait_for_change(file, &bytes);
    }
}

/// Polls the content, which follows editors that save by renaming and works on any file system.
fn wait_for_change(file: &Path, drawn: &[u8]) -> Vec<u8> {
    let mut previous = None;
    loop {
        thread::sleep(WATCH_INTERVAL);
        let changed = input::read_bytes(file).ok().filter(|bytes| bytes != drawn);
        // Two equal reads mean that the editor has finished writing.
        if changed == previous
            && let Some(bytes) = changed
        {
            return bytes;
        }
        previous = changed;
    }
}

fn draw(args: &DrawArgs, source: Source, format: Format, after: After) -> Result<()> {
    let options = SearchOptions {
        seed: args.seed.seed,
        ..args.search.options(Algorithm::Minimax)
    };
    let request = Request {
        source: args.graph.apply(source),
        options,
        view: args.output.view(&args.look),
    };
    let lang = request.view.lang;

    let job = Job {
        format,
        extras: args.output.extras(&request, format),
        request,
        spinner: Spinner::start(lang),
    };
    let notices = match args.output.path() {
        Some(path) => job.write_files(path, after)?,
        None => job.write_to_standard_output()?,
    };
    job.spinner.stop();
    report::notices(&notices, lang);
    Ok(())
}

/// One result to be written.
struct Job {
    request: Request,
    format: Format,
    extras: Extras,
    spinner: Spinner,
}

impl Job {
    /// Whether each frame goes in a numbered file of its own.
    fn is_numbered(&self) -> bool {
        self.request.view.frames.is_some() && self.format.numbers_frames()
    }

    fn write(&self, sink: Sink) -> Result<Notices> {
        let progress = |calls: u32| self.spinner.show(self.request.view.lang.calls(calls));
        self.request
            .write(self.format, &self.extras, &progress, sink)
    }

    fn write_to_standard_output(&self) -> Result<Notices> {
        if self.is_numbered() {
            return Err(Error::frames_need_files(self.format.name()));
        }
        if self.format.is_binary() && io::stdout().is_terminal() {
            return Err(Error::binary_to_terminal(self.format.name()));
        }
        self.write(&mut |_, _, content| output::to_standard_output(content, &self.spinner))
    }

    fn write_files(&self, path: &Path, after: After) -> Result<Notices> {
        let lang = self.request.view.lang;
        let mut batch = Batch::default();
        // If this file exists, it is left from an earlier and longer sequence.
        let mut file_after_last = None;

        let mut notices = self.write(&mut |index, count, content| {
            self.spinner.show(lang.writing(index + 1, count));
            if self.is_numbered() {
                file_after_last = Some(output::numbered(path, count + 1, count));
                batch.add(&output::numbered(path, index + 1, count), content)
            } else {
                batch.add(path, content)
            }
        })?;
        let written = batch.commit()?;

        if let Some(stale) = file_after_last
            && stale.exists()
        {
            notices.push(Message::warning(lang.stale_frames(stale.display())));
        }
        if after == After::Open
            && let Some(first) = written.first()
            && let Err(cause) = open::that_detached(first)
        {
            notices.push(Message::warning(lang.cannot_open(cause)));
        }
        Ok(notices)
    }
}

impl OutputArgs {
    /// The file to write, or `None` for standard output.
    fn path(&self) -> Option<&Path> {
        self.output
            .as_deref()
            .filter(|path| !input::is_standard(path))
    }

    fn format(&self) -> Result<Format> {
        if let Some(format) = self.format {
            Ok(format)
        } else if let Some(path) = self.path() {
            output::format_of(path)
        } else if io::stdout().is_terminal() {
            Ok(Format::Text)
        } else {
            Ok(Format::Dot)
        }
    }

    fn after(&self) -> After {
        if self.open {
            After::Open
        } else {
            After::Nothing
        }
    }

    /// Refuses `--start-in` where there is no such mode to open.
    fn check_start(&self, format: Format) -> Result<()> {
        let Some(mode) = self.start_in else {
            return Ok(());
        };
        if format != Format::Html {
            return Err(Error::option_needs("--start-in", "-f html"));
        }
        let offered = &self.modes.modes;
        if !offered.is_empty() && !offered.contains(&mode) {
            let needed = format!("--modes {mode}");
            return Err(Error::option_needs(format!("--start-in {mode}"), needed));
        }
        Ok(())
    }

    fn extras(&self, request: &Request, format: Format) -> Extras {
        let mut extras = Extras {
            ansi: self.path().is_none() && report::wants_colour(&io::stdout()),
            ..Extras::default()
        };
        extras.page.modes = self.modes.modes.clone();
        extras.page.start_in = self.start_in;
        if format == Format::Html && !self.no_engine {
            extras.page.live = Some(engine::live(request));
        }
        extras
    }

    fn view(&self, look: &LookArgs) -> View {
        View {
            step: self.step,
            frames: self.frames,
            phases: self.phases,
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
