//! What the text drawn on a node says: its name, its player and its value.

use std::borrow::Cow;

use crate::notation::builder::NodeLabel;
use crate::notation::hints::{split_bracketed, take_player};
use crate::value::Value;

const VALUE_WORDS: [&str; 8] = [
    "v", "u", "val", "value", "valeur", "utility", "score", "eval",
];

/// What a search wrote on the node, which the next search will work out again.
fn is_working(line: &str) -> bool {
    let lower = line.to_lowercase().replace(' ', "");
    let is_interval = line.starts_with('[') && line.ends_with(']') && line.contains([',', ';']);
    is_interval
        || line.starts_with(['≤', '≥', '…'])
        || line
            .strip_prefix('#')
            .is_some_and(|visit| visit.parse::<u32>().is_ok())
        || ["α=", "β=", "alpha=", "beta=", "<=", ">="]
            .iter()
            .any(|start| lower.starts_with(start))
}

fn is_board_row(line: &str) -> bool {
    line.chars().count() > 1 && line.chars().all(|c| "XO.· ".contains(c))
}

/// The name and the value of `3`, `B = 3`, `B: 3` or `B (3)`.
fn split_value(line: &str) -> Option<(&str, &str)> {
    let splits = [
        Some(("", line)),
        line.rsplit_once(['=', ':']),
        split_bracketed(line),
    ];
    let (name, value) = splits
        .into_iter()
        .flatten()
        .find(|(_, value)| value.trim() == "?" || Value::parse(value).is_ok())?;
    Some((
        if VALUE_WORDS.contains(&name.trim()) {
            ""
        } else {
            name.trim()
        },
        value.trim(),
    ))
}

/// In our own DOT a line is never more than one thing, and only the shape gives the player.
pub(super) fn read(caption: &str, is_ours: bool) -> NodeLabel<'static> {
    let mut label = NodeLabel::default();
    let mut lines: Vec<&str> = caption
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect();
    let rows: Vec<&str> = lines
        .iter()
        .copied()
        .filter(|line| is_board_row(line))
        .collect();
    if rows.len() > 1 {
        label.board = Some(rows.join("\n").replace(' ', "").replace('·', ".").into());
        lines.retain(|line| !is_board_row(line));
    }
    let mut names = Vec::new();
    for line in lines.into_iter().rev() {
        if is_working(line) {
            continue;
        }
        let mut line = Cow::from(line);
        if !is_ours
            && label.player.is_none()
            && let Some((player, rest)) = take_player(&line)
        {
            (label.player, line) = (Some(player), rest.into());
        }
        match split_value(&line) {
            Some((name, value)) if !label.has_value() && (name.is_empty() || !is_ours) => {
                (label.value, label.is_unknown) = (Value::parse(value).ok(), value == "?");
                // Our own small print, such as a weighted sum, comes under the value.
                if is_ours {
                    names.clear();
                }
                names.insert(0, name.to_owned());
            }
            _ => names.insert(0, line.into_owned()),
        }
    }
    names.truncate(if is_ours { 1 } else { names.len() });
    names.retain(|name| !name.is_empty());
    label.name = Some(names.join(" ").into());
    label
}

/// HTML as its text, with a line for each break and each row.
pub(super) fn without_tags(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('>') {
            Some((tag, after))
                if tag.starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c)) =>
            {
                let is_break = ["br", "/tr"]
                    .iter()
                    .any(|name| tag.to_lowercase().starts_with(name));
                text.extend([if is_break { "\n" } else { "" }, after]);
            }
            _ => text.extend(["<", piece]),
        }
    }
    text
}

/// Reads `&#945;`, `&#x3b1;` and the entities that a game tree needs.
pub(super) fn without_entities(text: &str) -> String {
    const NAMES: [&str; 11] = [
        "amp", "lt", "gt", "quot", "nbsp", "minus", "infin", "alpha", "beta", "le", "ge",
    ];
    let character = |name: &str| match name.strip_prefix('#') {
        Some(code) => {
            let (digits, radix) = code
                .strip_prefix(['x', 'X'])
                .map_or((code, 10), |digits| (digits, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)
        }
        None => "&<>\" −∞αβ≤≥"
            .chars()
            .nth(NAMES.iter().position(|known| *known == name)?),
    };
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (first, rest) = piece
            .split_once(';')
            .and_then(|(name, rest)| Some((character(name)?, rest)))
            .unwrap_or(('&', piece));
        plain.push(first);
        plain.push_str(rest);
    }
    plain
}
