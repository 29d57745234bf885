//! The few shapes that every picture is made of. Units are CSS pixels, and y grows downward.

use std::ops::{Add, Mul, Sub};

use super::style::{Font, Style};

/// Half the height of a digit, as a share of the size of its font.
const HALF_DIGIT_HEIGHT: f64 = 0.36;

/// A position, or else a direction or a size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

pub(crate) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The same direction, with a length of 1.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    pub fn perpendicular(self) -> Self {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle, from its top left corner to its bottom right.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Area {
    pub min: Point,
    pub max: Point,
}

impl Area {
    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        let half = point(width / 2.0, height / 2.0);
        Self {
            min: centre - half,
            max: centre + half,
        }
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn centre(self) -> Point {
        (self.min + self.max) * 0.5
    }

    /// The least area that covers both.
    pub fn union(self, other: Self) -> Self {
        Self {
            min: point(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: point(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// Whether the two have any point in common.
    pub fn meets(self, other: Self) -> bool {
        let meets_across = self.min.x < other.max.x && other.min.x < self.max.x;
        let meets_down = self.min.y < other.max.y && other.min.y < self.max.y;
        meets_across && meets_down
    }

    pub fn shifted(self, by: Point) -> Self {
        Self {
            min: self.min + by,
            max: self.max + by,
        }
    }
}

/// Which part of a text stands at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// How far it is from the anchor to the centre of something this wide.
    pub fn to_centre(self, width: f64) -> f64 {
        match self {
            Self::Start => width / 2.0,
            Self::Middle => 0.0,
            Self::End => -width / 2.0,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// Separate straight lines, each given by its two ends.
    Lines(Vec<[Point; 2]>),
    Polygon(Vec<Point>),
    /// A rectangle whose corners are rounded with this radius.
    Rectangle {
        area: Area,
        radius: f64,
    },
    Circles {
        centres: Vec<Point>,
        radius: f64,
    },
    /// One line of text. `at` is halfway up its digits.
    Text {
        at: Point,
        anchor: Anchor,
        text: String,
    },
    /// One line of text that is partly bold. It starts at `at`, which is halfway up its digits.
    Phrase {
        at: Point,
        runs: Vec<Run>,
    },
}

/// A part of a phrase that is all of one weight, with any spaces at its ends.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Run {
    pub text: String,
    pub is_bold: bool,
}

/// One shape to draw.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub style: Style,
    pub shape: Shape,
}

impl Style {
    pub fn mark(self, shape: Shape) -> Mark {
        Mark { style: self, shape }
    }

    pub fn line(self, from: Point, to: Point) -> Mark {
        self.mark(Shape::Lines(vec![[from, to]]))
    }

    pub fn rectangle(self, area: Area, radius: f64) -> Mark {
        self.mark(Shape::Rectangle { area, radius })
    }

    pub fn text(self, at: Point, anchor: Anchor, text: &str) -> Mark {
        self.mark(Shape::Text {
            at,
            anchor,
            text: text.to_owned(),
        })
    }

    /// How wide a phrase is in this style.
    pub fn phrase_width(self, runs: &[Run]) -> f64 {
        let width = |run: &Run| super::text::width(&run.text, self.font_of(run));
        runs.iter().map(width).sum()
    }

    /// The font of one run of a phrase in this style.
    pub fn font_of(self, run: &Run) -> Font {
        let mut font = self.font();
        font.bold |= run.is_bold;
        font
    }

    /// How far it is from a text's `at` down to its baseline.
    pub fn baseline_drop(self) -> f64 {
        self.font().size * HALF_DIGIT_HEIGHT
    }
}

impl Mark {
    pub fn is_text(&self) -> bool {
        matches!(self.shape, Shape::Text { .. } | Shape::Phrase { .. })
    }

    /// Scales it about the origin, then shifts it. Lines keep their weight, and text its size.
    pub fn moved(mut self, scale: f64, shift: Point) -> Self {
        let move_point = |at: &mut Point| *at = *at * scale + shift;
        match &mut self.shape {
            Shape::Lines(lines) => lines.iter_mut().flatten().for_each(move_point),
            Shape::Polygon(corners) => corners.iter_mut().for_each(move_point),
            Shape::Rectangle { area, .. } => {
                move_point(&mut area.min);
                move_point(&mut area.max);
            }
            Shape::Circles { centres, radius } => {
                centres.iter_mut().for_each(move_point);
                *radius *= scale;
            }
            Shape::Text { at, .. } | Shape::Phrase { at, .. } => move_point(at),
        }
        self
    }

    /// The least area that covers the mark, leaving aside the weight of its lines.
    pub fn area(&self) -> Area {
        match &self.shape {
            Shape::Lines(lines) => area_covering(lines.as_flattened(), 0.0),
            Shape::Polygon(corners) => area_covering(corners, 0.0),
            Shape::Rectangle { area, .. } => *area,
            Shape::Circles { centres, radius } => area_covering(centres, *radius),
            Shape::Text { at, anchor, text } => {
                let width = self.style.width(text);
                let centre = *at + point(anchor.to_centre(width), 0.0);
                Area::around(centre, width, self.style.font().size)
            }
            Shape::Phrase { at, runs } => {
                let width = self.style.phrase_width(runs);
                Area::around(*at + point(width / 2.0, 0.0), width, self.style.font().size)
            }
        }
    }
}

/// The least area that covers a circle of this radius round each point.
fn area_covering(points: &[Point], radius: f64) -> Area {
    let diameter = 2.0 * radius;
    let areas = points
        .iter()
        .map(|&centre| Area::around(centre, diameter, diameter));
    areas.reduce(Area::union).unwrap_or_default()
}

/// What a group of marks stands for, which some formats keep.
#[derive(Clone, Debug, Default)]
pub(crate) enum Role {
    /// Anything that no format needs to tell apart, such as the legend.
    #[default]
    Decor,
    /// The edge that leads to the node with this id.
    Edge {
        id: u32,
    },
    Node {
        id: u32,
        tooltip: String,
    },
    /// A value on its way up to the parent.
    Rising,
    /// A title or a caption, in one piece, for a format that wraps text itself.
    Prose {
        text: String,
        area: Area,
    },
}

/// Marks that belong together, relative to one origin.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub origin: Point,
    /// How much its marks are enlarged about the origin, with their text and the weight of lines.
    pub scale: f64,
    pub role: Role,
    pub marks: Vec<Mark>,
}

impl Group {
    /// Marks that have no role, and stand where they are in the picture.
    pub fn decor(marks: Vec<Mark>) -> Self {
        Self {
            marks,
            ..Self::default()
        }
    }
}

impl Default for Group {
    fn default() -> Self {
        Self {
            origin: Point::default(),
            scale: 1.0,
            role: Role::Decor,
            marks: Vec::new(),
        }
    }
}
