//! A sheet of exercises in TOML. Its keys are the flags' names.

mod errors;
mod keys;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::batch::{self, BatchArgs};
use super::recipe::{self, TreeArgs};
use super::task::{SheetEntry, Task};
use crate::cli::args::LookArgs;
use crate::cli::input;
use crate::cli::search::SearchArgs;
use crate::engine::{Request, Source, Written};
use crate::error::{Error, Result};
use crate::exercise::sheet::Prompt;
use crate::flag::{self, FlagValue};
use crate::scene::View;
use crate::search::Algorithm;
use crate::value::Value;
use keys::{Entries, Entry, QUESTION_KEYS, SHEET_KEYS, SOURCE_KEYS, entries, is_source_key};

/// Where an error about the whole file points.
const FILE_START: Range<usize> = 0..1;
const MOST_LINES: u8 = 60;
/// This stands in for a tree that is not generated yet, since a request must have one.
const NO_TREE_YET: &str = "0";

/// What the command line says of every exercise. The file overrides it.
pub(super) struct Flags<'a> {
    pub search: &'a SearchArgs,
    pub trees: &'a TreeArgs,
    pub look: &'a LookArgs,
    pub prompt: Prompt,
}

/// Reads a sheet's exercises. The title and the language go to `view`, and the count and the seed
/// to `batch`, unless a flag gave them.
pub(super) fn read(
    path: &Path,
    text: &str,
    flags: &Flags,
    view: &mut View,
    batch: &mut BatchArgs,
) -> Result<Vec<Task>> {
    let mut reader = Reader {
        path,
        text: text.into(),
        flags,
        view,
        batch,
    };
    reader
        .tasks()
        .map_err(|error| input::blame(error.within(text), Some(path)))
}

struct Reader<'a> {
    path: &'a Path,
    text: Rc<str>,
    flags: &'a Flags<'a>,
    view: &'a mut View,
    batch: &'a mut BatchArgs,
}

/// Takes a key out, and reads its value. `read` gives `None` for a value that it cannot have.
fn take<T>(
    given: &mut Entries,
    key: &str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>> {
    let Some(entry) = given.remove(key) else {
        return Ok(None);
    };
    match read(&entry.text) {
        Some(value) => Ok(Some(value)),
        None => Err(Error::sheet_value_bad(key).at(entry.span)),
    }
}

impl Reader<'_> {
    fn tasks(&mut self) -> Result<Vec<Task>> {
        let text = self.text.clone();
        let parsed = DeTable::parse(&text).map_err(|cause| {
            Error::not_toml(cause.message()).at(cause.span().unwrap_or(FILE_START))
        })?;
        let sheet = parsed.get_ref();

        let mut shared = entries(sheet, SHEET_KEYS)?;
        self.take_sheet_keys(&mut shared)?;

        let exercises = match sheet.get("exercise").map(Spanned::get_ref) {
            Some(DeValue::Array(exercises)) if !exercises.is_empty() => exercises,
            _ => return Err(Error::sheet_is_empty().at(FILE_START)),
        };
        exercises
            .iter()
            .map(|exercise| self.task(exercise, &shared))
            .collect()
    }

    fn take_sheet_keys(&mut self, shared: &mut Entries) -> Result<()> {
        if let Some(title) = shared.remove("title") {
            self.view.title.get_or_insert(title.text);
        }
        if let Some(lang) = take(shared, "lang", |text| text.parse().ok())? {
            self.flags.look.set_default_lang(lang, self.view);
        }

        let is_allowed = |count: &u16| batch::COUNTS.contains(&i64::from(*count));
        let count = take(shared, "count", |text| text.parse().ok().filter(is_allowed))?;
        let seed = take(shared, "seed", u64::from_text)?;
        self.batch.count = self.batch.count.or(count);
        self.batch.seed = self.batch.seed.or(seed);
        Ok(())
    }

    /// Reads one exercise. `shared` holds what the top of the file says for all of them.
    fn task(&self, exercise: &Spanned<DeValue>, shared: &Entries) -> Result<Task> {
        let Some(table) = exercise.get_ref().as_table() else {
            return Err(Error::sheet_is_empty().at(exercise.span()));
        };
        let mut given = shared.clone();
        given.extend(entries(table, &[SOURCE_KEYS, keys::GRAPH_KEYS].concat())?);

        let mut task = Task::new(None, self.prompt(&mut given)?);
        task.entry = Some(SheetEntry {
            path: self.path.to_owned(),
            text: self.text.clone(),
            span: exercise.span(),
        });
        if is_only_text(table) && task.prompt.has_question() {
            return Ok(task);
        }

        let is_generated = take(&mut given, "generate", bool::from_text)? == Some(true);
        let mut sources: Vec<&str> = given.keys().map(String::as_str).collect();
        sources.retain(|key| is_source_key(key));
        if is_generated {
            sources.push("generate");
        }
        let [source] = sources[..] else {
            return Err(Error::one_source().at(exercise.span()));
        };
        keys::refuse_keys_of_other_source(table, source)?;

        let mut algorithm = Algorithm::AlphaBeta;
        if given
            .get("graph")
            .is_some_and(|entry| entry.text == flag::ON)
        {
            keys::drop_shared_search_keys(&mut given, table);
            algorithm = Algorithm::Minimax;
        }
        if is_generated {
            let recipe = self.recipe(&mut given)?;
            algorithm = recipe.default_algorithm();
            task.recipe = Some(recipe);
        } else {
            // The top of the file may say how to generate the other exercises' trees.
            given.retain(|key, _| key == "branching" || !recipe::KEYS.contains(&key.as_str()));
            task.file = self.load_tree_file(&mut given)?;
        }
        task.request = Some(self.request(given, algorithm)?);
        Ok(task)
    }

    fn prompt(&self, given: &mut Entries) -> Result<Prompt> {
        let mut prompt = self.flags.prompt.clone();
        if let Some(question) = given.remove("question") {
            prompt.question = Some(question.text);
        }
        if let Some(answer) = given.remove("answer") {
            prompt.answer = Some(answer.text);
        }
        prompt.marks = given.remove("marks").map(parse_marks).transpose()?;
        prompt.lines = given.remove("lines").map(parse_lines).transpose()?;
        Ok(prompt)
    }

    fn recipe(&self, given: &mut Entries) -> Result<TreeArgs> {
        let mut recipe = self.flags.trees.clone();
        for key in recipe::KEYS {
            take(given, key, |text| recipe.set(key, text))?;
        }
        Ok(recipe)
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

    /// The request that the flags make, with these settings changed.
    fn request(&self, given: Entries, default_algorithm: Algorithm) -> Result<Request> {
        let search = self.flags.search;
        let mut request = Request {
            source: Source::Tree(Written::new(NO_TREE_YET.to_owned(), search.root)),
            options: search.options(default_algorithm),
            view: self.view.clone(),
        };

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

fn parse_lines(entry: Entry) -> Result<u8> {
    match entry.text.parse() {
        Ok(lines) if lines <= MOST_LINES => Ok(lines),
        _ => Err(Error::lines_bad(MOST_LINES).at(entry.span)),
    }
}

/// An exercise that says how to search has more likely lost its tree than become a text.
fn is_only_text(exercise: &DeTable) -> bool {
    let mut keys = exercise.keys();
    exercise.contains_key("question") && keys.all(|key| QUESTION_KEYS.contains(&&**key.get_ref()))
}
