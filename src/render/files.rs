//! Turns a search into the files of one format.

use std::io::{self, BufWriter, Write};

use super::page::html::PageOptions;
use super::{Format, Sink, dot, json, laid_out, search_page, table, text};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::lang::{Lang, Notices};
use crate::notation;
use crate::scene::{Stage, View};
use crate::search::Search;
use crate::trace::Progress;

/// What a result depends on beyond the search and the view.
#[derive(Clone, Default)]
pub(crate) struct Extras {
    pub page: PageOptions,
    /// Whether the text format uses a terminal's colours.
    pub ansi: bool,
}

impl Search {
    /// Writes the search in one format.
    ///
    /// Gives any notices for the user, such as that part of the tree was folded.
    ///
    /// # Errors
    /// If the view asks for a step or a move that does not exist, or for frames in a
    /// format that cannot hold several; if the picture is too large; or if writing fails.
    pub fn render(&self, format: Format, view: &View, out: impl Write) -> Result<Vec<String>> {
        if view.frames.is_some() && format.numbers_frames() {
            return Err(Error::frames_need_files(format.name()));
        }
        let mut out = BufWriter::new(out);
        let sink: Sink = &mut |_, _, content| content(&mut out);
        let notices = files(self, format, view, &Extras::default(), &|_| {}, sink)?;
        out.flush()?;
        Ok(notices.into_iter().map(|notice| notice.text).collect())
    }
}

/// Hands `sink` each file of the result. Whatever can be refused is refused before the first.
pub(crate) fn files(
    search: &Search,
    format: Format,
    view: &View,
    extras: &Extras,
    progress: Progress,
    sink: Sink,
) -> Result<Notices> {
    if view.frames.is_some() && !format.has_frames() {
        return Err(Error::format_has_no_frames(format.name()));
    }
    if view.phases && (format == Format::Dot || !format.has_frames()) {
        return Err(Error::phases_need_a_picture(format.name()));
    }
    if format == Format::Dot && view.fit.is_some() {
        return Err(Error::graphviz_lays_out());
    }

    let mut notices = doubts(search, view.lang);
    let mut stream = |view: &View, write: StageWriter| {
        let stage = Stage::new(search, view, progress)?;
        if matches!(format, Format::Text | Format::Dot) {
            write_streamed(&stage.during_iteration_of(stage.step), write, sink)
        } else {
            write_streamed(&stage, write, sink)
        }
    };
    let drawing_notices = match format {
        Format::Summary | Format::Json => {
            let has_nodes = format == Format::Json;
            stream(&for_data(view), &|stage, out| {
                json::write(stage, has_nodes, out)
            })?
        }
        Format::Table => stream(&for_data(view), &table::write_markdown)?,
        Format::Csv => stream(&for_data(view), &table::write_csv)?,
        Format::Text => stream(view, &|stage, out| text::write(stage, extras.ansi, out))?,
        Format::Dot if dot::streams(view) => stream(view, &dot::stream)?,
        Format::Html => search_page::write(search, view, &extras.page, progress, sink)?,
        _ => laid_out::write(search, format, view, progress, sink)?,
    };
    notices.extend(drawing_notices);
    Ok(notices)
}

/// Writes a format straight from a stage, with no layout.
type StageWriter<'a> = &'a dyn Fn(&Stage, &mut dyn Write) -> io::Result<()>;

fn write_streamed(stage: &Stage, write: StageWriter, sink: Sink) -> Result<Notices> {
    sink(0, 1, &mut |out| Ok(write(stage, out)?))?;
    Ok(laid_out::folding_notices(stage))
}

/// The view for the formats that hold data. They fold nothing, and have no use for what only a
/// drawing shows.
fn for_data(view: &View) -> View {
    View {
        max_nodes: None,
        true_values: false,
        intervals: false,
        ..view.clone()
    }
}

/// Notices about an input that was probably meant otherwise: a written tree, or a program's log.
pub(crate) fn doubts(search: &Search, lang: Lang) -> Notices {
    if search.faults().is_some() {
        return search.log_notices(lang);
    }
    let mut notices = match search.tree() {
        Some(tree) => notation::doubts(tree, lang),
        None => Notices::new(),
    };
    notices.extend(search.assumptions(lang));
    notices
}
