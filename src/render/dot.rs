//! Graphviz DOT. It is written here because petgraph's `Dot` can set no graph attribute and does not escape `&`.

mod label;

use std::io::{self, Write};

use super::Tenths;
use super::palette::colour;
use crate::lang::printable;
use crate::scene::frames::Frame;
use crate::scene::look::{EdgeLook, NodeLook};
use crate::scene::marks::{Area, Point, point};
use crate::scene::node::Node;
use crate::scene::outline::Outline;
use crate::scene::style::{Ink, Style};
use crate::scene::{Placed, Scene, Stage, View, edge, state_at};
use label::{Labeller, Room, quoted};

/// Up to this many nodes, a layout is made first, so that each node keeps its size from step to step.
const MOST_NODES_LAID_OUT: usize = 1000;

/// A straight edge would run through a wider label, so edges are then allowed to bend round them.
const WIDEST_MOVE_ON_A_LINE: f64 = 48.0;

/// Graphviz centres a triangle on its centroid, so it fills only this much of the height asked for.
const TRIANGLE_SHARE: f64 = 0.75;

pub(super) fn streams(view: &View) -> bool {
    view.frames.is_none() && !view.positions && view.max_nodes.is_none_or(|most| most > MOST_NODES_LAID_OUT)
}

/// Writes each node as the walk meets it, in constant memory.
pub(super) fn stream(stage: &Stage, out: &mut dyn Write) -> io::Result<()> {
    let mut dot = Dot { view: stage.view, out };
    dot.header(stage, None, "line")?;
    stage.walk(&mut |drawn| {
        let look = NodeLook::at(stage, drawn, stage.step);
        let outline = Outline::of(drawn.node.kind, drawn.node.player, stage.view.shapes);
        let room = Room::for_looks(outline.size(Style::Value.width(&look.value)), [&look].into_iter());
        dot.node(drawn.node, &look, room, None)?;
        let edge_look = EdgeLook::at(stage.trace, drawn.node, stage.step);
        drawn.parent.map_or(Ok(()), |parent| dot.edge(parent.id, drawn.node, &edge_look, None))
    })?;
    dot.out.write_all(b"}\n")
}

pub(crate) fn write(scene: &Scene, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
    let view = scene.stage.view;
    let mut dot = Dot { view, out };
    let mut moves = scene.edges().iter().filter_map(|placed| placed.node.edge_label.as_deref());
    let has_wide_move = moves.any(|text| Style::Move.width(text) > WIDEST_MOVE_ON_A_LINE);
    dot.header(scene.stage, frame.caption.as_deref(), if has_wide_move { "polyline" } else { "line" })?;
    // Graphviz's y grows upward.
    let flip = |at: Point| point(at.x, scene.height - at.y);
    let mut exits = Vec::new();
    for placed in &scene.nodes {
        let room = Room::for_looks(placed.metrics.shape.size(), placed.looks.iter().map(|(_, look)| look));
        let [centre, exit] = centre_and_exit(placed, room).map(flip);
        exits.push(exit);
        dot.node(&placed.node, state_at(&placed.looks, frame.moment), room, view.positions.then_some(centre))?;
        if let Some(parent) = placed.parent {
            let ends = view.positions.then(|| [exits[parent], flip(placed.origin)]);
            dot.edge(scene.nodes[parent].node.id, &placed.node, state_at(&placed.edge_looks, frame.moment), ends)?;
        }
    }
    dot.out.write_all(b"}\n")
}

/// Where Graphviz takes a node's middle to be, and where its edges leave it.
fn centre_and_exit(placed: &Placed, room: Room) -> [Point; 2] {
    let Area { min, max } = placed.metrics.shape;
    let (centre, exit) = match (&placed.board, placed.metrics.outline) {
        (Some(board), _) => (room.card_height(board) / 2.0, room.card_height(board)),
        (None, Outline::Up) => ((min.y + 2.0 * max.y) / 3.0, max.y),
        (None, Outline::Down) => ((2.0 * min.y + max.y) / 3.0, max.y),
        (None, _) => ((min.y + max.y) / 2.0, max.y),
    };
    [centre, exit].map(|y| placed.origin + point(0.0, y))
}

struct Dot<'a> {
    view: &'a View,
    out: &'a mut dyn Write,
}

impl Dot<'_> {
    fn colour(&self, ink: Ink) -> &'static str {
        colour(self.view.theme, ink)
    }

    fn header(&mut self, stage: &Stage, caption: Option<&str>, splines: &str) -> io::Result<()> {
        let [paper, text, muted] = [Ink::Paper, Ink::Text, Ink::Muted].map(|ink| self.colour(ink));
        let font = "fontname=\"DejaVu Sans\"";
        writeln!(self.out, "digraph minimax {{")?;
        writeln!(
            self.out,
            "  graph [ordering=out, splines={splines}, outputorder=edgesfirst, nodesep=0.4, ranksep=0.7, pad=0.25, bgcolor=\"{paper}\", {font}, fontcolor=\"{text}\"];"
        )?;
        let title = self.view.title.as_deref().map(printable);
        if let Some(label) = (Labeller { view: self.view }).heading(title.as_deref(), stage, caption) {
            writeln!(self.out, "  graph [labelloc=t, label=<{label}>];")?;
        }
        writeln!(self.out, "  node [{font}, fontsize=17, fontcolor=\"{text}\"];")?;
        writeln!(self.out, "  edge [{font}, fontsize=14, fontcolor=\"{muted}\", tailport=s, headport=n, dir=none];")
    }

    fn node(&mut self, node: &Node, look: &NodeLook, room: Room, centre: Option<Point>) -> io::Result<()> {
        let outline = Outline::of(node.kind, node.player, self.view.shapes);
        let labeller = Labeller { view: self.view };
        let pen = outline.style(look.status, node.player).pen();
        write!(self.out, "  n{} [", node.id)?;
        if let Some(board) = node.position.board() {
            write!(self.out, "shape=plain, label=<{}>", labeller.with_board(&board, outline, pen, look, room))?;
        } else {
            let (ink, width) = pen.stroke.unwrap_or((Ink::Text, 1.0));
            let (shape, sizing, label) = match outline {
                Outline::Box => ("box", "margin=0.07", labeller.inside(look, room)),
                Outline::Up => ("triangle", "fixedsize=shape", labeller.beside(look, room)),
                Outline::Down => ("invtriangle", "fixedsize=shape", labeller.beside(look, room)),
                Outline::Square => ("box", "fixedsize=shape", labeller.beside(look, room)),
                Outline::Circle => ("ellipse", "fixedsize=shape", labeller.beside(look, room)),
            };
            let height = room.shape.y / if outline.is_triangle() { TRIANGLE_SHARE } else { 1.0 };
            let [across, down] = [room.shape.x, height].map(|points| (points / 0.72).round() as u32);
            let fill = self.colour(if look.is_active { Ink::Highlight } else { pen.fill.unwrap_or(Ink::Paper) });
            write!(
                self.out,
                "shape={shape}, {sizing}, width={}.{:02}, height={}.{:02}, ",
                across / 100,
                across % 100,
                down / 100,
                down % 100
            )?;
            let (rounded, dashed) =
                (if outline == Outline::Box { ",rounded" } else { "" }, if pen.dashed { ",dashed" } else { "" });
            write!(
                self.out,
                "style=\"filled{rounded}{dashed}\", color=\"{}\", fillcolor=\"{fill}\", ",
                self.colour(ink)
            )?;
            write!(self.out, "penwidth={}, label=<{label}>", Tenths(width))?;
        }
        if let Some(centre) = centre {
            write!(self.out, ", pos=\"{}\"", pair(centre))?;
        }
        writeln!(self.out, ", tooltip={}];", quoted(&look.tooltip))
    }

    fn edge(&mut self, parent: u32, node: &Node, look: &EdgeLook, ends: Option<[Point; 2]>) -> io::Result<()> {
        let pen = look.line_style().pen();
        let (ink, width) = pen.stroke.unwrap_or((Ink::Text, 1.0));
        let ink = self.colour(if look.is_cut { Ink::Cut } else { ink });
        write!(self.out, "  n{parent} -> n{} [color=\"{ink}\", penwidth={}", node.id, Tenths(width.min(3.5)))?;
        if pen.dashed {
            write!(self.out, ", style=dashed")?;
        }
        if look.has_arrow {
            // The gap keeps arrowheads that meet at a parent apart.
            write!(self.out, ", dir=back, arrowtail=nonenonenormal")?;
        } else if look.is_cut {
            write!(self.out, ", dir=forward, arrowhead=nonenoneteetee, arrowsize=1.4")?;
        }
        if let Some(text) = &node.edge_label {
            write!(self.out, ", label=<{}>", Labeller { view: self.view }.on_plate(text))?;
        }
        if let Some([from, to]) = ends {
            let along = |length: f64| from + (to - from).unit() * length;
            let (mut start, mut end, mut tip) = (from, to, String::new());
            if look.has_arrow {
                (start, tip) = (along(20.0), format!("s,{} ", pair(from)));
            } else if look.is_cut {
                (end, tip) = (to + (from - to).unit() * 28.0, format!("e,{} ", pair(to)));
            }
            write!(self.out, ", pos=\"{tip}{0} {0} {1} {1}\"", pair(start), pair(end))?;
            if node.edge_label.is_some() {
                // On a short edge, the label's plate would hide the cut mark.
                let distance = ((to - from).length() * edge::LABEL_AT).min((end - from).length() - 12.0);
                write!(self.out, ", lp=\"{}\"", pair(along(distance)))?;
            }
        }
        writeln!(self.out, "];")
    }
}

fn pair(at: Point) -> String {
    format!("{},{}", Tenths(at.x), Tenths(at.y))
}
