//! Players and probabilities that a free text holds, as in `B (MIN node)` and `heads (0.25)`.

use std::ops::Range;

use super::lexer::{NO_BREAK_SPACES, span_of};
use crate::game::Player;
use crate::value::Value;

/// Words that may stand beside a player, and add nothing to it. The `s` is that of `MAX's turn`.
const FILLERS: [&str; 13] = [
    "node", "nœud", "noeud", "player", "joueur", "level", "niveau", "turn", "to", "move", "moves",
    "plays", "s",
];

/// Words that may announce a probability, as in `p = 0.25`.
const PROBABILITY_WORDS: [&str; 4] = ["p", "pr", "prob", "probability"];

/// How far from 1 the sum of rounded probabilities may be.
const ROUNDING_TOLERANCE: f64 = 0.025;

/// The player that one word names: `max`, `Minimizer`, `MaxNode` or `▽`.
fn player_word(word: &str) -> Option<Player> {
    let lower = word.to_lowercase();
    let stem = lower
        .strip_suffix("node")
        .or_else(|| lower.strip_suffix("player"));
    match stem.unwrap_or(&lower) {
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

/// The player that starts a word such as `MinA` or `maxRoot`.
fn player_before_capital(word: &str) -> Option<Player> {
    let (head, tail) = word.split_at_checked("max".len())?;
    if head.ends_with(char::is_lowercase) && tail.starts_with(char::is_uppercase) {
        player_word(head)
    } else {
        None
    }
}

/// The runs of letters in a text. The triangles that stand for players count as letters.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic() && !"△▲▽▼".contains(c))
        .filter(|word| !word.is_empty())
}

/// The player that some word of the text names: `MIN A`, `min_2` or `MinA`.
pub(super) fn player_in(text: &str) -> Option<Player> {
    words(text).find_map(|word| player_word(word).or_else(|| player_before_capital(word)))
}

/// The player, if the text says nothing else: `MIN`, `min node` or `MinNode`.
pub(super) fn player_phrase(text: &str) -> Option<Player> {
    let is_filler = |word: &str| FILLERS.contains(&word.to_lowercase().as_str());
    let mut meaningful = words(text).filter(|word| !is_filler(word));
    let player = player_word(meaningful.next()?)?;

    let says_more = meaningful.next().is_some() || text.contains(|c: char| c.is_ascii_digit());
    if says_more { None } else { Some(player) }
}

/// Splits `before (inside)` into `before` and `inside`. Any kind of bracket will do.
pub(super) fn split_bracketed(text: &str) -> Option<(&str, &str)> {
    let unclosed = text.strip_suffix([')', ']', '}', '>'])?;
    let (before, inside) = unclosed.rsplit_once(['(', '[', '{', '<'])?;
    Some((before.trim_end(), inside))
}

/// The text without this span, and without the punctuation that set the span apart.
fn without(text: &str, span: Range<usize>) -> String {
    let is_joint = |c: char| c.is_whitespace() || "()[]{}=:,;@-–|".contains(c);
    let before = text[..span.start].trim_end_matches(is_joint);
    let after = text[span.end..].trim_start_matches(is_joint);
    format!("{before} {after}").trim().to_owned()
}

/// The span of each run of characters between spaces and punctuation.
/// A comma inside a run stays there, since it may be decimal.
fn piece_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_break = |c: char| c.is_whitespace() || "()[]{}=:;@|".contains(c);
    text.split(is_break)
        .map(|piece| span_of(piece.trim_matches(','), text))
}

/// The player that a text names, and the rest of the text.
pub(super) fn take_player(text: &str) -> Option<(Player, String)> {
    if let Some(player) = player_phrase(text) {
        return Some((player, String::new()));
    }
    if let Some((before, inside)) = split_bracketed(text)
        && let Some(player) = player_phrase(inside)
    {
        return Some((player, before.to_owned()));
    }
    for span in piece_spans(text) {
        if let Some(player) = player_word(&text[span.clone()]) {
            return Some((player, without(text, span)));
        }
    }
    None
}

pub(super) fn is_proper_fraction(value: Value) -> bool {
    Value::ZERO < value && value < Value::ONE
}

/// A number strictly between 0 and 1 that a text holds, and the rest of the text.
pub(super) fn take_probability(text: &str) -> Option<(Value, String)> {
    let may_hold_fraction = text.contains(['.', ',', '/', '%', '⁄']);
    if !may_hold_fraction {
        return None;
    }

    // French puts a space before the percent sign.
    let text = text.replace(NO_BREAK_SPACES, " ").replace(" %", "%");
    for span in piece_spans(&text) {
        if let Ok(probability) = Value::parse_probability(&text[span.clone()])
            && is_proper_fraction(probability)
        {
            let mut rest = without(&text, span);
            if text.contains(['=', ':']) {
                rest = without_probability_word(rest);
            }
            return Some((probability, rest));
        }
    }
    None
}

/// Removes the `p` that is left at the end of `heads (p = 0.25)` once the number is gone.
fn without_probability_word(text: String) -> String {
    let last_word = text.rsplit([' ', '(', '[']).next().unwrap_or_default();
    if PROBABILITY_WORDS.contains(&last_word.to_lowercase().as_str()) {
        without(&text, text.len() - last_word.len()..text.len())
    } else {
        text
    }
}

/// Whether these sum to 1, as nearly as rounded probabilities do.
pub(super) fn sum_to_one(probabilities: &[Value]) -> bool {
    let sum: f64 = probabilities.iter().copied().map(Value::to_f64).sum();
    probabilities.len() > 1 && (sum - 1.0).abs() < ROUNDING_TOLERANCE
}
