//! A refusal, as the page shows it: in every language, so that it follows the reader's switch.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::VariantArray;

use crate::choice::Choice;
use crate::error::{Error, ErrorKind};
use crate::lang::Lang;

/// One text in each language, by the language's name.
pub(super) type Texts = BTreeMap<&'static str, String>;

pub(super) fn in_every_language(text: impl Fn(Lang) -> String) -> Texts {
    Lang::VARIANTS
        .iter()
        .map(|&lang| (lang.name(), text(lang)))
        .collect()
}

#[derive(Serialize)]
pub(super) struct Refusal {
    kind: &'static str,
    /// The cause, then the hint on a line of its own.
    text: Texts,
    /// The line and the column.
    place: Option<(usize, usize)>,
}

impl Refusal {
    /// The search is sound, but cannot be made an exercise.
    pub fn of_exercise(error: Error) -> Self {
        Self {
            kind: "exercise",
            ..error.into()
        }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let kind = match error.kind() {
            ErrorKind::Input => "input",
            ErrorKind::Options => "options",
            ErrorKind::Search => "search",
            ErrorKind::Limit => "limit",
            ErrorKind::Output => "output",
        };
        let lines = |lang| match error.hint(lang) {
            Some(hint) => format!("{}\n{hint}", error.headline(lang)),
            None => error.headline(lang),
        };
        Self {
            kind,
            text: in_every_language(lines),
            place: error.position(),
        }
    }
}
