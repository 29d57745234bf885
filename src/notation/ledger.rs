//! The account that a reader keeps of its input.
//!
//! Each piece of a text is read into the tree, or is on a list in `import/harmless.rs`, or is
//! entered here. So what nobody foresaw gives a warning at its place, and not a wrong tree in
//! silence.

use std::collections::BTreeMap;
use std::ops::Range;

use super::unread::Unread;
use crate::error::Location;
use crate::lang::{Lang, Notice, brief, phrases};

/// One warning stands for all the entries of its kind, and gives the lines of this many.
const MOST_PLACES: usize = 6;

phrases! {
    also_on_lines(warning, lines)
        = "{warning} (also l. {lines})"
        | "{warning} (aussi l. {lines})";
}

#[derive(Default)]
pub(crate) struct Ledger {
    /// For each kind, where its first few entries start and end.
    entries: BTreeMap<Unread, BTreeMap<usize, usize>>,
}

impl Ledger {
    /// Records that the text at `span` may bear on the tree, and was not understood.
    pub fn enter(&mut self, unread: Unread, span: Range<usize>) {
        let places = self.entries.entry(unread).or_default();
        places.entry(span.start).or_insert(span.end);
        // One more is kept than is shown, to tell whether the list goes on.
        if places.len() > MOST_PLACES + 1 {
            places.pop_last();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// A warning for each kind of entry, in the order of the text.
    pub fn warnings(&self, text: &str) -> Vec<Notice> {
        let mut kinds: Vec<_> = self.entries.iter().collect();
        kinds.sort_by_key(|(_, places)| places.keys().next());

        let mut warnings = Vec::new();
        for (&unread, places) in kinds {
            let spans: Vec<_> = places.iter().map(|(&start, &end)| start..end).collect();
            warnings.push(warning(unread, &spans, text));
        }
        warnings
    }
}

/// The first line of a span, as a message quotes it.
pub(super) fn quotation(text: &str, span: Range<usize>) -> String {
    let written = text[span].trim();
    match written.split_once('\n') {
        Some((first_line, _)) => brief(&format!("{}…", first_line.trim_end())),
        None => brief(written),
    }
}

/// Quotes the first of the spans, and lists the lines of the others.
fn warning(unread: Unread, spans: &[Range<usize>], text: &str) -> Notice {
    let first = Location::new(text, spans[0].clone());
    let quoted = quotation(text, spans[0].clone());

    let mut other_lines = Vec::new();
    for span in spans.iter().take(MOST_PLACES) {
        let line = Location::new(text, span.clone()).line;
        if line != first.line {
            other_lines.push(line.to_string());
        }
    }
    other_lines.dedup();
    if spans.len() > MOST_PLACES && !other_lines.is_empty() {
        other_lines.push("…".to_owned());
    }

    Notice::warning(&|lang: Lang| {
        let cause = unread.explain(&quoted, lang);
        let located = lang.at_line_and_column(first.line, first.column, cause);
        if other_lines.is_empty() {
            located
        } else {
            lang.also_on_lines(located, other_lines.join(", "))
        }
    })
}
