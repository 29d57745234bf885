//! A scene as a figure: the groups of marks that it shows at each moment.

use petgraph::graph::NodeIndex;

use super::paint::pill::Pill;
use super::paint::{horizon, node, playout};
use super::stage::look::{EdgeLook, NodeLook};
use super::{Frames, Placed, Scene, state_at};
use crate::picture::figure::{Figure, Output, Overlay};
use crate::picture::frame::{Frame, shown_states};
use crate::picture::marks::{Group, Mark, Point, Role, point};
use crate::trace::Event;

fn group_at(placed: &Placed, role: Role, marks: Vec<Mark>) -> Group {
    Group {
        origin: placed.origin,
        scale: 1.0,
        role,
        marks,
    }
}

impl Scene<'_> {
    /// Everything to draw at one moment, from back to front.
    pub fn groups<'s>(
        &'s self,
        moment: u32,
        caption: Option<&str>,
    ) -> impl Iterator<Item = Group> + use<'s> {
        let edge =
            move |placed: &Placed| self.edge_group(placed, state_at(&placed.edge_looks, moment));
        let node = move |placed: &Placed| self.node_group(placed, state_at(&placed.looks, moment));

        let row_names = self.row_names_begun(|from| from <= moment);

        self.backdrop()
            .into_iter()
            .chain(row_names)
            .chain(self.edges().iter().map(edge))
            .chain(self.nodes.iter().map(node))
            .chain(self.passing_groups(moment, caption))
    }

    pub fn node_group(&self, placed: &Placed, look: &NodeLook) -> Group {
        let role = Role::Node {
            id: placed.node.id,
            tooltip: look.tooltip.clone(),
        };
        group_at(placed, role, node::node(placed, look))
    }

    pub fn edge_group(&self, placed: &Placed, look: &EdgeLook) -> Group {
        let role = Role::Edge { id: placed.node.id };
        group_at(placed, role, placed.edge.paint(look))
    }

    /// The value of this call on its way from its node to the parent.
    pub fn rising_group(&self, placed: &Placed, call: NodeIndex) -> Group {
        let pill = self.rising_pill(placed, call);
        group_at(placed, Role::Rising, pill.paint(&placed.edge))
    }

    pub fn rising_pill(&self, placed: &Placed, call: NodeIndex) -> Pill {
        Pill::rising(self.stage.lesson.rising(call), placed.metrics.form)
    }

    /// What goes down an edge of the drawing at this step.
    fn descending_group(&self, step: u32) -> Option<Group> {
        let descent = self.stage.descent(step)?;
        let receiver = self.end_of_edge_to(descent.call)?;
        let pill = Pill::descending(descent.parts, receiver.metrics.form);
        Some(group_at(receiver, Role::Decor, pill.paint(&receiver.edge)))
    }

    /// The node of a call, if the edge from its caller is drawn.
    fn end_of_edge_to(&self, call: NodeIndex) -> Option<&Placed> {
        let placed = &self.nodes[self.index_of(call)?];
        (placed.parent.is_some() && !placed.is_jump).then_some(placed)
    }

    /// The names of the rows that get their first node at a moment that `is_wanted` accepts.
    fn row_names_begun(&self, is_wanted: impl Fn(u32) -> bool) -> Option<Group> {
        let mut marks = Vec::new();
        for (mark, &from) in self.row_names.marks.iter().zip(&self.row_names_from) {
            if is_wanted(from) {
                marks.push(mark.clone());
            }
        }
        (!marks.is_empty()).then(|| Group::decor(marks))
    }

    /// The title, the legend and the names of all the rows.
    pub fn lasting_groups(&self) -> Vec<Group> {
        let mut groups = self.backdrop();
        groups.extend(self.row_names_begun(|_| true));
        groups
    }

    /// What is there from the first moment to the last. Deepening moves its horizon.
    fn backdrop(&self) -> Vec<Group> {
        let mut groups = self.in_drawing_units(self.surround.lasting());
        if !self.stage.grows {
            groups.extend(self.horizon(self.stage.step));
        }
        groups
    }

    fn horizon(&self, step: u32) -> Option<Group> {
        let marks = horizon::paint(self.stage, &self.nodes, &self.row_names.marks, step);
        (!marks.is_empty()).then(|| Group::decor(marks))
    }

    /// What belongs to one moment alone: a rising value, a playout, the code, the counts and the
    /// caption.
    fn passing_groups(&self, moment: u32, caption: Option<&str>) -> Vec<Group> {
        let mut groups = Vec::new();
        if !self.is_by_level() {
            groups.extend(self.received_value(moment));
            groups.extend(self.iteration_groups(moment));
        }
        let prose = self
            .surround
            .passing(self.stage, self.step_at(moment), caption);
        groups.extend(self.in_drawing_units(prose));
        groups
    }

    /// Scales the surround's groups to the drawing's units, and drops those that are empty.
    fn in_drawing_units(&self, mut groups: Vec<Group>) -> Vec<Group> {
        groups.retain(|group| !group.marks.is_empty());
        for group in &mut groups {
            group.scale = self.prose_scale;
        }
        groups
    }

    /// The value that a parent receives at this step, if it comes up an edge of the drawing.
    fn received_value(&self, step: u32) -> Option<Group> {
        if step == 0 {
            return None;
        }
        let (event, call) = self.stage.trace.event(step);
        if event != Event::Received {
            return None;
        }
        Some(self.rising_group(self.end_of_edge_to(call)?, call))
    }

    /// What goes down an edge at a step, an iteration's horizon or playout, and its rewards on
    /// their way up.
    pub fn iteration_groups(&self, step: u32) -> Vec<Group> {
        let mut groups = playout::groups(&self.under_playout(step), step);
        if self.stage.grows {
            groups.extend(self.horizon(step));
        }
        groups.extend(self.descending_group(step));
        if self.stage.lesson.rises_to_the_root(step) {
            for (placed, call) in self.running_line(step) {
                if placed.parent.is_some() {
                    let reward = Pill::gained(self.stage.lesson.rising(call), placed.metrics.form);
                    groups.push(group_at(placed, Role::Rising, reward.paint(&placed.edge)));
                }
            }
        }
        groups
    }

    /// Where a playout leaves the tree and where it ends, unless that is a node of the drawing.
    pub fn playout_ends(&self, step: u32) -> Option<(&Placed, Placed)> {
        playout::ends(&self.under_playout(step), step)
    }

    /// What the painter of this step's playout needs to know of the drawing.
    fn under_playout(&self, step: u32) -> playout::Drawn<'_> {
        let has_playout = self.stage.lesson.playout(step).is_some();
        let last_running = if has_playout {
            self.running_line(step).pop()
        } else {
            None
        };
        playout::Drawn {
            stage: self.stage,
            nodes: &self.nodes,
            last_running,
        }
    }

    /// The drawn nodes whose calls are running at a step, from the top, each with its call.
    pub fn running_line(&self, step: u32) -> Vec<(&Placed, NodeIndex)> {
        let mut line = Vec::new();
        for placed in &self.nodes {
            if let Some(visit) = placed.node.visit_at(step)
                && let Some(call) = visit.call()
                && self.stage.trace.call(call).is_running(step)
            {
                line.push((placed, call));
            }
        }
        line
    }

    /// The step whose code and counts go with a moment.
    pub fn step_at(&self, moment: u32) -> u32 {
        if self.is_by_level() && moment > 0 {
            self.stage.trace.last_step()
        } else {
            moment
        }
    }

    /// Whether its moments are levels, and not steps.
    fn is_by_level(&self) -> bool {
        self.stage.view.frames == Some(Frames::Levels)
    }
}

impl Figure for Scene<'_> {
    fn output(&self) -> Output {
        self.stage.view.output()
    }

    fn extent(&self) -> Point {
        point(self.width, self.height)
    }

    fn zoom(&self) -> f64 {
        self.zoom
    }

    fn description(&self) -> String {
        let lang = self.stage.view.lang;
        lang.figure_description(lang.nodes(self.nodes.len() as u32))
    }

    fn groups_at(&self, frame: &Frame) -> Box<dyn Iterator<Item = Group> + '_> {
        Box::new(self.groups(frame.moment, frame.caption.as_deref()))
    }

    fn overlays(&self, frames: &[Frame]) -> Vec<Overlay> {
        let mut overlays = Vec::new();
        let mut show = |frames, group| overlays.push(Overlay { frames, group });

        for group in self.backdrop() {
            show(0..frames.len(), group);
        }
        let first_frame_from = |moment| frames.partition_point(|frame| frame.moment < moment);
        for first in 0..frames.len() {
            if let Some(names) = self.row_names_begun(|from| first_frame_from(from) == first) {
                show(first..frames.len(), names);
            }
        }
        for placed in self.edges() {
            for (showing, look) in shown_states(&placed.edge_looks, frames) {
                show(showing, self.edge_group(placed, look));
            }
        }
        for placed in &self.nodes {
            for (showing, look) in shown_states(&placed.looks, frames) {
                show(showing, self.node_group(placed, look));
            }
        }
        for (index, frame) in frames.iter().enumerate() {
            for group in self.passing_groups(frame.moment, frame.caption.as_deref()) {
                show(index..index + 1, group);
            }
        }
        overlays
    }
}
