//! Graphviz DOT. It is written here because petgraph's `Dot` can set no graph attribute and does not escape `&`.

mod escape;
mod label;
mod plain;
mod styled;

use std::io::{self, Write};

use crate::scene::frames::Frame;
use crate::scene::{Scene, Stage, View};

/// Up to this many nodes, a layout is made first, so that each node keeps its size from step to step.
const MOST_NODES_LAID_OUT: usize = 1000;

/// Of the position where a playout ends, which is no node of the tree.
const PLAYOUT_ID: u32 = u32::MAX;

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
