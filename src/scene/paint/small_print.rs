//! The lines of text round a node: its name, its number, and its notes.

use crate::picture::marks::{Anchor, Area, Mark, Point, point};
use crate::picture::style::Style;
use crate::scene::layout::form::{ByDensity, Form};
use crate::scene::stage::look::{Badge, NodeLook, Note};

const LINE_GAP: ByDensity = ByDensity::new(3.0, 1.0, 1.0);

/// The space after a value that is struck through.
const STRUCK_GAP: f64 = 6.0;
/// How far the stroke passes each end of that value, and how far it rises from its middle.
const STRIKE_OVERHANG: f64 = 1.0;
const STRIKE_RISE: f64 = 4.0;

// A visit's number is written in a round badge, which a long number stretches.
const BADGE_DIAMETER: f64 = 17.0;
const BADGE_PADDING: f64 = 7.0;
const BADGE_LINE_HEIGHT: f64 = 19.0;
const TAG_CORNER_RADIUS: f64 = 3.0;

enum Line {
    Text(Style, String),
    /// A note that has old values struck through.
    Struck(Note),
    /// The node's number in the order of the calls.
    Visit(u32),
    /// The tag of a table's entry.
    Tag(Badge, String),
}

/// Lines that stand one under another, in the order in which they were added.
pub(super) struct Block {
    form: Form,
    lines: Vec<Line>,
}

impl Block {
    pub fn new(form: Form) -> Self {
        Self {
            form,
            lines: Vec::new(),
        }
    }

    pub fn with_name(mut self, look: &NodeLook) -> Self {
        let Some(name) = &look.name else {
            return self;
        };
        let style = self.form.density.sized(look.status.name_style());
        // It is broken as in the widest style, so that its lines stay when the node is reached.
        let widest_style = self.form.density.sized(Style::Name);
        for line in self.form.lines(name, widest_style) {
            self.lines.push(Line::Text(style, line));
        }
        self
    }

    pub fn with_visit(mut self, look: &NodeLook) -> Self {
        if let Some(number) = look.visit {
            self.lines.push(Line::Visit(number));
        }
        self
    }

    /// Adds what a folded node stands for.
    pub fn with_folded(mut self, look: &NodeLook) -> Self {
        if let Some(text) = &look.folded
            && !text.is_empty()
        {
            for line in self.form.lines(text, Style::Note) {
                self.lines.push(Line::Text(Style::Note, line));
            }
        }
        self
    }

    pub fn with_notes(mut self, look: &NodeLook) -> Self {
        for note in look.notes.iter().filter(|note| note.badge.is_none()) {
            let line = if note.struck.is_empty() {
                Line::Text(Style::Note, note.lead.clone() + &note.text)
            } else {
                Line::Struck(note.clone())
            };
            self.lines.push(line);
        }
        self
    }

    /// Adds the tag of the table's entry that the node wrote or read.
    pub fn with_tag(mut self, look: &NodeLook) -> Self {
        for note in &look.notes {
            if let Some(badge) = note.badge {
                self.lines.push(Line::Tag(badge, note.text.clone()));
            }
        }
        self
    }

    fn line_height(&self, line: &Line) -> f64 {
        let gap = LINE_GAP.at(self.form.density);
        match line {
            Line::Text(style, _) => style.font().size + gap,
            Line::Struck(_) => Style::Note.font().size + gap,
            Line::Visit(_) | Line::Tag(..) => BADGE_LINE_HEIGHT,
        }
    }

    pub fn height(&self) -> f64 {
        self.lines.iter().map(|line| self.line_height(line)).sum()
    }

    /// Paints the block under `top`, which is at its start, middle or end as `anchor` says.
    pub fn paint(&self, mut top: Point, anchor: Anchor, marks: &mut Vec<Mark>) {
        for line in &self.lines {
            let height = self.line_height(line);
            let at = top + point(0.0, height / 2.0);
            match line {
                Line::Text(style, text) => marks.push(style.text(at, anchor, text)),
                Line::Struck(note) => paint_struck(note, at, marks),
                Line::Visit(number) => marks.extend(visit_badge(*number, at, anchor)),
                Line::Tag(badge, tag) => marks.extend(tag_badge(*badge, tag, at, anchor)),
            }
            top.y += height;
        }
    }
}

/// Paints a note from left to right: its lead, each old value struck through, then its text.
fn paint_struck(note: &Note, mut at: Point, marks: &mut Vec<Mark>) {
    marks.push(Style::Note.text(at, Anchor::Start, note.lead.trim_end()));
    at.x += Style::Note.width(&note.lead);

    for old_value in &note.struck {
        let width = Style::Note.width(old_value);
        marks.push(Style::Note.text(at + point(width / 2.0, 0.0), Anchor::Middle, old_value));

        let low_left = at + point(-STRIKE_OVERHANG, STRIKE_RISE);
        let high_right = at + point(width + STRIKE_OVERHANG, -STRIKE_RISE);
        marks.push(Style::Strike.line(low_left, high_right));
        at.x += width + STRUCK_GAP;
    }

    marks.push(Style::Note.text(at, Anchor::Start, &note.text));
}

pub(super) fn visit_badge(number: u32, at: Point, anchor: Anchor) -> [Mark; 2] {
    let text = number.to_string();
    let area = badge_area(Style::VisitNumber.width(&text), at, anchor);
    [
        Style::Visit.rectangle(area, BADGE_DIAMETER / 2.0),
        Style::VisitNumber.text(area.centre(), Anchor::Middle, &text),
    ]
}

/// A tag is hollow where its entry is written, and solid where it is read.
pub(super) fn tag_badge(badge: Badge, tag: &str, at: Point, anchor: Anchor) -> [Mark; 2] {
    let (style, text_style) = match badge {
        Badge::Stored => (Style::Tag, Style::Code),
        Badge::Recalled => (Style::Tie, Style::TieText),
    };
    let area = badge_area(text_style.width(tag), at, anchor);
    [
        style.rectangle(area, TAG_CORNER_RADIUS),
        text_style.text(area.centre(), Anchor::Middle, tag),
    ]
}

fn badge_area(text_width: f64, at: Point, anchor: Anchor) -> Area {
    let width = (text_width + BADGE_PADDING).max(BADGE_DIAMETER);
    let centre = at + point(anchor.to_centre(width), 0.0);
    Area::around(centre, width, BADGE_DIAMETER)
}
