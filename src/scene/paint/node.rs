//! A node's look as marks: its shape or card, its value, and the small print round it.

use super::card;
use super::node_shape::NodeShape;
use super::small_print::Block;
use crate::picture::marks::{Anchor, Mark, Point, Shape, point};
use crate::picture::style::Style;
use crate::scene::layout::form::Density;
use crate::scene::layout::placed::{Metrics, Placed, SIDE_GAP};
use crate::scene::stage::look::{NodeLook, Status};

pub(crate) fn node(placed: &Placed, look: &NodeLook) -> Vec<Mark> {
    if look.status == Status::Absent {
        return Vec::new();
    }
    let (metrics, player) = (&placed.metrics, placed.node.player);
    let Metrics {
        form,
        outline,
        shape,
        exit,
        ..
    } = *metrics;
    let body = body_outline(metrics).shape(shape);
    let mut marks = Vec::with_capacity(8);
    marks.extend(look.is_active.then(|| Style::Active.mark(body.clone())));
    marks.extend(look.is_faulty.then(|| Style::Fault.mark(body.clone())));
    let stem = if look.leads_best_line {
        Style::EdgeBest
    } else {
        look.status.line_style()
    };
    if !look.is_bare {
        marks.extend(metrics.fan.map(|fan| stem.line(exit, fan)));
    }
    marks.push(
        if metrics.is_blank {
            Style::Leaf
        } else {
            outline.style(look.status, player)
        }
        .mark(body),
    );
    if let Some((position, area)) = placed.board.as_ref().zip(metrics.board) {
        marks.extend(card::paint(position, area, metrics, player, look.status));
    }
    if !look.value.is_empty() {
        marks.push(form.density.sized(look.status.value_style()).text(
            metrics.value_centre,
            Anchor::Middle,
            &look.value,
        ));
    }
    let mut beyond = 0.0;
    if look.folded.is_some() || look.is_estimate {
        beyond = form.density.pick([13.0, 9.0, 8.0]);
        let style = if look.folded.is_some() {
            look.status.line_style()
        } else {
            Style::EdgeWaiting
        };
        marks.push(stubs(style, exit, |across| {
            form.turned(point(across, 1.0) * beyond)
        }));
    }
    let mut after = Block::new(form).with_folded(look);
    if outline == NodeShape::Box {
        after = after.with_name(look).with_visit(look).with_notes(look);
    } else if form.is_down() {
        paint_sides(metrics, look, &mut marks);
    } else {
        paint_above_and_below(metrics, look, &mut marks);
    }
    match form.is_down() {
        true => {
            // What stands beside a shape may reach below it.
            let texts = marks
                .iter()
                .filter(|mark| matches!(mark.shape, Shape::Text { .. }));
            let top = texts
                .map(|text| text.area().max.y)
                .fold(exit.y + beyond, f64::max);
            after.paint(point(0.0, top + 3.0), Anchor::Middle, &mut marks)
        }
        false => after.paint(
            point(shape.max.x + beyond + SIDE_GAP, -after.height() / 2.0),
            Anchor::Start,
            &mut marks,
        ),
    }
    if metrics.has_blanks {
        for (lead, area) in ["α", "β"].into_iter().zip(metrics.blanks()) {
            marks.push(Style::Note.text(
                point(shape.max.x + SIDE_GAP, area.centre().y),
                Anchor::Start,
                lead,
            ));
            marks.push(Style::Blank.rectangle(area, 3.0));
        }
    }
    marks
}

/// A card is a box, whoever moves.
pub(crate) fn body_outline(metrics: &Metrics) -> NodeShape {
    if metrics.board.is_some() {
        NodeShape::Box
    } else {
        metrics.outline
    }
}

/// The beginnings of three edges: the tree goes on. `toward` gives each one's end, from −1 to 1 across.
pub(crate) fn stubs(style: Style, from: Point, toward: impl Fn(f64) -> Point) -> Mark {
    style.mark(Shape::Lines(
        [-1.0, 0.0, 1.0]
            .map(|across| [from, from + toward(across)])
            .into(),
    ))
}

/// The name and visit number on the left, and the notes on the right. A close drawing puts them where a triangle is narrow.
fn paint_sides(metrics: &Metrics, look: &NodeLook, marks: &mut Vec<Mark>) {
    let (Metrics { form, shape, .. }, outline) = (*metrics, body_outline(metrics));
    let is_tucked = form.density != Density::Roomy;
    let top_of = |block: &Block| match outline {
        NodeShape::Up if is_tucked => shape.min.y + 1.0,
        NodeShape::Down if is_tucked => (shape.max.y - block.height() - 1.0).max(shape.min.y),
        _ => (shape.centre().y - block.height() / 2.0).max(shape.min.y),
    };
    let mut paint = |block: &Block, top: f64, anchor: Anchor| {
        let reach = match is_tucked {
            true => outline.half_width(shape, top, top + block.height()) + 4.0,
            false if anchor == Anchor::End && outline.is_triangle() => shape.max.x + 1.0,
            false => shape.max.x + SIDE_GAP,
        };
        block.paint(
            point(if anchor == Anchor::End { -reach } else { reach }, top),
            anchor,
            marks,
        );
    };
    let [name, visit, notes] = [Block::with_name, Block::with_visit, Block::with_notes]
        .map(|with| with(Block::new(form), look));
    let name_top = top_of(&name)
        + if is_tucked && outline == NodeShape::Up {
            4.0
        } else {
            0.0
        };
    let has_room_above = name_top - visit.height() >= shape.min.y;
    paint(&name, name_top, Anchor::End);
    paint(
        &visit,
        if has_room_above {
            name_top - visit.height()
        } else {
            name_top + name.height()
        },
        Anchor::End,
    );
    paint(&notes, top_of(&notes), Anchor::Start);
}

/// Where the tree grows to the right, edges take both sides.
fn paint_above_and_below(metrics: &Metrics, look: &NodeLook, marks: &mut Vec<Mark>) {
    let Metrics { form, shape, .. } = *metrics;
    let above = Block::new(form).with_visit(look).with_name(look);
    let clearance = if metrics.has_blanks {
        metrics.blanks()[0].min.y.min(shape.min.y)
    } else {
        shape.min.y
    };
    above.paint(
        point(2.0, clearance - above.height() - 2.0),
        Anchor::Start,
        marks,
    );
    Block::new(form)
        .with_notes(look)
        .paint(point(2.0, shape.max.y + 2.0), Anchor::Start, marks);
}
