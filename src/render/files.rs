//! A search to the files of one format.

use std::io::{BufWriter, Write};

#[cfg(feature = "print")]
use super::print;
use super::size::check_page_size;
use super::{Format, beamer, dot, html, json, latex, svg, table, text, tikz};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::lang::{Lang, Notices};
use crate::notation;
use crate::scene::frames::{self, Frame, captions};
use crate::scene::{Frames, Scene, Stage, View};
use crate::search::Search;
use crate::trace::Progress;

/// What a result depends on beyond the search and the view.
#[derive(Clone, Default)]
pub(crate) struct Extras {
    pub page: html::PageOptions,
    /// Text: use a terminal's colours.
    pub ansi: bool,
}

/// Writes one file's content.
pub(crate) type Content<'a> = &'a mut dyn FnMut(&mut dyn Write) -> Result<()>;
/// Takes each file of a result: its number from 0, how many there are, and its content.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(usize, usize, Content) -> Result<()>;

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
        let notices = files(self, format, view, &Extras::default(), &|_| {}, &mut |_, _, content| content(&mut out))?;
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
    if view.frames.is_some() && !(format.numbers_frames() || matches!(format, Format::Pdf | Format::Beamer)) {
        return Err(Error::format_has_no_frames(format.name()));
    }
    let doubts = doubts(search, view.lang);
    let first_notices = |most: Option<usize>| {
        doubts.into_iter().chain(most.map(|most| view.lang.folded_notice(most))).collect::<Notices>()
    };
    if format == Format::Html {
        let mut most = None;
        sink(0, 1, &mut |out| html::write(search, view, &extras.page, progress, out).map(|held_to| most = held_to))?;
        return Ok(first_notices(most));
    }
    let adapted = match format {
        // A slide has a title of its own, and overlays are what it is for.
        Format::Beamer => {
            View { title: None, frames: view.frames.or(view.step.is_none().then_some(Frames::Key)), ..view.clone() }
        }
        Format::Json | Format::Summary | Format::Table | Format::Csv => {
            View { max_nodes: None, true_values: false, ..view.clone() }
        }
        _ => view.clone(),
    };
    let stage = Stage::new(search, &adapted, progress)?;
    let mut notices = first_notices(if stage.is_abridged() { view.max_nodes } else { None });
    match format {
        Format::Summary | Format::Json => sink(0, 1, &mut |out| Ok(json::write(&stage, format == Format::Json, out)?))?,
        Format::Table => sink(0, 1, &mut |out| Ok(table::write_markdown(&stage, out)?))?,
        Format::Csv => sink(0, 1, &mut |out| Ok(table::write_csv(&stage, out)?))?,
        Format::Text => sink(0, 1, &mut |out| Ok(text::write(&stage, extras.ansi, out)?))?,
        Format::Dot if dot::streams(view) => sink(0, 1, &mut |out| Ok(dot::stream(&stage, out)?))?,
        _ => notices.extend(pictures(&stage, format, view.title.as_deref(), sink)?),
    }
    Ok(notices)
}

/// Notices about a written tree that was probably meant otherwise.
pub(crate) fn doubts(search: &Search, lang: Lang) -> Notices {
    search.tree().map(|tree| notation::doubts(tree, lang)).unwrap_or_default()
}

/// The formats that need a layout.
fn pictures(stage: &Stage, format: Format, title: Option<&str>, sink: Sink) -> Result<Notices> {
    let frames = frames::of(stage)?;
    let scene = Scene::new(stage, &if format == Format::Beamer { Vec::new() } else { captions(&frames) });
    let mut each_frame = |write: &mut dyn FnMut(&Frame, &mut dyn Write) -> Result<()>| {
        frames.iter().enumerate().try_for_each(|(index, frame)| sink(index, frames.len(), &mut |out| write(frame, out)))
    };
    let mut latex = latex::Escaper::default();
    match format {
        Format::Dot => each_frame(&mut |frame, out| Ok(dot::write(&scene, frame, out)?))?,
        Format::Svg => each_frame(&mut |frame, out| Ok(svg::write(&scene, frame, out)?))?,
        Format::Tikz => {
            check_page_size(&scene, format)?;
            each_frame(&mut |frame, out| Ok(tikz::write(&scene, frame, &mut latex, out)?))?;
        }
        Format::Beamer => {
            check_page_size(&scene, format)?;
            sink(0, 1, &mut |out| Ok(beamer::write(&scene, &frames, title, &mut latex, out)?))?;
        }
        #[cfg(feature = "print")]
        Format::Png => {
            let mut printer = print::Printer::new();
            print::check_pixels(&scene)?;
            each_frame(&mut |frame, out| printer.png(&svg::document(&scene, frame), stage.view.scale, out))?;
            return Ok(printer.notices(stage.view.lang));
        }
        #[cfg(feature = "print")]
        Format::Pdf => {
            let mut printer = print::Printer::new();
            check_page_size(&scene, format)?;
            sink(0, 1, &mut |out| {
                printer.pdf(&mut frames.iter().map(|frame| svg::document(&scene, frame)), title, out)
            })?;
            return Ok(printer.notices(stage.view.lang));
        }
        _ => return Err(Error::format_not_built(format.name())),
    }
    Ok(latex.notices(stage.view.lang))
}
