//! Hands a graph's frames to the picture writers.

use crate::error::{Error, Result};
use crate::graph::diagram::Diagram;
use crate::graph::showing::Showing;
use crate::graph::solution::Solution;
use crate::lang::Notices;
use crate::limits;
use crate::picture::figure::{Figure, FigureVisitor, Output, Sequence};
use crate::picture::frame::Frame;
use crate::picture::room::Room;
use crate::render::pictures::sequence;
use crate::render::{Format, Sink, view_and_room};
use crate::scene::View;
use crate::scene::frames::captions;

/// No page holds more vertices at a readable size.
const MOST_VERTICES_ON_A_PAGE: usize = 200;

/// Every frame shares one layout, so nothing moves between them.
struct Slides<'a> {
    diagram: Diagram<'a>,
    frames: Vec<Frame>,
}

impl Sequence for Slides<'_> {
    fn output(&self) -> Output {
        self.diagram.output()
    }

    fn frame_count(&self) -> usize {
        self.frames.len()
    }

    fn each_figure(&self, visit: FigureVisitor) -> Result<()> {
        visit(&self.diagram, 0, &self.frames)
    }
}

pub(super) fn write(
    solution: &Solution,
    format: Format,
    asked: &View,
    sink: Sink,
) -> Result<Notices> {
    let title = asked.title.as_deref();
    let (view, room) = view_and_room(format, asked);
    let mut showing = Showing::new(solution, &view)?;
    if let Some(room) = room {
        showing = narrowed_to_fit(showing, room)?;
    }
    let frames = frames(&showing)?;
    let diagram = Diagram::new(&showing, &captions(&frames), room)?;
    let mut notices = showing.notices();
    notices.extend(sequence::write(
        &Slides { diagram, frames },
        format,
        title,
        sink,
    )?);
    Ok(notices)
}

/// Leaves out the farthest vertices, until the others can be read in the room.
fn narrowed_to_fit(mut showing: Showing, room: Room) -> Result<Showing> {
    if showing.excerpt.vertices.len() > MOST_VERTICES_ON_A_PAGE {
        showing = showing.narrowed(MOST_VERTICES_ON_A_PAGE);
    }
    loop {
        let frames = frames(&showing)?;
        let diagram = Diagram::new(&showing, &captions(&frames), Some(room));
        if diagram.is_ok_and(|diagram| !diagram.overflows) {
            return Ok(showing);
        }
        match showing.excerpt.vertices.len() {
            1 => return Err(Error::nothing_fits()),
            count => showing = showing.narrowed(count - 1),
        }
    }
}

/// A frame for each layer. A single picture is one frame with no caption.
pub(super) fn frames(showing: &Showing) -> Result<Vec<Frame>> {
    if showing.view.frames.is_none() {
        return Ok(vec![Frame::without_caption(showing.step())]);
    }
    let steps = showing.steps();
    if steps.len() > limits::FRAMES {
        return Err(Error::too_many_layers(steps.len(), limits::FRAMES));
    }
    let frame = |moment| Frame {
        moment,
        caption: (!showing.view.hide_captions).then(|| showing.tell(moment).sentence()),
    };
    Ok(steps.into_iter().map(frame).collect())
}
