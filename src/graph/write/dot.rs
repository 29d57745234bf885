//! DOT, for Graphviz to lay out.

use std::io::{self, Write};

use super::pictures;
use crate::error::Result;
use crate::game::Player;
use crate::graph::diagram::Diagram;
use crate::graph::showing::{EdgeLook, Showing};
use crate::lang::{Notices, printable};
use crate::picture::figure::Figure;
use crate::picture::frame::Frame;
use crate::picture::room::POINTS_PER_UNIT;
use crate::picture::style::Ink;
use crate::render::dot::escape::Quoted;
use crate::render::palette::colour;
use crate::render::{Sink, Tenths};
use crate::scene::Direction;

pub(super) fn write(showing: &Showing, sink: Sink) -> Result<Notices> {
    let frames = pictures::frames(showing)?;
    let mut diagram = None;
    if showing.view.positions {
        diagram = Some(Diagram::new(showing, &[], None)?);
    }
    for (index, frame) in frames.iter().enumerate() {
        let writer = Writer {
            showing,
            frame,
            diagram: diagram.as_ref(),
        };
        sink(index, frames.len(), &mut |out| Ok(writer.write(out)?))?;
    }
    Ok(showing.notices())
}

/// One frame as DOT.
pub(crate) struct Writer<'a> {
    pub showing: &'a Showing<'a>,
    pub frame: &'a Frame,
    /// Our own layout, if its positions are written.
    pub diagram: Option<&'a Diagram<'a>>,
}

impl Writer<'_> {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "digraph arena {{")?;
        self.write_settings(out)?;
        let excerpt = &self.showing.excerpt;
        for (index, vertex) in excerpt.vertices.iter().enumerate() {
            writeln!(out, "  v{vertex} [{}];", self.attributes(index).join(", "))?;
        }
        for &edge in &excerpt.edges {
            let from = excerpt.vertices[edge.from];
            let to = excerpt.vertices[edge.to];
            let look = self.showing.edge_look(edge, self.frame.moment);
            writeln!(out, "  v{from} -> v{to}{};", self.edge_attributes(look))?;
        }
        writeln!(out, "}}")
    }

    fn ink(&self, ink: Ink) -> String {
        format!("\"{}\"", colour(self.showing.view.theme, ink))
    }

    fn write_settings(&self, out: &mut dyn Write) -> io::Result<()> {
        let view = self.showing.view;
        let texts = [&view.title, &self.frame.caption].into_iter().flatten();
        let label: Vec<_> = texts.map(|text| printable(text)).collect();
        if !label.is_empty() {
            writeln!(out, "  label={};", Quoted(&label.join("\n")))?;
        }
        if view.plain {
            return Ok(());
        }
        if view.direction != Some(Direction::Down) {
            writeln!(out, "  rankdir=LR;")?;
        }
        let text = self.ink(Ink::Text);
        let paper = self.ink(Ink::Paper);
        let font = format!("fontname=\"Helvetica\", fontcolor={text}");
        writeln!(out, "  graph [{font}, bgcolor={paper}];")?;
        writeln!(
            out,
            "  node [{font}, color={text}, fillcolor={paper}, style=filled];"
        )?;
        writeln!(out, "  edge [color={text}];")
    }

    fn attributes(&self, index: usize) -> Vec<String> {
        let showing = self.showing;
        let arena = showing.arena;
        let vertex = showing.excerpt.vertices[index];
        let look = showing.vertex_look(vertex, self.frame.moment);
        let mut lines = vec![showing.name(vertex).to_owned()];
        lines.extend(look.badge);
        lines.extend(look.grundy);
        if showing.excerpt.hides_moves_of(arena, vertex) {
            lines.push("…".to_owned());
        }
        let is_round = showing.is_round(arena.owner(vertex));
        let mut attributes = vec![
            format!("label={}", Quoted(&lines.join("\n"))),
            format!("shape={}", if is_round { "ellipse" } else { "box" }),
        ];
        if arena.is_marked_target(vertex) {
            attributes.push("peripheries=2".to_owned());
        }
        if let Some(diagram) = self.diagram {
            // Graphviz measures in points, from the bottom.
            let at = diagram.origin(index);
            let x = Tenths(at.x * POINTS_PER_UNIT);
            let y = Tenths((diagram.extent().y - at.y) * POINTS_PER_UNIT);
            attributes.push(format!("pos=\"{x},{y}\""));
        }
        if showing.view.plain {
            return attributes;
        }
        if let Some(winner) = look.winner {
            let [line, fill] = match winner {
                Player::Max => [Ink::Max, Ink::MaxFill],
                _ => [Ink::Min, Ink::MinFill],
            };
            let fill = if look.is_new { Ink::Highlight } else { fill };
            attributes.push(format!("color={}", self.ink(line)));
            attributes.push(format!("fillcolor={}", self.ink(fill)));
        }
        attributes
    }

    fn edge_attributes(&self, look: EdgeLook) -> String {
        match look {
            EdgeLook::Winning if self.showing.view.plain => " [style=bold]".to_owned(),
            EdgeLook::Winning => format!(" [color={}, penwidth=3]", self.ink(Ink::Best)),
            EdgeLook::Idle => " [style=dashed]".to_owned(),
            EdgeLook::Plain | EdgeLook::Forced => String::new(),
        }
    }
}
