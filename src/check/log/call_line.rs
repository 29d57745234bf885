//! What a `call` line says: a name, then a window and labelled details in any order.

use std::borrow::Cow;

use super::answer::{items, number};
use crate::game::Player;
use crate::trace::Window;

/// Each detail's spellings, the usual one first.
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

pub(crate) struct CallLine<'a> {
    /// What the name may be, longest first: it may hold spaces and numbers, and only its `return` tells.
    pub spellings: [&'a str; 3],
    pub name: &'a str,
    /// As it was printed: under negamax, the mover's own.
    pub window: Option<Window>,
    details: Vec<(&'static str, Cow<'a, str>)>,
}

impl<'a> CallLine<'a> {
    /// `None` if it has α or β, and they cannot be read.
    pub(crate) fn read(text: &'a str) -> Option<Self> {
        let (head, last_window) = split_window(text);
        let (before, details) = split_details(head);
        let (name, first_window) = if last_window.is_some() {
            (before, None)
        } else {
            split_window(before)
        };
        let mut line = Self {
            spellings: [text, head, name],
            name,
            window: last_window.or(first_window),
            details,
        };
        match (line.detail("alpha"), line.detail("beta")) {
            (None, None) => {}
            (alpha, beta) => {
                line.window = Some(Window {
                    alpha: number(alpha?)?,
                    beta: number(beta?)?,
                })
            }
        }
        Some(line)
    }

    pub(crate) fn detail(&self, key: &str) -> Option<&str> {
        self.details
            .iter()
            .find(|(own, _)| *own == key)
            .map(|(_, value)| &**value)
    }

    pub(crate) fn player(&self) -> Option<Player> {
        self.detail("player")?
            .parse()
            .ok()
            .filter(|&player| player != Player::Chance)
    }
}

/// The text before a closing `-inf 3` or `(-inf, 3)`, and that window.
fn split_window(text: &str) -> (&str, Option<Window>) {
    let bracketed = || {
        let (name, pair) = text.split_at(text.rfind(['(', '['])?);
        let (pair, "") = items(pair)? else {
            return None;
        };
        let [alpha, beta] = pair[..] else { return None };
        Some((name, number(alpha)?, number(beta)?))
    };
    let bare = || {
        let (rest, beta) = text.rsplit_once(char::is_whitespace)?;
        let (name, alpha) = rest.trim_end().rsplit_once(char::is_whitespace)?;
        Some((name, number(alpha)?, number(beta)?))
    };
    match bracketed().or_else(bare) {
        Some((name, alpha, beta)) if !name.trim().is_empty() => {
            (trim_name(name), Some(Window { alpha, beta }))
        }
        _ => (text, None),
    }
}

fn trim_name(text: &str) -> &str {
    text.trim_end_matches(|c: char| c.is_whitespace() || ",;:([{".contains(c))
}

/// The text before the first `key=value`, and all of those.
fn split_details(text: &str) -> (&str, Vec<(&'static str, Cow<'_, str>)>) {
    let (mut name, mut details, mut at) = (text, Vec::new(), 0);
    while let Some(sign) = text[at..].find(['=', ':']).map(|found| at + found) {
        let written = text[at..sign].trim_end();
        let word = &written[written
            .trim_end_matches(|c: char| c.is_alphanumeric() || c == '_')
            .len()..];
        let start = at + written.len() - word.len();
        let lowercase = word.to_lowercase();
        at = sign + 1;
        // A lone letter is a key only as in `a=3`, and no key opens the line: a node may well be called `B:` or `a=1`.
        let is_key = start > 0 && (word.len() > 1 || text[sign..].starts_with('='));
        if is_key
            && let Some(spellings) = KEYS
                .iter()
                .find(|spellings| spellings.contains(&&*lowercase))
        {
            if details.is_empty() {
                name = trim_name(&text[..start]);
            }
            let (value, rest) = split_value(text[at..].trim_start());
            details.push((spellings[0], value));
            at = text.len() - rest.len();
        }
    }
    (name, details)
}

/// One word, or a string as JSON writes it.
fn split_value(text: &str) -> (Cow<'_, str>, &str) {
    let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
    if text.starts_with('"')
        && let Some(Ok(string)) = strings.next()
    {
        return (string.into(), &text[strings.byte_offset()..]);
    }
    let word = text.split(char::is_whitespace).next().unwrap_or_default();
    // A comma ends the value, unless it is a decimal one.
    let is_separator =
        |&(at, _): &(usize, &str)| !word[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let word = &word[..word
        .match_indices([',', ';'])
        .find(is_separator)
        .map_or(word.len(), |(at, _)| at)];
    let value = if word.contains('(') {
        word
    } else {
        word.trim_end_matches([')', ']', '}'])
    };
    (value.into(), &text[word.len()..])
}
