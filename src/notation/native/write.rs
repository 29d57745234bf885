//! A tree as text that reads back as the same tree.

use super::label::player_named;
use crate::choice::Choice;
use crate::game::Tree;
use crate::value::{NumberError, Value};

const INDENT: &str = "  ";

/// Writes a tree in the plainest notation that can hold it: brackets, an outline, or JSON.
pub(crate) fn plainest(tree: &Tree) -> String {
    let mut text = String::new();
    if needs_json(tree) {
        write_json(tree, 0, 0, &mut text);
    } else if fits_in_brackets(tree) {
        write_brackets(tree, 0, &mut text);
    } else {
        write_outline(tree, 0, 0, &mut text);
    }
    text.trim_end().to_owned() + "\n"
}

/// Writes a tree as adjacency lines, the one notation where parents can share a child. Only the
/// first copy of a node gets a line. It is `None` if an inner node has no name to be listed by.
pub(crate) fn adjacency(tree: &Tree, is_first_copy: impl Fn(u32) -> bool) -> Option<String> {
    let mut parents = String::new();
    let mut leaves = String::new();
    for node in tree.ids().filter(|&node| is_first_copy(node)) {
        let is_named = tree.given_name(node).is_some();
        if !tree.is_leaf(node) {
            if !is_named {
                return None;
            }
            let children: Vec<String> = tree
                .children(node)
                .map(|child| listed(tree, child))
                .collect();
            parents += &format!("{} -> {}\n", own_label(tree, node), children.join(", "));
        } else if is_named {
            leaves += &format!("{}\n", own_label(tree, node));
        }
    }
    Some(parents + &leaves)
}

/// A child as an adjacency line lists it: by its name or else by its value, after any move.
fn listed(tree: &Tree, child: u32) -> String {
    let itself = tree
        .given_name(child)
        .map(name_text)
        .or_else(|| value_text(tree, child));
    after_move(tree, child, &itself.unwrap_or_default())
}

/// What to keep of a tree's text above a new one: its opening comments, or else the whole of a
/// program or a diagram, turned into comments.
pub(crate) fn preamble(text: &str, tree: &Tree) -> String {
    if tree.is_foreign {
        return text.lines().map(|line| format!("# {line}\n")).collect();
    }
    let is_comment = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
    text.split_inclusive('\n').take_while(is_comment).collect()
}

/// Only JSON can hold a board, or both a move and a probability on one edge.
fn needs_json(tree: &Tree) -> bool {
    let differs_from_move = |(&node, &probability): (&u32, &Value)| {
        tree.given_move(node)
            .is_some_and(|played| Value::parse_probability(played) != Ok(probability))
    };
    !tree.boards.is_empty() || tree.probabilities.iter().any(differs_from_move)
}

/// Plain brackets hold only the values of the leaves, and the player of the root.
fn fits_in_brackets(tree: &Tree) -> bool {
    let is_bare = |node: u32| {
        let is_inner = !tree.is_leaf(node);
        let may_have_player = node == 0 && is_inner;
        let has_text = tree.given_name(node).is_some() || tree.given_move(node).is_some();
        let has_estimate = is_inner && tree.node(node).value.is_some();
        let has_player = tree.node(node).written_player.is_some();
        !has_text && !has_estimate && (may_have_player || !has_player)
    };
    tree.probabilities.is_empty() && tree.ids().all(is_bare)
}

fn value_text(tree: &Tree, node: u32) -> Option<String> {
    if tree.is_unknown(node) {
        Some("?".to_owned())
    } else {
        tree.node(node).value.map(|value| value.to_string())
    }
}

fn probability_text(tree: &Tree, node: u32) -> Option<String> {
    tree.probabilities.get(&node).map(Value::to_string)
}

fn write_brackets(tree: &Tree, node: u32, text: &mut String) {
    if let Some(value) = value_text(tree, node) {
        text.push_str(&value);
        return;
    }

    text.push('[');
    if let Some(player) = tree.node(node).written_player {
        text.push_str(player.name());
        text.push(' ');
    }
    for (place, child) in tree.children(node).enumerate() {
        if place > 0 {
            text.push_str(", ");
        }
        write_brackets(tree, child, text);
    }
    text.push(']');
}

fn write_outline(tree: &Tree, node: u32, depth: usize, text: &mut String) {
    text.push_str(&INDENT.repeat(depth));
    text.push_str(&outline_line(tree, node));
    text.push('\n');
    for child in tree.children(node) {
        write_outline(tree, child, depth + 1, text);
    }
}

/// Writes `move: name player = value`, or a bullet for a node that has none of them.
fn outline_line(tree: &Tree, node: u32) -> String {
    let line = after_move(tree, node, &own_label(tree, node));
    if line.is_empty() {
        "*".to_owned()
    } else {
        line
    }
}

/// Puts `move:` before a text, if the edge to this node has a move or a probability.
fn after_move(tree: &Tree, node: u32, text: &str) -> String {
    let played = tree.given_move(node).map(str::to_owned);
    match played.or_else(|| probability_text(tree, node)) {
        Some(played) => format!("{}: {text}", quoted_unless_plain(&played))
            .trim_end()
            .to_owned(),
        None => text.to_owned(),
    }
}

/// Writes `name player = value`, or as much of that as the node has.
fn own_label(tree: &Tree, node: u32) -> String {
    let name = tree.given_name(node);
    let player = tree.node(node).written_player;

    let mut parts = Vec::new();
    if let Some(name) = name {
        parts.push(name_text(name));
    }
    if let Some(player) = player {
        parts.push(player.name().to_owned());
    }
    if let Some(value) = value_text(tree, node) {
        let is_bare_number = name.is_none() && player.is_none() && tree.is_leaf(node);
        parts.push(if is_bare_number {
            value
        } else {
            format!("= {value}")
        });
    }
    parts.join(" ")
}

/// A name also needs quotes if it would be read as a number or as a player.
fn name_text(name: &str) -> String {
    let is_number = Value::parse(name) != Err(NumberError::NotANumber);
    let has_player = name.split(' ').any(|word| player_named(word).is_some());
    if is_number || has_player {
        quoted(name)
    } else {
        quoted_unless_plain(name)
    }
}

fn quoted_unless_plain(text: &str) -> String {
    if text.split(' ').all(is_plain_word) {
        text.to_owned()
    } else {
        quoted(text)
    }
}

fn is_plain_word(word: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || "_./%'".contains(c);
    word.starts_with(char::is_alphanumeric) && word.chars().all(is_plain)
}

/// Quotes a text with only the escapes that both JSON and an outline have.
fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        let is_line_separator = matches!(character, '\u{2028}' | '\u{2029}');
        if matches!(character, '"' | '\\') {
            quoted.push('\\');
            quoted.push(character);
        } else if character.is_control() || is_line_separator {
            quoted.push_str(&format!("\\u{:04x}", character as u32));
        } else {
            quoted.push(character);
        }
    }
    quoted.push('"');
    quoted
}

fn write_json(tree: &Tree, node: u32, depth: usize, text: &mut String) {
    let mut members = json_members(tree, node);
    if !tree.is_leaf(node) {
        members.push("\"children\": [".to_owned());
    }
    text.push_str(&INDENT.repeat(depth));
    text.push('{');
    text.push_str(&members.join(", "));

    for (place, child) in tree.children(node).enumerate() {
        text.push_str(if place > 0 { ",\n" } else { "\n" });
        write_json(tree, child, depth + 1, text);
    }
    text.push_str(if tree.is_leaf(node) { "}" } else { "]}" });
}

/// Each member of a node's object, as `"key": content`, except for its children.
fn json_members(tree: &Tree, node: u32) -> Vec<String> {
    let mut members = Vec::new();
    let mut add = |key: &str, content: Option<&str>| {
        if let Some(content) = content {
            members.push(format!("\"{key}\": {}", quoted(content)));
        }
    };
    add("name", tree.given_name(node));
    add("move", tree.given_move(node));
    add(
        "player",
        tree.node(node).written_player.map(|player| player.name()),
    );
    add("value", value_text(tree, node).as_deref());
    add("p", probability_text(tree, node).as_deref());

    if let Some(board) = tree.given_board(node) {
        let rows: Vec<String> = board.split('\n').map(quoted).collect();
        members.push(format!("\"board\": [{}]", rows.join(", ")));
    }
    members
}
