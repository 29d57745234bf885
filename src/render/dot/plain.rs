//! DOT with only structure and text. It sets no colour, font or direction, since those would beat
//! Graphviz's flags.

mod node;

use std::io::{self, Write};

use super::escape::Quoted;
use super::playout::{self, PLAYOUT_ID};
use crate::lang::printable;
use crate::scene::frames::Frame;
use crate::scene::stage::look::{EdgeLook, NodeLook, Status};
use crate::scene::stage::node::Node;
use crate::scene::{Direction, Scene, Stage, state_at};

pub(super) fn stream(stage: &Stage, out: &mut dyn Write) -> io::Result<()> {
    write_header(stage, stage.step, None, out)?;
    stage.walk(&mut |drawn| {
        let look = NodeLook::without_tooltip(stage, drawn, stage.step);
        node::write(drawn.node, &look, stage.view, out)?;
        if let Some(parent) = drawn.parent {
            let look = EdgeLook::at(stage, drawn.node, stage.step);
            write_edge(stage, parent, drawn.node, &look, out)?;
        }
        io::Result::Ok(())
    })?;
    writeln!(out, "}}")
}

pub(super) fn write(scene: &Scene, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
    let stage = scene.stage;
    let moment = frame.moment;
    write_header(stage, scene.step_at(moment), frame.caption.as_deref(), out)?;
    for placed in &scene.nodes {
        node::write(
            &placed.node,
            state_at(&placed.looks, moment),
            stage.view,
            out,
        )?;
        if let Some(parent) = placed.parent {
            let look = state_at(&placed.edge_looks, moment);
            write_edge(stage, &scene.nodes[parent].node, &placed.node, look, out)?;
        }
    }
    if let Some((from, end)) = playout::ends(scene, moment) {
        node::write(&end.node, state_at(&end.looks, moment), stage.view, out)?;
        writeln!(out, "  n{from} -> n{PLAYOUT_ID} [style=dotted];")?;
    }
    writeln!(out, "}}")
}

fn write_header(
    stage: &Stage,
    step: u32,
    caption: Option<&str>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let view = stage.view;
    let grows_right = view.direction == Some(Direction::Right);
    writeln!(out, "digraph minimax {{")?;
    writeln!(out, "  ordering=out;")?;
    if grows_right {
        writeln!(out, "  rankdir=LR;")?;
    }

    let mut lines = Vec::new();
    if let Some(title) = &view.title {
        lines.push(printable(title).into_owned());
    }
    if view.counts {
        lines.push(stage.counts(step));
    }
    if let Some(caption) = caption {
        lines.push(caption.to_owned());
    }
    if !lines.is_empty() {
        writeln!(out, "  label={};", Quoted(&lines.join("\n")))?;
    }

    // A card holds all its text. A shape has text on two sides, so edges keep to the other two.
    let has_cards = stage.search.start().board().is_some();
    if !has_cards {
        let tail = if grows_right { "e" } else { "s" };
        let head = if grows_right { "w" } else { "n" };
        writeln!(out, "  splines=polyline;")?;
        writeln!(out, "  edge [tailport={tail}, headport={head}];")?;
    }
    Ok(())
}

fn write_edge(
    stage: &Stage,
    parent: &Node,
    node: &Node,
    look: &EdgeLook,
    out: &mut dyn Write,
) -> io::Result<()> {
    if look.status == Status::Absent {
        return Ok(());
    }
    let mut attributes = Vec::new();
    if let Some(label) = stage.nodes.label_from(parent, node) {
        attributes.push(format!("label={}", Quoted(&label)));
    }
    let stands_for_several_moves = node.depth > parent.depth + 1;
    if stands_for_several_moves {
        attributes.push("style=dotted".to_owned());
    } else if look.is_best || look.is_followed {
        attributes.push("style=bold".to_owned());
    } else if look.status == Status::Skipped {
        attributes.push("style=dashed".to_owned());
    }
    if look.is_cut {
        attributes.push("arrowhead=tee".to_owned());
    }

    write!(out, "  n{} -> n{}", parent.id, node.id)?;
    if !attributes.is_empty() {
        write!(out, " [{}]", attributes.join(", "))?;
    }
    writeln!(out, ";")
}
