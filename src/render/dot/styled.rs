//! DOT in our own colours, which stays true whichever way Graphviz is told to rank it.

use std::io::{self, Write};

use super::PLAYOUT_ID;
use super::escape::{Quoted, Tooltip};
use super::label::{Labeller, Space};
use crate::choice::Choice;
use crate::picture::marks::{Area, Point, Shape, point};
use crate::picture::style::{Ink, Style};
use crate::render::Tenths;
use crate::render::palette::colour;
use crate::scene::frames::Frame;
use crate::scene::layout::form::Density;
use crate::scene::paint::edge;
use crate::scene::paint::node_shape::NodeShape;
use crate::scene::paint::row_names::Movers;
use crate::scene::stage::look::{EdgeLook, NodeLook, Status};
use crate::scene::stage::node::Node;
use crate::scene::{Direction, Placed, Scene, Stage, View, state_at};

/// Graphviz centres a triangle on its centroid, so it fills only this much of the height asked for.
const TRIANGLE_SHARE: f64 = 0.75;
const FONTS: &str = "fontname=\"DejaVu Sans,Verdana,Helvetica,sans-serif\"";

pub(super) fn stream(stage: &Stage, out: &mut dyn Write) -> io::Result<()> {
    let (mut dot, mut movers) = (
        Dot {
            stage,
            view: stage.view,
            out,
        },
        Movers::default(),
    );
    dot.header(stage.step, None, true)?;
    stage.walk(&mut |drawn| {
        let look = NodeLook::at(stage, drawn, stage.step);
        let outline = NodeShape::of(drawn.node.kind, drawn.node.player, stage.view.shapes);
        let space = Space::for_looks(
            outline.size(Style::Value.width(&look.value), Density::Roomy),
            [&look].into_iter(),
        );
        movers.see(drawn.level, drawn.node);
        dot.node(drawn.node, &look, space, None)?;
        let edge_look = EdgeLook::at(stage, drawn.node, stage.step);
        drawn.parent.map_or(Ok(()), |parent| {
            dot.edge(parent, drawn.node, &edge_look, None)
        })
    })?;
    // Who moves on each level is known only now, so the names stand after the tree.
    dot.row_names(&movers, &mut std::iter::empty())?;
    dot.out.write_all(b"}\n")
}

pub(super) fn write(scene: &Scene, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
    let (stage, view) = (scene.stage, scene.stage.view);
    let mut dot = Dot { stage, view, out };
    let has_labels = scene
        .edges()
        .iter()
        .any(|placed| placed.node.edge_label.is_some());
    dot.header(
        scene.step_at(frame.moment),
        frame.caption.as_deref(),
        has_labels,
    )?;
    // Graphviz's y grows upward.
    let flip = |at: Point| point(at.x, scene.height - at.y);
    let name_marks = scene
        .row_names
        .marks
        .iter()
        .filter(|mark| view.positions && matches!(mark.shape, Shape::Text { .. }));
    dot.row_names(
        &Movers::of(&scene.nodes),
        &mut name_marks.map(|mark| flip(mark.area().centre())),
    )?;
    let mut exits = Vec::new();
    for placed in &scene.nodes {
        let space = Space::for_looks(
            placed.metrics.shape.size(),
            placed.looks.iter().map(|(_, look)| look),
        );
        let [centre, exit] = centre_and_exit(placed, space).map(flip);
        exits.push(exit);
        dot.node(
            &placed.node,
            state_at(&placed.looks, frame.moment),
            space,
            view.positions.then_some(centre),
        )?;
        if let Some(parent) = placed.parent {
            let ends = view.positions.then(|| [exits[parent], flip(placed.origin)]);
            dot.edge(
                &scene.nodes[parent].node,
                &placed.node,
                state_at(&placed.edge_looks, frame.moment),
                ends,
            )?;
        }
    }
    for placed in scene
        .nodes
        .iter()
        .filter(|placed| state_at(&placed.edge_looks, frame.moment).is_recalled)
    {
        if let Some(twin) = placed.twin.map(|twin| &scene.nodes[twin]) {
            let (from, to, ink) = (placed.node.id, twin.node.id, dot.colour(Ink::Chance));
            writeln!(
                dot.out,
                "  n{from} -> n{to} [class=\"tie\", constraint=false, style=dashed, color=\"{ink}\"];"
            )?;
        }
    }
    if let Some((from, end)) = scene.playout_ends(frame.moment) {
        let (look, node) = (
            &end.looks[0].1,
            Node {
                id: PLAYOUT_ID,
                ..end.node.clone()
            },
        );
        let space = Space::for_looks(end.metrics.shape.size(), [look].into_iter());
        dot.node(
            &node,
            look,
            space,
            view.positions
                .then(|| flip(centre_and_exit(&end, space)[0])),
        )?;
        let (from, ink) = (from.node.id, dot.colour(Ink::Cut));
        writeln!(
            dot.out,
            "  n{from} -> n{PLAYOUT_ID} [class=\"playout\", style=dotted, color=\"{ink}\"];"
        )?;
    }
    dot.out.write_all(b"}\n")
}

/// Where Graphviz takes a node's middle to be, and where its edges leave it.
fn centre_and_exit(placed: &Placed, space: Space) -> [Point; 2] {
    let (Area { min, max }, mut exit) = (placed.metrics.shape, placed.metrics.exit);
    let y = match (&placed.board, placed.metrics.outline) {
        (Some(board), _) if placed.metrics.form.is_down() => {
            exit.y = space.card_height(board);
            exit.y / 2.0
        }
        (None, NodeShape::Up) => (min.y + 2.0 * max.y) / 3.0,
        (None, NodeShape::Down) => (2.0 * min.y + max.y) / 3.0,
        _ => (min.y + max.y) / 2.0,
    };
    [point((min.x + max.x) / 2.0, y), exit].map(|at| placed.origin + at)
}

struct Dot<'a> {
    stage: &'a Stage<'a>,
    view: &'a View,
    out: &'a mut dyn Write,
}

impl Dot<'_> {
    fn colour(&self, ink: Ink) -> &'static str {
        colour(self.view.theme, ink)
    }

    /// Edges name no side of a node, which would hold for one direction only.
    /// With labels they bend, since a straight edge does not pass where `dot` puts its label.
    fn header(&mut self, step: u32, caption: Option<&str>, has_labels: bool) -> io::Result<()> {
        let [paper, text, muted] = [Ink::Paper, Ink::Text, Ink::Muted].map(|ink| self.colour(ink));
        let splines = if has_labels { "polyline" } else { "line" };
        let direction = if self.view.direction == Some(Direction::Right) {
            "rankdir=LR, "
        } else {
            ""
        };
        writeln!(self.out, "digraph minimax {{")?;
        writeln!(
            self.out,
            "  graph [{direction}ordering=out, splines={splines}, outputorder=edgesfirst, nodesep=0.4, ranksep=0.9, pad=0.25, bgcolor=\"{paper}\", {FONTS}, fontcolor=\"{text}\"];"
        )?;
        if let Some(label) = (Labeller { view: self.view }).heading(self.stage, step, caption) {
            writeln!(self.out, "  graph [labelloc=t, label=<{label}>];")?;
        }
        writeln!(
            self.out,
            "  node [{FONTS}, fontsize=17, fontcolor=\"{text}\"];"
        )?;
        writeln!(
            self.out,
            "  edge [{FONTS}, fontsize=14, fontcolor=\"{muted}\", dir=none];"
        )
    }

    /// A chain of its own, which `dot` ranks level with the tree.
    fn row_names(
        &mut self,
        movers: &Movers,
        positions: &mut dyn Iterator<Item = Point>,
    ) -> io::Result<()> {
        let mut above = None;
        let levels: Vec<_> = movers.by_level().collect();
        for (level, mover) in levels[..levels
            .iter()
            .rposition(Option::is_some)
            .map_or(0, |last| last + 1)]
            .iter()
            .enumerate()
        {
            if mover.is_none() && self.view.positions {
                continue;
            }
            let name = mover
                .map(|(player, _)| player.title(self.view.lang))
                .unwrap_or_default();
            let ink = self.colour(
                mover
                    .and_then(|(_, style)| style.pen().fill)
                    .unwrap_or(Ink::Text),
            );
            let position = positions
                .next()
                .map(|at| format!(", pos=\"{}\"", pair(at)))
                .unwrap_or_default();
            writeln!(
                self.out,
                "  row{level} [class=\"row\", shape=plain, fontsize=14, fontcolor=\"{ink}\", label={}{position}];",
                Quoted(&name)
            )?;
            if let (Some(above), false) = (above.replace(level), self.view.positions) {
                writeln!(
                    self.out,
                    "  row{above} -> row{level} [class=\"row\", style=invis];"
                )?;
            }
        }
        Ok(())
    }

    fn node(
        &mut self,
        node: &Node,
        look: &NodeLook,
        space: Space,
        centre: Option<Point>,
    ) -> io::Result<()> {
        let outline = NodeShape::of(node.kind, node.player, self.view.shapes);
        let labeller = Labeller { view: self.view };
        let mut pen = outline.style(look.status, node.player).pen();
        if look.is_faulty {
            pen.stroke = Some((Ink::Cut, 5.0));
        }
        let kind = if outline == NodeShape::Box {
            "leaf"
        } else {
            node.player.name()
        };
        let states = [
            (look.is_bound, " bound"),
            (look.folded.is_some(), " folded"),
            (look.is_active, " active"),
            (look.is_faulty, " fault"),
        ];
        write!(
            self.out,
            "  n{} [class=\"{kind}{}\", ",
            node.id,
            classes(look.status, &states)
        )?;
        if let Some(board) = node.position.board() {
            write!(
                self.out,
                "shape=plain, label=<{}>",
                labeller.with_board(&board, outline, pen, look, space)
            )?;
        } else {
            let (ink, width) = pen.stroke.unwrap_or((Ink::Text, 1.0));
            let (shape, sizing, label) = match outline {
                NodeShape::Box => ("box", "margin=0.07", labeller.inside(look, space)),
                NodeShape::Up => ("triangle", "fixedsize=shape", labeller.beside(look, space)),
                NodeShape::Down => (
                    "invtriangle",
                    "fixedsize=shape",
                    labeller.beside(look, space),
                ),
                NodeShape::Square => ("box", "fixedsize=shape", labeller.beside(look, space)),
                NodeShape::Circle => ("ellipse", "fixedsize=shape", labeller.beside(look, space)),
            };
            let height = space.shape.y
                / if outline.is_triangle() {
                    TRIANGLE_SHARE
                } else {
                    1.0
                };
            let [across, down] =
                [space.shape.x, height].map(|points| (points / 0.72).round() as u32);
            let fill = self.colour(if look.is_active {
                Ink::Highlight
            } else {
                pen.fill.unwrap_or(Ink::Paper)
            });
            write!(
                self.out,
                "shape={shape}, {sizing}, width={}.{:02}, height={}.{:02}, ",
                across / 100,
                across % 100,
                down / 100,
                down % 100
            )?;
            let (rounded, dashed) = (
                if outline == NodeShape::Box {
                    ",rounded"
                } else {
                    ""
                },
                if pen.dashed { ",dashed" } else { "" },
            );
            write!(
                self.out,
                "style=\"filled{rounded}{dashed}\", color=\"{}\", fillcolor=\"{fill}\", ",
                self.colour(ink)
            )?;
            write!(self.out, "penwidth={}, label=<{label}>", Tenths(width))?;
        }
        if look.status == Status::Absent {
            write!(self.out, ", style=invis")?;
        }
        if let Some(centre) = centre {
            write!(self.out, ", pos=\"{}\"", pair(centre))?;
        }
        writeln!(self.out, ", tooltip={}];", Tooltip(&look.tooltip))
    }

    fn edge(
        &mut self,
        parent: &Node,
        node: &Node,
        look: &EdgeLook,
        ends: Option<[Point; 2]>,
    ) -> io::Result<()> {
        let pen = look.line_style().pen();
        let (ink, width) = pen.stroke.unwrap_or((Ink::Text, 1.0));
        let ink = self.colour(if look.is_cut || look.is_followed {
            Ink::Cut
        } else {
            ink
        });
        let states = classes(
            look.status,
            &[
                (look.has_arrow, " kept"),
                (look.is_best, " best"),
                (look.is_cut, " cut"),
            ],
        );
        write!(
            self.out,
            "  n{} -> n{} [class=\"move{states}\", color=\"{ink}\", penwidth={}",
            parent.id,
            node.id,
            Tenths(
                look.thickness
                    .and_then(|style| style.pen().stroke)
                    .map_or(width.min(3.5), |(_, thick)| thick)
            )
        )?;
        let label = self.stage.nodes.label_from(parent, node);
        if look.status == Status::Absent {
            write!(self.out, ", style=invis")?;
        } else if node.depth > parent.depth + 1 {
            write!(self.out, ", style=dotted")?;
        } else if pen.dashed {
            write!(self.out, ", style=dashed")?;
        }
        if look.has_arrow {
            // The gap keeps arrowheads that meet at a parent apart.
            write!(self.out, ", dir=back, arrowtail=nonenonenormal")?;
        } else if look.is_cut {
            write!(
                self.out,
                ", dir=forward, arrowhead=nonenoneteetee, arrowsize=1.4"
            )?;
        }
        if let Some(text) = &label {
            write!(
                self.out,
                ", label=<{}>",
                Labeller { view: self.view }.on_plate(text)
            )?;
        }
        if let Some([from, to]) = ends {
            let along = |length: f64| from + (to - from).unit() * length;
            let (mut start, mut end, mut tip) = (from, to, String::new());
            if look.has_arrow {
                (start, tip) = (along(20.0), format!("s,{} ", pair(from)));
            } else if look.is_cut {
                (end, tip) = (to + (from - to).unit() * 28.0, format!("e,{} ", pair(to)));
            }
            write!(
                self.out,
                ", pos=\"{tip}{0} {0} {1} {1}\"",
                pair(start),
                pair(end)
            )?;
            if label.is_some() {
                // On a short edge, the label's plate would hide the cut mark.
                let distance =
                    ((to - from).length() * edge::LABEL_AT).min((end - from).length() - 12.0);
                write!(self.out, ", lp=\"{}\"", pair(along(distance)))?;
            }
        }
        writeln!(self.out, "];")
    }
}

/// The classes that hold, each after a space.
fn classes(status: Status, states: &[(bool, &'static str)]) -> String {
    let reached = [
        (status == Status::Waiting, " waiting"),
        (status == Status::Skipped, " pruned"),
    ];
    reached
        .iter()
        .chain(states)
        .filter(|(holds, _)| *holds)
        .map(|(_, class)| *class)
        .collect()
}

fn pair(at: Point) -> String {
    format!("{},{}", Tenths(at.x), Tenths(at.y))
}
