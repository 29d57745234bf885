//! Lays a search out as a deck, and hands that to the formats that need a layout.

#[cfg(feature = "print")]
use super::pictures::print;
use super::pictures::{beamer, sequence};
use super::{Format, Sink, dot, size};
use crate::error::Result;
use crate::lang::{Message, Notices};
use crate::picture::room::{Fit, Room};
use crate::scene::{Deck, Frames, Stage, Strip, View};
use crate::search::Search;
use crate::trace::Progress;

/// No node is narrower, with its gap, whichever way the tree grows.
const LEAST_NODE_WIDTH: f64 = 48.0;

pub(super) fn write(
    search: &Search,
    format: Format,
    asked: &View,
    progress: Progress,
    sink: Sink,
) -> Result<Notices> {
    let title = asked.title.as_deref();
    let (view, room) = view_and_room(format, asked);

    if view.phases
        && let Some(room) = room
    {
        let strip = Strip::new(search, &view, room, progress)?;
        return sequence::write(&strip, format, title, sink);
    }

    let stage = Stage::new(search, &view, progress)?;
    if room.is_none() && matches!(format, Format::Tikz | Format::Pdf) {
        size::check_page_side(least_width(&stage), format)?;
    }
    let deck = Deck::new(&stage, room)?;
    #[cfg(feature = "print")]
    if room.is_none() && format == Format::Png {
        print::check_least_width(least_width(deck.stage()), view.scale)?;
    }

    let mut notices = match view.fit {
        Some(fit) if deck.is_too_large_for_page => {
            vec![Message::note(view.lang.unfitting_notice(fit))]
        }
        _ => folding_notices(deck.stage()),
    };
    if format == Format::Dot {
        write_dot(&deck, sink)?;
    } else {
        notices.extend(sequence::write(&deck, format, title, sink)?);
    }
    Ok(notices)
}

/// A notice that the view's budget of nodes folded part of the tree, if it did.
pub(super) fn folding_notices(stage: &Stage) -> Notices {
    match stage.view.max_nodes {
        Some(budget) if stage.is_abridged() => {
            vec![Message::note(stage.view.lang.folded_notice(budget))]
        }
        _ => Notices::new(),
    }
}

/// What to draw in a format, and where, if it has a page.
pub(crate) fn view_and_room(format: Format, asked: &View) -> (View, Option<Room>) {
    let mut view = with_defaults_of(format, asked);
    let mut room = view.fit.map(Room::page);
    if format == Format::Beamer {
        // Beamer sets the title itself, above the picture.
        let title = view.title.take();
        room = room.map(|page| beamer::room(page, title.as_deref()));
    }
    (view, room)
}

/// Slides hold the key frames, on a 16:9 page, unless the view says otherwise.
fn with_defaults_of(format: Format, asked: &View) -> View {
    let mut view = asked.clone();
    if format.is_slides() && view.step.is_none() && !view.phases {
        view.frames.get_or_insert(Frames::Key);
    }
    let is_pdf_of_slides = format == Format::Pdf && view.frames.is_some();
    if format.is_slides() || is_pdf_of_slides || view.phases {
        view.fit.get_or_insert(Fit::WideSlide);
    }
    view
}

/// The least width of a figure that has no page to fit. It takes no memory to know, where a layout
/// may take gigabytes.
fn least_width(stage: &Stage) -> f64 {
    let mut nodes_by_level: Vec<u32> = Vec::new();
    stage.for_each(&mut |drawn| {
        if nodes_by_level.len() <= drawn.level {
            nodes_by_level.resize(drawn.level + 1, 0);
        }
        nodes_by_level[drawn.level] += 1;
    });
    let most_in_a_level = nodes_by_level.into_iter().max().unwrap_or(0);
    f64::from(most_in_a_level) * LEAST_NODE_WIDTH
}

/// DOT is made of nodes and edges and not of marks, so it takes the scenes themselves.
fn write_dot(deck: &Deck, sink: Sink) -> Result<()> {
    let count = deck.frames.len();
    deck.each_scene(|scene, first, frames| {
        for (offset, frame) in frames.iter().enumerate() {
            sink(first + offset, count, &mut |out| {
                Ok(dot::write(scene, frame, out)?)
            })?;
        }
        Ok(())
    })
}
