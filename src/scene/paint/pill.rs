//! What travels along an edge, written in a pill with an arrow: a value on its way up to the
//! parent, or α and β on their way down.

use super::edge::{Edge, arrowhead, distance_to_rim};
use crate::picture::marks::{Anchor, Area, Mark, Point, point};
use crate::picture::style::Style;
use crate::scene::layout::form::{ByDensity, Form};
use crate::scene::stage::node::Node;
use crate::scene::{Purpose, Stage};

const HEIGHT: ByDensity = ByDensity::new(24.0, 21.0, 19.0);
/// What each line after the first adds to the height.
const LINE_HEIGHT: f64 = 15.0;
const LEAST_WIDTH: f64 = 30.0;
const EXTRA_WIDTH: f64 = 16.0;

/// An arrowhead's size is half its length. That of a pill that goes down is larger, since the edge
/// has no arrow of its own that points that way.
const ARROW_SIZE: f64 = 5.5;
const DESCENDING_ARROW_SIZE: f64 = 8.0;
/// How far an arrowhead's base lies under its pill.
const ARROW_OVERLAP: f64 = 1.5;
/// A wide pill would hide half of a slanting arrowhead, so there the arrowhead stands off.
const DESCENDING_ARROW_GAP: f64 = 4.0;

/// Where a descending pill stands, from the parent (0) to the child (1).
const DESCENDING_AT: f64 = 0.45;
/// Only this many of a node's calls are measured. Those of later iterations send much the same.
const CALLS_MEASURED: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Up,
    /// It stands where a rising value would, but points at the child, which gains it.
    Gained,
    Down,
}

pub(crate) struct Pill {
    way: Way,
    lines: Vec<String>,
    form: Form,
}

impl Pill {
    pub fn rising(value: String, form: Form) -> Self {
        Self {
            way: Way::Up,
            lines: vec![value],
            form,
        }
    }

    pub fn gained(reward: String, form: Form) -> Self {
        Self {
            way: Way::Gained,
            ..Self::rising(reward, form)
        }
    }

    /// The parts stand side by side or one under another, whichever takes less of the edge.
    pub fn descending(parts: Vec<String>, form: Form) -> Self {
        let lines = if form.is_down() {
            vec![parts.join(", ")]
        } else {
            parts
        };
        Self {
            way: Way::Down,
            lines,
            form,
        }
    }

    fn text_style(&self) -> Style {
        match self.way {
            Way::Up | Way::Gained => Style::RisingValue,
            Way::Down => Style::ValueSmall,
        }
    }

    fn first_to_last_line(&self) -> f64 {
        LINE_HEIGHT * (self.lines.len() - 1) as f64
    }

    fn size(&self) -> Point {
        let widths = self.lines.iter().map(|line| self.text_style().width(line));
        point(
            (widths.fold(0.0, f64::max) + EXTRA_WIDTH).max(LEAST_WIDTH),
            HEIGHT.at(self.form.density) + self.first_to_last_line(),
        )
    }

    fn arrow_size(&self) -> f64 {
        match self.way {
            Way::Up | Way::Gained => ARROW_SIZE,
            Way::Down => DESCENDING_ARROW_SIZE,
        }
    }

    fn arrow_gap(&self) -> f64 {
        match self.way {
            Way::Up | Way::Gained => 0.0,
            Way::Down => DESCENDING_ARROW_GAP,
        }
    }

    /// How far it is from its rim to the tip of its arrow.
    fn arrow_reach(&self) -> f64 {
        self.arrow_gap() + 2.0 * self.arrow_size() - ARROW_OVERLAP
    }

    /// How far it reaches along the tree, with space for its arrow at either end.
    fn length(&self) -> f64 {
        self.form.turned(self.size()).y + 2.0 * self.arrow_reach()
    }

    /// Where it stands on an edge.
    pub fn centre(&self, edge: &Edge) -> Point {
        match self.way {
            Way::Up | Way::Gained => edge.rising_centre(self.form.turned(self.size()).y),
            Way::Down => edge.before_labels(DESCENDING_AT, self.length()),
        }
    }

    pub fn paint(&self, edge: &Edge) -> Vec<Mark> {
        let (style, direction) = match self.way {
            Way::Up => (Style::Rising, edge.up()),
            Way::Gained => (Style::Rising, edge.up() * -1.0),
            Way::Down => (Style::Descending, edge.up() * -1.0),
        };
        let centre = self.centre(edge);
        let size = self.size();
        let area = Area::around(centre, size.x, size.y);
        let with_gap = size + point(1.0, 1.0) * (2.0 * self.arrow_gap());
        let to_base = distance_to_rim(with_gap, direction) - ARROW_OVERLAP;
        let arrow_centre = centre + direction * (to_base + self.arrow_size());
        let mut marks = vec![
            style.mark(arrowhead(arrow_centre, direction, self.arrow_size())),
            style.rectangle(area, HEIGHT.at(self.form.density) / 2.0),
        ];

        let mut at = centre - point(0.0, self.first_to_last_line() / 2.0);
        for line in &self.lines {
            marks.push(self.text_style().text(at, Anchor::Middle, line));
            at.y += LINE_HEIGHT;
        }
        marks
    }
}

/// The length that the edge to a node must keep for its pills, beyond what any sign has.
///
/// Text is wider than it is tall, so only a tree that grows to the right needs any.
pub(crate) fn length_needed(stage: &Stage, node: &Node, form: Form) -> f64 {
    if form.is_down() || stage.is_result_alone() || stage.purpose == Purpose::Answers {
        return 0.0;
    }
    let mut longest: f64 = 0.0;
    for call in node.calls().take(CALLS_MEASURED) {
        longest = longest.max(Pill::rising(stage.lesson.rising(call), form).length());

        // Something may come down as the call starts, or as it is chosen in the step before.
        let called_at = stage.trace.call(call).called_at;
        for step in [called_at - 1, called_at] {
            if let Some(descent) = stage.descent(step)
                && descent.call == call
            {
                longest = longest.max(Pill::descending(descent.parts, form).length());
            }
        }
    }
    longest
}
