//! A graph, laid out once with its title, its key and its captions, as a figure.

use super::layout::{Body, Columns, Layout};
use super::paint::arrow;
use super::paint::key::Key;
use super::paint::vertex::{self, Face};
use super::showing::{EdgeLook, Showing};
use crate::error::Result;
use crate::lang::printable;
use crate::picture::figure::{Figure, Output, Overlay};
use crate::picture::frame::Frame;
use crate::picture::marks::{Area, Group, Mark, Point, Role, point};
use crate::picture::prose::{PROSE_WIDTH, Slot};
use crate::picture::room::{Fit, Room};
use crate::scene::Direction;

/// The margin of a figure that has no room to fit.
const MARGIN: f64 = 16.0;
/// A drawing grows to the right unless growing downward makes it this many times larger.
const DOWNWARD_ADVANTAGE: f64 = 1.15;
/// Nor does it turn if it could be this many times larger as it is.
const AMPLE_EASE: f64 = 1.3;
/// A drawing that overflows stays tight if its room holds this share of it.
const NEAR_FIT: f64 = 0.7;
const START_ARROW: f64 = 22.0;

pub(crate) struct Diagram<'a> {
    pub showing: &'a Showing<'a>,
    pub(super) faces: Vec<Face>,
    pub(super) layout: Layout,
    /// Where the layout's origin stands in the figure.
    corner: Point,
    surround: Surround,
    extent: Point,
    zoom: f64,
    /// How many of the drawing's units each of the surround's takes.
    prose_scale: f64,
    /// Whether it had to be larger than its room, to keep its text readable.
    pub overflows: bool,
}

/// The title above the graph, and the key and the caption under it. It has units of its own.
struct Surround {
    area: Area,
    title_text: String,
    title: Slot,
    key: Key,
    caption: Slot,
}

impl Surround {
    fn new(showing: &Showing, captions: &[&str], area: Area, is_page: bool) -> Self {
        let width = area.size().x;
        let title = showing.view.title.as_deref().unwrap_or_default();
        let title_text = printable(title).into_owned();
        Self {
            area,
            title: Slot::for_title(&title_text, width, is_page),
            title_text,
            key: Key::new(showing, width),
            caption: Slot::for_captions(captions, width, is_page),
        }
    }

    fn graph_area(&self) -> Area {
        Area {
            min: self.area.min + point(0.0, self.title.height()),
            max: self.area.max - point(0.0, self.key.height() + self.caption.height()),
        }
    }
}

/// How many times a size could be enlarged, and still fit a space.
fn ease(size: Point, space: Point) -> f64 {
    (space.x / size.x).min(space.y / size.y)
}

fn smaller(one: Point, other: Point) -> Point {
    point(one.x.min(other.x), one.y.min(other.y))
}

/// A graph whose vertices are measured and ordered, and not yet placed.
struct Sketch<'a> {
    showing: &'a Showing<'a>,
    faces: Vec<Face>,
    bodies: Vec<Body>,
    columns: Columns,
}

impl<'a> Sketch<'a> {
    fn new(showing: &'a Showing<'a>) -> Result<Self> {
        let excerpt = &showing.excerpt;
        let first = excerpt.index_of(excerpt.centre).unwrap_or(0);
        let columns = Columns::new(excerpt.vertices.len(), &excerpt.edges, first)?;
        let faces = vertex::faces(showing);
        Ok(Self {
            showing,
            bodies: faces.iter().map(|face| face.body).collect(),
            faces,
            columns,
        })
    }

    /// The direction that the view asks for, or else the one that suits this space.
    fn direction_for(&self, space: Point) -> Direction {
        let ease_of = |direction| ease(self.columns.sizes(&self.bodies, direction).least, space);
        let rightward = ease_of(Direction::Right);
        let downward = ease_of(Direction::Down);
        let only_down_fits = rightward < 1.0 && downward >= 1.0;
        let is_down_larger = rightward < AMPLE_EASE && downward > rightward * DOWNWARD_ADVANTAGE;
        match self.showing.view.direction {
            Some(direction) => direction,
            None if only_down_fits || is_down_larger => Direction::Down,
            None => Direction::Right,
        }
    }

    /// As large as it wishes to be, unless it can be tightened to stay within `limit`.
    fn at_ease(self, captions: &[&str], limit: Point) -> Diagram<'a> {
        let margin = point(MARGIN, MARGIN);
        let limit = limit - margin * 2.0;
        let direction = self.direction_for(smaller(Room::page(Fit::Slide).size, limit));
        let wished = self.columns.sizes(&self.bodies, direction).wished;
        let layout = self
            .columns
            .lay_out(&self.bodies, direction, smaller(wished, limit));
        let flat = Area {
            min: margin,
            max: margin + point(layout.size.x.max(PROSE_WIDTH).ceil(), 0.0),
        };
        let mut surround = Surround::new(self.showing, captions, flat, false);
        surround.area.max.y += (layout.size.y - surround.graph_area().size().y).ceil();
        Diagram {
            showing: self.showing,
            faces: self.faces,
            corner: surround.graph_area().centre() - layout.size * 0.5,
            layout,
            extent: surround.area.max + margin,
            surround,
            zoom: 1.0,
            prose_scale: 1.0,
            overflows: false,
        }
    }

    fn within(self, captions: &[&str], room: Room) -> Diagram<'a> {
        let margin = point(room.margin, room.margin);
        let area = Area {
            min: margin * (1.0 / room.prose_zoom),
            max: (room.size - margin) * (1.0 / room.prose_zoom),
        };
        let mut surround = Surround::new(self.showing, captions, area, true);
        let pixels = surround.graph_area().size() * room.prose_zoom;
        let direction = self.direction_for(pixels * (1.0 / room.least_zoom));
        let sizes = self.columns.sizes(&self.bodies, direction);
        let overflows = ease(sizes.least, pixels) < room.least_zoom;
        let zoom = ease(sizes.wished, pixels).clamp(room.least_zoom, room.most_zoom);
        let mut space = pixels * (1.0 / zoom);
        if overflows {
            let nearly_fits = ease(sizes.least, space) > NEAR_FIT;
            let size = if nearly_fits {
                sizes.least
            } else {
                sizes.wished
            };
            space = point(space.x.max(size.x), space.y.max(size.y));
        }
        let layout = self.columns.lay_out(&self.bodies, direction, space);

        // The figure grows by whatever does not fit.
        let excess = space * zoom - pixels;
        surround.area.max = surround.area.max + excess * (1.0 / room.prose_zoom);
        let prose_scale = room.prose_zoom / zoom;
        Diagram {
            showing: self.showing,
            faces: self.faces,
            corner: surround.graph_area().centre() * prose_scale - layout.size * 0.5,
            layout,
            surround,
            extent: (room.size + excess) * (1.0 / zoom),
            zoom,
            prose_scale,
            overflows,
        }
    }
}

impl<'a> Diagram<'a> {
    /// It leaves space for the longest caption. Without a room it is as large as it needs to be.
    pub fn new(showing: &'a Showing<'a>, captions: &[&str], room: Option<Room>) -> Result<Self> {
        let sketch = Sketch::new(showing)?;
        Ok(match room {
            Some(room) => sketch.within(captions, room),
            None => sketch.at_ease(captions, point(f64::MAX, f64::MAX)),
        })
    }

    /// A figure with no caption, which is no larger than `limit` if it can help it.
    pub fn at_most(showing: &'a Showing<'a>, limit: Point) -> Result<Self> {
        Ok(Sketch::new(showing)?.at_ease(&[], limit))
    }

    pub fn direction(&self) -> Direction {
        self.layout.direction
    }

    /// Where the middle of a shown vertex stands in the figure.
    pub(super) fn origin(&self, index: usize) -> Point {
        self.corner + self.layout.centres[index]
    }

    fn group_at(&self, index: usize, role: Role, marks: Vec<Mark>) -> Group {
        Group {
            origin: self.origin(index),
            scale: 1.0,
            role,
            marks,
        }
    }

    pub(super) fn vertex_group(&self, index: usize, step: u32) -> Group {
        let vertex = self.showing.excerpt.vertices[index];
        let role = Role::Node {
            id: vertex as u32,
            tooltip: self.showing.name(vertex).to_owned(),
        };
        let look = self.showing.vertex_look(vertex, step);
        self.group_at(index, role, self.faces[index].paint(&look))
    }

    /// The edges that leave a shown vertex, with the arrow that marks it as the start.
    pub(super) fn edges_group(&self, index: usize, step: u32) -> Group {
        let showing = self.showing;
        let vertex = showing.excerpt.vertices[index];
        let mut halos = Vec::new();
        let mut arrows = Vec::new();
        for edge in showing.excerpt.edges_from(index) {
            let route = &self.layout.routes[edge];
            let look = showing.edge_look(showing.excerpt.edges[edge], step);
            if look == EdgeLook::Forced {
                halos.push(arrow::halo(route));
            }
            arrows.extend(arrow::paint(route, look));
        }
        let to_own_origin = self.layout.centres[index] * -1.0;
        let each_mark = halos.into_iter().chain(arrows);
        let mut marks: Vec<Mark> = each_mark
            .map(|mark| mark.moved(1.0, to_own_origin))
            .collect();

        let half = self.faces[index].body.size * 0.5;
        let exit = match self.layout.direction {
            Direction::Down => point(0.0, half.y),
            Direction::Right => point(half.x, 0.0),
        };
        if showing.excerpt.hides_moves_of(showing.arena, vertex) {
            marks.push(arrow::stubs(exit, exit.unit()));
        }
        if showing.arena.start == Some(vertex) {
            let entry = exit * -1.0;
            let route = [entry + entry.unit() * START_ARROW, entry];
            marks.extend(arrow::paint(&route, EdgeLook::Plain));
        }
        self.group_at(index, Role::Edge { id: vertex as u32 }, marks)
    }

    /// The title and the key, which are the same at every step.
    pub(super) fn lasting_groups(&self) -> Vec<Group> {
        let surround = &self.surround;
        let area = surround.area;
        let title = surround.title.paint(&surround.title_text, area, area.min.y);
        let key_top = point(area.centre().x, surround.graph_area().max.y);
        let groups = [title, Group::decor(surround.key.paint(key_top))];
        groups
            .into_iter()
            .filter_map(|group| self.scaled(group))
            .collect()
    }

    fn caption_group(&self, frame: &Frame) -> Option<Group> {
        let Surround { area, caption, .. } = self.surround;
        let top = area.max.y - caption.height();
        self.scaled(caption.paint(frame.caption.as_deref()?, area, top))
    }

    /// One of the surround's groups in the drawing's units, unless it is empty.
    fn scaled(&self, mut group: Group) -> Option<Group> {
        group.scale = self.prose_scale;
        (!group.marks.is_empty()).then_some(group)
    }
}

/// What a part shows in these frames. Frames in a row that show the same marks share one overlay.
pub(super) fn runs(steps: &[u32], paint: &dyn Fn(u32) -> Group) -> Vec<Overlay> {
    let mut overlays: Vec<Overlay> = Vec::new();
    for (index, &step) in steps.iter().enumerate() {
        let group = paint(step);
        match overlays.last_mut() {
            Some(last) if last.group.marks == group.marks => last.frames.end += 1,
            _ => overlays.push(Overlay {
                frames: index..index + 1,
                group,
            }),
        }
    }
    overlays
}

impl Figure for Diagram<'_> {
    fn output(&self) -> Output {
        self.showing.view.output()
    }

    fn extent(&self) -> Point {
        self.extent
    }

    fn zoom(&self) -> f64 {
        self.zoom
    }

    fn description(&self) -> String {
        let lang = self.showing.view.lang;
        let excerpt = &self.showing.excerpt;
        let vertices = lang.vertex_count(excerpt.vertices.len() as u32);
        lang.graph_description(vertices, lang.edge_count(excerpt.edges.len() as u32))
    }

    fn groups_at(&self, frame: &Frame) -> Box<dyn Iterator<Item = Group> + '_> {
        let step = frame.moment;
        let shown = 0..self.faces.len();
        let edges = shown
            .clone()
            .map(move |index| self.edges_group(index, step));
        let vertices = shown.map(move |index| self.vertex_group(index, step));
        let lasting = self.lasting_groups().into_iter();
        let groups = lasting
            .chain(edges)
            .chain(vertices)
            .chain(self.caption_group(frame));
        Box::new(groups.filter(|group| !group.marks.is_empty()))
    }

    fn overlays(&self, frames: &[Frame]) -> Vec<Overlay> {
        let steps: Vec<u32> = frames.iter().map(|frame| frame.moment).collect();
        let mut overlays = Vec::new();
        for group in self.lasting_groups() {
            let frames = 0..frames.len();
            overlays.push(Overlay { frames, group });
        }
        for index in 0..self.faces.len() {
            overlays.extend(runs(&steps, &|step| self.edges_group(index, step)));
        }
        for index in 0..self.faces.len() {
            overlays.extend(runs(&steps, &|step| self.vertex_group(index, step)));
        }
        for (index, frame) in frames.iter().enumerate() {
            if let Some(group) = self.caption_group(frame) {
                let frames = index..index + 1;
                overlays.push(Overlay { frames, group });
            }
        }
        overlays
    }
}
