//! The numbers of a log, and what a `return` line says after its name.

use crate::value::{MINUS_SIGNS, NumberError, Value};

/// From here on, a number is some type's limit that stands for infinity.
const HUGE: f64 = 9e18;
const NOTHING: [&str; 6] = ["none", "null", "nil", "undefined", "nan", "nullptr"];
const SCORE_KEYS: [&str; 7] = ["score", "value", "valeur", "val", "v", "utility", "eval"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    Value(Value),
    /// `None` or the like: the program lost its value.
    Nothing,
    /// `?`: the log does not say.
    Unknown,
}

/// A number as programs print it. A float's places past the 18th are rounded.
pub(crate) fn number(word: &str) -> Option<Value> {
    let word = word.trim().trim_end_matches([',', ';']);
    // As in `np.float64(3.0)` and `Some(3)`.
    let wrapped = word.strip_suffix(')').and_then(|word| word.split_once('('));
    let word = match wrapped {
        Some((kind, inner)) if kind.starts_with(char::is_alphabetic) && !inner.contains(',') => {
            inner
        }
        _ => word,
    };
    let exact = Value::parse(word);
    let float: f64 = match exact {
        Ok(value) => value.to_f64(),
        Err(NumberError::OutOfRange) => word.replace(MINUS_SIGNS, "-").parse().ok()?,
        Err(_) => return None,
    };
    if float.abs() >= HUGE {
        return Some(if float > 0.0 {
            Value::INFINITY
        } else {
            Value::NEG_INFINITY
        });
    }
    exact
        .or_else(|_| Value::parse(&float.to_string()))
        .or_else(|_| Value::parse(&format!("{float:.18}")))
        .ok()
}

fn single(word: &str) -> Option<Answer> {
    match word.trim().trim_end_matches([',', ';']) {
        "?" => Some(Answer::Unknown),
        word if NOTHING
            .iter()
            .any(|nothing| nothing.eq_ignore_ascii_case(word)) =>
        {
            Some(Answer::Nothing)
        }
        word => number(word).map(Answer::Value),
    }
}

/// The items between a text's opening bracket and the one that closes it, and what follows that.
pub(crate) fn items(text: &str) -> Option<(Vec<&str>, &str)> {
    if !text.starts_with(['(', '[', '{']) {
        return None;
    }
    let (mut items, mut start, mut depth) = (Vec::new(), 1, 0);
    for (at, character) in text.char_indices() {
        depth += i32::from("([{".contains(character)) - i32::from(")]}".contains(character));
        if depth == 0 || (depth == 1 && character == ',') {
            items.push(text[start..at].trim());
            start = at + 1;
        }
        if depth == 0 {
            return Some((items, &text[start..]));
        }
    }
    None
}

/// What follows `score=` or `'value':`.
fn after_score_key(text: &str) -> Option<&str> {
    let (key, rest) = text.split_once(['=', ':'])?;
    let key = key.trim().trim_matches(['"', '\'']);
    SCORE_KEYS
        .iter()
        .any(|known| known.eq_ignore_ascii_case(key))
        .then_some(rest.trim())
}

/// Reads answers, and remembers where a tuple holds the score: `(3, None)` tells how to read `(3, 1)`.
#[derive(Default)]
pub(crate) struct Answers {
    /// The tuples' length, and the score's place.
    layout: Option<(usize, usize)>,
}

impl Answers {
    /// `3`, `= 3`, `value=3`, `2 (cut)`, `(3, None)` or `{'score': 3}`.
    pub fn read(&mut self, text: &str) -> Option<Answer> {
        let text = text
            .trim()
            .trim_start_matches("->")
            .trim_start_matches([':', '=', '>', '→', ',', ' ']);
        let text = after_score_key(text).unwrap_or(text);
        let (answer, remark) = match items(text) {
            Some((items, remark)) => (self.among(&items)?, remark),
            None => {
                let (word, remark) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
                (single(word)?, remark)
            }
        };
        // In `return B 2 3`, either number could be the value.
        let has_rival = remark.split_whitespace().next().and_then(number).is_some();
        (!has_rival).then_some(answer)
    }

    fn among(&mut self, items: &[&str]) -> Option<Answer> {
        if let Some(score) = items.iter().find_map(|item| after_score_key(item)) {
            return single(score);
        }
        if let Some((length, place)) = self.layout
            && length == items.len()
        {
            return single(items[place]);
        }
        let places: Vec<usize> = (0..items.len())
            .filter(|&place| number(items[place]).is_some())
            .collect();
        let [place] = places[..] else { return None };
        self.layout = Some((items.len(), place));
        single(items[place])
    }
}
