//! Players and probabilities that a free text holds, as in `B (MIN node)` and `heads (0.25)`.

use std::ops::Range;

use crate::game::Player;
use crate::value::Value;

/// Words that may stand beside a player, and add nothing to it.
const FILLERS: [&str; 13] = [
    "node", "nœud", "noeud", "player", "joueur", "level", "niveau", "turn", "to", "move", "moves",
    "plays", "s",
];

fn player_word(word: &str) -> Option<Player> {
    let lower = word.to_lowercase();
    let stem = ["node", "player"]
        .iter()
        .find_map(|suffix| lower.strip_suffix(suffix))
        .unwrap_or(&lower);
    match stem {
        "max" | "maximizer" | "maximiser" | "maximizing" | "maximising" | "maximize" | "△"
        | "▲" => Some(Player::Max),
        "min" | "minimizer" | "minimiser" | "minimizing" | "minimising" | "minimize" | "▽"
        | "▼" => Some(Player::Min),
        "chance" | "hasard" | "expect" | "expectation" | "random" | "nature" => {
            Some(Player::Chance)
        }
        _ => None,
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic() && !"△▲▽▼".contains(c))
        .filter(|word| !word.is_empty())
}

/// The player that some word of the text names: `MIN A`, `min_2` or `MinA`.
pub(super) fn player_in(text: &str) -> Option<Player> {
    let before_capital = |word: &str| {
        let (head, tail) = word.split_at_checked(3)?;
        let is_split = head.ends_with(char::is_lowercase) && tail.starts_with(char::is_uppercase);
        if is_split { player_word(head) } else { None }
    };
    words(text).find_map(|word| player_word(word).or_else(|| before_capital(word)))
}

/// The player, if the text says nothing else: `MIN`, `min node` or `MinNode`.
pub(super) fn player_phrase(text: &str) -> Option<Player> {
    let mut telling = words(text).filter(|word| !FILLERS.contains(&word.to_lowercase().as_str()));
    let player = player_word(telling.next()?)?;
    (telling.next().is_none() && !text.contains(|c: char| c.is_ascii_digit())).then_some(player)
}

/// What comes before the brackets that end a text, and what they hold.
pub(super) fn split_bracketed(text: &str) -> Option<(&str, &str)> {
    let (before, inside) = text
        .strip_suffix([')', ']', '}', '>'])?
        .rsplit_once(['(', '[', '{', '<'])?;
    Some((before.trim_end(), inside))
}

/// The text without these bytes, nor the punctuation that set them apart.
fn without(text: &str, part: Range<usize>) -> String {
    let is_joint = |c: char| c.is_whitespace() || "()[]{}=:,;@-–|".contains(c);
    let (before, after) = (
        text[..part.start].trim_end_matches(is_joint),
        text[part.end..].trim_start_matches(is_joint),
    );
    format!("{before} {after}").trim().to_owned()
}

/// Each run of characters between spaces and punctuation.
fn pieces(text: &str) -> impl Iterator<Item = Range<usize>> {
    let start_of = move |piece: &str| piece.as_ptr().addr() - text.as_ptr().addr();
    let pieces = text.split(|c: char| c.is_whitespace() || "()[]{}=:;@|".contains(c));
    pieces
        .map(|piece| piece.trim_matches(','))
        .map(move |piece| start_of(piece)..start_of(piece) + piece.len())
}

/// The player that one word of a text is, and the rest of the text.
pub(super) fn take_player(text: &str) -> Option<(Player, String)> {
    if let Some(player) = player_phrase(text) {
        return Some((player, String::new()));
    }
    if let Some((before, inside)) = split_bracketed(text)
        && let Some(player) = player_phrase(inside)
    {
        return Some((player, before.to_owned()));
    }
    pieces(text).find_map(|piece| Some((player_word(&text[piece.clone()])?, without(text, piece))))
}

pub(super) fn is_proper_fraction(value: Value) -> bool {
    Value::ZERO < value && value < Value::ONE
}

/// A number strictly between 0 and 1 that a text holds, and the rest of the text.
pub(super) fn take_probability(text: &str) -> Option<(Value, String)> {
    if !text.contains(['.', ',', '/', '%', '⁄']) {
        return None;
    }
    let text = text.replace(['\u{a0}', '\u{202f}'], " ").replace(" %", "%");
    pieces(&text).find_map(|piece| {
        let probability = Value::parse_probability(&text[piece.clone()]).ok()?;
        let mut rest = without(&text, piece);
        let last = rest.rsplit([' ', '(', '[']).next().unwrap_or_default();
        if text.contains(['=', ':'])
            && ["p", "pr", "prob", "probability"].contains(&last.to_lowercase().as_str())
        {
            rest = without(&rest, rest.len() - last.len()..rest.len());
        }
        is_proper_fraction(probability).then_some((probability, rest))
    })
}

/// Whether these sum to 1, as nearly as rounded probabilities do.
pub(super) fn sum_to_one(probabilities: &[Value]) -> bool {
    let sum: f64 = probabilities
        .iter()
        .map(|probability| probability.to_f64())
        .sum();
    probabilities.len() > 1 && (sum - 1.0).abs() < 0.025
}
