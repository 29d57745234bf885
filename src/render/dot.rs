//! Graphviz DOT. It is written here because petgraph's `Dot` can set no graph attribute, and does
//! not escape `&`.

pub(crate) mod escape;
mod plain;
mod playout;
mod sizes;
mod styled;

use std::io::{self, Write};

use crate::scene::frames::Frame;
use crate::scene::{Scene, Stage, View};

/// Up to this many nodes are laid out first, so that each keeps its size from step to step.
const MOST_NODES_LAID_OUT: usize = 1000;

/// Whether the graph can be written without laying it out first.
pub(super) fn streams(view: &View) -> bool {
    view.frames.is_none()
        && !view.positions
        && view.max_nodes.is_none_or(|most| most > MOST_NODES_LAID_OUT)
}

/// Writes each node as the walk meets it, in constant memory.
pub(super) fn stream(stage: &Stage, out: &mut dyn Write) -> io::Result<()> {
    if stage.view.plain {
        plain::stream(stage, out)
    } else {
        styled::stream(stage, out)
    }
}

pub(crate) fn write(scene: &Scene, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
    if scene.stage.view.plain {
        plain::write(scene, frame, out)
    } else {
        styled::write(scene, frame, out)
    }
}
