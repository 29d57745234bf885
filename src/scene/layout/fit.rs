//! Choosing the form and the zoom that make the most of a room.

use super::arrange::Arrangement;
use super::form::{Density, Form};
use super::measure;
use super::placed::Placed;
use crate::picture::marks::Point;
use crate::picture::room::Room;
use crate::scene::paint::row_names;
use crate::scene::{Direction, Stage};

/// Trees are expected to grow down, so growing right must be this much better.
const GAIN_TO_TURN: f64 = 1.25;

#[derive(Clone, Copy)]
pub(crate) struct Fitting {
    pub form: Form,
    pub zoom: f64,
    pub has_row_names: bool,
    /// How many times it would go into its area, at the least zoom. Under 1, it does not fit.
    pub ease: f64,
    /// In the drawing's units: the least that works, and what looks best.
    pub heights: [f64; 2],
}

/// How many times `size` goes into `area`.
fn ratio(area: Point, size: Point) -> f64 {
    (area.x / size.x).min(area.y / size.y)
}

pub(crate) fn try_form(
    stage: &Stage,
    nodes: &mut [Placed],
    form: Form,
    room: Room,
    area: Point,
) -> Fitting {
    measure::measure(stage, nodes, form);
    let arrangement = Arrangement::new(stage, nodes);
    let (least, wished, names) = (
        arrangement.least_size(),
        arrangement.wished_size(),
        row_names::room(stage, nodes),
    );
    let ease = |names: Point| ratio(area, least + names) / room.least_zoom;
    // The shapes tell the players apart, so their names go before anything is folded.
    let has_row_names = ease(names) >= 1.0 || ease(Point::default()) < 1.0;
    let names = if has_row_names {
        names
    } else {
        Point::default()
    };
    let zoom = ratio(area, wished + names).clamp(room.least_zoom, room.most_zoom);
    Fitting {
        form,
        zoom,
        has_row_names,
        ease: ease(names),
        heights: [least.y + names.y, wished.y + names.y],
    }
}

/// The best way to draw the tree in `area`, which is part of the room. If none fits, the one that comes closest.
pub(crate) fn choose(stage: &Stage, nodes: &mut [Placed], room: Room, area: Point) -> Fitting {
    let mut best_in = |direction: Direction| {
        let compact = try_form(
            stage,
            nodes,
            Form {
                density: Density::Compact,
                direction,
            },
            room,
            area,
        );
        if compact.ease >= 1.0 {
            compact
        } else {
            try_form(
                stage,
                nodes,
                Form {
                    density: Density::Tight,
                    direction,
                },
                room,
                area,
            )
        }
    };
    // A folded tree was cut to fit one way.
    if stage.view.direction.is_some() || stage.is_abridged() {
        return best_in(stage.view.direction.unwrap_or_default());
    }
    let value_size = |fitting: Fitting| fitting.zoom * fitting.form.density.pick([1.0, 1.0, 0.8]);
    let (down, right) = (best_in(Direction::Down), best_in(Direction::Right));
    let is_better = right.ease >= 1.0
        && (down.ease < 1.0 || value_size(right) > value_size(down) * GAIN_TO_TURN);
    if is_better { right } else { down }
}
