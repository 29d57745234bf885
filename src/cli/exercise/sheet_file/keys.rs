//! Which keys a sheet file has, and where each may stand. Stored sheets depend on them.

use std::collections::BTreeMap;
use std::ops::Range;

use toml::de::{DeTable, DeValue};

use crate::choice::closest;
use crate::cli::exercise::recipe;
use crate::error::{Error, Result};
use crate::flag;
use crate::game::list;
use crate::lang::brief;
use crate::search::SearchOptions;

/// The keys that stand only at the top of the file. Those of [`common_keys`] may stand there too.
pub(super) const SHEET_KEYS: &[&str] = &["title", "lang", "count", "seed", "exercise"];
/// The keys that say what an exercise searches. It has exactly one of them.
pub(super) const SOURCE_KEYS: &[&str] = &["file", "tree", "game", "generate"];
/// The keys that an exercise may have even if it is only text.
pub(super) const QUESTION_KEYS: &[&str] = &["question", "answer", "marks", "lines"];
/// The keys that make an exercise one on a graph. `graph` sorts first, and so is set first.
pub(super) const GRAPH_KEYS: &[&str] = &["graph", "impartial", "max-owns", "max-wins", "min-wins"];
/// The keys of every game. Each game's parameters are keys too.
const GAME_KEYS: &[&str] = &["position", "quick-wins"];
const TREE_KEYS: &[&str] = &["pick", "vary", "branching", "root"];
const LOOK_KEYS: &[&str] = &[
    "shapes",
    "direction",
    "pseudocode",
    "hide-alpha-beta",
    "hide-names",
    "history",
    "visit-order",
    "true-values",
    "show-estimates",
];

/// The keys whose values are printed, where `true` would come out as a number.
const TEXT_KEYS: &[&str] = &["question", "answer"];

/// A key's value.
#[derive(Clone)]
pub(super) struct Entry {
    /// The value as a setting's text.
    pub text: String,
    pub span: Range<usize>,
}

pub(super) type Entries = BTreeMap<String, Entry>;

/// Refuses a key that is for another kind of exercise than the one whose source has this key.
pub(super) fn refuse_keys_of_other_source(exercise: &DeTable, source: &str) -> Result<()> {
    for key in exercise.keys() {
        let name: &str = key.get_ref();
        if let Some(sources) = sources_that_take(name)
            && !sources.contains(&source)
        {
            return Err(Error::option_needs(name, sources.join(", ")).at(key.span()));
        }
    }
    Ok(())
}

/// It is `None` for a key that suits every source.
fn sources_that_take(key: &str) -> Option<&'static [&'static str]> {
    match key {
        "pick" | "vary" => Some(&["file", "tree"]),
        _ if GRAPH_KEYS.contains(&key) => Some(&["file", "tree", "game"]),
        _ if TREE_KEYS.contains(&key) => Some(&["file", "tree", "generate"]),
        _ if recipe::KEYS.contains(&key) => Some(&["generate"]),
        _ if is_game_key(key) => Some(&["game"]),
        _ => None,
    }
}

/// What the top of the file says of searches is for the other exercises, and not for a graph.
pub(super) fn drop_shared_search_keys(given: &mut Entries, exercise: &DeTable) {
    let suits_graph = |key: &str| is_game_key(key) || matches!(key, "shapes" | "direction");
    given.retain(|key, _| exercise.contains_key(key.as_str()) || suits_graph(key));
}

pub(super) fn is_source_key(key: &str) -> bool {
    SOURCE_KEYS.contains(&key)
}

fn is_game_key(key: &str) -> bool {
    GAME_KEYS.contains(&key) || list::parameters().any(|(_, parameter)| parameter.key == key)
}

/// The keys that may stand in an exercise, or at the top of the file to apply to every exercise.
fn common_keys() -> Vec<&'static str> {
    let mut keys = [QUESTION_KEYS, GAME_KEYS, TREE_KEYS].concat();
    for option in SearchOptions::DECLARED {
        if option.in_sheets {
            keys.push(option.flag.name);
        }
    }
    keys.extend(LOOK_KEYS);
    keys.extend(recipe::KEYS.iter().filter(|key| !TREE_KEYS.contains(key)));
    keys.extend(list::parameters().map(|(_, parameter)| parameter.key));
    keys
}

/// Reads a table that may have the common keys and `own_keys`. The exercises are left out.
pub(super) fn entries(table: &DeTable, own_keys: &[&'static str]) -> Result<Entries> {
    let known = [own_keys, &common_keys()].concat();
    let mut entries = Entries::new();
    for (key, value) in table.iter() {
        let name: &str = key.get_ref();
        if !known.contains(&name) {
            return Err(unknown_key(name, &known).at(key.span()));
        }
        if name == "exercise" {
            continue;
        }

        let span = value.span();
        let is_switch = matches!(value.get_ref(), DeValue::Boolean(_));
        let text = match setting_text(value.get_ref()) {
            None if TEXT_KEYS.contains(&name) => return Err(Error::sheet_text_bad(name).at(span)),
            Some(_) if is_switch && TEXT_KEYS.contains(&name) => {
                return Err(Error::sheet_text_bad(name).at(span));
            }
            None if GRAPH_KEYS.contains(&name) => list_text(value.get_ref())
                .ok_or_else(|| Error::sheet_value_bad(name).at(span.clone()))?,
            None => return Err(Error::sheet_value_bad(name).at(span)),
            Some(text) => text,
        };
        entries.insert(name.to_owned(), Entry { text, span });
    }
    Ok(entries)
}

fn unknown_key(key: &str, known: &[&str]) -> Error {
    match closest(key, known) {
        Some(meant) => Error::sheet_key_unknown(brief(key), meant),
        None => Error::sheet_key_unknown(brief(key), known.join(", ")),
    }
}

/// A list of vertices, as a flag gives it.
fn list_text(value: &DeValue) -> Option<String> {
    let items = value
        .as_array()?
        .iter()
        .map(|item| setting_text(item.get_ref()));
    Some(items.collect::<Option<Vec<_>>>()?.join(",") + ",")
}

/// Gives `None` for a list, a table or a date, which no setting takes.
fn setting_text(value: &DeValue) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => Some(number.to_string()),
        DeValue::Float(number) => Some(number.to_string()),
        DeValue::Boolean(true) => Some(flag::ON.to_owned()),
        DeValue::Boolean(false) => Some(flag::OFF.to_owned()),
        _ => None,
    }
}
