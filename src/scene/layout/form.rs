//! The forms that one tree can be drawn in: how closely it is set, and which way it grows.

use crate::picture::marks::{Point, point};
use crate::picture::style::Style;
use crate::scene::Direction;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Density {
    /// For a figure that may be any size.
    #[default]
    Roomy,
    /// Smaller shapes, with their small print tucked in beside them, and long texts wrapped.
    Compact,
    /// The same, with every text at the smallest size.
    Tight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Form {
    pub density: Density,
    pub direction: Direction,
}

impl Density {
    /// One of three measures: roomy, compact, tight.
    pub fn pick(self, measures: [f64; 3]) -> f64 {
        measures[self as usize]
    }

    /// A style of text, at the size that this density sets it in.
    pub fn sized(self, style: Style) -> Style {
        match style {
            _ if self != Self::Tight => style,
            Style::Value => Style::ValueSmall,
            Style::ValueFaint => Style::ValueFaintSmall,
            Style::Name => Style::NameSmall,
            Style::NameFaint => Style::NameFaintSmall,
            Style::Move => Style::MoveSmall,
            _ => style,
        }
    }
}

impl Form {
    pub fn is_down(self) -> bool {
        self.direction == Direction::Down
    }

    /// Between `x` and `y` on the page, and `x` across the tree with `y` from the root to the leaves. Either way.
    pub fn turned(self, at: Point) -> Point {
        if self.is_down() {
            at
        } else {
            point(at.y, at.x)
        }
    }

    /// A name or a move, in as many lines as this form gives it.
    pub fn lines(self, text: &str, style: Style) -> Vec<String> {
        let width = match self.density {
            Density::Roomy => return vec![text.to_owned()],
            _ if !self.is_down() => self.density.pick([0.0, 190.0, 120.0]),
            _ => self.density.pick([0.0, 96.0, 56.0]),
        };
        crate::picture::text::wrap_label(text, style.font(), width)
    }
}
