//! How a node or an edge is drawn, in words that every diagram language shares.

use crate::game::Player;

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
    #[default]
    Other,
    /// A triangle that points up, or a shape like it, such as a trapezium.
    Up,
    /// The same, upside down.
    Down,
    Square,
    Circle,
    Diamond,
}

impl Shape {
    /// The shape with this name in Graphviz, Mermaid or TikZ.
    pub fn named(name: &str) -> Self {
        match name.to_lowercase().as_str() {
            "triangle" | "trapezium" | "house" | "tri" | "trap-b" | "trapezoid" => Self::Up,
            "invtriangle" | "invtrapezium" | "invhouse" | "flip-tri" | "trap-t"
            | "inv-trapezoid" => Self::Down,
            "square" | "box" | "rect" | "rectangle" => Self::Square,
            "circle" | "ellipse" | "oval" | "doublecircle" => Self::Circle,
            "diamond" | "diam" => Self::Diamond,
            _ => Self::Other,
        }
    }
}

/// What a diagram says of a node or of an edge.
#[derive(Clone, Default)]
pub(super) struct Look {
    /// The text that is written on it.
    pub caption: Option<String>,
    /// The text that is written beside it.
    pub aside: Option<String>,
    pub shape: Shape,
    /// The shape's name or its opening bracket. It is empty if no shape is given.
    pub written_shape: String,
    /// It has several outlines.
    pub is_doubled: bool,
    pub is_upside_down: bool,
    /// The player that a style, a class or a label on the side names.
    pub player: Option<Player>,
    pub is_hidden: bool,
}

impl Look {
    /// The shape that a viewer sees, once it is rotated.
    pub fn drawn_shape(&self) -> Shape {
        if self.shape == Shape::Up && self.is_upside_down {
            Shape::Down
        } else {
            self.shape
        }
    }
}
