//! The forms that one tree can be drawn in: how closely it is set, and which way it grows.
//!
//! Zooming out would make any tree fit its page, but nobody at the back of the class could read
//! it. So text never goes under the room's least size, and a tree that is too large changes its
//! form instead, giving up first what a reader misses least. A figure with no page to fit is
//! roomy. On a page it is compact, which costs only empty space. If that is still too large, it is
//! tight, which also makes values and names as small as the notes. A tree may grow to the right
//! too, since text is wider than it is tall, and leaves take less space stacked than side by side.
//! Only when no form fits are nodes folded away. The choice is made in `fit.rs`.

use crate::picture::marks::{Point, point};
use crate::picture::style::Style;
use crate::picture::text;
use crate::scene::Direction;

/// How closely a tree is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Density {
    /// For a figure that may be any size.
    #[default]
    Roomy,
    /// Shapes are smaller, their small print is tucked in beside them, and long texts are wrapped.
    Compact,
    /// Like `Compact`, with every text at the smallest size.
    Tight,
}

impl Density {
    /// A style of text, at the size that this density sets it in.
    pub fn sized(self, style: Style) -> Style {
        if self != Self::Tight {
            return style;
        }
        match style {
            Style::Value => Style::ValueSmall,
            Style::ValueFaint => Style::ValueFaintSmall,
            Style::Name => Style::NameSmall,
            Style::NameFaint => Style::NameFaintSmall,
            Style::Move => Style::MoveSmall,
            _ => style,
        }
    }
}

/// A length or a factor that has a value for each density.
#[derive(Clone, Copy)]
pub(crate) struct ByDensity {
    roomy: f64,
    compact: f64,
    tight: f64,
}

impl ByDensity {
    pub const fn new(roomy: f64, compact: f64, tight: f64) -> Self {
        Self {
            roomy,
            compact,
            tight,
        }
    }

    pub fn at(self, density: Density) -> f64 {
        match density {
            Density::Roomy => self.roomy,
            Density::Compact => self.compact,
            Density::Tight => self.tight,
        }
    }
}

/// The widths at which names and moves are wrapped. A roomy drawing never wraps them.
const WRAP_GROWING_DOWN: ByDensity = ByDensity::new(f64::INFINITY, 96.0, 56.0);
const WRAP_GROWING_RIGHT: ByDensity = ByDensity::new(f64::INFINITY, 190.0, 120.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Form {
    pub density: Density,
    pub direction: Direction,
}

impl Form {
    pub fn is_down(self) -> bool {
        self.direction == Direction::Down
    }

    pub fn is_roomy(self) -> bool {
        self.density == Density::Roomy
    }

    /// Converts a point from the page's axes to the tree's, where `x` runs across the siblings and
    /// `y` from the root to the leaves. It only swaps the axes, so it also converts back.
    pub fn turned(self, at: Point) -> Point {
        if self.is_down() {
            at
        } else {
            point(at.y, at.x)
        }
    }

    /// Breaks a name or a move into as many lines as this form gives it.
    pub fn lines(self, label: &str, style: Style) -> Vec<String> {
        if self.is_roomy() {
            return vec![label.to_owned()];
        }
        let width = if self.is_down() {
            WRAP_GROWING_DOWN
        } else {
            WRAP_GROWING_RIGHT
        };
        text::wrap_label(label, style.font(), width.at(self.density))
    }
}
