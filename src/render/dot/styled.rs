//! DOT in our own colours, which stays true whichever way Graphviz is told to rank it.

mod board;
mod edge;
mod heading;
mod html;
mod label;
mod node;
mod space;
mod writer;

use std::io::{self, Write};

use space::Space;
use writer::{Writer, coordinates};

use super::escape::Quoted;
use super::playout::{self, PLAYOUT_ID};
use crate::picture::marks::{Area, Point, point};
use crate::picture::style::{Ink, Style};
use crate::scene::frames::Frame;
use crate::scene::layout::form::Density;
use crate::scene::paint::node_shape::NodeShape;
use crate::scene::paint::row_names::Movers;
use crate::scene::stage::look::{EdgeLook, NodeLook};
use crate::scene::stage::node::{Kind, Node};
use crate::scene::{Direction, Placed, Scene, Stage, state_at};

const FONTS: &str = "fontname=\"DejaVu Sans,Verdana,Helvetica,sans-serif\"";

pub(super) fn stream(stage: &Stage, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = Writer::new(stage, out);
    let mut movers = Movers::default();
    let mut horizon = None;
    // No edge has been seen yet, so any might have a label.
    let has_labels = true;
    writer.header(stage.step, None, has_labels)?;

    stage.walk(&mut |drawn| {
        let node = drawn.node;
        movers.see(drawn.level, node);
        if is_on_horizon(node) {
            horizon = Some(drawn.level);
        }
        let look = NodeLook::at(stage, drawn, stage.step);
        let shape = NodeShape::of(node.kind, node.turn, stage.view.shapes);
        let size = shape.size(Style::Value.width(&look.value), Density::Roomy);
        let mut space = Space::for_looks(size, [&look]);
        space.has_coordinates = drawn.parent.is_none();
        writer.node(node, &look, space, None)?;
        match drawn.parent {
            Some(parent) => writer.edge(parent, node, &EdgeLook::at(stage, node, stage.step), None),
            None => Ok(()),
        }
    })?;

    // Who moves on each level is known only now, so the names stand after the tree.
    writer.row_names(&movers, horizon, Vec::new())?;
    writeln!(writer.out, "}}")
}

pub(super) fn write(scene: &Scene, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = Writer::new(scene.stage, out);
    let step = scene.step_at(frame.moment);
    let is_labelled = |placed: &Placed| placed.node.edge_label.is_some();
    let has_labels = scene.edges().iter().any(is_labelled);

    writer.header(step, frame.caption.as_deref(), has_labels)?;
    let movers = Movers::of(&scene.nodes);
    let estimated = scene
        .nodes
        .iter()
        .find(|placed| is_on_horizon(&placed.node));
    let horizon = estimated.map(|placed| placed.level);
    writer.row_names(&movers, horizon, row_name_positions(scene))?;
    writer.tree(scene, frame.moment)?;
    writer.ties(scene, frame.moment)?;
    writer.playout(scene, frame.moment)?;
    writeln!(writer.out, "}}")
}

fn is_on_horizon(node: &Node) -> bool {
    matches!(node.kind, Kind::Horizon(_))
}

/// A point of the scene as Graphviz has it, with y growing upward. It is `None` unless the graph
/// is to have our own positions.
fn position(scene: &Scene, at: Point) -> Option<Point> {
    if !scene.stage.view.positions {
        return None;
    }
    Some(point(at.x, scene.height - at.y))
}

fn row_name_positions(scene: &Scene) -> Vec<Point> {
    let names = scene.row_names.marks.iter().filter(|mark| mark.is_text());
    names
        .filter_map(|name| position(scene, name.area().centre()))
        .collect()
}

fn space_of(placed: &Placed) -> Space {
    let looks = placed.looks.iter().map(|(_, look)| look);
    let mut space = Space::for_looks(placed.metrics.shape.size(), looks);
    space.has_coordinates = placed.metrics.has_coordinates;
    space
}

/// Where a node's edges leave it. Graphviz's card is taller than ours, since it holds the notes.
fn exit(placed: &Placed, space: Space) -> Point {
    let mut exit = placed.metrics.exit;
    if let Some(board) = &placed.board
        && placed.metrics.form.is_down()
    {
        exit.y = space.card_height(board);
    }
    placed.origin + exit
}

/// Where Graphviz takes a node's middle to be, which for a triangle is its centroid.
fn centre(placed: &Placed, space: Space) -> Point {
    let Area { min, max } = placed.metrics.shape;
    let y = match (&placed.board, placed.metrics.outline) {
        (Some(board), _) if placed.metrics.form.is_down() => space.card_height(board) / 2.0,
        (None, NodeShape::Up) => (min.y + 2.0 * max.y) / 3.0,
        (None, NodeShape::Down) => (2.0 * min.y + max.y) / 3.0,
        _ => (min.y + max.y) / 2.0,
    };
    placed.origin + point((min.x + max.x) / 2.0, y)
}

impl Writer<'_> {
    fn header(&mut self, step: u32, caption: Option<&str>, has_labels: bool) -> io::Result<()> {
        let paper = self.markup.colour(Ink::Paper);
        let text = self.markup.colour(Ink::Text);
        let muted = self.markup.colour(Ink::Muted);
        // A straight edge would not pass where `dot` puts its label, so with labels edges bend.
        let splines = if has_labels { "polyline" } else { "line" };
        let grows_right = self.stage.view.direction == Some(Direction::Right);
        let direction = if grows_right { "rankdir=LR, " } else { "" };

        let out = &mut self.out;
        writeln!(out, "digraph minimax {{")?;
        writeln!(
            out,
            "  graph [{direction}ordering=out, splines={splines}, outputorder=edgesfirst, \
             nodesep=0.4, ranksep=0.9, pad=0.25, bgcolor=\"{paper}\", {FONTS}, \
             fontcolor=\"{text}\"];"
        )?;
        if let Some(label) = heading::label(self.stage, step, caption) {
            writeln!(out, "  graph [labelloc=t, label=<{label}>];")?;
        }
        writeln!(out, "  node [{FONTS}, fontsize=17, fontcolor=\"{text}\"];")?;
        writeln!(
            out,
            "  edge [{FONTS}, fontsize=14, fontcolor=\"{muted}\", dir=none];"
        )
    }

    /// Writes the players' names. Without `positions` they form a chain of their own, which `dot`
    /// ranks level with the tree, and which ends by naming the level of the `horizon`.
    fn row_names(
        &mut self,
        movers: &Movers,
        horizon: Option<usize>,
        positions: Vec<Point>,
    ) -> io::Result<()> {
        let view = self.stage.view;
        let mut levels: Vec<_> = movers.by_level().collect();
        let last_named = levels.iter().rposition(Option::is_some).max(horizon);
        levels.truncate(last_named.map_or(0, |level| level + 1));

        let mut positions = positions.into_iter();
        for (level, mover) in levels.into_iter().enumerate() {
            if let Some((player, style)) = mover {
                let ink = style.pen().fill.unwrap_or(Ink::Text);
                self.row_name(level, &player.title(view.lang), ink, positions.next())?;
            } else if !view.positions && horizon == Some(level) {
                self.row_name(level, &view.lang.horizon(), Ink::Muted, None)?;
            } else if !view.positions {
                // A level without a name is still a link of the chain.
                self.row_name(level, "", Ink::Text, None)?;
            }
            if level > 0 && !view.positions {
                let link = format!("row{} -> row{level}", level - 1);
                writeln!(self.out, "  {link} [class=\"row\", style=invis];")?;
            }
        }
        Ok(())
    }

    fn row_name(
        &mut self,
        level: usize,
        name: &str,
        ink: Ink,
        at: Option<Point>,
    ) -> io::Result<()> {
        let colour = self.markup.colour(ink);
        let label = Quoted(name);
        write!(
            self.out,
            "  row{level} [class=\"row\", shape=plain, fontsize=14, fontcolor=\"{colour}\", \
             label={label}"
        )?;
        if let Some(at) = at {
            write!(self.out, ", pos=\"{}\"", coordinates(at))?;
        }
        writeln!(self.out, "];")
    }

    /// Writes each node, followed by the edge that leads to it.
    fn tree(&mut self, scene: &Scene, moment: u32) -> io::Result<()> {
        let mut exits = Vec::new();
        for placed in &scene.nodes {
            let space = space_of(placed);
            exits.push(position(scene, exit(placed, space)));
            let look = state_at(&placed.looks, moment);
            let centre = position(scene, centre(placed, space));
            self.node(&placed.node, look, space, centre)?;

            if let Some(parent) = placed.parent {
                let look = state_at(&placed.edge_looks, moment);
                let entry = position(scene, placed.origin);
                let ends = exits[parent].zip(entry).map(<[Point; 2]>::from);
                self.edge(&scene.nodes[parent].node, &placed.node, look, ends)?;
            }
        }
        Ok(())
    }

    /// Ties each node that the transposition table answered to the node where it was searched.
    fn ties(&mut self, scene: &Scene, moment: u32) -> io::Result<()> {
        let colour = self.markup.colour(Ink::Chance);
        for placed in &scene.nodes {
            if state_at(&placed.edge_looks, moment).is_recalled
                && let Some(twin) = placed.twin
            {
                let from = placed.node.id;
                let to = scene.nodes[twin].node.id;
                writeln!(
                    self.out,
                    "  n{from} -> n{to} [class=\"tie\", constraint=false, style=dashed, \
                     color=\"{colour}\"];"
                )?;
            }
        }
        Ok(())
    }

    /// Writes the position where a playout ends, and the line to it from the tree.
    fn playout(&mut self, scene: &Scene, moment: u32) -> io::Result<()> {
        let Some((from, end)) = playout::ends(scene, moment) else {
            return Ok(());
        };
        let space = space_of(&end);
        let centre = position(scene, centre(&end, space));
        self.node(&end.node, state_at(&end.looks, moment), space, centre)?;

        let colour = self.markup.colour(Ink::Cut);
        writeln!(
            self.out,
            "  n{from} -> n{PLAYOUT_ID} [class=\"playout\", style=dotted, color=\"{colour}\"];"
        )
    }
}
