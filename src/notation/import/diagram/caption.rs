//! What the text drawn on a node says: its name, its player and its value.

use std::borrow::Cow;

use super::look::Author;
use crate::notation::builder::NodeLabel;
use crate::notation::hints::{split_bracketed, take_player};
use crate::notation::native::label::is_round_thousands;
use crate::value::Value;

/// In `v = 3`, these words introduce the value, and are not the node's name.
const VALUE_WORDS: &[&str] = &[
    "v", "u", "val", "value", "valeur", "utility", "score", "eval",
];

/// Under a board in our own DOT, one of these stands before the value and says whose turn it is.
const TURN_SYMBOLS: [char; 4] = ['△', '▽', '□', '○'];

const BOUND_OPENINGS: &[&str] = &["α=", "β=", "alpha=", "beta=", "<=", ">="];

/// What a caption says, and why its value may be misread.
pub(super) struct Caption {
    pub label: NodeLabel<'static>,
    /// The comma in its value may part a pair, as in `(2,5)`, or thousands, as in `1,000`.
    pub has_doubtful_comma: bool,
    /// What is left as its name holds a number that could as well be the value.
    pub has_other_number: bool,
}

/// Reads from the last line up, so that the lowest number is the value. In our own DOT a line is
/// never more than one thing, and only the shape gives the player.
pub(super) fn read(caption: &str, author: Author) -> Caption {
    let is_ours = author == Author::ThisTool;
    let mut lines: Vec<&str> = caption.lines().map(str::trim).collect();
    if is_ours {
        for line in &mut lines {
            *line = line.trim_start_matches(TURN_SYMBOLS).trim_start();
        }
    }
    lines.retain(|line| !line.is_empty());
    let mut label = NodeLabel {
        board: take_board(&mut lines).map(Cow::from),
        ..NodeLabel::default()
    };
    lines.retain(|line| !is_search_working(line));

    let mut names = Vec::new();
    let mut has_doubtful_comma = false;
    for line in lines.into_iter().rev() {
        let mut line = Cow::from(line);
        if !is_ours
            && label.player.is_none()
            && let Some((player, rest)) = take_player(&line)
        {
            label.player = Some(player);
            line = rest.into();
        }

        if let Some(NamedValue { name, value }) = split_value(&line)
            && !label.has_value()
            && (name.is_empty() || !is_ours)
        {
            label.value = Value::parse(value).ok();
            label.is_unknown = value == "?";
            let is_bracketed = split_bracketed(&line).is_some();
            has_doubtful_comma = is_round_thousands(value) || (is_bracketed && value.contains(','));
            if is_ours {
                // What we write under a value is small print, such as a weighted sum.
                names.clear();
            }
            names.push(name.to_owned());
        } else {
            names.push(line.into_owned());
        }
    }

    names.reverse();
    if is_ours {
        names.truncate(1);
    }
    names.retain(|name| !name.is_empty());
    label.name = Some(names.join(" ").into());
    Caption {
        label,
        has_doubtful_comma,
        has_other_number: names.iter().any(|name| holds_a_value(name)),
    }
}

/// `3`, `(1, 2)` and `a=3, b` do, but in `B2` and `Leaf 2` the number is part of a name.
fn holds_a_value(name: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let Some(first_digit) = name.find(is_digit) else {
        return false;
    };
    let follows_word = name[..first_digit].contains(char::is_alphabetic);
    let after_sign = name.split_once(['=', ':']).map_or("", |(_, after)| after);
    !follows_word || after_sign.contains(is_digit)
}

/// Takes a board's rows out of the lines. One row alone is no board.
fn take_board(lines: &mut Vec<&str>) -> Option<String> {
    let mut rows = lines.clone();
    rows.retain(|line| is_board_row(line));
    if rows.len() <= 1 {
        return None;
    }
    lines.retain(|line| !is_board_row(line));
    Some(rows.join("\n").replace(' ', "").replace('·', "."))
}

fn is_board_row(line: &str) -> bool {
    line.chars().count() > 1 && line.chars().all(|c| "XO.· ".contains(c))
}

/// Whether a search wrote this line on the node. The next search will work it out again.
fn is_search_working(line: &str) -> bool {
    let is_interval = line.starts_with('[') && line.ends_with(']') && line.contains([',', ';']);
    let is_visit_number = line
        .strip_prefix('#')
        .is_some_and(|visit| visit.parse::<u32>().is_ok());
    let squeezed = line.to_lowercase().replace(' ', "");
    let is_bound = line.starts_with(['≤', '≥'])
        || BOUND_OPENINGS
            .iter()
            .any(|opening| squeezed.starts_with(opening));
    is_interval || is_visit_number || is_bound || line.starts_with('…')
}

struct NamedValue<'a> {
    /// It is empty if the line has only a value.
    name: &'a str,
    value: &'a str,
}

/// Splits `3`, `B = 3`, `B: 3` or `B (3)`.
fn split_value(line: &str) -> Option<NamedValue<'_>> {
    let splits = [
        Some(("", line)),
        line.rsplit_once(['=', ':']),
        split_bracketed(line),
    ];
    for (name, value) in splits.into_iter().flatten() {
        if value.trim() == "?" || Value::parse(value).is_ok() {
            let name = name.trim();
            return Some(NamedValue {
                name: if VALUE_WORDS.contains(&name) {
                    ""
                } else {
                    name
                },
                value: value.trim(),
            });
        }
    }
    None
}
