//! How a node or an edge is drawn, in words that every diagram language shares.

use std::ops::Range;

use crate::game::Player;
use crate::notation::hints::player_in;
use crate::notation::import::harmless;

const FULL_TURN: i16 = 360;
const HALF_TURN: i16 = 180;
const QUARTER_TURN: i16 = 90;

/// A regular triangle looks the same after this many degrees.
const THIRD_OF_A_TURN: i16 = 120;

/// Who wrote a diagram.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Author {
    /// In our own diagrams, the numbers in inner nodes are results and not estimates.
    ThisTool,
    #[default]
    Other,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Shape {
    /// The diagram gives none.
    #[default]
    Unset,
    /// It is only a frame for the text, such as a box with round corners.
    Plain,
    /// A triangle that points up, or a shape like it, such as a trapezium.
    Up,
    /// The same, upside down.
    Down,
    /// TikZ's isosceles triangle, which points right until it is turned.
    Right,
    /// What it looks like depends on its sides.
    Polygon,
    Square,
    Circle,
    Diamond,
    Unknown,
}

impl Shape {
    /// The shape with this name in Graphviz, Mermaid or TikZ.
    pub fn named(name: &str) -> Self {
        match name.to_lowercase().as_str() {
            "triangle" | "trapezium" | "house" | "tri" | "extract" | "trap-b" | "trapezoid"
            | "trapezoid-bottom" | "priority" => Self::Up,
            "invtriangle" | "invtrapezium" | "invhouse" | "flip-tri" | "flipped-triangle"
            | "manual-file" | "trap-t" | "inv-trapezoid" | "trapezoid-top" | "manual" => Self::Down,
            "isosceles triangle" => Self::Right,
            "polygon" | "regular polygon" => Self::Polygon,
            "square" | "box" | "rect" | "rectangle" => Self::Square,
            "circle" | "circ" | "ellipse" | "oval" | "doublecircle" => Self::Circle,
            "diamond" | "diam" => Self::Diamond,
            "rounded rectangle" => Self::Plain,
            _ if harmless::PLAIN_SHAPES.has(name) => Self::Plain,
            _ => Self::Unknown,
        }
    }
}

/// A piece of a diagram: what it says, and where it stands.
#[derive(Clone)]
pub(super) struct Written {
    pub text: Box<str>,
    pub span: Range<usize>,
}

impl Written {
    pub fn new(text: &str, span: Range<usize>) -> Self {
        Self {
            text: text.into(),
            span,
        }
    }
}

/// How much an edge looks like a move.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) enum Stroke {
    #[default]
    Usual,
    /// It is dashed or has another tip, as both a pruned move and a mere remark may.
    Marked,
    /// It stays on its level.
    Contrary,
    /// It points backwards, or both ways.
    Backward,
}

/// What a diagram says of a node or of an edge. What few nodes have is boxed, to save memory.
#[derive(Clone, Default)]
pub(super) struct Look {
    /// The text that is written on it.
    pub caption: Option<Written>,
    /// The text that is written beside it.
    pub aside: Option<Box<Written>>,
    pub outline: Outline,
    /// Its shape or its rotation, whichever was written last.
    pub outline_span: Range<usize>,
    /// The shape's name or its opening bracket. It is empty if no shape is given.
    pub written_shape: Box<str>,
    /// It has several outlines.
    pub is_doubled: bool,
    /// Its styles and classes that are neither understood nor harmless.
    pub unknown_style: Option<Box<Written>>,
    /// The player that a style, a class or a label on the side names.
    pub player: Option<Player>,
    pub stroke: Stroke,
    pub is_hidden: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Outline {
    pub shape: Shape,
    /// It has three sides, if it is a polygon.
    pub is_three_sided: bool,
    /// In degrees. TikZ can turn the whole node and its border apart.
    pub rotation: i16,
    pub border_rotation: i16,
}

/// The degrees that a text gives, from 0 to 359.
pub(super) fn degrees(text: &str) -> Option<i16> {
    let degrees: f64 = text.trim().parse().ok()?;
    Some(degrees.round().rem_euclid(FULL_TURN.into()) as i16)
}

impl Look {
    pub fn set_shape(&mut self, name: &str, span: Range<usize>) {
        self.outline.shape = Shape::named(name);
        self.written_shape = name.to_lowercase().into();
        self.outline_span = span;
    }

    /// Gives it a class or a style that is known only by its name.
    pub fn add_class(&mut self, name: &str, span: Range<usize>) {
        if let Some(player) = player_in(name) {
            self.player = Some(player);
        } else if !harmless::STYLE_NAMES.has_all_of(name) || !name.contains(char::is_alphabetic) {
            self.add_unknown_style(name, span);
        }
    }

    /// Only the first and the last of several are told apart, which keeps this short.
    pub fn add_unknown_style(&mut self, name: &str, span: Range<usize>) {
        let earlier = self.unknown_style.take();
        let first = earlier.as_ref().and_then(|style| style.text.lines().next());
        let names = format!("{}\n{name}", first.unwrap_or(name));
        self.unknown_style = Some(Box::new(Written::new(&names, span)));
    }

    pub fn mark_stroke(&mut self, stroke: Stroke) {
        if stroke > self.stroke {
            self.stroke = stroke;
        }
    }

    /// The shape that a viewer sees, once it is rotated.
    pub fn drawn_shape(&self) -> Shape {
        let outline = self.outline;
        let turn = (outline.rotation + outline.border_rotation) % FULL_TURN;
        let turn_from_upright = match outline.shape {
            Shape::Up => turn,
            Shape::Down => turn + HALF_TURN,
            Shape::Right => turn + FULL_TURN - QUARTER_TURN,
            // Turning it by a sixth of a turn is as good as turning it over.
            Shape::Polygon if outline.is_three_sided => turn % THIRD_OF_A_TURN * 3,
            Shape::Polygon => return Shape::Unknown,
            Shape::Circle => return Shape::Circle,
            Shape::Square if turn % QUARTER_TURN == 0 => return Shape::Square,
            shape if turn == 0 => return shape,
            _ => return Shape::Unknown,
        };
        match turn_from_upright % FULL_TURN {
            0 => Shape::Up,
            HALF_TURN => Shape::Down,
            _ => Shape::Unknown,
        }
    }

    /// Whether two nodes are drawn alike, in all that could say who moves.
    pub fn is_like(&self, other: &Self) -> bool {
        let text = |written: &Option<Box<Written>>| written.as_ref().map(|it| it.text.clone());
        self.outline == other.outline
            && (self.outline.shape != Shape::Unknown || self.written_shape == other.written_shape)
            && text(&self.unknown_style) == text(&other.unknown_style)
    }
}
