//! A node's statement.

use std::io;

use super::label::Label;
use super::space::Space;
use super::writer::{Writer, classes, coordinates, stroke};
use crate::choice::Choice;
use crate::picture::marks::Point;
use crate::picture::style::{Ink, Pen};
use crate::render::Tenths;
use crate::render::dot::escape::Tooltip;
use crate::render::dot::sizes::size_attributes;
use crate::scene::paint::node_shape::NodeShape;
use crate::scene::stage::look::{NodeLook, Status};
use crate::scene::stage::node::Node;

/// The width of the border of a node where a student's program went wrong.
const FAULT_BORDER: f64 = 5.0;

impl Writer<'_> {
    /// `centre` is given if the graph has our own positions.
    pub fn node(
        &mut self,
        node: &Node,
        look: &NodeLook,
        space: Space,
        centre: Option<Point>,
    ) -> io::Result<()> {
        let shape = NodeShape::of(node.kind, node.turn, self.stage.view.shapes);
        let mut pen = shape.style(look.status, node.turn.colour()).pen();
        if look.is_faulty {
            pen.stroke = Some((Ink::Cut, FAULT_BORDER));
        }
        let label = Label {
            markup: self.markup,
            look,
            space,
        };

        let classes = node_classes(node, shape, look);
        write!(self.out, "  n{} [class=\"{classes}\", ", node.id)?;
        if let Some(board) = node.position.board() {
            let card = label.with_board(&board, shape, pen);
            write!(self.out, "shape=plain, label=<{card}>")?;
        } else {
            self.outline(shape, space)?;
            self.paint(shape, pen, &label)?;
        }
        if look.status == Status::Absent {
            write!(self.out, ", style=invis")?;
        }
        if let Some(centre) = centre {
            write!(self.out, ", pos=\"{}\"", coordinates(centre))?;
        }
        writeln!(self.out, ", tooltip={}];", Tooltip(&look.tooltip))
    }

    /// Writes a node's shape and size. Only a leaf grows to hold its label.
    fn outline(&mut self, shape: NodeShape, space: Space) -> io::Result<()> {
        let attributes = match shape {
            NodeShape::Box => "shape=box, margin=0.07",
            NodeShape::Up => "shape=triangle, fixedsize=shape",
            NodeShape::Down => "shape=invtriangle, fixedsize=shape",
            NodeShape::Square => "shape=box, fixedsize=shape",
            NodeShape::Circle => "shape=ellipse, fixedsize=shape",
        };
        let size = size_attributes(shape, space.shape);
        write!(self.out, "{attributes}, {size}, ")
    }

    /// Writes the colours, the border and the label of a node that has no board.
    fn paint(&mut self, shape: NodeShape, pen: Pen, label: &Label) -> io::Result<()> {
        let is_leaf = shape == NodeShape::Box;
        let rounded = if is_leaf { ",rounded" } else { "" };
        let dashed = if pen.dashed { ",dashed" } else { "" };
        write!(self.out, "style=\"filled{rounded}{dashed}\", ")?;

        let (ink, width) = stroke(pen);
        let border = self.markup.colour(ink);
        let fill = self.markup.colour(label.fill(pen));
        write!(self.out, "color=\"{border}\", fillcolor=\"{fill}\", ")?;

        let html = if is_leaf {
            label.inside()
        } else {
            label.beside()
        };
        write!(self.out, "penwidth={}, label=<{html}>", Tenths(width))
    }
}

fn node_classes(node: &Node, shape: NodeShape, look: &NodeLook) -> String {
    let kind = if shape == NodeShape::Box {
        "leaf"
    } else {
        node.player.name()
    };
    let conditional = [
        ("bound", look.is_bound),
        ("folded", look.folded.is_some()),
        ("active", look.is_active),
        ("fault", look.is_faulty),
    ];
    classes(kind, look.status, &conditional)
}
