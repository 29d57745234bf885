//! A sheet of exercises in TOML. Its keys are the flags' names, and stored sheets depend on them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::task::{SheetEntry, Task};
use crate::choice::closest;
use crate::cli::args::LookArgs;
use crate::cli::input;
use crate::engine::Request;
use crate::error::{Error, Result, errors};
use crate::flag;
use crate::game::list;
use crate::lang::{Lang, brief};
use crate::scene::View;
use crate::search::SearchOptions;
use crate::value::Value;

/// The keys that stand only at the top of the file. Those of [`common_keys`] may stand there too.
const SHEET_KEYS: &[&str] = &["title", "lang", "exercise"];
/// The keys that say what an exercise searches. It has exactly one of them.
const SOURCE_KEYS: &[&str] = &["file", "tree", "game"];
const QUESTION_KEYS: &[&str] = &["question", "marks"];
/// The keys of every game. Each game's parameters are keys too.
const GAME_KEYS: &[&str] = &["position", "quick-wins"];
const TREE_KEYS: &[&str] = &["pick", "branching", "root"];
const LOOK_KEYS: &[&str] = &[
    "shapes",
    "direction",
    "pseudocode",
    "hide-alpha-beta",
    "hide-names",
    "history",
    "visit-order",
    "true-values",
];

/// Where an error about the whole file points.
const FILE_START: Range<usize> = 0..1;

errors! {
    Input:
    not_toml(cause)
        = "this sheet is not valid TOML: {cause}"
        | "cette feuille n’est pas du TOML valide : {cause}",
        hint
        = "write `key = \"text\"`, and start each exercise with [[exercise]]"
        | "écrivez `clé = \"texte\"`, et commencez chaque exercice par [[exercise]]";
    sheet_key_unknown(key, keys)
        = "`{key}` is not a key that can stand here"
        | "`{key}` n’est pas une clé admise ici",
        hint
        = "use {keys}"
        | "utilisez {keys}";
    sheet_value_bad(key)
        = "`{key}` cannot have this value"
        | "`{key}` ne peut pas avoir cette valeur",
        hint
        = "give it what --{key} takes: a text in quotes, a number, or true"
        | "donnez-lui ce qu’accepte --{key} : un texte entre guillemets, un nombre, ou true";
    marks_bad()
        = "marks are a number that is not negative"
        | "le barème est un nombre positif ou nul",
        hint
        = "write marks = 4, or marks = 2.5"
        | "écrivez marks = 4, ou marks = 2.5";
    sheet_is_empty()
        = "this sheet has no exercise"
        | "cette feuille n’a aucun exercice",
        hint
        = "start each with a line [[exercise]]"
        | "commencez chacun par une ligne [[exercise]]";
    one_source()
        = "an exercise needs exactly one of `file`, `tree` and `game`"
        | "un exercice demande exactement une des clés `file`, `tree` et `game`";
}

/// A key's value.
#[derive(Clone)]
struct Entry {
    /// The value as a setting's text.
    text: String,
    span: Range<usize>,
}

type Entries = BTreeMap<String, Entry>;

/// Reads a sheet's exercises. `model` holds what the flags say, which the file overrides. The title
/// and the language go to `view`, unless a flag gave them.
pub(super) fn read(
    path: &Path,
    text: &str,
    model: &Task,
    look: &LookArgs,
    view: &mut View,
) -> Result<Vec<Task>> {
    let mut reader = Reader {
        path,
        text,
        model,
        look,
        view,
    };
    reader
        .tasks()
        .map_err(|error| input::blame(error.within(text), Some(path)))
}

struct Reader<'a> {
    path: &'a Path,
    text: &'a str,
    model: &'a Task,
    look: &'a LookArgs,
    view: &'a mut View,
}

impl Reader<'_> {
    fn tasks(&mut self) -> Result<Vec<Task>> {
        let parsed = DeTable::parse(self.text).map_err(|cause| {
            Error::not_toml(cause.message()).at(cause.span().unwrap_or(FILE_START))
        })?;
        let sheet = parsed.get_ref();

        let mut shared = entries(sheet, SHEET_KEYS)?;
        self.take_title_and_lang(&mut shared)?;

        let exercises = match sheet.get("exercise").map(Spanned::get_ref) {
            Some(DeValue::Array(exercises)) if !exercises.is_empty() => exercises,
            _ => return Err(Error::sheet_is_empty().at(FILE_START)),
        };
        exercises
            .iter()
            .map(|exercise| self.task(exercise, &shared))
            .collect()
    }

    fn take_title_and_lang(&mut self, shared: &mut Entries) -> Result<()> {
        if let Some(title) = shared.remove("title") {
            self.view.title.get_or_insert(title.text);
        }
        if let Some(entry) = shared.remove("lang") {
            let Ok(lang) = entry.text.parse::<Lang>() else {
                return Err(Error::sheet_value_bad("lang").at(entry.span));
            };
            self.look.set_default_lang(lang, self.view);
        }
        Ok(())
    }

    /// Reads one exercise. `shared` holds what the top of the file says for all of them.
    fn task(&self, exercise: &Spanned<DeValue>, shared: &Entries) -> Result<Task> {
        let Some(table) = exercise.get_ref().as_table() else {
            return Err(Error::sheet_is_empty().at(exercise.span()));
        };
        let mut given = shared.clone();
        given.extend(entries(table, SOURCE_KEYS)?);

        let sources = given.keys().filter(|key| is_source_key(key)).count();
        if sources != 1 {
            return Err(Error::one_source().at(exercise.span()));
        }
        refuse_keys_of_other_source(table)?;

        let question = match given.remove("question") {
            Some(question) => Some(question.text),
            None => self.model.question.clone(),
        };
        let marks = given.remove("marks");
        let file = self.load_tree_file(&mut given)?;
        Ok(Task {
            request: self.request(given)?,
            question,
            marks: marks.map(parse_marks).transpose()?,
            file,
            entry: Some(SheetEntry {
                path: self.path.to_owned(),
                text: self.text.to_owned(),
                span: exercise.span(),
            }),
        })
    }

    /// Replaces a `file` entry with a `tree` entry that holds the file's text, and gives its path.
    fn load_tree_file(&self, given: &mut Entries) -> Result<Option<PathBuf>> {
        let Some(Entry { text: name, span }) = given.remove("file") else {
            return Ok(None);
        };
        let path = self.path.with_file_name(name);
        let text = match input::read_text(&path) {
            Ok(text) => text,
            Err(error) if error.position().is_some() => return Err(error),
            Err(error) => return Err(error.at(span)),
        };
        given.insert("tree".to_owned(), Entry { text, span });
        Ok(Some(path))
    }

    /// The model's request, with these settings changed.
    fn request(&self, given: Entries) -> Result<Request> {
        let mut request = self.model.request.clone();
        request.view = self.view.clone();

        // The source goes first, since the rest may depend on it.
        let mut settings = Vec::from_iter(given);
        settings.sort_by_key(|(key, _)| !is_source_key(key));
        // They are set one at a time, so that an error can point at its own value.
        for (key, Entry { text, span }) in settings {
            request = request.with(&key, text).map_err(|error| error.at(span))?;
        }
        Ok(request)
    }
}

fn parse_marks(entry: Entry) -> Result<Value> {
    match Value::parse(&entry.text) {
        Ok(marks) if marks.is_finite() && marks >= Value::ZERO => Ok(marks),
        _ => Err(Error::marks_bad().at(entry.span)),
    }
}

/// Refuses a key of written trees in a game's exercise, and a key of games in a tree's.
fn refuse_keys_of_other_source(exercise: &DeTable) -> Result<()> {
    let is_game = exercise.contains_key("game");
    for key in exercise.keys() {
        let name: &str = key.get_ref();
        if is_game && TREE_KEYS.contains(&name) {
            return Err(Error::option_needs(name, "file, tree").at(key.span()));
        }
        if !is_game && is_game_key(name) {
            return Err(Error::option_needs(name, "game").at(key.span()));
        }
    }
    Ok(())
}

fn is_source_key(key: &str) -> bool {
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
    keys.extend(list::parameters().map(|(_, parameter)| parameter.key));
    keys
}

/// Reads a table that may have the common keys and `own_keys`. The exercises are left out.
fn entries(table: &DeTable, own_keys: &[&'static str]) -> Result<Entries> {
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
        let Some(text) = setting_text(value.get_ref()) else {
            return Err(Error::sheet_value_bad(name).at(span));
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
