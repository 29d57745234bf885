//! The formats that need a layout.

use std::io::Write;

use super::pictures::{beamer, latex, svg, tikz};
#[cfg(feature = "print")]
use super::pictures::{gif, pptx, print};
use super::size::{self, check_page_size};
use super::{Format, Sink, dot};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::lang::Notices;
use crate::picture::room::Room;
use crate::scene::frames::Frame;
use crate::scene::{Deck, Fit, Frames, Scene, Stage, View};
use crate::search::Search;
use crate::trace::Progress;

pub(super) fn write(
    search: &Search,
    format: Format,
    asked: &View,
    progress: Progress,
    sink: Sink,
) -> Result<Notices> {
    let mut view = asked.clone();
    if format.is_slides() && view.step.is_none() {
        view.frames = view.frames.or(Some(Frames::Key));
    }
    if format.is_slides() || (format == Format::Pdf && view.frames.is_some()) {
        view.fit = view.fit.or(Some(Fit::WideSlide));
    }
    let mut room = view.fit.map(Room::page);
    if format == Format::Beamer {
        room = room.map(|page| beamer::room(page, view.title.take().is_some()));
    }
    let stage = Stage::new(search, &view, progress)?;
    if room.is_none() && matches!(format, Format::Tikz | Format::Pdf) {
        size::check_before_layout(&stage, format)?;
    }
    let deck = Deck::new(&stage, room)?;
    let folded = match view.fit {
        Some(fit) if deck.is_too_large_for_page => Some(view.lang.unfitting_notice(fit)),
        _ if deck.stage().is_abridged() => view.max_nodes.map(|most| view.lang.folded_notice(most)),
        _ => None,
    };
    Ok(folded
        .into_iter()
        .chain(write_deck(&deck, format, asked.title.as_deref(), sink)?)
        .collect())
}

fn write_deck(deck: &Deck, format: Format, title: Option<&str>, sink: Sink) -> Result<Notices> {
    let view = deck.stage().view;
    let mut each_frame = |write: &mut dyn FnMut(&Scene, &Frame, &mut dyn Write) -> Result<()>| {
        deck.each_frame(&mut |scene, number, frame| {
            sink(number, deck.frames.len(), &mut |out| {
                write(scene, frame, out)
            })
        })
    };
    let mut latex = latex::Escaper::default();
    match format {
        Format::Dot => each_frame(&mut |scene, frame, out| Ok(dot::write(scene, frame, out)?))?,
        Format::Svg => each_frame(&mut |scene, frame, out| Ok(svg::write(scene, frame, out)?))?,
        Format::Tikz => each_frame(&mut |scene, frame, out| {
            check_page_size(scene, format)?;
            Ok(tikz::write(scene, frame, &mut latex, out)?)
        })?,
        Format::Beamer => sink(0, 1, &mut |out| beamer::write(deck, title, &mut latex, out))?,
        #[cfg(feature = "print")]
        Format::Pptx => sink(0, 1, &mut |out| pptx::write(deck, out))?,
        #[cfg(feature = "print")]
        Format::Png | Format::Pdf | Format::Gif => {
            let mut printer = print::Printer::new();
            match format {
                Format::Pdf => sink(0, 1, &mut |out| printer.deck_as_pdf(deck, title, out))?,
                Format::Gif => sink(0, 1, &mut |out| gif::write(deck, &mut printer, out))?,
                _ => {
                    if view.fit.is_none() {
                        print::check_least_width(size::least_width(deck.stage()), view.scale)?;
                    }
                    each_frame(&mut |scene, frame, out| printer.png(scene, frame, out))?;
                }
            }
            return Ok(printer.notices(view.lang));
        }
        _ => return Err(Error::format_not_built(format.name())),
    }
    Ok(latex.notices(view.lang))
}
