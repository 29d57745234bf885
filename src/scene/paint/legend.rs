//! The legend as marks: a sample of each symbol, followed by its meaning, in centred lines.

use super::edge::Edge;
use super::node_shape::NodeShape;
use super::{node, small_print};
use crate::picture::marks::{Anchor, Area, Mark, Point, point};
use crate::picture::style::Style;
use crate::scene::Stage;
use crate::scene::layout::form::Form;
use crate::scene::stage::legend::{self, Symbol};
use crate::scene::stage::look::{EdgeLook, Status};

const LINE_HEIGHT: f64 = 24.0;
const SAMPLE_WIDTH: f64 = 40.0;
/// The space between a sample and its meaning.
const MEANING_GAP: f64 = 7.0;
/// All the empty space of an entry: that gap, and the one before the next entry.
const ENTRY_GAPS: f64 = 22.0;
/// A line ends with an empty gap, so it is moved this far right to look centred.
const LINE_SHIFT: f64 = 8.0;

/// The side of a sample node.
const NODE_SIDE: f64 = 18.0;
/// An estimate's box is this much shorter, to leave space for its stubs.
const ESTIMATE_SHORTENING: f64 = 6.0;
const STUB_LENGTH: f64 = 7.0;
/// A faulty node is smaller, to leave space for its halo.
const FAULTY_NODE_SIDE: f64 = 11.0;

struct Entry {
    symbol: Symbol,
    meaning: String,
}

impl Entry {
    fn width(&self) -> f64 {
        SAMPLE_WIDTH + Style::Note.width(&self.meaning) + ENTRY_GAPS
    }
}

fn line_width(line: &[Entry]) -> f64 {
    line.iter().map(Entry::width).sum()
}

#[derive(Default)]
pub(super) struct Legend {
    lines: Vec<Vec<Entry>>,
}

impl Legend {
    /// Breaks a stage's entries into lines of at most this width.
    pub fn new(stage: &Stage, width: f64) -> Self {
        let mut lines: Vec<Vec<Entry>> = Vec::new();
        for (symbol, meaning) in legend::entries(stage) {
            let entry = Entry { symbol, meaning };
            if let Some(line) = lines.last_mut()
                && line_width(line) + entry.width() <= width
            {
                line.push(entry);
            } else {
                lines.push(vec![entry]);
            }
        }
        Self { lines }
    }

    pub fn height(&self) -> f64 {
        LINE_HEIGHT * self.lines.len() as f64
    }

    pub fn paint(&self, top_middle: Point) -> Vec<Mark> {
        let mut marks = Vec::new();
        let mut y = top_middle.y + LINE_HEIGHT / 2.0;
        for line in &self.lines {
            let mut x = top_middle.x - line_width(line) / 2.0 + LINE_SHIFT;
            for entry in line {
                marks.extend(sample(&entry.symbol, point(x + SAMPLE_WIDTH, y)));
                let meaning_at = point(x + (SAMPLE_WIDTH + MEANING_GAP), y);
                marks.push(Style::Note.text(meaning_at, Anchor::Start, &entry.meaning));
                x += entry.width();
            }
            y += LINE_HEIGHT;
        }
        marks
    }
}

/// A sample of a symbol, whose right end is at `end`.
fn sample(symbol: &Symbol, end: Point) -> Vec<Mark> {
    let square = Area::around(end - point(NODE_SIDE / 2.0, 0.0), NODE_SIDE, NODE_SIDE);
    match *symbol {
        Symbol::Node(node_shape, player) => {
            let style = node_shape.style(Status::Visited, player);
            vec![style.mark(node_shape.shape(square))]
        }
        Symbol::Estimate => estimate_sample(square),
        Symbol::Fault => fault_sample(square.centre()),
        Symbol::Edge(look) => edge_sample(&look, end),
        Symbol::Tag(badge) => small_print::tag_badge(badge, symbol.text(), end, Anchor::End).into(),
        Symbol::Text(_) | Symbol::Bound => vec![Style::Name.text(end, Anchor::End, symbol.text())],
        Symbol::Visit => small_print::visit_badge(1, end, Anchor::End).into(),
    }
}

fn estimate_sample(mut area: Area) -> Vec<Mark> {
    area.max.y -= ESTIMATE_SHORTENING;
    let exit = point(area.centre().x, area.max.y);
    vec![
        Style::Leaf.mark(NodeShape::Box.shape(area)),
        Style::EdgeWaiting.mark(node::stubs(exit, STUB_LENGTH, Form::default())),
    ]
}

fn fault_sample(centre: Point) -> Vec<Mark> {
    let body = NodeShape::Box.shape(Area::around(centre, FAULTY_NODE_SIDE, FAULTY_NODE_SIDE));
    vec![Style::Fault.mark(body.clone()), Style::Leaf.mark(body)]
}

/// An edge that lies flat, with its parent's end on the right.
fn edge_sample(look: &EdgeLook, end: Point) -> Vec<Mark> {
    let mut edge = Edge::new(None, Form::default());
    edge.start = point(SAMPLE_WIDTH, 0.0);
    let shift = end - edge.start;
    edge.paint(look)
        .into_iter()
        .map(|mark| mark.moved(1.0, shift))
        .collect()
}
