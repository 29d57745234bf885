//! An edge's statement. It names no side of a node, which would hold for one direction only.

use std::io;

use super::writer::{Writer, classes, coordinates, stroke};
use crate::picture::marks::Point;
use crate::picture::style::Ink;
use crate::render::Tenths;
use crate::render::dot::escape::Html;
use crate::scene::paint::edge::LABEL_AT;
use crate::scene::stage::look::{EdgeLook, Status};
use crate::scene::stage::node::Node;

/// Graphviz enlarges an arrowhead with its line, so the best line is no wider than this.
const WIDEST_LINE: f64 = 3.5;

/// Each `none` is a gap, which keeps apart the arrowheads that meet at a parent.
const ARROW: &str = "dir=back, arrowtail=nonenonenormal";
const CUT_MARK: &str = "dir=forward, arrowhead=nonenoneteetee, arrowsize=1.4";
/// How much of an edge's length those two take.
const ARROW_LENGTH: f64 = 20.0;
const CUT_MARK_LENGTH: f64 = 28.0;
/// A label stays this far from the end of its line, or its plate would hide a cut mark there.
const LABEL_CLEARANCE: f64 = 12.0;

impl Writer<'_> {
    /// `ends` are given if the graph has our own positions.
    pub fn edge(
        &mut self,
        parent: &Node,
        node: &Node,
        look: &EdgeLook,
        ends: Option<[Point; 2]>,
    ) -> io::Result<()> {
        let classes = edge_classes(look);
        write!(self.out, "  n{} -> n{} ", parent.id, node.id)?;
        write!(self.out, "[class=\"{classes}\"")?;
        let is_jump = node.depth > parent.depth + 1;
        self.line(look, is_jump)?;

        let label = self.stage.nodes.label_from(parent, node);
        if let Some(text) = &label {
            self.label_on_plate(text)?;
        }
        if let Some(ends) = ends {
            self.route(look, ends, label.is_some())?;
        }
        writeln!(self.out, "];")
    }

    /// Writes how the line is drawn. A jump is an edge that stands for several moves.
    fn line(&mut self, look: &EdgeLook, is_jump: bool) -> io::Result<()> {
        let pen = look.line_style().pen();
        let (mut ink, own_width) = stroke(pen);
        if look.is_cut || look.is_followed {
            ink = Ink::Cut;
        }
        let width = match look.thickness.and_then(|style| style.pen().stroke) {
            Some((_, width_for_visits)) => width_for_visits,
            None => own_width.min(WIDEST_LINE),
        };
        let colour = self.markup.colour(ink);
        write!(self.out, ", color=\"{colour}\", penwidth={}", Tenths(width))?;

        if look.status == Status::Absent {
            write!(self.out, ", style=invis")?;
        } else if is_jump {
            write!(self.out, ", style=dotted")?;
        } else if pen.dashed {
            write!(self.out, ", style=dashed")?;
        }
        if look.has_arrow {
            write!(self.out, ", {ARROW}")?;
        } else if look.is_cut {
            write!(self.out, ", {CUT_MARK}")?;
        }
        Ok(())
    }

    /// Writes a move on paper, which hides its edge where `dot` puts the two together.
    fn label_on_plate(&mut self, text: &str) -> io::Result<()> {
        let paper = self.markup.colour(Ink::Paper);
        let text = Html(text);
        write!(
            self.out,
            ", label=<<TABLE BORDER=\"0\" CELLSPACING=\"4\" CELLPADDING=\"0\">\
             <TR><TD BGCOLOR=\"{paper}\"><I>{text}</I></TD></TR></TABLE>>"
        )
    }

    /// Writes where the line and its label go. The line stops short of an arrow or a cut mark.
    fn route(
        &mut self,
        look: &EdgeLook,
        [from, to]: [Point; 2],
        has_label: bool,
    ) -> io::Result<()> {
        let direction = (to - from).unit();
        let mut start = from;
        let mut end = to;
        write!(self.out, ", pos=\"")?;
        if look.has_arrow {
            start = from + direction * ARROW_LENGTH;
            write!(self.out, "s,{} ", coordinates(from))?;
        } else if look.is_cut {
            end = to - direction * CUT_MARK_LENGTH;
            write!(self.out, "e,{} ", coordinates(to))?;
        }
        // Graphviz wants a curve's four points, so each end of a straight line is given twice.
        let first = coordinates(start);
        let last = coordinates(end);
        write!(self.out, "{first} {first} {last} {last}\"")?;

        if has_label {
            let usual = (to - from).length() * LABEL_AT;
            let furthest = (end - from).length() - LABEL_CLEARANCE;
            let at = from + direction * usual.min(furthest);
            write!(self.out, ", lp=\"{}\"", coordinates(at))?;
        }
        Ok(())
    }
}

fn edge_classes(look: &EdgeLook) -> String {
    let conditional = [
        ("kept", look.has_arrow),
        ("best", look.is_best),
        ("cut", look.is_cut),
    ];
    classes("move", look.status, &conditional)
}
