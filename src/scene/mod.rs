//! Which nodes are drawn, where, and what each shows at each step.
//!
//! A [`Stage`] knows which nodes are drawn and how each looks, and can be walked
//! in constant memory. A [`Scene`] adds the layout, and gives marks to draw.

mod arrange;
pub(crate) mod board;
mod decor;
pub(crate) mod edge;
mod faults;
mod fold;
pub(crate) mod frames;
pub(crate) mod look;
pub(crate) mod marks;
pub(crate) mod narrate;
pub(crate) mod node;
pub(crate) mod paint;
mod stage;
pub(crate) mod style;
pub(crate) mod text;
mod tidy;
mod view;

#[cfg(test)]
mod tests;

use marks::{Group, Point, Role};
pub(crate) use stage::{Drawn, Stage};
pub use view::{Frames, Shapes, Theme, View};

use crate::game::Board;
use crate::trace::Event;
use look::{EdgeLook, NodeLook};
use node::Node;
use paint::Metrics;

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

/// A drawn node, and the edge that leads to it.
pub(crate) struct Placed {
    pub node: Node,
    /// An index into [`Scene::nodes`].
    pub parent: Option<usize>,
    pub level: usize,
    pub is_folded: bool,
    pub board: Option<Board>,
    pub looks: Changes<NodeLook>,
    pub edge_looks: Changes<EdgeLook>,
    /// The middle of its top, where its edge arrives. Its marks are relative to this.
    pub origin: Point,
    pub metrics: Metrics,
    /// Where its edge leaves the parent, relative to `origin`.
    pub edge_start: Point,
}

/// `(moment, state)` pairs, sorted, from moment 0.
pub(crate) type Changes<T> = Vec<(u32, T)>;

pub(crate) fn state_at<T>(changes: &Changes<T>, moment: u32) -> &T {
    &changes[changes.partition_point(|&(from, _)| from <= moment) - 1].1
}

impl Scene<'_> {
    pub fn node_group(&self, placed: &Placed, look: &NodeLook) -> Group {
        let role = Role::Node { id: placed.node.id, tooltip: look.tooltip.clone() };
        Group { origin: placed.origin, role, marks: paint::node(self.stage.view, placed, look) }
    }

    pub fn edge_group(&self, placed: &Placed, look: &EdgeLook) -> Group {
        let marks = edge::paint(placed.edge_start, placed.node.edge_label.as_deref(), look);
        Group { origin: placed.origin, role: Role::Edge { id: placed.node.id }, marks }
    }

    /// The value on its way from this node to its parent.
    pub fn rising_group(&self, placed: &Placed) -> Option<Group> {
        let call = placed.node.call.filter(|_| placed.parent.is_some())?;
        let marks = edge::rising(placed.edge_start, &self.stage.rising_text(call));
        Some(Group { origin: placed.origin, role: Role::Rising, marks })
    }

    /// The drawn node whose value is rising at this moment.
    pub fn rising_at(&self, moment: u32) -> Option<&Placed> {
        let is_step = moment > 0 && self.stage.view.frames != Some(Frames::Levels);
        let (event, call) = is_step.then(|| self.stage.trace.event(moment))?;
        self.nodes.iter().find(|placed| event == Event::Received && placed.node.call == Some(call))
    }

    pub fn edges(&self) -> &[Placed] {
        &self.nodes[1..]
    }

    /// Everything to draw at one moment, from back to front.
    pub fn groups<'s>(&'s self, moment: u32, caption: Option<&str>) -> impl Iterator<Item = Group> + use<'s> {
        let edges =
            self.edges().iter().map(move |placed| self.edge_group(placed, state_at(&placed.edge_looks, moment)));
        let nodes = self.nodes.iter().map(move |placed| self.node_group(placed, state_at(&placed.looks, moment)));
        let rising = self.rising_at(moment).and_then(|placed| self.rising_group(placed));
        let caption = caption.map(|caption| self.caption_group(caption));
        std::iter::once(self.decor.clone()).chain(edges).chain(nodes).chain(rising).chain(caption)
    }

    pub fn caption_group(&self, caption: &str) -> Group {
        decor::caption(caption, self.width, self.caption_top)
    }
}
