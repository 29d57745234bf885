//! What an exercise asks and what its key answers, in words that every format can use.

use super::spellings::spellings;
use crate::lang::Lang;
use crate::value::Value;

#[derive(Clone, Default)]
pub(crate) struct Statement {
    /// The title of a handout whose exercises all have this one.
    pub title: Option<String>,
    /// What to do. A teacher's own question takes its place.
    pub task: String,
    /// How to write the answers on paper. They are left out with the task.
    pub directions: Vec<String>,
    /// The sentence that names the algorithm where the task is left out.
    pub algorithm: Option<String>,
    /// All that the answers depend on. A sheet states each only once, so each must make sense
    /// without its neighbours.
    pub conventions: Vec<String>,
    /// A table to fill in.
    pub table: Option<Table>,
    /// The lines to fill in.
    pub answers: Vec<Answer>,
    /// What the key says beyond the answers, a line each.
    pub remarks: Vec<String>,
    /// How to read the key's signs and names.
    pub key_notes: Vec<String>,
    /// The same for its trace table.
    pub trace_notes: Vec<String>,
    /// Whether each node of the tree returns one number, which the student writes in it. A quiz
    /// and the practice page then ask for those.
    pub asks_each_node: bool,
}

#[derive(Clone)]
pub(crate) struct Answer {
    /// Such as `Best move:`.
    pub label: String,
    pub field: Field,
}

#[derive(Clone)]
pub(crate) struct Table {
    pub headings: Vec<String>,
    /// Each row has a field for each heading.
    pub rows: Vec<Vec<Field>>,
    /// How many empty rows a sheet adds, where the number of rows would give an answer away.
    pub spare_rows: usize,
}

/// A right answer. Its kind says how a quiz asks for it.
#[derive(Clone)]
pub(crate) enum Field {
    /// It is printed on the sheet too, as the heading of a row is.
    Given(String),
    Number(Value),
    /// One of a few texts, which include the right one.
    Choice {
        right: String,
        among: Vec<String>,
    },
    /// A short text to type. Any of these spellings is right, and the key prints the first.
    Text(Vec<String>),
    /// Words that only a person can mark, so a quiz does not ask for them.
    Prose(String),
}

impl Field {
    /// What the key prints.
    pub fn solved(&self, lang: Lang) -> String {
        match self {
            Self::Given(text) | Self::Prose(text) => text.clone(),
            Self::Number(value) => lang.value(*value),
            Self::Choice { right, .. } => right.clone(),
            Self::Text(spellings) => spellings.first().cloned().unwrap_or_default(),
        }
    }

    /// What the sheet prints.
    pub fn blank(&self) -> String {
        match self {
            Self::Given(text) => text.clone(),
            _ => String::new(),
        }
    }

    /// All that a student may type for it.
    pub fn spellings(&self) -> Vec<String> {
        match self {
            Self::Number(value) => spellings(*value),
            Self::Text(accepted) => accepted.clone(),
            Self::Given(_) | Self::Choice { .. } | Self::Prose(_) => Vec::new(),
        }
    }

    /// Whether a program can mark it.
    pub fn is_gradable(&self) -> bool {
        !matches!(self, Self::Given(_) | Self::Prose(_))
    }
}

impl Answer {
    pub fn new(label: String, field: Field) -> Self {
        Self { label, field }
    }
}

impl Table {
    pub fn solved_rows(&self, lang: Lang) -> Vec<Vec<String>> {
        self.texts(|field| field.solved(lang))
    }

    pub fn blank_rows(&self) -> Vec<Vec<String>> {
        let mut rows = self.texts(Field::blank);
        let empty_row = vec![String::new(); self.headings.len()];
        rows.resize(rows.len() + self.spare_rows, empty_row);
        rows
    }

    fn texts(&self, text_of: impl Fn(&Field) -> String) -> Vec<Vec<String>> {
        let row_texts = |row: &Vec<Field>| row.iter().map(&text_of).collect();
        self.rows.iter().map(row_texts).collect()
    }
}

impl Statement {
    /// Every field of the table and of the lines.
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        let cells = self.table.iter().flat_map(|table| &table.rows).flatten();
        cells.chain(self.answers.iter().map(|answer| &answer.field))
    }

    /// Whether a program can mark any of it.
    pub fn is_gradable(&self) -> bool {
        self.fields().any(Field::is_gradable)
    }

    /// The answers on one line, and then the remarks.
    pub fn key_lines(&self, lang: Lang) -> Vec<String> {
        let solved = |answer: &Answer| format!("{} {}", answer.label, answer.field.solved(lang));
        let answers: Vec<String> = self.answers.iter().map(solved).collect();

        let mut lines = Vec::new();
        if !answers.is_empty() {
            lines.push(answers.join(" · "));
        }
        lines.extend(self.remarks.clone());
        lines
    }
}
