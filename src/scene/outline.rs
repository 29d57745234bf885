//! The shapes of nodes.

use super::Shapes;
use super::look::Status;
use super::marks::{Area, Point, Shape, point};
use super::node::Kind;
use super::style::Style;
use crate::game::Player;

const LEAF_HEIGHT: f64 = 38.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outline {
    Up,
    Down,
    Square,
    Circle,
    Box,
}

impl Outline {
    pub fn of(kind: Kind, player: Player, shapes: Shapes) -> Self {
        match (kind, player, shapes) {
            (Kind::Leaf(_) | Kind::Horizon(_), ..) => Self::Box,
            (_, Player::Max, Shapes::Triangles) => Self::Up,
            (_, Player::Min, Shapes::Triangles) => Self::Down,
            (_, Player::Max, Shapes::Squares) => Self::Square,
            _ => Self::Circle,
        }
    }

    /// The size of a shape that a student writes in.
    pub fn blank_size(self) -> Point {
        if self.is_triangle() { point(80.0, 78.0) } else { point(68.0, 68.0) }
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

    /// As a character, hollow and then solid.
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
    pub fn size(self, text_width: f64) -> Point {
        match self {
            Self::Up | Self::Down => point(((text_width + 5.0) / 0.6).max(72.0), 58.0),
            Self::Square => point((text_width + 14.0).max(52.0), 52.0),
            Self::Circle => point((text_width + 16.0).max(54.0), (text_width + 16.0).clamp(54.0, 88.0)),
            Self::Box => point((text_width + 14.0).max(42.0), LEAF_HEIGHT),
        }
    }

    pub fn shape(self, area: Area) -> Shape {
        let (Area { min, max }, middle) = (area, area.centre().x);
        match self {
            Self::Up => Shape::Polygon(vec![point(middle, min.y), max, point(min.x, max.y)]),
            Self::Down => Shape::Polygon(vec![min, point(max.x, min.y), point(middle, max.y)]),
            Self::Square => Shape::Rectangle { area, radius: 0.0 },
            Self::Circle => Shape::Rectangle { area, radius: area.size().y / 2.0 },
            Self::Box => Shape::Rectangle { area, radius: 5.0 },
        }
    }

    /// A triangle's value sits near its base, where there is room.
    pub fn value_centre(self, area: Area) -> Point {
        match self {
            Self::Up => point(area.centre().x, area.max.y - 14.0),
            Self::Down => point(area.centre().x, area.min.y + 14.0),
            _ => area.centre(),
        }
    }
}
