//! The shapes of nodes.

use crate::game::Player;
use crate::picture::marks::{Area, Point, Shape, point};
use crate::picture::style::Style;
use crate::scene::Shapes;
use crate::scene::layout::form::Density;
use crate::scene::stage::look::Status;
use crate::scene::stage::node::Kind;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum NodeShape {
    Up,
    Down,
    Square,
    Circle,
    #[default]
    Box,
}

impl NodeShape {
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
    pub fn blank_size(self, density: Density) -> Point {
        match (self.is_triangle(), density) {
            (true, Density::Roomy) => point(80.0, 78.0),
            (false, Density::Roomy) => point(68.0, 68.0),
            (true, _) => point(62.0, 56.0),
            (false, _) => point(50.0, 50.0),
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
    pub fn size(self, text_width: f64, density: Density) -> Point {
        let [padding, side] =
            [[14.0, 9.0, 5.0], [52.0, 40.0, 32.0]].map(|measures| density.pick(measures));
        match self {
            Self::Up | Self::Down => {
                let width =
                    (text_width + density.pick([5.0, 4.0, 3.0])) / density.pick([0.6, 0.64, 0.64]);
                point(
                    width.max(density.pick([72.0, 56.0, 44.0])),
                    density.pick([58.0, 48.0, 40.0]),
                )
            }
            Self::Square => point((text_width + padding).max(side), side),
            Self::Circle => {
                let across = (text_width + padding + 2.0).max(side + 2.0);
                point(across, across.min(density.pick([88.0, 56.0, 44.0])))
            }
            Self::Box => point(
                (text_width + padding).max(density.pick([42.0, 31.0, 24.0])),
                density.pick([38.0, 30.0, 25.0]),
            ),
        }
    }

    /// How far the shape reaches from its middle, anywhere between two heights.
    pub fn half_width(self, area: Area, top: f64, bottom: f64) -> f64 {
        let share = match self {
            Self::Up => (bottom - area.min.y) / area.size().y,
            Self::Down => (area.max.y - top) / area.size().y,
            _ => 1.0,
        };
        share.clamp(0.0, 1.0) * area.size().x / 2.0
    }

    pub fn shape(self, area: Area) -> Shape {
        let (Area { min, max }, middle) = (area, area.centre().x);
        match self {
            Self::Up => Shape::Polygon(vec![point(middle, min.y), max, point(min.x, max.y)]),
            Self::Down => Shape::Polygon(vec![min, point(max.x, min.y), point(middle, max.y)]),
            Self::Square => Shape::Rectangle { area, radius: 0.0 },
            Self::Circle => Shape::Rectangle {
                area,
                radius: area.size().y / 2.0,
            },
            Self::Box => Shape::Rectangle { area, radius: 5.0 },
        }
    }

    /// A triangle's value sits near its base, where there is room.
    pub fn value_centre(self, area: Area, density: Density) -> Point {
        let from_base = density.pick([14.0, 11.0, 9.0]);
        match self {
            Self::Up => point(area.centre().x, area.max.y - from_base),
            Self::Down => point(area.centre().x, area.min.y + from_base),
            _ => area.centre(),
        }
    }
}
