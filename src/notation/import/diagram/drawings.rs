//! Diagrams as the reader of graphs takes them.

use super::look::{Look, Shape, Stroke};
use super::sketch::{Node, Sketch};
use super::{dot, mermaid};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::notation::arena::drawn::{Drawing, DrawnVertex, Outline};
use crate::notation::hints::take_player;

/// Mermaid's round shapes, besides its circles.
const ROUNDED: &[&str] = &["(", "([", "rounded", "stadium", "dbl-circ"];
const DOUBLED: &[&str] = &["doublecircle", "(((", "[[", "dbl-circ"];
/// An arrow from one of these only marks the start.
const UNSEEN: &[&str] = &["point", "none", "plain", "plaintext"];

/// Each graph in DOT or in Mermaid, with its name.
pub(in crate::notation) fn drawings(text: &str) -> Vec<(String, Result<Drawing>)> {
    let mut drawings = dot::find_with(text, |sketch, name, _| {
        (name.to_owned(), drawing(sketch, Outline::Round))
    });
    drawings.extend(mermaid::find_with(text, |sketch, name, _| {
        (name.to_owned(), drawing(sketch, Outline::Square))
    }));
    drawings
}

pub(in crate::notation) fn headless_mermaid(text: &str) -> Result<Drawing> {
    mermaid::read_with(text, 0..0, |sketch, _, _| drawing(sketch, Outline::Square))
}

/// `usual` is the outline of a node that is given no shape.
fn drawing(sketch: Result<Sketch>, usual: Outline) -> Result<Drawing> {
    let sketch = sketch?;
    if sketch.is_undirected || sketch.has_tipless_link {
        return Err(Error::undirected_graph());
    }
    let has_shown_shape = |node: &Node| !UNSEEN.contains(&&*node.look.written_shape);
    let shows_shapes = sketch.nodes.iter().any(has_shown_shape);
    let is_vertex = |node: &Node| {
        let is_unseen = node.look.is_hidden || (shows_shapes && !has_shown_shape(node));
        !is_unseen || node.has_parent || node.edges.len() > 1
    };
    let mut indices = Vec::new();
    let mut vertices = Vec::new();
    for node in &sketch.nodes {
        indices.push(vertices.len());
        if is_vertex(node) {
            vertices.push(vertex(node, usual));
        }
    }
    for (node, &index) in sketch.nodes.iter().zip(&indices) {
        for edge in &node.edges {
            if edge.stroke == Stroke::Backward {
                return Err(Error::edge_points_back().at(edge.span()));
            }
            let successor = indices[edge.child as usize];
            if is_vertex(node) {
                vertices[index].successors.push(successor);
            } else {
                vertices[successor].is_start = true;
            }
        }
    }
    let ledger = sketch.ledger;
    Ok(Drawing { vertices, ledger })
}

fn vertex(node: &Node, usual: Outline) -> DrawnVertex {
    let look = &node.look;
    let caption = look.caption.as_ref().map(|caption| &*caption.text);
    let in_caption = caption.and_then(take_player);
    DrawnVertex {
        id: node.id.clone(),
        caption: caption.map(str::to_owned),
        player: look.player.or(in_caption.map(|(player, _)| player)),
        outline: outline(look, usual),
        is_doubled: look.is_doubled || DOUBLED.contains(&&*look.written_shape),
        value: None,
        is_start: false,
        successors: Vec::new(),
    }
}

fn outline(look: &Look, usual: Outline) -> Outline {
    match look.drawn_shape() {
        Shape::Circle => Outline::Round,
        Shape::Square => Outline::Square,
        Shape::Up => Outline::Triangle(Player::Max),
        Shape::Down => Outline::Triangle(Player::Min),
        _ if look.written_shape.is_empty() => usual,
        _ if ROUNDED.contains(&&*look.written_shape) => Outline::Round,
        _ => Outline::Other,
    }
}
