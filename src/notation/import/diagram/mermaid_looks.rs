//! What Mermaid's brackets, properties and styles say of a node.

use std::ops::Range;

use super::html::{without_entities, without_tags};
use super::look::{Look, Shape, Written};
use crate::notation::import::harmless;

/// The brackets round a node's text, which give the node its shape.
pub(super) struct Brackets {
    pub open: &'static str,
    pub close: &'static str,
    shape: Shape,
}

impl Brackets {
    const fn new(open: &'static str, close: &'static str, shape: Shape) -> Self {
        Self { open, close, shape }
    }
}

/// The longest come first, so that `((` is not taken for `(`.
pub(super) const BRACKETS: &[Brackets] = &[
    Brackets::new("(((", ")))", Shape::Circle),
    Brackets::new("((", "))", Shape::Circle),
    Brackets::new("([", "])", Shape::Plain),
    Brackets::new("[[", "]]", Shape::Square),
    Brackets::new("[(", ")]", Shape::Unknown),
    Brackets::new("{{", "}}", Shape::Unknown),
    Brackets::new("[/", "]", Shape::Up),
    Brackets::new("[\\", "]", Shape::Down),
    Brackets::new("[", "]", Shape::Square),
    Brackets::new("(", ")", Shape::Plain),
    Brackets::new("{", "}", Shape::Diamond),
    Brackets::new(">", "]", Shape::Unknown),
];

impl Brackets {
    /// Gives a node its shape, and returns the caption in `text`. `span` is the whole node.
    pub fn apply(&self, mut text: &str, span: Range<usize>, look: &mut Look) -> Written {
        let mut shape = self.shape;
        if matches!(shape, Shape::Up | Shape::Down) {
            // Slants that lean the same way, as in `[/text/]`, make a parallelogram.
            let first_slant = self.open.trim_start_matches('[');
            if text.ends_with(first_slant) {
                shape = Shape::Unknown;
            }
            text = text.trim_end_matches(['/', '\\']);
        }

        look.outline.shape = shape;
        look.outline_span = span.clone();
        look.written_shape = self.open.into();
        Written::new(&plain(text), span)
    }
}

/// The text that a label shows, without its quotes, its Markdown and its HTML.
pub(super) fn plain(label: &str) -> String {
    let unquoted = label.trim().trim_matches('"').trim_matches('`');
    let mut html = unquoted.replace("\\n", "\n");
    // Stars make a text bold only in pairs, and `2**3` is not 23.
    if html.matches("**").count().is_multiple_of(2) {
        html = html.replace("**", "");
    }
    without_entities(&without_tags(&html).replace("#quot;", "\""))
}

/// Each `key: value` of a node's `@{ shape: tri, label: "B" }`, or of a style.
pub(super) fn properties(list: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let mut open_brackets = 0;
    let is_separator = move |character: char| {
        match character {
            '"' => is_quoted = !is_quoted,
            '(' if !is_quoted => open_brackets += 1,
            ')' if !is_quoted => open_brackets -= 1,
            _ => {}
        }
        ",\n".contains(character) && !is_quoted && open_brackets <= 0
    };
    let properties = list.split(is_separator).map(str::trim);
    properties.filter(|property| !property.is_empty())
}

/// Whether a property of a style only sets a colour, a line or a font.
pub(super) fn is_harmless_style(property: &str) -> bool {
    // A piece without a colon continues the value before it, as in `stroke-dasharray: 5,5`.
    let key = property.split_once(':').map_or("", |(key, _)| key);
    harmless::CSS_PROPERTIES.has_all_of(key)
}
