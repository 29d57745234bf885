//! The few shapes that every picture is made of. Units are CSS pixels, and y grows downward.

use std::ops::{Add, Mul, Sub};

use super::style::Style;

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

    pub fn union(self, other: Self) -> Self {
        Self {
            min: point(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: point(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    pub fn shifted(self, by: Point) -> Self {
        Self {
            min: self.min + by,
            max: self.max + by,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// From the anchor to the centre of something this wide.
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
    Lines(Vec<[Point; 2]>),
    Polygon(Vec<Point>),
    Rectangle {
        area: Area,
        radius: f64,
    },
    Circles {
        centres: Vec<Point>,
        radius: f64,
    },
    /// `at` is halfway up the digits.
    Text {
        at: Point,
        anchor: Anchor,
        text: String,
    },
}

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

    /// From a text's `at` down to its baseline.
    pub fn baseline_drop(self) -> f64 {
        self.font().size * 0.36
    }
}

impl Mark {
    /// Scaled about the origin, then shifted. Lines keep their weight, and text its size.
    pub fn moved(mut self, scale: f64, shift: Point) -> Self {
        let go = |at: &mut Point| *at = *at * scale + shift;
        match &mut self.shape {
            Shape::Lines(lines) => lines.as_flattened_mut().iter_mut().for_each(go),
            Shape::Polygon(corners) => corners.iter_mut().for_each(go),
            Shape::Rectangle { area, .. } => {
                [&mut area.min, &mut area.max].into_iter().for_each(go)
            }
            Shape::Circles { centres, radius } => {
                centres.iter_mut().for_each(go);
                *radius *= scale;
            }
            Shape::Text { at, .. } => go(at),
        }
        self
    }

    pub fn area(&self) -> Area {
        let around = |points: &mut dyn Iterator<Item = &Point>, size: f64| {
            points
                .map(|&centre| Area::around(centre, size, size))
                .reduce(Area::union)
                .unwrap_or_default()
        };
        match &self.shape {
            Shape::Lines(lines) => around(&mut lines.iter().flatten(), 0.0),
            Shape::Polygon(corners) => around(&mut corners.iter(), 0.0),
            Shape::Rectangle { area, .. } => *area,
            Shape::Circles { centres, radius } => around(&mut centres.iter(), 2.0 * radius),
            Shape::Text { at, anchor, text } => {
                let width = self.style.width(text);
                Area::around(
                    *at + point(anchor.to_centre(width), 0.0),
                    width,
                    self.style.font().size,
                )
            }
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Role {
    #[default]
    Decor,
    /// The edge that leads to this node.
    Edge {
        id: u32,
    },
    Node {
        id: u32,
        tooltip: String,
    },
    Rising,
    /// A title or a caption, whole, for a format that wraps text itself.
    Prose {
        text: String,
        area: Area,
    },
}

/// Marks that belong together, relative to one origin.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub origin: Point,
    /// Of its marks, text and lines too, about the origin.
    pub scale: f64,
    pub role: Role,
    pub marks: Vec<Mark>,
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
