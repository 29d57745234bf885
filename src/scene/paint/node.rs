//! A node's look as marks: its shape or card, its value, and the small print round it.

use super::card;
use super::node_shape::NodeShape;
use super::small_print::Block;
use crate::picture::marks::{Anchor, Mark, Point, Shape, point};
use crate::picture::style::Style;
use crate::scene::layout::form::{ByDensity, Form};
use crate::scene::layout::placed::{BLANK_CORNER_RADIUS, Metrics, Placed, SIDE_GAP};
use crate::scene::stage::look::{Badge, NodeLook, Status};

/// Most nodes have no more marks than this, so their list is allocated once.
const USUAL_MARKS: usize = 8;
/// How far the stubs of edges reach past a node where the tree goes on undrawn.
const STUB_LENGTH: ByDensity = ByDensity::new(13.0, 9.0, 8.0);
/// How far an underline is below the middle of its text, as a share of the text's size.
const UNDERLINE_DROP: f64 = 0.6;

// These place the small print where the tree grows down.
const GAP_UNDER_NODE: f64 = 3.0;
/// A triangle is already narrow beside its name, so the name needs little more space.
const GAP_LEFT_OF_TRIANGLE: f64 = 1.0;
/// Tucked text stands this far from a shape's side, and this far inside a triangle's height.
const TUCKED_GAP: f64 = 4.0;
const TUCKED_INSET: f64 = 1.0;
/// A name tucked beside an upward tip stands this much lower, clear of the edge that arrives there.
const TUCKED_NAME_DROP: f64 = 4.0;

// These place it where the tree grows to the right.
const STACKED_INDENT: f64 = 2.0;
const STACKED_GAP: f64 = 2.0;

/// The marks of one look of a node, from back to front.
pub(crate) fn node(placed: &Placed, look: &NodeLook) -> Vec<Mark> {
    if look.status == Status::Absent {
        return Vec::new();
    }
    let metrics = &placed.metrics;
    let mut marks = Vec::with_capacity(USUAL_MARKS);

    paint_body(placed, look, &mut marks);
    if !look.value.is_empty() {
        let style = metrics.form.density.sized(look.status.value_style());
        marks.push(style.text(metrics.value_centre, Anchor::Middle, &look.value));
        marks.extend(underline(look, style, metrics.value_centre));
    }
    if has_stubs(look) {
        paint_stubs(metrics, look, &mut marks);
    }
    paint_small_print(metrics, look, &mut marks);
    if metrics.has_blanks {
        paint_blanks(metrics, &mut marks);
    }
    marks
}

/// The line under the marked part of a value that is written in this style.
fn underline(look: &NodeLook, style: Style, centre: Point) -> Option<Mark> {
    let [before, marked, _] = look.marked_value()?;
    let left = style.width(before) - style.width(&look.value) / 2.0;
    let start = centre + point(left, style.font().size * UNDERLINE_DROP);
    Some(Style::Underline.line(start, start + point(style.width(marked), 0.0)))
}

/// Paints the shape or the card, with the halos and the stem that lie behind it.
fn paint_body(placed: &Placed, look: &NodeLook, marks: &mut Vec<Mark>) {
    let metrics = &placed.metrics;
    let player = placed.node.turn.colour();
    let body = body_shape(metrics).shape(metrics.shape);

    if look.is_active {
        marks.push(Style::Active.mark(body.clone()));
    }
    if look.is_faulty {
        marks.push(Style::Fault.mark(body.clone()));
    }
    if !look.is_bare
        && let Some(fan) = metrics.fan
    {
        let stem_style = if look.leads_best_line {
            Style::EdgeBest
        } else {
            look.status.line_style()
        };
        marks.push(stem_style.line(metrics.exit, fan));
    }

    let style = if metrics.is_blank {
        Style::Leaf
    } else {
        metrics.outline.style(look.status, player)
    };
    marks.push(style.mark(body));
    if let Some(position) = &placed.board
        && let Some(area) = metrics.board
    {
        marks.extend(card::paint(position, area, metrics, player, look.status));
    }
}

/// The shape that is drawn round a node. A card is a box, whoever moves.
fn body_shape(metrics: &Metrics) -> NodeShape {
    if metrics.board.is_some() {
        NodeShape::Box
    } else {
        metrics.outline
    }
}

fn has_stubs(look: &NodeLook) -> bool {
    look.folded.is_some() || look.is_estimate
}

fn paint_stubs(metrics: &Metrics, look: &NodeLook, marks: &mut Vec<Mark>) {
    let style = if look.folded.is_some() {
        look.status.line_style()
    } else {
        Style::EdgeWaiting
    };
    let length = STUB_LENGTH.at(metrics.form.density);
    marks.push(style.mark(stubs(metrics.exit, length, metrics.form)));
}

/// The beginnings of three edges, which say that the tree goes on.
pub(super) fn stubs(from: Point, length: f64, form: Form) -> Shape {
    let stub = |across: f64| [from, from + form.turned(point(across, length))];
    Shape::Lines(vec![stub(-length), stub(0.0), stub(length)])
}

fn paint_small_print(metrics: &Metrics, look: &NodeLook, marks: &mut Vec<Mark>) {
    // A leaf has no edges to its children, so all its small print can go where they would be.
    let mut beyond = Block::new(metrics.form).with_folded(look);
    if metrics.outline == NodeShape::Box {
        beyond = beyond.with_name(look).with_visit(look).with_notes(look);
    } else if metrics.form.is_down() {
        paint_on_both_sides(metrics, look, marks);
    } else {
        paint_above_and_below(metrics, look, marks);
    }
    if !has_tag_among_notes(metrics, look) {
        beyond = beyond.with_tag(look);
    }
    paint_beyond(&beyond, metrics, look, marks);
}

/// A tag would widen its level, so it goes beyond any node that has no edges there.
fn has_tag_among_notes(metrics: &Metrics, look: &NodeLook) -> bool {
    let mut badges = look.notes.iter().filter_map(|note| note.badge);
    let has_edges = metrics.outline != NodeShape::Box && !has_stubs(look);
    has_edges && badges.any(|badge| badge == Badge::Stored)
}

/// The notes of a node that is no leaf.
fn notes_block(metrics: &Metrics, look: &NodeLook) -> Block {
    let notes = Block::new(metrics.form).with_notes(look);
    if has_tag_among_notes(metrics, look) {
        notes.with_tag(look)
    } else {
        notes
    }
}

/// Paints a block on the side of the node's children, past any stubs.
fn paint_beyond(block: &Block, metrics: &Metrics, look: &NodeLook, marks: &mut Vec<Mark>) {
    let stub_length = if has_stubs(look) {
        STUB_LENGTH.at(metrics.form.density)
    } else {
        0.0
    };

    if metrics.form.is_down() {
        // The text that stands beside a shape may reach below it.
        let mut bottom = metrics.exit.y + stub_length;
        for mark in marks.iter().filter(|mark| mark.is_text()) {
            bottom = bottom.max(mark.area().max.y);
        }
        block.paint(point(0.0, bottom + GAP_UNDER_NODE), Anchor::Middle, marks);
    } else {
        let left = metrics.shape.max.x + stub_length + SIDE_GAP;
        block.paint(point(left, -block.height() / 2.0), Anchor::Start, marks);
    }
}

/// Paints the name and the visit's number on the left, and the notes on the right.
fn paint_on_both_sides(metrics: &Metrics, look: &NodeLook, marks: &mut Vec<Mark>) {
    let name = Block::new(metrics.form).with_name(look);
    let mut name_top = top_beside(metrics, &name);
    if !metrics.form.is_roomy() && body_shape(metrics) == NodeShape::Up {
        name_top += TUCKED_NAME_DROP;
    }
    paint_on_left(&name, name_top, metrics, marks);

    let visit = Block::new(metrics.form).with_visit(look);
    let above_name = name_top - visit.height();
    let visit_top = if above_name >= metrics.shape.min.y {
        above_name
    } else {
        name_top + name.height()
    };
    paint_on_left(&visit, visit_top, metrics, marks);

    let notes = notes_block(metrics, look);
    let notes_top = top_beside(metrics, &notes);
    let distance = distance_from_axis(metrics, &notes, notes_top);
    notes.paint(point(distance, notes_top), Anchor::Start, marks);
}

fn paint_on_left(block: &Block, top: f64, metrics: &Metrics, marks: &mut Vec<Mark>) {
    let distance = if metrics.form.is_roomy() && body_shape(metrics).is_triangle() {
        metrics.shape.max.x + GAP_LEFT_OF_TRIANGLE
    } else {
        distance_from_axis(metrics, block, top)
    };
    block.paint(point(-distance, top), Anchor::End, marks);
}

/// The top of a block beside the shape. A close drawing tucks it in where a triangle is narrow.
fn top_beside(metrics: &Metrics, block: &Block) -> f64 {
    let area = metrics.shape;
    let is_tucked = !metrics.form.is_roomy();
    let top = match body_shape(metrics) {
        NodeShape::Up if is_tucked => area.min.y + TUCKED_INSET,
        NodeShape::Down if is_tucked => area.max.y - block.height() - TUCKED_INSET,
        _ => area.centre().y - block.height() / 2.0,
    };
    top.max(area.min.y)
}

/// How far from the node's axis a block with this top must begin, to clear the shape.
fn distance_from_axis(metrics: &Metrics, block: &Block, top: f64) -> f64 {
    if metrics.form.is_roomy() {
        return metrics.shape.max.x + SIDE_GAP;
    }
    let bottom = top + block.height();
    body_shape(metrics).half_width(metrics.shape, top, bottom) + TUCKED_GAP
}

/// Where the tree grows to the right, edges take both sides of a node. So the visit's number and
/// the name go above it, and the notes below.
fn paint_above_and_below(metrics: &Metrics, look: &NodeLook, marks: &mut Vec<Mark>) {
    let mut node_top = metrics.shape.min.y;
    if metrics.has_blanks {
        let [alpha_blank, _] = metrics.blanks();
        node_top = node_top.min(alpha_blank.min.y);
    }
    let above = Block::new(metrics.form).with_visit(look).with_name(look);
    let above_top = node_top - above.height() - STACKED_GAP;
    above.paint(point(STACKED_INDENT, above_top), Anchor::Start, marks);

    let below = notes_block(metrics, look);
    let below_top = metrics.shape.max.y + STACKED_GAP;
    below.paint(point(STACKED_INDENT, below_top), Anchor::Start, marks);
}

/// Paints the boxes in which a student writes α and β.
fn paint_blanks(metrics: &Metrics, marks: &mut Vec<Mark>) {
    for (letter, blank) in ["α", "β"].into_iter().zip(metrics.blanks()) {
        let at = point(metrics.shape.max.x + SIDE_GAP, blank.centre().y);
        marks.push(Style::Note.text(at, Anchor::Start, letter));
        marks.push(Style::Blank.rectangle(blank, BLANK_CORNER_RADIUS));
    }
}
