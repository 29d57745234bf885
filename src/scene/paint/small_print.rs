//! The lines of text round a node: its name, its number, and its notes.

use crate::picture::marks::{Anchor, Area, Mark, Point, point};
use crate::picture::style::Style;
use crate::scene::layout::form::{Density, Form};
use crate::scene::stage::look::{NodeLook, Note};

const STRUCK_GAP: f64 = 6.0;

pub(crate) enum Line {
    Text(Style, String),
    /// `lead`, values struck through, then `text`.
    Struck(Note),
    Visit(u32),
}

/// Lines one under another.
pub(crate) struct Block {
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
        let (form, style) = (self.form, self.form.density.sized(look.status.name_style()));
        // Broken as in the wider style, so that lines do not change when the node is reached.
        let lines = look
            .name
            .iter()
            .flat_map(|name| form.lines(name, form.density.sized(Style::Name)));
        self.lines.extend(lines.map(|line| Line::Text(style, line)));
        self
    }

    pub fn with_visit(mut self, look: &NodeLook) -> Self {
        self.lines.extend(look.visit.map(Line::Visit));
        self
    }

    pub fn with_folded(mut self, look: &NodeLook) -> Self {
        let texts = look.folded.iter().filter(|text| !text.is_empty());
        let lines = texts.flat_map(|text| self.form.lines(text, Style::Note));
        self.lines.extend(
            lines
                .map(|line| Line::Text(Style::Note, line))
                .collect::<Vec<_>>(),
        );
        self
    }

    pub fn with_notes(mut self, look: &NodeLook) -> Self {
        let is_roomy = self.form.density == Density::Roomy;
        self.lines.extend(look.notes.iter().map(|note| {
            let lead = if is_roomy {
                note.lead.clone()
            } else {
                note.lead.replace(" = ", " ")
            };
            match note.struck.is_empty() {
                true => Line::Text(Style::Note, lead + &note.text),
                false => Line::Struck(Note {
                    lead,
                    ..note.clone()
                }),
            }
        }));
        self
    }

    fn line_height(&self, line: &Line) -> f64 {
        match line {
            Line::Text(style, _) => style.font().size + self.form.density.pick([3.0, 1.0, 1.0]),
            Line::Struck(_) => Style::Note.font().size + self.form.density.pick([3.0, 1.0, 1.0]),
            Line::Visit(_) => 19.0,
        }
    }

    pub fn height(&self) -> f64 {
        self.lines.iter().map(|line| self.line_height(line)).sum()
    }

    /// `corner` is on the block's top edge.
    pub fn paint(&self, mut corner: Point, anchor: Anchor, marks: &mut Vec<Mark>) {
        for line in &self.lines {
            let at = corner + point(0.0, self.line_height(line) / 2.0);
            match line {
                Line::Text(style, text) => marks.push(style.text(at, anchor, text)),
                Line::Struck(note) => paint_struck(note, at, marks),
                Line::Visit(visit) => marks.extend(visit_badge(*visit, at, anchor)),
            }
            corner.y += self.line_height(line);
        }
    }
}

fn paint_struck(note: &Note, mut at: Point, marks: &mut Vec<Mark>) {
    marks.push(Style::Note.text(at, Anchor::Start, note.lead.trim_end()));
    at.x += Style::Note.width(&note.lead);
    for old in &note.struck {
        let width = Style::Note.width(old);
        marks.push(Style::Note.text(at + point(width / 2.0, 0.0), Anchor::Middle, old));
        marks.push(Style::Strike.line(at + point(-1.0, 4.0), at + point(width + 1.0, -4.0)));
        at.x += width + STRUCK_GAP;
    }
    marks.push(Style::Note.text(at, Anchor::Start, &note.text));
}

pub(crate) fn visit_badge(visit: u32, at: Point, anchor: Anchor) -> [Mark; 2] {
    let text = visit.to_string();
    let width = (Style::VisitNumber.width(&text) + 7.0).max(17.0);
    let centre = at + point(anchor.to_centre(width), 0.0);
    [
        Style::Visit.rectangle(Area::around(centre, width, 17.0), 8.5),
        Style::VisitNumber.text(centre, Anchor::Middle, &text),
    ]
}
