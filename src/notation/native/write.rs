//! A tree as text that reads back as the same tree.

use std::fmt::Write;

use super::label::player_named;
use crate::choice::Choice;
use crate::game::Tree;
use crate::notation::builder::NodeLabel;
use crate::value::{NumberError, Value};

/// In the plainest notation that can hold the tree: brackets, an outline, or JSON.
pub(crate) fn plainest(tree: &Tree) -> String {
    let is_bare = |node: u32| {
        let label = NodeLabel::of(tree, node);
        let has_estimate = label.value.is_some() && !tree.is_leaf(node);
        let has_player = label.player.is_some() && (node > 0 || tree.is_leaf(node));
        label.name.is_none() && label.move_label.is_none() && !has_player && !has_estimate
    };
    let mut text = String::new();
    if !tree.boards.is_empty() || !tree.ids().all(|node| move_text(tree, node).is_some()) {
        json(tree, 0, 0, &mut text);
    } else if tree.probabilities.is_empty() && tree.ids().all(is_bare) {
        brackets(tree, 0, &mut text);
    } else {
        outline(tree, 0, 0, &mut text);
    }
    text.trim_end().to_owned() + "\n"
}

/// What to keep of a tree's text above a new one: its opening comments, or all of a program or a diagram.
pub(crate) fn preamble(text: &str, tree: &Tree) -> String {
    if tree.is_foreign {
        return text.lines().map(|line| format!("# {line}\n")).collect();
    }
    let is_comment = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
    text.split_inclusive('\n').take_while(is_comment).collect()
}

/// What goes before the colon, or `None` if the node has both a move and a different probability.
fn move_text(tree: &Tree, node: u32) -> Option<String> {
    match (tree.given_move(node), tree.probabilities.get(&node)) {
        (Some(label), Some(&probability)) => {
            (Value::parse_probability(label) == Ok(probability)).then(|| label.to_owned())
        }
        (Some(label), None) => Some(label.to_owned()),
        (None, probability) => Some(probability.map(Value::to_string).unwrap_or_default()),
    }
}

fn value_text(tree: &Tree, node: u32) -> Option<String> {
    if tree.is_unknown(node) {
        Some("?".to_owned())
    } else {
        tree.node(node).value.map(|value| value.to_string())
    }
}

fn brackets(tree: &Tree, node: u32, text: &mut String) {
    if let Some(value) = value_text(tree, node) {
        return text.push_str(&value);
    }
    text.push('[');
    if let Some(player) = tree.node(node).written_player {
        text.extend([player.name(), " "]);
    }
    for child in tree.children(node) {
        text.push_str(if child > node + 1 { ", " } else { "" });
        brackets(tree, child, text);
    }
    text.push(']');
}

fn outline(tree: &Tree, node: u32, depth: usize, text: &mut String) {
    let label = NodeLabel::of(tree, node);
    let mut parts: Vec<String> = Vec::new();
    parts.extend(label.name.map(|name| quoted_if_needed(&name, true)));
    parts.extend(label.player.map(|player| player.name().to_owned()));
    let is_bare_number = parts.is_empty() && tree.is_leaf(node);
    parts.extend(
        value_text(tree, node)
            .map(|value| format!("{}{value}", if is_bare_number { "" } else { "= " })),
    );
    if let Some(played) = move_text(tree, node).filter(|played| !played.is_empty()) {
        parts.insert(0, quoted_if_needed(&played, false) + ":");
    }
    let line = if parts.is_empty() {
        "*".to_owned()
    } else {
        parts.join(" ")
    };
    let _ = writeln!(text, "{:indent$}{line}", "", indent = 2 * depth);
    for child in tree.children(node) {
        outline(tree, child, depth + 1, text);
    }
}

fn quoted_if_needed(text: &str, is_name: bool) -> String {
    let is_plain_word = |word: &str| {
        word.starts_with(char::is_alphanumeric)
            && word
                .chars()
                .all(|c| c.is_alphanumeric() || "_./%'".contains(c))
    };
    let reads_otherwise = Value::parse(text) != Err(NumberError::NotANumber)
        || text.split(' ').any(|word| player_named(word).is_some());
    if text.split(' ').all(is_plain_word) && !(is_name && reads_otherwise) {
        return text.to_owned();
    }
    quoted(text)
}

fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '"' | '\\' => format!("\\{character}"),
        '\u{2028}' | '\u{2029}' | '\0'..='\u{1f}' | '\u{7f}'..='\u{9f}' => {
            format!("\\u{:04x}", character as u32)
        }
        _ => character.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

fn json(tree: &Tree, node: u32, depth: usize, text: &mut String) {
    let label = NodeLabel::of(tree, node);
    let members = [
        ("name", label.name.map(String::from)),
        ("move", label.move_label.map(String::from)),
        (
            "player",
            label.player.map(|player| player.name().to_owned()),
        ),
        ("value", value_text(tree, node)),
        (
            "p",
            label.probability.map(|probability| probability.to_string()),
        ),
    ];
    let member =
        |(key, content): (&str, Option<String>)| Some(format!("\"{key}\": {}", quoted(&content?)));
    let mut members: Vec<String> = members.into_iter().filter_map(member).collect();
    if let Some(rows) = label.board {
        members.push(format!(
            "\"board\": [{}]",
            rows.split('\n').map(quoted).collect::<Vec<_>>().join(", ")
        ));
    }
    members.extend((!tree.is_leaf(node)).then(|| "\"children\": [".to_owned()));
    let _ = write!(
        text,
        "{:indent$}{{{}",
        "",
        members.join(", "),
        indent = 2 * depth
    );
    for child in tree.children(node) {
        text.push_str(if child > node + 1 { ",\n" } else { "\n" });
        json(tree, child, depth + 1, text);
    }
    text.push_str(if tree.is_leaf(node) { "}" } else { "]}" });
}
