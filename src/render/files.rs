//! A search to the files of one format.

use std::io::{self, BufWriter, Write};

use super::page::html;
use super::{Format, Sink, dot, json, laid_out, table, text};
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
    pub page: html::PageOptions,
    /// Text: use a terminal's colours.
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
        let notices = files(
            self,
            format,
            view,
            &Extras::default(),
            &|_| {},
            &mut |_, _, content| content(&mut out),
        )?;
        out.flush()?;
        Ok(notices)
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
    if view.frames.is_some()
        && !(format.numbers_frames() || format.is_slides() || format == Format::Pdf)
    {
        return Err(Error::format_has_no_frames(format.name()));
    }
    if format == Format::Dot && view.fit.is_some() {
        return Err(Error::graphviz_lays_out());
    }
    let mut notices = doubts(search, view.lang);
    let whole = View {
        max_nodes: None,
        true_values: false,
        intervals: false,
        ..view.clone()
    };
    let mut held_to = None;
    let mut stream = |view: &View, write: &dyn Fn(&Stage, &mut dyn Write) -> io::Result<()>| {
        let stage = Stage::new(search, view, progress)?;
        held_to = if stage.is_abridged() {
            view.max_nodes
        } else {
            None
        };
        sink(0, 1, &mut |out| Ok(write(&stage, out)?))
    };
    match format {
        Format::Summary | Format::Json => stream(&whole, &|stage, out| {
            json::write(stage, format == Format::Json, out)
        })?,
        Format::Table => stream(&whole, &table::write_markdown)?,
        Format::Csv => stream(&whole, &table::write_csv)?,
        Format::Text => stream(view, &|stage, out| text::write(stage, extras.ansi, out))?,
        Format::Dot if dot::streams(view) => stream(view, &dot::stream)?,
        Format::Html => sink(0, 1, &mut |out| {
            html::write(search, view, &extras.page, progress, out).map(|most| held_to = most)
        })?,
        _ => notices.extend(laid_out::write(search, format, view, progress, sink)?),
    }
    notices.extend(held_to.map(|most| view.lang.folded_notice(most)));
    Ok(notices)
}

/// Notices about a written tree that was probably meant otherwise.
pub(crate) fn doubts(search: &Search, lang: Lang) -> Notices {
    if search.faults().is_some() {
        return search.log_notices(lang);
    }
    search
        .tree()
        .map(|tree| notation::doubts(tree, lang))
        .unwrap_or_default()
}
