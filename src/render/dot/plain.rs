//! DOT as a person would write it. It sets no colour, font or direction, since those would beat
//! Graphviz's flags.

use std::io::{self, Write};

use super::escape::Quoted;
use super::playout::{self, PLAYOUT_ID};
use crate::game::Player;
use crate::lang::printable;
use crate::scene::frames::Frame;
use crate::scene::paint::node_shape::NodeShape;
use crate::scene::stage::look::{EdgeLook, NodeLook, Status};
use crate::scene::stage::node::Node;
use crate::scene::{Direction, Scene, Shapes, Stage, state_at};

pub(super) fn stream(stage: &Stage, out: &mut dyn Write) -> io::Result<()> {
    write_header(stage, stage.step, None, out)?;
    stage.walk(&mut |drawn| {
        let look = NodeLook::without_tooltip(stage, drawn, stage.step);
        write_node(stage, drawn.node, &look, out)?;
        if let Some(parent) = drawn.parent {
            let look = EdgeLook::at(stage, drawn.node, stage.step);
            write_edge(stage, parent, drawn.node, &look, out)?;
        }
        Ok::<(), io::Error>(())
    })?;
    writeln!(out, "}}")
}

pub(super) fn write(scene: &Scene, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
    let stage = scene.stage;
    let moment = frame.moment;
    write_header(stage, scene.step_at(moment), frame.caption.as_deref(), out)?;
    for placed in &scene.nodes {
        write_node(stage, &placed.node, state_at(&placed.looks, moment), out)?;
        if let Some(parent) = placed.parent {
            let look = state_at(&placed.edge_looks, moment);
            write_edge(stage, &scene.nodes[parent].node, &placed.node, look, out)?;
        }
    }
    if let Some((from, end)) = playout::ends(scene, moment) {
        write_node(stage, &end.node, state_at(&end.looks, moment), out)?;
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
    writeln!(out, "digraph minimax {{")?;
    writeln!(out, "  ordering=out;")?;
    if view.direction == Some(Direction::Right) {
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
    Ok(())
}

fn write_node(stage: &Stage, node: &Node, look: &NodeLook, out: &mut dyn Write) -> io::Result<()> {
    if look.status == Status::Absent {
        return Ok(());
    }
    let label = label(node, look);
    let shape = shape_name(node, stage.view.shapes);
    write!(out, "  n{} [label={}", node.id, Quoted(&label))?;
    write!(out, ", shape={shape}")?;
    if look.is_active || look.is_faulty {
        write!(out, ", style=bold")?;
    } else if look.status == Status::Skipped {
        write!(out, ", style=dashed")?;
    }
    writeln!(out, "];")
}

fn shape_name(node: &Node, shapes: Shapes) -> &'static str {
    match NodeShape::of(node.kind, node.player, shapes) {
        NodeShape::Box => "box",
        NodeShape::Up => "triangle",
        NodeShape::Down => "invtriangle",
        NodeShape::Square => "square",
        // With squares, the circle is MIN's.
        NodeShape::Circle if node.player == Player::Chance && shapes == Shapes::Squares => {
            "diamond"
        }
        NodeShape::Circle => "circle",
    }
}

/// The name, the board, the value and the small print, each on its own line.
fn label(node: &Node, look: &NodeLook) -> String {
    let name = look.name.as_deref().unwrap_or_default();
    let board = node.position.board().map(|board| board.text("\n"));
    let board = board.unwrap_or_default();
    let notes: Vec<String> = look.small_print().collect();
    let notes = notes.join(" ").replace(" = ", "=");

    let mut lines = vec![name, &board, &look.value, &notes];
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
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
