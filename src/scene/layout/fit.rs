//! Choosing the form and the zoom that make the most of a room.
//!
//! In each direction the compact form is tried first, and the tight one if that does not fit.
//! Unless the view names a direction, the two are then compared by how large the values come out,
//! since the values are what a class has to read.

use super::arrange::Arrangement;
use super::form::{ByDensity, Density, Form};
use super::measure;
use super::placed::Placed;
use crate::picture::marks::Point;
use crate::picture::room::Room;
use crate::scene::paint::row_names;
use crate::scene::{Direction, Stage};

/// Trees are expected to grow down, so growing right must make the values this much larger.
const GAIN_TO_TURN: f64 = 1.25;
/// A tree has air once it is this share of the way from its least size to its wished size.
const AIRY_SHARE: f64 = 0.4;
/// Roughly how large a value is written, compared with its full size.
const VALUE_SCALE: ByDensity = ByDensity::new(1.0, 1.0, 0.8);

/// How well one form suits a room.
#[derive(Clone, Copy)]
pub(crate) struct Fitting {
    pub form: Form,
    pub zoom: f64,
    pub has_row_names: bool,
    /// Whether it fits with some air between its levels, which makes its edges easy to follow.
    pub has_air: bool,
    /// How many times the tree would go into its area at the least zoom. Under 1, it does not fit.
    pub ease: f64,
    /// The least height that works, then the one that looks best, in the drawing's units.
    pub heights: [f64; 2],
}

impl Fitting {
    pub fn fits(self) -> bool {
        self.ease >= 1.0
    }

    fn value_size(self) -> f64 {
        self.zoom * VALUE_SCALE.at(self.form.density)
    }
}

/// The best way to draw the tree in `area`, which is part of the room. If no way fits, this gives
/// the one that comes closest.
pub(crate) fn choose(stage: &Stage, nodes: &mut [Placed], room: Room, area: Point) -> Fitting {
    // A folded tree was cut to fit one direction, and one frame of a talk must not turn alone.
    if stage.view.direction.is_some() || stage.is_abridged() || stage.is_one_of_several() {
        let direction = stage.view.direction.unwrap_or_default();
        return choose_density(stage, nodes, direction, room, area);
    }

    let down = choose_density(stage, nodes, Direction::Down, room, area);
    let right = choose_density(stage, nodes, Direction::Right, room, area);
    let is_much_larger = right.value_size() > down.value_size() * GAIN_TO_TURN;
    if right.fits() && (!down.fits() || is_much_larger) {
        right
    } else {
        down
    }
}

fn choose_density(
    stage: &Stage,
    nodes: &mut [Placed],
    direction: Direction,
    room: Room,
    area: Point,
) -> Fitting {
    let form = |density| Form { density, direction };
    let compact = try_form(stage, nodes, form(Density::Compact), room, area);
    if compact.fits() {
        return compact;
    }
    try_form(stage, nodes, form(Density::Tight), room, area)
}

/// Measures the nodes in one form, and says how well it suits `area`.
pub(crate) fn try_form(
    stage: &Stage,
    nodes: &mut [Placed],
    form: Form,
    room: Room,
    area: Point,
) -> Fitting {
    measure::measure(stage, nodes, form);
    let arrangement = Arrangement::new(stage, nodes);
    let mut least = arrangement.least_size();
    let mut wished = arrangement.wished_size();
    let ease = |size: Point| times_it_fits(size, area) / room.least_zoom;

    // The shapes tell the players apart, so the players' names go before anything is folded.
    // Only the names say what an overview's last level is, so there they stay.
    let names = row_names::room(stage, nodes);
    let fits_only_without_names = ease(least + names) < 1.0 && ease(least) >= 1.0;
    let has_row_names = !fits_only_without_names || stage.is_overview();
    if has_row_names {
        least = least + names;
        wished = wished + names;
    }

    Fitting {
        form,
        zoom: times_it_fits(wished, area).clamp(room.least_zoom, room.most_zoom),
        has_row_names,
        has_air: ease(least + (wished - least) * AIRY_SHARE) >= 1.0,
        ease: ease(least),
        heights: [least.y, wished.y],
    }
}

/// The greatest factor by which `size` can be enlarged and still go into `area`.
fn times_it_fits(size: Point, area: Point) -> f64 {
    (area.x / size.x).min(area.y / size.y)
}
