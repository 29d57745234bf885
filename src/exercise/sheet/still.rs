//! A drawing that is not a searched tree. It is laid out once, and a sheet only scales it.

use crate::picture::figure::{Figure, Output, Overlay};
use crate::picture::frame::Frame;
use crate::picture::marks::{Group, Point, point};
use crate::picture::room::Room;

/// One frame of a figure, which no longer borrows from it.
#[derive(Clone)]
pub(crate) struct Still {
    groups: Vec<Group>,
    extent: Point,
    output: Output,
    /// A quiz has no other text alternative, so this should tell all that the drawing shows.
    pub description: String,
}

impl Still {
    /// The figure must be as large as it needs to be, and not made for a room.
    pub fn of(figure: &dyn Figure, frame: &Frame) -> Self {
        Self {
            groups: figure.groups_at(frame).collect(),
            extent: figure.extent(),
            output: figure.output(),
            description: figure.description(),
        }
    }

    pub fn size(&self) -> Point {
        self.extent
    }

    fn largest_zoom(&self, room: Room) -> f64 {
        let across = room.size.x / self.extent.x;
        let down = room.size.y / self.extent.y;
        room.most_zoom.min(across).min(down)
    }

    /// The least height at which it can be read in a room, then the height that suits it. It is
    /// `None` if the room is too small.
    pub(super) fn heights(&self, room: Room) -> Option<[f64; 2]> {
        let zoom = self.largest_zoom(room);
        let zooms = [room.least_zoom, zoom];
        (zoom >= room.least_zoom).then(|| zooms.map(|zoom| self.extent.y * zoom))
    }

    pub(super) fn within(&self, room: Room) -> impl Figure {
        Fitted {
            still: self,
            zoom: self.largest_zoom(room),
            pixels: room.size,
        }
    }
}

/// A still in the middle of a room.
struct Fitted<'a> {
    still: &'a Still,
    zoom: f64,
    pixels: Point,
}

impl Figure for Fitted<'_> {
    fn output(&self) -> Output {
        self.still.output
    }

    fn extent(&self) -> Point {
        point(self.pixels.x / self.zoom, self.pixels.y / self.zoom)
    }

    fn zoom(&self) -> f64 {
        self.zoom
    }

    fn description(&self) -> String {
        self.still.description.clone()
    }

    fn groups_at(&self, _: &Frame) -> Box<dyn Iterator<Item = Group> + '_> {
        let shift = (self.extent() - self.still.extent) * 0.5;
        Box::new(self.still.groups.iter().map(move |group| Group {
            origin: group.origin + shift,
            ..group.clone()
        }))
    }

    fn overlays(&self, frames: &[Frame]) -> Vec<Overlay> {
        let in_every_frame = |group| Overlay {
            frames: 0..frames.len(),
            group,
        };
        let groups = self.groups_at(&Frame::without_caption(0));
        groups.map(in_every_frame).collect()
    }
}
