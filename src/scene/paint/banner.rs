//! The phases of an iteration, in a line above the tree, with the present one lit.

use crate::picture::marks::{Anchor, Area, Mark, Point, point};
use crate::picture::style::Style;
use crate::search::lessons::lesson::Phases;

pub(super) const HEIGHT: f64 = 26.0;
/// How much wider each part of the line is than its text.
const PADDING: f64 = 20.0;

/// One part of the line: the heading, or a phase's name.
struct Part {
    text: String,
    style: Style,
    is_lit: bool,
}

impl Part {
    /// It is measured in bold, so that nothing moves as the phases are lit in turn.
    fn width(&self) -> f64 {
        Style::Name.width(&self.text) + PADDING
    }
}

fn parts(phases: &Phases) -> Vec<Part> {
    let mut parts = vec![Part {
        text: phases.heading.clone(),
        style: Style::Name,
        is_lit: false,
    }];
    for (index, name) in phases.names.iter().enumerate() {
        let is_lit = phases.current == Some(index);
        parts.push(Part {
            text: format!("{}. {name}", index + 1),
            style: if is_lit {
                Style::Name
            } else {
                Style::NameFaint
            },
            is_lit,
        });
    }
    parts
}

fn line_width(parts: &[Part]) -> f64 {
    parts.iter().map(Part::width).sum()
}

/// The width of the whole line.
pub(super) fn width(phases: &Phases) -> f64 {
    line_width(&parts(phases))
}

/// Paints the line about its centre. Where it is too long, it names only the present phase.
pub(super) fn paint(phases: &Phases, centre: Point, most_width: f64) -> Vec<Mark> {
    let mut parts = parts(phases);
    if line_width(&parts) > most_width {
        parts.retain(|part| part.is_lit);
    }

    let mut marks = Vec::new();
    let mut left = centre.x - line_width(&parts) / 2.0;
    for part in &parts {
        let at = point(left + part.width() / 2.0, centre.y);
        if part.is_lit {
            let area = Area::around(at, part.width(), HEIGHT);
            marks.push(Style::Descending.rectangle(area, HEIGHT / 2.0));
        }
        marks.push(part.style.text(at, Anchor::Middle, &part.text));
        left += part.width();
    }
    marks
}
