//! What the statements of a styled graph share: where they go, and how they spell things.

use std::io::Write;

use super::html::Markup;
use crate::picture::marks::Point;
use crate::picture::style::{Ink, Pen};
use crate::render::Tenths;
use crate::scene::Stage;
use crate::scene::stage::look::Status;

/// Writes the statements of one graph. `node.rs` and `edge.rs` add their own methods.
pub(super) struct Writer<'a> {
    pub stage: &'a Stage<'a>,
    pub markup: Markup,
    pub out: &'a mut dyn Write,
}

impl<'a> Writer<'a> {
    pub fn new(stage: &'a Stage<'a>, out: &'a mut dyn Write) -> Self {
        let theme = stage.view.theme;
        Self {
            stage,
            markup: Markup { theme },
            out,
        }
    }
}

/// The colour and the width of a pen's lines. Graphviz needs them even if the pen draws none.
pub(super) fn stroke(pen: Pen) -> (Ink, f64) {
    pen.stroke.unwrap_or((Ink::Text, 1.0))
}

/// A `class` attribute's value: the kind, the status, then each class whose condition holds.
pub(super) fn classes(kind: &str, status: Status, conditional: &[(&str, bool)]) -> String {
    let mut classes = kind.to_owned();
    match status {
        Status::Waiting => classes.push_str(" waiting"),
        Status::Skipped => classes.push_str(" pruned"),
        _ => {}
    }
    for &(class, holds) in conditional {
        if holds {
            classes.push(' ');
            classes.push_str(class);
        }
    }
    classes
}

pub(super) fn coordinates(at: Point) -> String {
    format!("{},{}", Tenths(at.x), Tenths(at.y))
}
