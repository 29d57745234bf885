//! What a `call` line says: a name, then a window and labelled details in any order.

use std::borrow::Cow;

use super::answer::{CLOSING_BRACKETS, number, whole_items};
use crate::game::Player;
use crate::trace::Window;

/// The spellings of each detail's key, with the usual one first.
const KEYS: [&[&str]; 8] = [
    &["alpha", "α", "a"],
    &["beta", "β", "bêta", "b"],
    &["player", "joueur"],
    &["board"],
    &["move"],
    &["name"],
    &["added"],
    &["depth", "profondeur", "level", "ply"],
];

/// What a call's name may be. It may hold spaces and numbers, and only its `return` line tells.
#[derive(Clone, Copy)]
pub(crate) struct Spellings<'a> {
    /// All that follows the word `call`.
    pub whole: &'a str,
    /// The same, less a window at its end.
    pub without_window: &'a str,
    /// What comes before any window and any detail.
    pub shortest: &'a str,
}

impl<'a> Spellings<'a> {
    pub(super) fn longest_first(self) -> [&'a str; 3] {
        [self.whole, self.without_window, self.shortest]
    }
}

/// One `key=value`.
struct Detail<'a> {
    /// The key's usual spelling, whichever one the line has.
    key: &'static str,
    value: Cow<'a, str>,
}

pub(crate) struct CallLine<'a> {
    pub spellings: Spellings<'a>,
    pub name: &'a str,
    /// The window as it was printed. Under negamax, that is as the player to move sees it.
    pub window: Option<Window>,
    details: Vec<Detail<'a>>,
}

impl<'a> CallLine<'a> {
    /// Gives `None` if the line has α or β, and they cannot be read.
    pub(super) fn read(text: &'a str) -> Option<Self> {
        let (without_window, mut window) = split_window(text);
        let (mut name, details) = split_details(without_window);
        if window.is_none() {
            // The window may also stand between the name and the details.
            (name, window) = split_window(name);
        }

        let spellings = Spellings {
            whole: text,
            without_window,
            shortest: name,
        };
        let mut line = Self {
            spellings,
            name,
            window,
            details,
        };
        let alpha = line.detail("alpha");
        let beta = line.detail("beta");
        if alpha.is_some() || beta.is_some() {
            line.window = Some(window_of(alpha?, beta?)?);
        }
        Some(line)
    }

    pub(crate) fn detail(&self, key: &str) -> Option<&str> {
        let detail = self.details.iter().find(|detail| detail.key == key)?;
        Some(&detail.value)
    }

    pub(super) fn player(&self) -> Option<Player> {
        let player: Player = self.detail("player")?.parse().ok()?;
        (player != Player::Chance).then_some(player)
    }

    /// Whether its window is written `alpha=… beta=…`, and so cannot be anything else.
    pub(super) fn labels_its_window(&self) -> bool {
        self.detail("alpha").is_some()
    }

    /// Takes the spelling that its `return` line has as the name.
    pub(super) fn confirm_name(&mut self, spelling: &'a str) {
        self.name = spelling;

        // In `call 1 2 3` and `return 1 2 3 7`, what looked like a window is part of the name.
        let Spellings {
            whole,
            without_window,
            ..
        } = self.spellings;
        if spelling == whole && whole != without_window && !self.labels_its_window() {
            self.window = None;
        }
    }
}

fn window_of(alpha: &str, beta: &str) -> Option<Window> {
    Some(Window {
        alpha: number(alpha)?,
        beta: number(beta)?,
    })
}

/// Splits off the window that ends a text, if something comes before it.
fn split_window(text: &str) -> (&str, Option<Window>) {
    match split_bracketed_window(text).or_else(|| split_bare_window(text)) {
        Some((name, window)) if !name.trim().is_empty() => (trim_name(name), Some(window)),
        _ => (text, None),
    }
}

/// Reads `B (-inf, 3)`.
fn split_bracketed_window(text: &str) -> Option<(&str, Window)> {
    let (name, brackets) = text.split_at(text.rfind(['(', '['])?);
    match whole_items(brackets)?[..] {
        [alpha, beta] => Some((name, window_of(alpha, beta)?)),
        _ => None,
    }
}

/// Reads `B -inf 3`.
fn split_bare_window(text: &str) -> Option<(&str, Window)> {
    let (rest, beta) = text.rsplit_once(char::is_whitespace)?;
    let (name, alpha) = rest.trim_end().rsplit_once(char::is_whitespace)?;
    Some((name, window_of(alpha, beta)?))
}

fn trim_name(text: &str) -> &str {
    text.trim_end_matches(|c: char| c.is_whitespace() || ",;:([{".contains(c))
}

/// Splits a text into what comes before the first `key=value`, and all of those.
fn split_details(text: &str) -> (&str, Vec<Detail<'_>>) {
    let mut name = text;
    let mut details = Vec::new();
    let mut at = 0;
    while let Some(distance) = text[at..].find(['=', ':']) {
        let sign_at = at + distance;
        let before_sign = text[at..sign_at].trim_end();
        let word = last_word(before_sign);
        let word_at = at + before_sign.len() - word.len();
        at = sign_at + 1;

        // A node may well be called `a=1` or `B:`. So no key opens the line, and a lone letter is
        // a key only before `=`.
        let may_be_key = word_at > 0 && (word.len() > 1 || text[sign_at..].starts_with('='));
        if may_be_key && let Some(key) = usual_key(word) {
            if details.is_empty() {
                name = trim_name(&text[..word_at]);
            }
            let (value, rest) = split_value(text[at..].trim_start());
            details.push(Detail { key, value });
            at = text.len() - rest.len();
        }
    }
    (name, details)
}

fn last_word(text: &str) -> &str {
    let before = text.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
    &text[before.len()..]
}

fn usual_key(word: &str) -> Option<&'static str> {
    let word = word.to_lowercase();
    let spellings = KEYS
        .iter()
        .find(|spellings| spellings.contains(&word.as_str()))?;
    Some(spellings[0])
}

/// Splits off the value that opens a text. It is one word, or a string as JSON writes it.
fn split_value(text: &str) -> (Cow<'_, str>, &str) {
    let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
    if text.starts_with('"')
        && let Some(Ok(string)) = strings.next()
    {
        return (string.into(), &text[strings.byte_offset()..]);
    }

    let word = text.split(char::is_whitespace).next().unwrap_or_default();
    let word = before_separator(word);
    let value = if word.contains('(') {
        word
    } else {
        word.trim_end_matches(CLOSING_BRACKETS)
    };
    (value.into(), &text[word.len()..])
}

/// A comma or a semicolon ends a value, unless a digit follows, as it does a decimal comma.
fn before_separator(word: &str) -> &str {
    for (at, _) in word.match_indices([',', ';']) {
        if !word[at + 1..].starts_with(|c: char| c.is_ascii_digit()) {
            return &word[..at];
        }
    }
    word
}
