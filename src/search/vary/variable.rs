//! The leaf that varies: its cases, and the value that is drawn.

use std::ops::Range;

use super::cases::{Case, Cases, Worth};
use crate::lang::{Lang, Message, phrases, printable};
use crate::value::Value;

/// A table lists no more cases than this.
const MOST_CASES_LISTED: usize = 40;

phrases! {
    value_is_an_example(name, value, typed)
        = "the cases cover every {name}, and the search that is shown is for {name} = {value}; \
           --vary {name}={typed} sets that number"
        | "les cas couvrent tout {name}, et la recherche montrée vaut pour {name} = {value} ; \
           --vary {name}={typed} fixe ce nombre";
}

pub(crate) struct Variable {
    pub name: String,
    /// The leaves that have this name, in order. They vary together.
    pub leaves: Vec<u32>,
    /// The value that the recorded search gave them.
    pub value: Value,
    pub cases: Cases,
    /// Whether that value is ours, since the user gave none.
    pub(super) is_example: bool,
}

impl Variable {
    /// The indices of the cases that a table lists. If they are many, those round the drawn one.
    pub fn listed_cases(&self) -> Range<usize> {
        let cases = &self.cases.all;
        let drawn = cases.iter().position(|case| case.holds(self.value));
        let first = drawn.unwrap_or(0).saturating_sub(MOST_CASES_LISTED / 2);
        let end = cases.len().min(first + MOST_CASES_LISTED);
        end.saturating_sub(MOST_CASES_LISTED)..end
    }

    /// The name as a figure or a sentence may hold it.
    pub fn shown_name(&self) -> String {
        printable(&self.name).into_owned()
    }

    /// For example, `x = 4`.
    pub fn equation(&self, lang: Lang) -> String {
        format!("{} = {}", self.shown_name(), lang.value(self.value))
    }

    /// The root's value in a case: a number, or the name.
    pub fn worth_text(&self, case: &Case, lang: Lang) -> String {
        match case.worth {
            Worth::Number(value) => lang.value(value),
            Worth::Variable => self.shown_name(),
        }
    }

    /// Says which value was searched, if the user did not choose it.
    pub fn notice(&self, lang: Lang) -> Option<Message> {
        if !self.is_example {
            return None;
        }
        let text = lang.value_is_an_example(self.shown_name(), lang.value(self.value), self.value);
        Some(Message::note(text))
    }
}
