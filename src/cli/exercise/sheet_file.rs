//! A sheet of exercises in TOML. Its keys are the flags' names, and stored sheets depend on them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::task::Task;
use crate::choice::closest;
use crate::cli::args::LookArgs;
use crate::cli::input;
use crate::error::{Error, Result, errors};
use crate::game::list;
use crate::lang::{Lang, brief};
use crate::scene::View;
use crate::value::Value;

const SHEET_KEYS: [&str; 3] = ["title", "lang", "exercise"];
const SOURCE_KEYS: [&str; 3] = ["file", "tree", "game"];
/// At the top of the file they apply to every exercise.
const KEYS: [&str; 21] = [
    "question",
    "marks",
    "position",
    "quick-wins",
    "pick",
    "branching",
    "root",
    "algorithm",
    "depth",
    "ties",
    "fail",
    "update",
    "order",
    "shapes",
    "direction",
    "pseudocode",
    "hide-alpha-beta",
    "hide-names",
    "history",
    "visit-order",
    "true-values",
];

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

/// Each value as a setting's text, with its place.
type Entries = BTreeMap<String, (String, Range<usize>)>;

/// `model` holds what the flags say, which the file overrides. The title and the language go to `view`,
/// unless a flag gave them.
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
        let sheet = DeTable::parse(self.text)
            .map_err(|cause| Error::not_toml(cause.message()).at(cause.span().unwrap_or(0..1)))?;
        let mut shared = entries(sheet.get_ref(), &SHEET_KEYS)?;
        self.view.title = self
            .view
            .title
            .take()
            .or(shared.remove("title").map(|(title, _)| title));
        shared.remove("title");
        if let Some((lang, span)) = shared.remove("lang") {
            self.look.set_default_lang(
                lang.parse::<Lang>()
                    .map_err(|_| Error::sheet_value_bad("lang").at(span))?,
                self.view,
            );
        }
        let exercises = sheet
            .get_ref()
            .get("exercise")
            .and_then(|exercises| exercises.get_ref().as_array());
        let exercises = exercises
            .filter(|exercises| !exercises.is_empty())
            .ok_or_else(|| Error::sheet_is_empty().at(0..1))?;
        exercises
            .iter()
            .map(|exercise| self.task(exercise, shared.clone()))
            .collect()
    }

    fn task(&self, exercise: &Spanned<DeValue>, mut given: Entries) -> Result<Task> {
        let table = exercise
            .get_ref()
            .as_table()
            .ok_or_else(|| Error::sheet_is_empty().at(exercise.span()))?;
        given.extend(entries(table, &SOURCE_KEYS)?);
        if SOURCE_KEYS
            .iter()
            .filter(|key| given.contains_key(**key))
            .count()
            != 1
        {
            return Err(Error::one_source().at(exercise.span()));
        }
        let is_game = given.contains_key("game");
        let is_stray = |key: &str| match key {
            "root" | "pick" | "branching" => is_game,
            _ => {
                !is_game
                    && (["position", "quick-wins"].contains(&key)
                        || game_keys().any(|own| own == key))
            }
        };
        if let Some((key, _)) = table.iter().find(|(key, _)| is_stray(key.get_ref())) {
            return Err(Error::option_needs(
                key.get_ref(),
                if is_game { "file, tree" } else { "game" },
            )
            .at(key.span()));
        }
        let question = given
            .remove("question")
            .map(|(question, _)| question)
            .or(self.model.question.clone());
        let marks = given.remove("marks").map(|(marks, span)| {
            let marks = Value::parse(&marks)
                .ok()
                .filter(|marks| marks.is_finite() && *marks >= Value::ZERO);
            marks.ok_or_else(|| Error::marks_bad().at(span))
        });
        let mut file = None;
        if let Some((name, span)) = given.remove("file") {
            let path = file.insert(self.path.with_file_name(name));
            let tree = input::read_text(path).map_err(|error| {
                if error.position().is_some() {
                    error
                } else {
                    error.at(span.clone())
                }
            })?;
            given.insert("tree".to_owned(), (tree, span));
        }
        let mut request = self.model.request.clone();
        request.view = self.view.clone();
        // The source goes first, since the rest may depend on it; one at a time, so that a fault has its place.
        let (source, rest): (Vec<_>, Vec<_>) = given
            .into_iter()
            .partition(|(key, _)| SOURCE_KEYS.contains(&key.as_str()));
        for (key, (value, span)) in source.into_iter().chain(rest) {
            request = request.with(&key, value).map_err(|error| error.at(span))?;
        }
        let entry = Some((self.path.to_owned(), self.text.to_owned(), exercise.span()));
        Ok(Task {
            request,
            question,
            marks: marks.transpose()?,
            file,
            entry,
        })
    }
}

fn game_keys() -> impl Iterator<Item = &'static str> {
    list::parameters().map(|(_, parameter)| parameter.key)
}

fn entries(table: &DeTable, further_keys: &[&'static str]) -> Result<Entries> {
    let known: Vec<&str> = further_keys
        .iter()
        .copied()
        .chain(KEYS)
        .chain(game_keys())
        .collect();
    let mut entries = Entries::new();
    for (key, value) in table.iter() {
        let name: &str = key.get_ref();
        if !known.contains(&name) {
            let keys = closest(name, &known).map_or_else(|| known.join(", "), str::to_owned);
            return Err(Error::sheet_key_unknown(brief(name), keys).at(key.span()));
        }
        let text = match value.get_ref() {
            _ if name == "exercise" => continue,
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) => number.to_string(),
            DeValue::Float(number) => number.to_string(),
            DeValue::Boolean(truth) => u8::from(*truth).to_string(),
            _ => return Err(Error::sheet_value_bad(name).at(value.span())),
        };
        entries.insert(name.to_owned(), (text, value.span()));
    }
    Ok(entries)
}
