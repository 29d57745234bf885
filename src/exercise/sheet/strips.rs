//! A block as strips of a page, which a page may end between. Lengths are CSS pixels.

use super::blocks::Block;
use super::pieces::Piece;
use super::table;
use crate::picture::marks::{Anchor, Group, Mark, point};
use crate::picture::style::Style;
use crate::picture::text;
use crate::render::table::Row;

const TEXT_LINE: f64 = 17.0;
const PARAGRAPH_GAP: f64 = 6.0;

const TITLE_LINE: f64 = 27.0;
const TITLE_RULE_Y: f64 = 4.0;
const TITLE_RULE_HEIGHT: f64 = 12.0;
const HEADING_LINE: f64 = 26.0;
const GAP_ABOVE_HEADING: f64 = 10.0;
const GAP_BEFORE_ASIDE: f64 = 20.0;

const BLANK_LINE: f64 = 32.0;
const BLANK_LABEL_Y: f64 = 19.0;
const BLANK_RULE_Y: f64 = 25.0;
const GAP_BEFORE_BLANK: f64 = 8.0;
const GAP_AFTER_BLANK: f64 = 24.0;

/// What a page keeps for a figure's caption, and for the lines to fill in that follow it.
pub(super) const HEIGHT_AROUND_FIGURE: f64 = 2.0 * TEXT_LINE + PARAGRAPH_GAP + BLANK_LINE;

pub(super) struct Strip {
    /// The index of its block.
    pub block: usize,
    /// This is `None` for a figure, which is drawn once its height is known.
    pub content: Option<Group>,
    pub height: f64,
    /// How much higher it would like to be.
    pub stretch: f64,
    /// If it is a part of a trace, the lines of each of its sections. LaTeX sets them itself.
    pub sections: Vec<Vec<Row>>,
}

impl Strip {
    /// A strip of a fixed height, whose marks are already drawn.
    pub fn drawn(block: usize, content: Group, height: f64) -> Self {
        Self {
            block,
            content: Some(content),
            height,
            stretch: 0.0,
            sections: Vec::new(),
        }
    }

    pub fn is_figure(&self) -> bool {
        self.content.is_none()
    }
}

/// The strips of the block with this index. A trace has none here, since how it is cut depends on
/// the space that is left.
pub(super) fn of(block: &Block, index: usize, width: f64) -> Vec<Strip> {
    let mut cutter = Cutter {
        block: index,
        width,
        strips: Vec::new(),
    };
    match block {
        Block::Title { text, aside } => {
            cutter.add_with_aside(Style::Title, text, aside, TITLE_LINE);
            let rule = Style::Edge.line(point(0.0, TITLE_RULE_Y), point(width, TITLE_RULE_Y));
            cutter.add(vec![rule], TITLE_RULE_HEIGHT);
        }
        Block::Heading { text, aside } => {
            cutter.add_gap(GAP_ABOVE_HEADING);
            cutter.add_with_aside(Style::Name, text, aside, HEADING_LINE);
        }
        Block::Text(text) => cutter.add_paragraph(Style::Note, text),
        Block::Blanks(labels) => cutter.add_blanks(labels),
        Block::Table { headings, rows } => cutter.add_table(headings, rows),
        Block::Figure(piece) => cutter.add_figure(piece),
        Block::Trace(_) => {}
    }
    cutter.strips
}

/// Collects the strips of one block.
struct Cutter {
    block: usize,
    width: f64,
    strips: Vec<Strip>,
}

impl Cutter {
    fn add(&mut self, marks: Vec<Mark>, height: f64) {
        let content = Group {
            marks,
            ..Group::default()
        };
        self.strips.push(Strip::drawn(self.block, content, height));
    }

    fn add_gap(&mut self, height: f64) {
        self.add(Vec::new(), height);
    }

    fn add_paragraph(&mut self, style: Style, words: &str) {
        for line in wrapped_lines(style, words, self.width, TEXT_LINE) {
            self.add(vec![line], TEXT_LINE);
        }
        self.add_gap(PARAGRAPH_GAP);
    }

    /// Adds lines of text, with `aside` at the right end of the first.
    fn add_with_aside(&mut self, style: Style, words: &str, aside: &str, line_height: f64) {
        let text_width = self.width - Style::Name.width(aside) - GAP_BEFORE_ASIDE;
        let mut lines = wrapped_lines(style, words, text_width, line_height).into_iter();

        let mut first_line = Vec::from_iter(lines.next());
        let right_end = point(self.width, line_height / 2.0);
        first_line.push(Style::Name.text(right_end, Anchor::End, aside));
        self.add(first_line, line_height);

        for line in lines {
            self.add(vec![line], line_height);
        }
    }

    fn add_blanks(&mut self, labels: &[String]) {
        let share = self.width / labels.len() as f64;
        let mut marks = Vec::new();
        for (index, label) in labels.iter().enumerate() {
            let left = share * index as f64;
            let mut start = left;
            if !label.is_empty() {
                marks.push(Style::Note.text(point(left, BLANK_LABEL_Y), Anchor::Start, label));
                start += Style::Note.width(label) + GAP_BEFORE_BLANK;
            }
            let end = left + share - GAP_AFTER_BLANK;
            marks.push(Style::Blank.line(point(start, BLANK_RULE_Y), point(end, BLANK_RULE_Y)));
        }
        self.add(marks, BLANK_LINE);
    }

    fn add_table(&mut self, headings: &[String], rows: &[Vec<String>]) {
        self.add_gap(PARAGRAPH_GAP);
        let (marks, height) = table::paint_row(headings, Style::NameSmall, self.width);
        self.add(marks, height);
        for row in rows {
            let (marks, height) = table::paint_row(row, Style::Note, self.width);
            self.add(marks, height);
        }
        self.add_gap(PARAGRAPH_GAP);
    }

    fn add_figure(&mut self, piece: &Piece) {
        if let Some(caption) = &piece.caption {
            self.add_paragraph(Style::NameSmall, caption);
        }
        self.strips.push(Strip {
            block: self.block,
            content: None,
            height: piece.least_height,
            stretch: piece.wished_height - piece.least_height,
            sections: Vec::new(),
        });
    }
}

/// A mark for each line of a text, placed for a strip of its own.
fn wrapped_lines(style: Style, words: &str, width: f64, line_height: f64) -> Vec<Mark> {
    let start = point(0.0, line_height / 2.0);
    let lines = text::wrap(words, style.font(), width);
    let mark = |line: &String| style.text(start, Anchor::Start, line);
    lines.iter().map(mark).collect()
}
