//! An edge as marks. It runs from `start`, at the parent, to the origin, at the child.

use crate::picture::marks::{Anchor, Area, Mark, Point, Shape, point};
use crate::picture::style::Style;
use crate::scene::layout::form::{Density, Form};
use crate::scene::stage::look::{EdgeLook, Status};

// Where things sit along an edge, from the parent (0) to the child (1).
const ARROW_AT: f64 = 0.4;
pub(crate) const LABEL_AT: f64 = 0.62;
/// Nearer the children, where they are set close, labels have more room.
const CLOSE_LABEL_AT: f64 = 0.76;
const LABEL_LINE: f64 = 16.0;
/// What an arrow or a cut mark takes of an edge's length.
const SIGN_LENGTH: f64 = 22.0;

#[derive(Clone, Default)]
pub(crate) struct Edge {
    pub start: Point,
    /// Where the node is whose value the table gave to this one, if it is drawn.
    pub twin: Option<Point>,
    /// Whether a sibling's edge has a label, which its signs must keep above.
    pub(crate) is_among_labels: bool,
    /// The lines of its label.
    label: Vec<String>,
    form: Form,
    /// Whether it stands for several moves.
    is_jump: bool,
}

impl Edge {
    pub(crate) fn new(label: Option<&str>, form: Form, is_jump: bool) -> Self {
        let label = label
            .map(|label| form.lines(label, form.density.sized(Style::Move)))
            .unwrap_or_default();
        Self {
            start: Point::default(),
            twin: None,
            is_among_labels: false,
            label,
            form,
            is_jump,
        }
    }

    pub(crate) fn has_label(&self) -> bool {
        !self.label.is_empty()
    }

    fn label_at(&self) -> f64 {
        if self.form.density == Density::Roomy || !self.form.is_down() {
            LABEL_AT
        } else {
            CLOSE_LABEL_AT
        }
    }

    fn label_size(&self) -> Point {
        let widest = self
            .label
            .iter()
            .map(|line| self.form.density.sized(Style::Move).width(line))
            .reduce(f64::max);
        let padding = self.form.density.pick([7.0, 5.0, 3.0]);
        widest.map_or(Point::default(), |widest| {
            point(widest + padding, LABEL_LINE * self.label.len() as f64 + 1.0)
        })
    }

    /// The room that its label needs: `x` between neighbouring children, `y` between the levels.
    /// Labels stand part of the way down their edges, where neighbours are that much closer together.
    /// `lead` is how far the child reaches back along the edge.
    pub(crate) fn room(&self, lead: f64) -> Point {
        let (size, at) = (self.form.turned(self.label_size()), self.label_at());
        let lead = if self.label.is_empty() { 0.0 } else { lead };
        let (after, before) = (size.y / 2.0 + 2.0 + lead, size.y / 2.0 + SIGN_LENGTH);
        point(size.x / at, (after / (1.0 - at)).max(before / at) - lead)
    }

    fn along(&self, share: f64) -> Point {
        self.start * (1.0 - share)
    }

    /// As near to `wished` as a sign can stand without touching the label.
    fn clear_of_label(&self, wished: f64) -> Point {
        if self.label.is_empty() {
            return self.along(if self.is_among_labels {
                wished.min(ARROW_AT)
            } else {
                wished
            });
        }
        let clear = to_rim(self.label_size(), self.start.unit()) + SIGN_LENGTH / 2.0;
        self.along(wished.min(self.label_at() - clear / self.start.length()))
    }

    pub fn cut_centre(&self) -> Point {
        self.clear_of_label(LABEL_AT)
    }

    pub fn rising_centre(&self) -> Point {
        self.clear_of_label(ARROW_AT)
    }

    pub(crate) fn paint(&self, look: &EdgeLook) -> Vec<Mark> {
        if look.status == Status::Absent {
            return Vec::new();
        }
        let (up, style) = (self.start.unit(), look.line_style());
        let line = |style: Style| style.line(self.start, Point::default());
        let mut marks = Vec::new();
        marks.extend(look.is_followed.then(|| line(Style::Followed)));
        if look.is_recalled {
            marks.extend(self.twin.map(|twin| self.tie(twin)));
        }
        if look.is_best && !self.is_jump {
            marks.extend(look.thickness.map(line));
        }
        marks.push(if self.is_jump {
            self.dotted(style)
        } else {
            line(style)
        });
        if look.has_arrow && !self.is_jump {
            let (style, size) = if look.is_best {
                (Style::ArrowBest, 9.5)
            } else {
                (Style::Arrow, 7.5)
            };
            marks.push(arrowhead(
                style,
                self.rising_centre(),
                up,
                size * self.form.density.pick([1.0, 0.85, 0.72]),
            ));
        }
        if !self.label.is_empty() {
            let (centre, size) = (self.along(self.label_at()), self.label_size());
            marks.push(Style::Plate.rectangle(Area::around(centre, size.x, size.y), 5.0));
            let first = centre - point(0.0, LABEL_LINE * (self.label.len() - 1) as f64 / 2.0);
            let line = |(index, line): (usize, &String)| {
                self.form.density.sized(Style::Move).text(
                    first + point(0.0, LABEL_LINE * index as f64),
                    Anchor::Middle,
                    line,
                )
            };
            marks.extend(self.label.iter().enumerate().map(line));
        }
        if look.is_cut {
            let (centre, across) = (
                self.cut_centre(),
                up.perpendicular() * self.form.density.pick([8.0, 7.0, 5.5]),
            );
            let bar = |offset: f64| [centre + up * offset - across, centre + up * offset + across];
            marks.push(Style::Cut.mark(Shape::Lines(vec![bar(-3.0), bar(3.0)])));
        }
        marks
    }

    /// An arc that rises toward the root, so that it passes above the nodes between its ends.
    fn tie(&self, twin: Point) -> Mark {
        let height = (twin.length() / 3.0).min(-self.form.turned(self.start).y);
        let at = |share: f64| {
            twin * share
                + self
                    .form
                    .turned(point(0.0, -2.0 * height * share * (1.0 - share)))
        };
        let dashes = (twin.length() / 9.0).ceil().max(4.0);
        let dash = |index: u32| [0.0, 0.45].map(|length| at((f64::from(index) + length) / dashes));
        Style::Tie.mark(Shape::Lines((0..dashes as u32).map(dash).collect()))
    }

    fn dotted(&self, style: Style) -> Mark {
        let dots = (self.start.length() / 8.0).ceil();
        let dot =
            |index: u32| [0.0, 0.15].map(|length| self.along((f64::from(index) + length) / dots));
        style.mark(Shape::Lines((0..dots as u32).map(dot).collect()))
    }

    /// A value in a pill, which covers the edge's arrow, with its own arrow toward the parent.
    pub(crate) fn rising(&self, text: &str) -> Vec<Mark> {
        let (centre, up) = (self.rising_centre(), self.start.unit());
        let size = point(
            (Style::RisingValue.width(text) + 16.0).max(30.0),
            self.form.density.pick([24.0, 21.0, 19.0]),
        );
        vec![
            arrowhead(
                Style::Rising,
                centre + up * (to_rim(size, up) + 4.0),
                up,
                5.5,
            ),
            Style::Rising.rectangle(Area::around(centre, size.x, size.y), size.y / 2.0),
            Style::RisingValue.text(centre, Anchor::Middle, text),
        ]
    }
}

/// From the centre of a rectangle to its rim, in a direction.
fn to_rim(size: Point, direction: Point) -> f64 {
    (size.x / 2.0 / direction.x.abs()).min(size.y / 2.0 / direction.y.abs())
}

fn arrowhead(style: Style, centre: Point, direction: Point, size: f64) -> Mark {
    let (base, across) = (
        centre - direction * size,
        direction.perpendicular() * (size * 0.85),
    );
    style.mark(Shape::Polygon(vec![
        centre + direction * size,
        base + across,
        base - across,
    ]))
}
