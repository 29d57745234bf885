//! How far the search has got with a node.

use super::node::{Node, Visit};
use super::stage::Stage;
use crate::picture::style::Style;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Status {
    /// The search has not started.
    #[default]
    Plain,
    /// The search has not reached it yet.
    Waiting,
    Visited,
    Skipped,
    /// It is not yet part of a tree that grows.
    Absent,
}

/// The latest visit that has begun by a step, unless the search has started again since.
pub(super) fn present_visit(stage: &Stage, node: &Node, step: u32) -> Option<Visit> {
    let visit = node.visit_at(step)?;
    (!stage.has_restarted(visit.step(), step)).then_some(visit)
}

/// Whether the node with these visits has yet to join a tree that grows.
pub(super) fn is_absent(stage: &Stage, visits: &[Visit], step: u32) -> bool {
    let has_appeared = visits.first().is_some_and(|first| first.step() <= step);
    stage.adds_nodes() && !has_appeared
}

impl Status {
    pub(super) fn of(stage: &Stage, node: &Node, step: u32) -> Self {
        let is_top = node.depth as usize <= stage.focus().len();
        if !is_top && is_absent(stage, &node.visits, step) {
            return Self::Absent;
        }
        if step == 0 {
            return Self::Plain;
        }
        match present_visit(stage, node, step) {
            Some(Visit::Called { .. }) => Self::Visited,
            Some(Visit::Skipped { .. }) => Self::Skipped,
            None => Self::Waiting,
        }
    }

    pub fn is_faint(self) -> bool {
        matches!(self, Self::Waiting | Self::Skipped)
    }

    pub fn value_style(self) -> Style {
        if self.is_faint() {
            Style::ValueFaint
        } else {
            Style::Value
        }
    }

    pub fn name_style(self) -> Style {
        if self.is_faint() {
            Style::NameFaint
        } else {
            Style::Name
        }
    }

    pub fn line_style(self) -> Style {
        match self {
            Self::Plain | Self::Visited => Style::Edge,
            Self::Waiting | Self::Absent => Style::EdgeWaiting,
            Self::Skipped => Style::EdgeSkipped,
        }
    }
}
