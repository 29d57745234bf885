//! The shapes of nodes, and their sizes.

use crate::game::Player;
use crate::picture::marks::{Area, Point, Shape, point};
use crate::picture::style::Style;
use crate::scene::Shapes;
use crate::scene::layout::form::{ByDensity, Density};
use crate::scene::stage::look::Status;
use crate::scene::stage::node::Kind;
use crate::scene::stage::turn::Turn;

/// How much wider a box, a square or a circle is than its value.
const VALUE_PADDING: ByDensity = ByDensity::new(14.0, 9.0, 5.0);

const BOX_LEAST_WIDTH: ByDensity = ByDensity::new(42.0, 31.0, 24.0);
const BOX_HEIGHT: ByDensity = ByDensity::new(38.0, 30.0, 25.0);
const BOX_CORNER_RADIUS: f64 = 5.0;

const SQUARE_SIDE: ByDensity = ByDensity::new(52.0, 40.0, 32.0);
/// A circle has no corners to hold its value, so it is this much wider than a square.
const CIRCLE_EXTRA_WIDTH: f64 = 2.0;
/// Past this height, a circle grows only sideways.
const CIRCLE_MOST_HEIGHT: ByDensity = ByDensity::new(88.0, 56.0, 44.0);

const TRIANGLE_LEAST_WIDTH: ByDensity = ByDensity::new(72.0, 56.0, 44.0);
const TRIANGLE_HEIGHT: ByDensity = ByDensity::new(58.0, 48.0, 40.0);
const TRIANGLE_VALUE_PADDING: ByDensity = ByDensity::new(5.0, 4.0, 3.0);
/// How far a triangle's value is from its base, and the share of the base that it can use there.
const VALUE_FROM_BASE: ByDensity = ByDensity::new(14.0, 11.0, 9.0);
const USABLE_SHARE_OF_BASE: ByDensity = ByDensity::new(0.6, 0.64, 0.64);

// These are the sizes of the shapes that a student writes in.
const BLANK_TRIANGLE_WIDTH: ByDensity = ByDensity::new(80.0, 62.0, 62.0);
const BLANK_TRIANGLE_HEIGHT: ByDensity = ByDensity::new(78.0, 56.0, 56.0);
const BLANK_SIDE: ByDensity = ByDensity::new(68.0, 50.0, 50.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum NodeShape {
    /// MAX's triangle, which points up.
    Up,
    /// MIN's triangle, which points down.
    Down,
    Square,
    Circle,
    /// A leaf's rounded rectangle.
    #[default]
    Box,
}

impl NodeShape {
    pub fn of(kind: Kind, turn: Turn, shapes: Shapes) -> Self {
        if kind != Kind::Inner {
            return Self::Box;
        }
        // A vector is too long for a triangle or a circle.
        let Turn::Of(player) = turn else {
            return Self::Square;
        };
        match (player, shapes) {
            (Player::Max, Shapes::Triangles) => Self::Up,
            (Player::Min, Shapes::Triangles) => Self::Down,
            (Player::Max, Shapes::Squares) => Self::Square,
            (Player::Min, Shapes::Squares) | (Player::Chance, _) => Self::Circle,
        }
    }

    pub fn is_triangle(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    pub fn style(self, status: Status, player: Player) -> Style {
        match (status, self, player) {
            (Status::Waiting, ..) => Style::Waiting,
            (Status::Skipped, ..) => Style::Skipped,
            (_, Self::Box, _) => Style::Leaf,
            (_, _, Player::Max) => Style::Max,
            (_, _, Player::Min) => Style::Min,
            (_, _, Player::Chance) => Style::Chance,
        }
    }

    /// The shape as a character: first hollow, then solid.
    pub fn symbols(self) -> [&'static str; 2] {
        match self {
            Self::Up => ["△", "▲"],
            Self::Down => ["▽", "▼"],
            Self::Square => ["□", "■"],
            Self::Circle => ["○", "●"],
            Self::Box => ["▢", ""],
        }
    }

    /// The least size that holds a value this wide.
    pub fn size(self, value_width: f64, density: Density) -> Point {
        let padded = value_width + VALUE_PADDING.at(density);
        let side = SQUARE_SIDE.at(density);
        match self {
            Self::Up | Self::Down => triangle_size(value_width, density),
            Self::Square => point(padded.max(side), side),
            Self::Circle => {
                let width = padded.max(side) + CIRCLE_EXTRA_WIDTH;
                point(width, width.min(CIRCLE_MOST_HEIGHT.at(density)))
            }
            Self::Box => point(
                padded.max(BOX_LEAST_WIDTH.at(density)),
                BOX_HEIGHT.at(density),
            ),
        }
    }

    /// The size of a shape that a student writes in.
    pub fn blank_size(self, density: Density) -> Point {
        if self.is_triangle() {
            point(
                BLANK_TRIANGLE_WIDTH.at(density),
                BLANK_TRIANGLE_HEIGHT.at(density),
            )
        } else {
            point(BLANK_SIDE.at(density), BLANK_SIDE.at(density))
        }
    }

    /// The furthest that the shape reaches from its axis between two heights.
    pub fn half_width(self, area: Area, top: f64, bottom: f64) -> f64 {
        let share = match self {
            Self::Up => (bottom - area.min.y) / area.size().y,
            Self::Down => (area.max.y - top) / area.size().y,
            _ => 1.0,
        };
        share.clamp(0.0, 1.0) * area.size().x / 2.0
    }

    /// The polygon or rectangle that draws this shape in an area.
    pub fn shape(self, area: Area) -> Shape {
        let Area { min, max } = area;
        let middle = area.centre().x;
        let rounded = |radius: f64| Shape::Rectangle { area, radius };
        match self {
            Self::Up => Shape::Polygon(vec![point(middle, min.y), max, point(min.x, max.y)]),
            Self::Down => Shape::Polygon(vec![min, point(max.x, min.y), point(middle, max.y)]),
            Self::Square => rounded(0.0),
            Self::Circle => rounded(area.size().y / 2.0),
            Self::Box => rounded(BOX_CORNER_RADIUS),
        }
    }

    /// Where the value is written. A triangle's is near its base, where it is widest.
    pub fn value_centre(self, area: Area, density: Density) -> Point {
        let from_base = VALUE_FROM_BASE.at(density);
        match self {
            Self::Up => point(area.centre().x, area.max.y - from_base),
            Self::Down => point(area.centre().x, area.min.y + from_base),
            _ => area.centre(),
        }
    }
}

fn triangle_size(value_width: f64, density: Density) -> Point {
    let padded = value_width + TRIANGLE_VALUE_PADDING.at(density);
    let base = padded / USABLE_SHARE_OF_BASE.at(density);
    point(
        base.max(TRIANGLE_LEAST_WIDTH.at(density)),
        TRIANGLE_HEIGHT.at(density),
    )
}
