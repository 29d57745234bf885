//! Turns a solved graph into the files of one format.

use std::io::{self, Write};

use super::{dot, json, page, pictures, text};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::graph::showing::Showing;
use crate::graph::solution::Solution;
use crate::lang::Notices;
use crate::render::{Extras, Format, Sink};
use crate::scene::View;

/// Hands `sink` each file of the result. Whatever can be refused is refused before the first.
pub(crate) fn files(
    solution: &Solution,
    format: Format,
    view: &View,
    extras: &Extras,
    sink: Sink,
) -> Result<Notices> {
    if view.frames.is_some() && !format.has_frames() {
        return Err(Error::format_has_no_frames(format.name()));
    }
    if format == Format::Dot && view.fit.is_some() {
        return Err(Error::graphviz_lays_out());
    }
    let showing = Showing::new(solution, view)?;
    let mut one_file =
        |write: &dyn Fn(&mut dyn Write) -> io::Result<()>| sink(0, 1, &mut |out| Ok(write(out)?));
    match format {
        Format::Json | Format::Summary => {
            one_file(&|out| json::write(solution, format == Format::Json, out))?;
        }
        Format::Table => one_file(&|out| text::write_markdown(&showing, out))?,
        Format::Csv => one_file(&|out| text::write_csv(&showing, out))?,
        Format::Text => {
            one_file(&|out| text::write(&showing, out))?;
            return Ok(showing.notices());
        }
        Format::Html => return page::write(solution, view, &extras.page, sink),
        Format::Dot => return dot::write(&showing, sink),
        _ => return pictures::write(solution, format, view, sink),
    }
    // The formats that hold data leave no vertex out.
    Ok(showing.reading_notices())
}
