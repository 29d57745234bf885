//! A stage, laid out, as marks to draw.

use petgraph::graph::NodeIndex;

use super::look::{EdgeLook, NodeLook};
use super::marks::{Area, Group, Role};
use super::placed::{Placed, state_at};
use super::{Frames, Purpose, Stage, arrange, decor, edge, frames, paint};
use crate::trace::Event;

/// A tree laid out once, so that nothing moves between moments.
///
/// A moment is a step, or under `--frames levels`, a frame's number.
pub(crate) struct Scene<'a> {
    pub stage: &'a Stage<'a>,
    /// In preorder.
    pub nodes: Vec<Placed>,
    pub width: f64,
    pub height: f64,
    /// The title, the players' names down the side, and the legend.
    pub decor: Group,
    caption_top: f64,
}

impl<'a> Scene<'a> {
    /// `captions` are those that will be drawn, so that there is room for the longest.
    pub fn new(stage: &'a Stage<'a>, captions: &[&str]) -> Self {
        let mut nodes = arrange::collect(stage);
        if stage.view.frames == Some(Frames::Levels) {
            frames::retime_by_level(&mut nodes);
        }
        let mut rows = arrange::size_nodes(stage, &mut nodes);
        arrange::spread(&mut nodes, &mut rows);
        let tree = nodes
            .iter()
            .map(|placed| arrange::reach(placed).shifted(placed.origin))
            .reduce(Area::union)
            .unwrap_or_default();
        let surround = decor::surround(stage, &nodes, &rows, tree, captions);
        for placed in &mut nodes {
            placed.origin = placed.origin + surround.tree_shift;
        }
        let decor = Group { marks: surround.marks, ..Group::default() };
        Self { stage, nodes, width: surround.size.x, height: surround.size.y, decor, caption_top: surround.caption_top }
    }

    pub fn node_group(&self, placed: &Placed, look: &NodeLook) -> Group {
        let role = Role::Node { id: placed.node.id, tooltip: look.tooltip.clone() };
        Group { origin: placed.origin, role, marks: paint::node(placed, look, self.stage.purpose == Purpose::Answers) }
    }

    pub fn edge_group(&self, placed: &Placed, look: &EdgeLook) -> Group {
        let marks = edge::paint(placed.edge_start, placed.node.edge_label.as_deref(), look);
        Group { origin: placed.origin, role: Role::Edge { id: placed.node.id }, marks }
    }

    /// The value on its way from this node to its parent.
    pub fn rising_group(&self, placed: &Placed, call: NodeIndex) -> Group {
        let marks = edge::rising(placed.edge_start, &self.stage.lesson.rising(call));
        Group { origin: placed.origin, role: Role::Rising, marks }
    }

    /// The value that is rising at this moment.
    pub fn rising_at(&self, moment: u32) -> Option<Group> {
        let is_step = moment > 0 && self.stage.view.frames != Some(Frames::Levels);
        let (event, call) = is_step.then(|| self.stage.trace.event(moment))?;
        let is_its_node = |placed: &&Placed| event == Event::Received && placed.node.calls().any(|own| own == call);
        Some(self.rising_group(self.edges().iter().find(is_its_node)?, call))
    }

    pub fn edges(&self) -> &[Placed] {
        &self.nodes[1..]
    }

    /// Everything to draw at one moment, from back to front.
    pub fn groups<'s>(&'s self, moment: u32, caption: Option<&str>) -> impl Iterator<Item = Group> + use<'s> {
        let edges =
            self.edges().iter().map(move |placed| self.edge_group(placed, state_at(&placed.edge_looks, moment)));
        let nodes = self.nodes.iter().map(move |placed| self.node_group(placed, state_at(&placed.looks, moment)));
        let rising = self.rising_at(moment);
        let caption = caption.map(|caption| self.caption_group(caption));
        std::iter::once(self.decor.clone()).chain(edges).chain(nodes).chain(rising).chain(caption)
    }

    pub fn caption_group(&self, caption: &str) -> Group {
        decor::caption(caption, self.width, self.caption_top)
    }
}
