//! Lays a stage out: the tree, and around it the title, the caption and the rest.
//!
//! There are three units here. A room is measured in CSS pixels. The tree has the drawing's units,
//! each of which takes `zoom` pixels. The surround has its own, each of which takes the room's
//! `prose_zoom` pixels, so that a caption keeps its size however large the tree is.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use super::Stage;
use super::layout::arrange::Arrangement;
use super::layout::fit::{self, Fitting};
use super::layout::form::{Density, Form};
use super::layout::measure;
use super::layout::placed::Placed;
use super::paint::row_names;
use super::paint::surround::{self, Surround};
use crate::picture::marks::{Area, Group, Point, point};
use crate::picture::room::Room;
use crate::picture::style::Style;
use crate::picture::text;

/// The margin around a figure that has no room to fit.
const MARGIN: f64 = 20.0;
/// A tree that is too tall by fewer pixels than this is so only by rounding.
const TOLERANCE: f64 = 0.01;

/// A tree laid out once, so that nothing moves between moments. `figure.rs` paints it.
///
/// A moment is a step, or under `--frames levels`, a frame's number.
pub(crate) struct Scene<'a> {
    pub stage: &'a Stage<'a>,
    /// The drawn nodes, in preorder.
    pub nodes: Vec<Placed>,
    /// The width and the height are in the drawing's units.
    pub width: f64,
    pub height: f64,
    /// How many CSS pixels each of the drawing's units takes.
    pub zoom: f64,
    /// Whether it had to be larger than its room, to keep its text readable.
    pub overflows: bool,
    /// The players' names beside the levels.
    pub row_names: Group,
    /// The moment from which each of their marks has a row to name.
    pub(super) row_names_from: Vec<u32>,
    /// The index of each call's node. It is made when it is first needed.
    node_of_call: OnceCell<BTreeMap<NodeIndex, usize>>,
    pub(super) surround: Surround,
    /// How many of the drawing's units each of the surround's takes.
    pub(super) prose_scale: f64,
}

/// The room inside its margins, in the surround's units.
fn prose_area(room: Room) -> Area {
    let margin = point(room.margin, room.margin);
    let units_per_pixel = 1.0 / room.prose_zoom;
    Area {
        min: margin * units_per_pixel,
        max: (room.size - margin) * units_per_pixel,
    }
}

pub(super) fn surround_in(stage: &Stage, captions: &[&str], room: Room) -> Surround {
    Surround::new(stage, captions, prose_area(room), true)
}

/// The smallest surround that holds a tree of this size.
fn surround_for(stage: &Stage, captions: &[&str], tree_size: Point) -> Surround {
    let corner = point(MARGIN, MARGIN);
    let width = surround::natural_width(stage, captions, tree_size.x).ceil();
    let flat_area = Area {
        min: corner,
        max: corner + point(width, 0.0),
    };
    let mut surround = Surround::new(stage, captions, flat_area, false);

    let tree_height = tree_size.y.max(surround.least_tree_height());
    let missing_height = tree_height - surround.tree_area().size().y;
    surround.area.max.y += missing_height.ceil();
    surround
}

/// The size that a surround leaves to the tree, in CSS pixels.
fn space_for_tree(surround: &Surround, room: Room) -> Point {
    surround.tree_area().size() * room.prose_zoom
}

/// The form of this density that grows the way that the view asks.
fn form_at(stage: &Stage, density: Density) -> Form {
    Form {
        density,
        direction: stage.view.direction.unwrap_or_default(),
    }
}

/// How many lines a caption takes in a room.
pub(super) fn caption_lines(caption: &str, room: Room) -> usize {
    text::wrap(caption, Style::Caption.font(), prose_area(room).size().x).len()
}

/// How well a folded stage suits a room, at this density.
pub(super) fn fitting(stage: &Stage, captions: &[&str], room: Room, density: Density) -> Fitting {
    let space = space_for_tree(&surround_in(stage, captions, room), room);
    let mut nodes = measure::collect(stage);
    fit::try_form(stage, &mut nodes, form_at(stage, density), room, space)
}

impl<'a> Scene<'a> {
    /// A scene as large as it needs to be. It leaves space for the longest of the `captions`.
    pub fn new(stage: &'a Stage<'a>, captions: &[&str]) -> Self {
        Self::at_density(stage, captions, Density::Roomy)
    }

    pub fn at_density(stage: &'a Stage<'a>, captions: &[&str], density: Density) -> Self {
        let mut nodes = measure::collect(stage);
        measure::measure(stage, &mut nodes, form_at(stage, density));
        let arrangement = Arrangement::new(stage, &nodes);
        let names_size = row_names::room(stage, &nodes);
        let tree_size = arrangement.apply(&mut nodes, arrangement.wished_size()) + names_size;

        let surround = surround_for(stage, captions, tree_size);
        let size = surround.area.max + point(MARGIN, MARGIN);
        let mut scene = Self {
            stage,
            nodes,
            width: size.x,
            height: size.y,
            zoom: 1.0,
            overflows: false,
            row_names: Group::default(),
            row_names_from: Vec::new(),
            node_of_call: OnceCell::new(),
            surround,
            prose_scale: 1.0,
        };
        scene.centre_tree(tree_size, names_size);
        scene
    }

    /// A scene exactly as large as its room, unless it overflows.
    pub fn within(stage: &'a Stage<'a>, captions: &[&str], room: Room) -> Self {
        let mut nodes = measure::collect(stage);
        let mut surround = surround_in(stage, captions, room);
        let space = space_for_tree(&surround, room);
        let fitting = fit::choose(stage, &mut nodes, room, space);
        let zoom = fitting.zoom;

        measure::measure(stage, &mut nodes, fitting.form);
        let names_size = if fitting.has_row_names {
            row_names::room(stage, &nodes)
        } else {
            Point::default()
        };
        let size_to_fill = space * (1.0 / zoom) - names_size;
        let arrangement = Arrangement::new(stage, &nodes);
        let tree_size = arrangement.apply(&mut nodes, size_to_fill) + names_size;

        // The scene grows by whatever does not fit.
        let least_height = surround.least_tree_height() * room.prose_zoom;
        let needed = point(tree_size.x * zoom, (tree_size.y * zoom).max(least_height));
        let overflows = fitting.ease < 1.0 || needed.y > space.y + TOLERANCE;
        let excess = if overflows {
            point((needed.x - space.x).max(0.0), (needed.y - space.y).max(0.0))
        } else {
            Point::default()
        };
        surround.area.max = surround.area.max + excess * (1.0 / room.prose_zoom);
        let pixels = room.size + excess;

        let mut scene = Self {
            stage,
            nodes,
            width: pixels.x / zoom,
            height: pixels.y / zoom,
            zoom,
            overflows,
            row_names: Group::default(),
            row_names_from: Vec::new(),
            node_of_call: OnceCell::new(),
            surround,
            prose_scale: room.prose_zoom / zoom,
        };
        scene.centre_tree(tree_size, names_size);
        scene
    }

    /// The least height of a room this wide that would hold the stage, then the height that suits
    /// it. `None` if it overflows the room.
    pub fn heights(stage: &Stage, room: Room) -> Option<[f64; 2]> {
        let mut nodes = measure::collect(stage);
        let surround = surround_in(stage, &[], room);
        let space = space_for_tree(&surround, room);
        let best = fit::choose(stage, &mut nodes, room, space);

        let tight_form = Form {
            density: Density::Tight,
            ..best.form
        };
        let tight = if tight_form == best.form {
            best
        } else {
            fit::try_form(stage, &mut nodes, tight_form, room, space)
        };

        let least_tree_height = surround.least_tree_height() * room.prose_zoom;
        let with_surround =
            |tree_height: f64| (tree_height.max(least_tree_height) + room.size.y - space.y).ceil();
        let [tightest_height, _] = tight.heights;
        let [_, best_height] = best.heights;
        let least = with_surround(tightest_height * room.least_zoom);
        let wished = with_surround(best_height * best.zoom);

        let fits = best.ease >= 1.0 && least <= room.size.y;
        fits.then(|| [least, wished.clamp(least, room.size.y)])
    }

    /// Moves the tree to the middle of its area, and adds what depends on where its nodes stand.
    ///
    /// `tree_size` includes `names_size`, which is zero if the rows' names are left out.
    fn centre_tree(&mut self, tree_size: Point, names_size: Point) {
        let area = self.surround.tree_area();
        let mut corner = area.centre() * self.prose_scale - tree_size * 0.5;
        if self.stage.is_one_of_several() {
            // The root keeps its height as the drawing changes.
            corner.y = area.min.y * self.prose_scale;
        }
        for placed in &mut self.nodes {
            placed.origin = placed.origin + corner + names_size;
        }

        self.tie_twins();
        if names_size != Point::default() {
            for name in row_names::paint(self.stage, &self.nodes, corner) {
                self.row_names.marks.push(name.mark);
                self.row_names_from.push(name.shown_from);
            }
        }
    }

    /// Ties each node that the transposition table answered to the node where it was searched.
    fn tie_twins(&mut self) {
        if self.stage.trace.stored().is_empty() {
            return;
        }
        for index in 0..self.nodes.len() {
            self.nodes[index].twin = self.only_twin(index);
        }
    }

    /// The other drawn node that gave this one its value. A node has one tie, so over several
    /// iterations that must always be the same node.
    fn only_twin(&self, index: usize) -> Option<usize> {
        let calls = self.nodes[index].node.calls();
        let mut twin_calls = calls.filter_map(|call| self.stage.trace.twin(call));

        let twin = self.index_of(twin_calls.next()?)?;
        let is_always_the_same = twin_calls.all(|call| self.index_of(call) == Some(twin));
        (is_always_the_same && twin != index).then_some(twin)
    }

    /// The index of the node that a call is on, if it is drawn.
    pub(super) fn index_of(&self, call: NodeIndex) -> Option<usize> {
        let node_of_call = self.node_of_call.get_or_init(|| {
            let mut node_of_call = BTreeMap::new();
            for (index, placed) in self.nodes.iter().enumerate() {
                node_of_call.extend(placed.node.calls().map(|call| (call, index)));
            }
            node_of_call
        });
        node_of_call.get(&call).copied()
    }

    /// The nodes that an edge leads to, which is all but the top one.
    pub fn edges(&self) -> &[Placed] {
        &self.nodes[1..]
    }

    /// The width and the height in CSS pixels.
    #[cfg(test)]
    pub fn size(&self) -> Point {
        point(self.width, self.height) * self.zoom
    }
}
