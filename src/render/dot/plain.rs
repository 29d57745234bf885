//! DOT as a person would write it. It sets no colour, font or direction, since those would beat Graphviz's flags.

use std::io::{self, Write};

use super::PLAYOUT_ID;
use super::escape::Quoted;
use crate::game::Player;
use crate::lang::printable;
use crate::scene::frames::Frame;
use crate::scene::paint::node_shape::NodeShape;
use crate::scene::stage::look::{EdgeLook, NodeLook, Status};
use crate::scene::stage::node::Node;
use crate::scene::{Direction, Scene, Shapes, Stage, state_at};

pub(super) fn stream(stage: &Stage, out: &mut dyn Write) -> io::Result<()> {
    header(stage, stage.step, None, out)?;
    stage.walk(&mut |drawn| {
        node(
            stage,
            drawn.node,
            &NodeLook::without_tooltip(stage, drawn, stage.step),
            out,
        )?;
        let Some(parent) = drawn.parent else {
            return Ok(());
        };
        edge(
            stage,
            parent,
            drawn.node,
            EdgeLook::at(stage, drawn.node, stage.step),
            out,
        )
    })?;
    out.write_all(b"}\n")
}

pub(super) fn write(scene: &Scene, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
    header(
        scene.stage,
        scene.step_at(frame.moment),
        frame.caption.as_deref(),
        out,
    )?;
    for placed in &scene.nodes {
        node(
            scene.stage,
            &placed.node,
            state_at(&placed.looks, frame.moment),
            out,
        )?;
        if let Some(parent) = placed.parent {
            edge(
                scene.stage,
                &scene.nodes[parent].node,
                &placed.node,
                *state_at(&placed.edge_looks, frame.moment),
                out,
            )?;
        }
    }
    if let Some((from, end)) = scene.playout_ends(frame.moment) {
        node(
            scene.stage,
            &Node {
                id: PLAYOUT_ID,
                ..end.node.clone()
            },
            &end.looks[0].1,
            out,
        )?;
        writeln!(out, "  n{} -> n{PLAYOUT_ID} [style=dotted];", from.node.id)?;
    }
    out.write_all(b"}\n")
}

fn header(stage: &Stage, step: u32, caption: Option<&str>, out: &mut dyn Write) -> io::Result<()> {
    let view = stage.view;
    writeln!(out, "digraph minimax {{\n  ordering=out;")?;
    if view.direction == Some(Direction::Right) {
        writeln!(out, "  rankdir=LR;")?;
    }
    let title = view
        .title
        .as_deref()
        .map(|title| printable(title).into_owned());
    let lines: Vec<String> = [
        title,
        view.counts.then(|| stage.counts(step)),
        caption.map(str::to_owned),
    ]
    .into_iter()
    .flatten()
    .collect();
    if lines.is_empty() {
        Ok(())
    } else {
        writeln!(out, "  label={};", Quoted(&lines.join("\n")))
    }
}

fn node(stage: &Stage, node: &Node, look: &NodeLook, out: &mut dyn Write) -> io::Result<()> {
    if look.status == Status::Absent {
        return Ok(());
    }
    let shape = match NodeShape::of(node.kind, node.player, stage.view.shapes) {
        NodeShape::Box => "box",
        NodeShape::Up => "triangle",
        NodeShape::Down => "invtriangle",
        NodeShape::Square => "square",
        // With squares, the circle is MIN's.
        NodeShape::Circle
            if node.player == Player::Chance && stage.view.shapes == Shapes::Squares =>
        {
            "diamond"
        }
        NodeShape::Circle => "circle",
    };
    let mut label = String::with_capacity(64);
    let mut add_line = |line: &str| {
        label.extend([
            if label.is_empty() || line.is_empty() {
                ""
            } else {
                "\n"
            },
            line,
        ])
    };
    add_line(look.name.as_deref().unwrap_or_default());
    add_line(
        &node
            .position
            .board()
            .map(|board| board.text("\n"))
            .unwrap_or_default(),
    );
    add_line(&look.value);
    add_line(
        &look
            .small_print()
            .map(|note| note.replace(" = ", "="))
            .collect::<Vec<_>>()
            .join(" "),
    );
    let style = match look.status {
        _ if look.is_active || look.is_faulty => ", style=bold",
        Status::Skipped => ", style=dashed",
        _ => "",
    };
    writeln!(
        out,
        "  n{} [label={}, shape={shape}{style}];",
        node.id,
        Quoted(&label)
    )
}

fn edge(
    stage: &Stage,
    parent: &Node,
    node: &Node,
    look: EdgeLook,
    out: &mut dyn Write,
) -> io::Result<()> {
    if look.status == Status::Absent {
        return Ok(());
    }
    let mut attributes: Vec<String> = Vec::new();
    attributes.extend(
        stage
            .nodes
            .label_from(parent, node)
            .map(|label| format!("label={}", Quoted(&label))),
    );
    match look.status {
        _ if node.depth > parent.depth + 1 => attributes.push("style=dotted".to_owned()),
        _ if look.is_best || look.is_followed => attributes.push("style=bold".to_owned()),
        Status::Skipped => attributes.push("style=dashed".to_owned()),
        _ => {}
    }
    attributes.extend(look.is_cut.then(|| "arrowhead=tee".to_owned()));
    match attributes.is_empty() {
        true => writeln!(out, "  n{} -> n{};", parent.id, node.id),
        false => writeln!(
            out,
            "  n{} -> n{} [{}];",
            parent.id,
            node.id,
            attributes.join(", ")
        ),
    }
}
