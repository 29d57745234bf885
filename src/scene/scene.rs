//! A stage, laid out, as marks to draw.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use super::layout::arrange::Arrangement;
use super::layout::fit::{self, Fitting};
use super::layout::form::{Density, Form};
use super::layout::measure;
use super::layout::placed::{Placed, state_at};
use super::paint::surround::{self, Surround};
use super::paint::{node, playout, row_names};
use super::stage::look::{EdgeLook, NodeLook};
use super::{Frames, Stage};
use crate::picture::marks::{Area, Group, Point, Role, point};
use crate::picture::room::Room;
use crate::picture::style::Style;
use crate::picture::text;
use crate::trace::Event;

/// Round a figure that may be any size.
const MARGIN: f64 = 20.0;

/// A tree laid out once, so that nothing moves between moments.
///
/// A moment is a step, or under `--frames levels`, a frame's number.
pub(crate) struct Scene<'a> {
    pub stage: &'a Stage<'a>,
    /// In preorder.
    pub nodes: Vec<Placed>,
    /// In the drawing's units, each of which takes `zoom` CSS pixels.
    pub width: f64,
    pub height: f64,
    pub zoom: f64,
    /// Whether it had to be larger than its room, to keep its text readable.
    pub overflows: bool,
    /// The players' names beside the levels.
    pub row_names: Group,
    surround: Surround,
    /// The drawing's units for each of the surround's.
    prose_scale: f64,
}

fn prose_area(room: Room) -> Area {
    let margin = point(room.margin, room.margin);
    let [min, max] = [margin, room.size - margin].map(|corner| corner * (1.0 / room.prose_zoom));
    Area { min, max }
}

fn surround_in(stage: &Stage, captions: &[&str], room: Room) -> Surround {
    Surround::new(stage, captions, prose_area(room), true)
}

pub(super) fn caption_lines(caption: &str, room: Room) -> usize {
    text::wrap(caption, Style::Caption.font(), prose_area(room).size().x).len()
}

/// Whether a folded stage can be read in a room. Such a tree is not set tight, since it is being cut to fit anyway.
pub(super) fn fits_folded(stage: &Stage, captions: &[&str], room: Room) -> bool {
    let form = Form {
        density: Density::Compact,
        direction: stage.view.direction.unwrap_or_default(),
    };
    let area = surround_in(stage, captions, room).tree_area().size() * room.prose_zoom;
    fit::try_form(stage, &mut measure::collect(stage), form, room, area).ease >= 1.0
}

impl<'a> Scene<'a> {
    /// As large as it likes. `captions` are those that will be drawn, so that there is room for the longest.
    pub fn new(stage: &'a Stage<'a>, captions: &[&str]) -> Self {
        Self::at_density(stage, captions, Density::Roomy)
    }

    pub fn at_density(stage: &'a Stage<'a>, captions: &[&str], density: Density) -> Self {
        let mut nodes = measure::collect(stage);
        let form = Form {
            density,
            direction: stage.view.direction.unwrap_or_default(),
        };
        measure::measure(stage, &mut nodes, form);
        let (arrangement, names) = (
            Arrangement::new(stage, &nodes),
            row_names::room(stage, &nodes),
        );
        let tree = arrangement.apply(&mut nodes, arrangement.wished_size()) + names;
        let corner = point(MARGIN, MARGIN);
        let width = surround::natural_width(stage, captions, tree.x).ceil();
        let mut surround = Surround::new(
            stage,
            captions,
            Area {
                min: corner,
                max: corner + point(width, 0.0),
            },
            false,
        );
        surround.area.max.y +=
            (tree.y.max(surround.least_tree_height()) - surround.tree_area().size().y).ceil();
        let size = surround.area.max + corner;
        let mut scene = Self::around(stage, nodes, surround, size, 1.0, 1.0);
        scene.centre_tree(tree, names);
        scene
    }

    /// Exactly as large as its room, unless it overflows.
    pub fn within(stage: &'a Stage<'a>, captions: &[&str], room: Room) -> Self {
        let (mut nodes, mut surround) =
            (measure::collect(stage), surround_in(stage, captions, room));
        let area = surround.tree_area().size() * room.prose_zoom;
        let Fitting {
            form,
            zoom,
            has_row_names,
            ease,
            ..
        } = fit::choose(stage, &mut nodes, room, area);
        measure::measure(stage, &mut nodes, form);
        let names = if has_row_names {
            row_names::room(stage, &nodes)
        } else {
            Point::default()
        };
        let tree =
            Arrangement::new(stage, &nodes).apply(&mut nodes, area * (1.0 / zoom) - names) + names;
        let needed = point(
            tree.x * zoom,
            (tree.y * zoom).max(surround.least_tree_height() * room.prose_zoom),
        );
        let overflows = ease < 1.0 || needed.y > area.y + 0.01;
        let extra = if overflows {
            point((needed.x - area.x).max(0.0), (needed.y - area.y).max(0.0))
        } else {
            Point::default()
        };
        surround.area.max = surround.area.max + extra * (1.0 / room.prose_zoom);
        let mut scene = Self::around(
            stage,
            nodes,
            surround,
            room.size + extra,
            zoom,
            room.prose_zoom,
        );
        scene.overflows = overflows;
        scene.centre_tree(tree, names);
        scene
    }

    /// The least height of a room this wide that would hold it, then the height that suits it. `None` if it overflows.
    pub fn heights(stage: &Stage, room: Room) -> Option<[f64; 2]> {
        let (mut nodes, surround) = (measure::collect(stage), surround_in(stage, &[], room));
        let area = surround.tree_area().size() * room.prose_zoom;
        let best = fit::choose(stage, &mut nodes, room, area);
        let form = Form {
            density: Density::Tight,
            ..best.form
        };
        let tight = if form == best.form {
            best
        } else {
            fit::try_form(stage, &mut nodes, form, room, area)
        };
        let with_surround = |tree: f64| {
            (tree.max(surround.least_tree_height() * room.prose_zoom) + room.size.y - area.y).ceil()
        };
        let [least, wished] = [
            tight.heights[0] * room.least_zoom,
            best.heights[1] * best.zoom,
        ]
        .map(with_surround);
        (best.ease >= 1.0 && least <= room.size.y)
            .then(|| [least, wished.clamp(least, room.size.y)])
    }

    fn around(
        stage: &'a Stage<'a>,
        nodes: Vec<Placed>,
        surround: Surround,
        pixels: Point,
        zoom: f64,
        prose_zoom: f64,
    ) -> Self {
        let (width, height, prose_scale) = (pixels.x / zoom, pixels.y / zoom, prose_zoom / zoom);
        Self {
            stage,
            nodes,
            width,
            height,
            zoom,
            overflows: false,
            row_names: Group::default(),
            surround,
            prose_scale,
        }
    }

    /// `size` includes what the rows' `names` take, which is nothing if they are left out.
    fn centre_tree(&mut self, size: Point, names: Point) {
        let area = self.surround.tree_area();
        let mut corner = area.centre() * self.prose_scale - size * 0.5;
        if self.stage.is_abridged() && self.stage.view.frames.is_some() {
            // The root keeps its height as the folds change.
            corner.y = area.min.y * self.prose_scale;
        }
        for placed in &mut self.nodes {
            placed.origin = placed.origin + corner + names;
        }
        self.tie_twins();
        if names != Point::default() {
            self.row_names.marks = row_names::paint(self.stage, &self.nodes, corner);
        }
    }

    fn tie_twins(&mut self) {
        let trace = self.stage.trace;
        if trace.stored().is_empty() {
            return;
        }
        let calls = self
            .nodes
            .iter()
            .enumerate()
            .flat_map(|(index, placed)| placed.node.calls().map(move |call| (call, index)));
        let drawn: BTreeMap<NodeIndex, usize> = calls.collect();
        for index in 0..self.nodes.len() {
            let placed = &self.nodes[index];
            // An edge has one tie, so over several iterations it must always lead to the same node.
            let twins: Vec<_> = placed
                .node
                .calls()
                .filter_map(|call| trace.twin(call))
                .map(|twin| drawn.get(&twin))
                .collect();
            if let Some(&first @ Some(&twin)) = twins.first()
                && twins.iter().all(|&other| other == first)
                && twin != index
            {
                let offset = self.nodes[twin].origin - placed.origin;
                (self.nodes[index].edge.twin, self.nodes[index].twin) = (Some(offset), Some(twin));
            }
        }
    }

    /// The drawn nodes whose calls are running at a step, from the top, each with its call.
    pub fn running_line(&self, step: u32) -> Vec<(&Placed, NodeIndex)> {
        let running = |placed: &Placed| {
            placed
                .node
                .visit_at(step)?
                .call()
                .filter(|&call| self.stage.trace.call(call).is_running(step))
        };
        self.nodes
            .iter()
            .filter_map(|placed| Some((placed, running(placed)?)))
            .collect()
    }

    /// In CSS pixels.
    pub fn size(&self) -> Point {
        point(self.width, self.height) * self.zoom
    }

    pub fn node_group(&self, placed: &Placed, look: &NodeLook) -> Group {
        let role = Role::Node {
            id: placed.node.id,
            tooltip: look.tooltip.clone(),
        };
        Group {
            origin: placed.origin,
            scale: 1.0,
            role,
            marks: node::node(placed, look),
        }
    }

    pub fn edge_group(&self, placed: &Placed, look: &EdgeLook) -> Group {
        Group {
            origin: placed.origin,
            scale: 1.0,
            role: Role::Edge { id: placed.node.id },
            marks: placed.edge.paint(look),
        }
    }

    /// The value of this call on its way from its node to the parent.
    pub fn rising_group(&self, placed: &Placed, call: NodeIndex) -> Group {
        let marks = placed.edge.rising(&self.stage.lesson.rising(call));
        Group {
            origin: placed.origin,
            scale: 1.0,
            role: Role::Rising,
            marks,
        }
    }

    pub fn edges(&self) -> &[Placed] {
        &self.nodes[1..]
    }

    fn scaled(&self, groups: Vec<Group>) -> impl Iterator<Item = Group> + use<> {
        let scale = self.prose_scale;
        groups
            .into_iter()
            .filter(|group| !group.marks.is_empty())
            .map(move |group| Group { scale, ..group })
    }

    /// What is the same at every moment.
    pub fn lasting_groups(&self) -> impl Iterator<Item = Group> + use<> {
        self.scaled(self.surround.lasting())
            .chain((!self.row_names.marks.is_empty()).then(|| self.row_names.clone()))
    }

    /// The step whose code and counts go with a moment.
    pub fn step_at(&self, moment: u32) -> u32 {
        if self.stage.view.frames == Some(Frames::Levels) && moment > 0 {
            self.stage.trace.last_step()
        } else {
            moment
        }
    }

    fn drawn(&self, step: u32) -> playout::Drawn<'_> {
        let last_running = self
            .stage
            .lesson
            .playout(step)
            .and_then(|_| self.running_line(step).pop());
        playout::Drawn {
            stage: self.stage,
            nodes: &self.nodes,
            last_running,
        }
    }

    /// Where a playout leaves the tree and where it ends, unless that is a node of the drawing.
    pub fn playout_ends(&self, step: u32) -> Option<(&Placed, Placed)> {
        playout::ends(&self.drawn(step), step)
    }

    /// An iteration's playout, and the rewards on their way up.
    pub fn iteration_groups(&self, step: u32) -> Vec<Group> {
        let mut groups = playout::groups(&self.drawn(step), step);
        if self.stage.lesson.rises_to_the_root(step) {
            let line = self
                .running_line(step)
                .into_iter()
                .filter(|(placed, _)| placed.parent.is_some());
            groups.extend(line.map(|(placed, call)| self.rising_group(placed, call)));
        }
        groups
    }

    /// What belongs to one moment alone: a rising value, the code, the counts and the caption.
    pub fn passing_groups(
        &self,
        moment: u32,
        caption: Option<&str>,
    ) -> impl Iterator<Item = Group> + use<> {
        let Stage { trace, view, .. } = *self.stage;
        let is_step = view.frames != Some(Frames::Levels);
        let rising = (is_step && moment > 0)
            .then(|| trace.event(moment))
            .and_then(|(event, call)| {
                let is_its_node = |placed: &&Placed| {
                    !placed.is_jump && placed.node.calls().any(|own| own == call)
                };
                let placed = if event == Event::Received {
                    self.edges().iter().find(is_its_node)
                } else {
                    None
                };
                Some(self.rising_group(placed?, call))
            });
        let iteration = if is_step {
            self.iteration_groups(moment)
        } else {
            Vec::new()
        };
        rising
            .into_iter()
            .chain(iteration)
            .chain(
                self.scaled(
                    self.surround
                        .passing(self.stage, self.step_at(moment), caption),
                ),
            )
    }

    /// Everything to draw at one moment, from back to front.
    pub fn groups<'s>(
        &'s self,
        moment: u32,
        caption: Option<&str>,
    ) -> impl Iterator<Item = Group> + use<'s> {
        let edges = self
            .edges()
            .iter()
            .map(move |placed| self.edge_group(placed, state_at(&placed.edge_looks, moment)));
        let nodes = self
            .nodes
            .iter()
            .map(move |placed| self.node_group(placed, state_at(&placed.looks, moment)));
        self.lasting_groups()
            .chain(edges)
            .chain(nodes)
            .chain(self.passing_groups(moment, caption))
    }
}
