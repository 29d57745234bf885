//! The lines that a figure keeps for a centred text, such as its title or its caption.

use super::marks::{Anchor, Area, Group, Role, point};
use super::style::Style;
use super::text;

/// The least width of a figure that has sentences to hold.
pub(crate) const PROSE_WIDTH: f64 = 580.0;
/// The most lines that a page gives to its title, and to a caption.
const MOST_TITLE_LINES: usize = 3;
const MOST_CAPTION_LINES: usize = 5;
const TITLE_LINE_HEIGHT: f64 = 27.0;
const NOTE_LINE_HEIGHT: f64 = 17.0;
const CAPTION_LINE_HEIGHT: f64 = 21.0;

#[derive(Clone, Copy)]
pub(crate) struct Slot {
    style: Style,
    line_height: f64,
    lines: usize,
}

impl Slot {
    /// Only a page limits the lines. Any other figure grows to hold them.
    pub fn for_title(title: &str, width: f64, is_page: bool) -> Self {
        let most_lines = if is_page {
            MOST_TITLE_LINES
        } else {
            usize::MAX
        };
        Self {
            style: Style::Title,
            line_height: TITLE_LINE_HEIGHT,
            lines: line_count(Style::Title, title, width).min(most_lines),
        }
    }

    /// A slot that holds any of these captions.
    pub fn for_captions(captions: &[&str], width: f64, is_page: bool) -> Self {
        let most_lines = if is_page {
            MOST_CAPTION_LINES
        } else {
            usize::MAX
        };
        let lines_of = |caption: &&str| line_count(Style::Caption, caption, width);
        let longest = captions.iter().map(lines_of).max().unwrap_or(0);
        Self {
            style: Style::Caption,
            line_height: CAPTION_LINE_HEIGHT,
            lines: longest.min(most_lines),
        }
    }

    pub fn for_note(note: &str, width: f64) -> Self {
        Self {
            style: Style::Note,
            line_height: NOTE_LINE_HEIGHT,
            lines: line_count(Style::Note, note, width),
        }
    }

    /// One line for a search's counts, if they are shown.
    pub fn for_counts(are_shown: bool) -> Self {
        Self {
            style: Style::Name,
            line_height: CAPTION_LINE_HEIGHT,
            lines: usize::from(are_shown),
        }
    }

    pub fn height(self) -> f64 {
        self.line_height * self.lines as f64
    }

    /// A text that begins at `top`, centred across `within`, and cut short if it needs more lines.
    pub fn paint(self, words: &str, within: Area, top: f64) -> Group {
        let lines = text::wrap_within(words, self.style.font(), within.size().x, self.lines);
        let mut marks = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let y = text::line_middle(top, self.line_height, index);
            let middle = point(within.centre().x, y);
            marks.push(self.style.text(middle, Anchor::Middle, line));
        }
        let is_whole = lines.last().is_none_or(|last| words.ends_with(last));
        let text = if is_whole {
            words.to_owned()
        } else {
            lines.join(" ")
        };
        let area = Area {
            min: point(within.min.x, top),
            max: point(within.max.x, top + self.height()),
        };
        Group {
            role: Role::Prose { text, area },
            marks,
            ..Group::default()
        }
    }
}

fn line_count(style: Style, words: &str, width: f64) -> usize {
    text::wrap(words, style.font(), width).len()
}
