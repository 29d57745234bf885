//! The numbers of a log, and what a `return` line says after its name.

use crate::value::{MINUS_SIGNS, NumberError, Value};

/// From here on, a number is some type's limit that stands for infinity.
const HUGE: f64 = 9e18;
/// How various languages print the lack of a value.
const NOTHING: [&str; 6] = ["none", "null", "nil", "undefined", "nan", "nullptr"];
const SCORE_KEYS: [&str; 7] = ["score", "value", "valeur", "val", "v", "utility", "eval"];

pub(super) const OPENING_BRACKETS: [char; 3] = ['(', '[', '{'];
pub(super) const CLOSING_BRACKETS: [char; 3] = [')', ']', '}'];

/// What a call returned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    Value(Value),
    /// `None` or the like: the program lost its value.
    Nothing,
    /// `?`: the log does not say.
    Unknown,
}

/// Reads a number as programs print it. A float's decimals past the 18th are rounded.
pub(crate) fn number(word: &str) -> Option<Value> {
    let word = without_type_name(without_punctuation(word));
    let exact = Value::parse(word);
    let float: f64 = match exact {
        Ok(value) => value.to_f64(),
        Err(NumberError::OutOfRange) => word.replace(MINUS_SIGNS, "-").parse().ok()?,
        Err(_) => return None,
    };

    if float >= HUGE {
        return Some(Value::INFINITY);
    }
    if float <= -HUGE {
        return Some(Value::NEG_INFINITY);
    }
    exact
        .or_else(|_| Value::parse(&float.to_string()))
        .or_else(|_| Value::parse(&format!("{float:.18}")))
        .ok()
}

fn without_punctuation(word: &str) -> &str {
    word.trim().trim_end_matches([',', ';'])
}

/// Takes the number out of `np.float64(3.0)` or `Some(3)`.
fn without_type_name(word: &str) -> &str {
    if let Some(unclosed) = word.strip_suffix(')')
        && let Some((type_name, inner)) = unclosed.split_once('(')
        && type_name.starts_with(char::is_alphabetic)
        && !inner.contains(',')
    {
        return inner;
    }
    word
}

fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn read_word(word: &str) -> Option<Answer> {
    let word = without_punctuation(word);
    if word == "?" {
        Some(Answer::Unknown)
    } else if is_one_of(word, &NOTHING) {
        Some(Answer::Nothing)
    } else {
        number(word).map(Answer::Value)
    }
}

/// Splits a text that opens with a bracket into the items inside, and what follows them.
pub(super) fn split_items(text: &str) -> Option<(Vec<&str>, &str)> {
    if !text.starts_with(OPENING_BRACKETS) {
        return None;
    }

    let mut items = Vec::new();
    let mut item_start = 1;
    let mut depth = 0;
    for (at, character) in text.char_indices() {
        if OPENING_BRACKETS.contains(&character) {
            depth += 1;
        } else if CLOSING_BRACKETS.contains(&character) {
            depth -= 1;
        }

        if depth == 0 || (depth == 1 && character == ',') {
            items.push(text[item_start..at].trim());
            item_start = at + 1;
        }
        if depth == 0 {
            return Some((items, &text[item_start..]));
        }
    }
    None
}

/// The items of a text that is one pair of brackets, with nothing after it.
pub(super) fn whole_items(text: &str) -> Option<Vec<&str>> {
    let (items, rest) = split_items(text)?;
    rest.is_empty().then_some(items)
}

/// What follows `score=` or `'value':`.
fn after_score_key(text: &str) -> Option<&str> {
    let (key, rest) = text.split_once(['=', ':'])?;
    let key = key.trim().trim_matches(['"', '\'']);
    is_one_of(key, &SCORE_KEYS).then_some(rest.trim())
}

#[derive(Clone, Copy)]
struct TupleLayout {
    length: usize,
    score_index: usize,
}

/// Reads answers, and remembers where a tuple holds the score: `(3, None)` tells how to read
/// a later `(3, 1)`.
#[derive(Default)]
pub(super) struct AnswerReader {
    layout: Option<TupleLayout>,
}

impl AnswerReader {
    /// Reads `3`, `= 3`, `value=3`, `2 (cut)`, `(3, None)` or `{'score': 3}`.
    pub fn read(&mut self, text: &str) -> Option<Answer> {
        let text = text
            .trim()
            .trim_start_matches("->")
            .trim_start_matches([':', '=', '>', '→', ',', ' ']);
        let text = after_score_key(text).unwrap_or(text);

        let (answer, remark) = match split_items(text) {
            Some((items, remark)) => (self.score_among(&items)?, remark),
            None => {
                let (word, remark) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
                (read_word(word)?, remark)
            }
        };

        // In `return B 2 3`, either number could be the value.
        let next_word = remark.split_whitespace().next();
        if next_word.and_then(number).is_some() {
            return None;
        }
        Some(answer)
    }

    /// The score is the item that is labelled so, or that stands where it did before, or else the
    /// only number.
    fn score_among(&mut self, items: &[&str]) -> Option<Answer> {
        if let Some(score) = items.iter().find_map(|item| after_score_key(item)) {
            return read_word(score);
        }
        if let Some(layout) = self.layout
            && layout.length == items.len()
        {
            return read_word(items[layout.score_index]);
        }

        let mut numeric = (0..items.len()).filter(|&index| number(items[index]).is_some());
        let score_index = numeric.next()?;
        if numeric.next().is_some() {
            return None;
        }
        self.layout = Some(TupleLayout {
            length: items.len(),
            score_index,
        });
        read_word(items[score_index])
    }
}
