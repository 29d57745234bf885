//! An edge as marks. It runs from `start`, at the parent, to the origin, at the child.
//!
//! Besides its label, an edge may carry a *sign*: an arrow, a pill, or the bars of a cut.

use crate::picture::marks::{Anchor, Area, Mark, Point, Shape, point};
use crate::picture::style::Style;
use crate::scene::layout::form::{ByDensity, Density, Form};
use crate::scene::stage::look::{EdgeLook, Status};

// These say where things sit along an edge, from the parent (0) to the child (1).
const ARROW_AT: f64 = 0.4;
const NEAREST_TO_FORK: f64 = 0.25;
pub(crate) const LABEL_AT: f64 = 0.62;
/// Where nodes are set close, labels move toward the children, where edges are further apart.
const CLOSE_LABEL_AT: f64 = 0.76;

const LABEL_LINE_HEIGHT: f64 = 16.0;
/// How much wider and taller a label's plate is than its text.
const PLATE_EXTRA_WIDTH: ByDensity = ByDensity::new(7.0, 5.0, 3.0);
const PLATE_EXTRA_HEIGHT: f64 = 1.0;
const PLATE_CORNER_RADIUS: f64 = 5.0;
/// The least space between a label and the child.
const GAP_AFTER_LABEL: f64 = 2.0;

/// How much of an edge's length a sign takes.
const SIGN_LENGTH: f64 = 22.0;
/// An arrowhead's size is half its length.
const ARROW_SIZE: f64 = 7.5;
const BEST_ARROW_SIZE: f64 = 9.5;
const ARROW_SCALE: ByDensity = ByDensity::new(1.0, 0.85, 0.72);
const ARROW_WIDTH_PER_LENGTH: f64 = 0.85;
const CUT_BAR_HALF_LENGTH: ByDensity = ByDensity::new(8.0, 7.0, 5.5);
/// How far each of a cut's two bars is from their middle.
const CUT_BAR_OFFSET: f64 = 3.0;

/// The distance from each dot of a jump to the next, and the share of it that is inked.
const DOT_SPACING: f64 = 8.0;
const DOT_SHARE: f64 = 0.15;

/// What the edges of one family need along the tree, so that no sign touches any of their labels.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clearance {
    /// The length of the longest label.
    pub label: f64,
    /// The length of the longest pill, if that is more than a sign's.
    pub pill: f64,
}

#[derive(Clone, Default)]
pub(crate) struct Edge {
    pub start: Point,
    /// The lengths that this edge and its siblings keep clear, if any of them has a label.
    pub clearance: Option<Clearance>,
    /// Whether it stands for several moves.
    pub is_jump: bool,
    label_lines: Vec<String>,
    form: Form,
}

// Where things go on an edge.
impl Edge {
    pub fn new(label: Option<&str>, form: Form) -> Self {
        let mut edge = Self {
            form,
            ..Self::default()
        };
        if let Some(label) = label {
            edge.label_lines = form.lines(label, edge.label_style());
        }
        edge
    }

    pub fn has_label(&self) -> bool {
        !self.label_lines.is_empty()
    }

    fn label_style(&self) -> Style {
        self.form.density.sized(Style::Move)
    }

    fn label_at(&self) -> f64 {
        if self.form.is_roomy() || !self.form.is_down() {
            LABEL_AT
        } else {
            CLOSE_LABEL_AT
        }
    }

    fn label_size(&self) -> Point {
        if !self.has_label() {
            return Point::default();
        }
        let widths = self
            .label_lines
            .iter()
            .map(|line| self.label_style().width(line));
        point(
            widths.fold(0.0, f64::max) + PLATE_EXTRA_WIDTH.at(self.form.density),
            LABEL_LINE_HEIGHT * self.label_lines.len() as f64 + PLATE_EXTRA_HEIGHT,
        )
    }

    /// How far the label reaches along the tree.
    pub fn label_length(&self) -> f64 {
        self.form.turned(self.label_size()).y
    }

    /// How much of the edge is kept for a sign, along the tree. A tight drawing would have to fold
    /// to hold its pills, so there they reach back toward the parent.
    fn sign_length(&self) -> f64 {
        match self.clearance {
            Some(clearance) if self.form.density != Density::Tight => {
                SIGN_LENGTH.max(clearance.pill)
            }
            _ => SIGN_LENGTH,
        }
    }

    /// How much of its level the child must have to itself, for the label to clear its neighbours.
    /// That is more than the label's own breadth, since part of the way down, edges are closer.
    pub fn breadth_needed(&self) -> f64 {
        self.form.turned(self.label_size()).x / self.label_at()
    }

    /// The gap between the levels that holds a sign and then the label. `child_lead` is how far the
    /// child's own marks reach back along the edge.
    pub fn gap_needed(&self, child_lead: f64) -> f64 {
        let half_label = self.label_length() / 2.0;
        let lead = if self.has_label() { child_lead } else { 0.0 };

        // The label's centre divides the edge in a fixed ratio, and each part must be long enough.
        let before_centre = half_label + self.sign_length();
        let after_centre = half_label + GAP_AFTER_LABEL + lead;
        let share_before = self.label_at();
        let length = (after_centre / (1.0 - share_before)).max(before_centre / share_before);
        length - lead
    }

    /// The point this share of the way from the parent to the child.
    fn along(&self, share: f64) -> Point {
        self.start * (1.0 - share)
    }

    /// The direction from the child to the parent.
    pub fn up(&self) -> Point {
        self.start.unit()
    }

    /// The edge's length along the tree.
    fn length(&self) -> f64 {
        self.form.turned(self.start).y.abs()
    }

    /// The greatest share at which a sign this long touches no label. The labels of a family stand
    /// in one band across the tree, so the sign stays before that band.
    fn furthest_before_labels(&self, sign_length: f64) -> f64 {
        match self.clearance {
            Some(band) => self.label_at() - (band.label + sign_length) / 2.0 / self.length(),
            None => 1.0,
        }
    }

    /// The point nearest to the `wished` share at which a pill this long touches no label.
    pub fn before_labels(&self, wished: f64, pill_length: f64) -> Point {
        let furthest = self.furthest_before_labels(pill_length);
        let share = furthest.clamp(NEAREST_TO_FORK, wished);
        // A long pill steps back off its edge, sooner than stand where all the edges meet.
        let step_back = (share - furthest).max(0.0) * self.length();
        self.along(share) - self.form.turned(point(0.0, step_back))
    }

    /// A cut's bars are small, so they only keep clear of their own edge's label.
    pub fn cut_centre(&self) -> Point {
        let furthest = if self.has_label() {
            let clearance = distance_to_rim(self.label_size(), self.up()) + SIGN_LENGTH / 2.0;
            self.label_at() - clearance / self.start.length()
        } else if self.clearance.is_some() {
            ARROW_AT
        } else {
            LABEL_AT
        };
        self.along(LABEL_AT.min(furthest))
    }

    /// The arrow stays on its edge, however short that is.
    fn arrow_centre(&self) -> Point {
        let furthest = self.furthest_before_labels(self.sign_length());
        self.along(furthest.clamp(0.0, ARROW_AT))
    }

    /// Where a rising value this long stands. That is over the arrow, if the edge is long enough.
    pub fn rising_centre(&self, length: f64) -> Point {
        self.before_labels(ARROW_AT, self.sign_length().max(length))
    }
}

// The marks of an edge.
impl Edge {
    /// The marks of one look, from back to front.
    pub fn paint(&self, look: &EdgeLook) -> Vec<Mark> {
        let mut marks = Vec::new();
        if look.status == Status::Absent {
            return marks;
        }

        if look.is_followed {
            marks.push(self.line(Style::Followed));
        }

        if self.is_jump {
            marks.push(self.dotted_line(look.line_style()));
        } else {
            // The best line has one width, so an edge's own thickness shows from behind it.
            if look.is_best
                && let Some(thickness) = look.thickness
            {
                marks.push(self.line(thickness));
            }
            marks.push(self.line(look.line_style()));
            if look.has_arrow {
                marks.push(self.arrow(look));
            }
        }

        if self.has_label() {
            self.paint_label(&mut marks);
        }
        if look.is_cut {
            marks.push(self.cut_bars());
        }
        marks
    }

    fn line(&self, style: Style) -> Mark {
        style.line(self.start, Point::default())
    }

    fn dotted_line(&self, style: Style) -> Mark {
        let count = (self.start.length() / DOT_SPACING).ceil();
        let dot = |index: u32| {
            let start = f64::from(index);
            [start, start + DOT_SHARE].map(|dots| self.along(dots / count))
        };
        style.mark(Shape::Lines((0..count as u32).map(dot).collect()))
    }

    fn arrow(&self, look: &EdgeLook) -> Mark {
        let centre = self.arrow_centre();
        let scale = ARROW_SCALE.at(self.form.density);
        if look.is_best {
            Style::ArrowBest.mark(arrowhead(centre, self.up(), BEST_ARROW_SIZE * scale))
        } else {
            Style::Arrow.mark(arrowhead(centre, self.up(), ARROW_SIZE * scale))
        }
    }

    /// Paints the label, on a plate that hides the line behind it.
    fn paint_label(&self, marks: &mut Vec<Mark>) {
        let centre = self.along(self.label_at());
        let size = self.label_size();
        let plate = Area::around(centre, size.x, size.y);
        marks.push(Style::Plate.rectangle(plate, PLATE_CORNER_RADIUS));

        let first_to_last = LABEL_LINE_HEIGHT * (self.label_lines.len() - 1) as f64;
        let first = centre - point(0.0, first_to_last / 2.0);
        for (index, line) in self.label_lines.iter().enumerate() {
            let at = first + point(0.0, LABEL_LINE_HEIGHT * index as f64);
            marks.push(self.label_style().text(at, Anchor::Middle, line));
        }
    }

    fn cut_bars(&self) -> Mark {
        let centre = self.cut_centre();
        let up = self.up();
        let half_bar = up.perpendicular() * CUT_BAR_HALF_LENGTH.at(self.form.density);
        let bar = |offset: f64| {
            let middle = centre + up * offset;
            [middle - half_bar, middle + half_bar]
        };
        Style::Cut.mark(Shape::Lines(vec![
            bar(-CUT_BAR_OFFSET),
            bar(CUT_BAR_OFFSET),
        ]))
    }
}

/// How far it is from the centre of a rectangle to its rim, in one direction.
pub(super) fn distance_to_rim(size: Point, direction: Point) -> f64 {
    let to_side = size.x / 2.0 / direction.x.abs();
    let to_top_or_bottom = size.y / 2.0 / direction.y.abs();
    to_side.min(to_top_or_bottom)
}

pub(super) fn arrowhead(centre: Point, direction: Point, size: f64) -> Shape {
    let tip = centre + direction * size;
    let base = centre - direction * size;
    let half_base = direction.perpendicular() * (size * ARROW_WIDTH_PER_LENGTH);
    Shape::Polygon(vec![tip, base + half_base, base - half_base])
}
