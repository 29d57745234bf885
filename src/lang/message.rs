//! What the user should know about a result that was written all the same.

use std::sync::Arc;

use super::language::{Lang, Translated};
use super::text::printable;

/// How much a message matters. What leaves no result at all is an error, and not a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    /// It says what was done, and there is no doubt about it.
    Note,
    /// The result may not be what the user meant.
    Warning,
}

/// A note or a warning, in one language.
#[derive(Clone, Debug)]
pub(crate) struct Message {
    pub severity: Severity,
    pub text: String,
}

impl Message {
    pub fn note(text: String) -> Self {
        Self {
            severity: Severity::Note,
            text,
        }
    }

    pub fn warning(text: String) -> Self {
        Self {
            severity: Severity::Warning,
            text,
        }
    }
}

pub(crate) type Notices = Vec<Message>;

/// The texts of the messages that have this severity.
pub(crate) fn texts_of(notices: &[Message], severity: Severity) -> Vec<String> {
    let matching = notices.iter().filter(|notice| notice.severity == severity);
    matching.map(|notice| notice.text.clone()).collect()
}

/// A note or a warning in every language, for what is kept until the language is known.
#[derive(Clone, Debug)]
pub(crate) struct Notice {
    /// Of several notices of one kind, the user is shown only the first.
    kind: Option<&'static str>,
    severity: Severity,
    text: Arc<Translated>,
}

impl Notice {
    pub fn note(text: &dyn Fn(Lang) -> String) -> Self {
        Self {
            kind: None,
            severity: Severity::Note,
            text: Arc::new(Translated::new(text)),
        }
    }

    pub fn warning(text: &dyn Fn(Lang) -> String) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::note(text)
        }
    }

    pub fn of_kind(self, kind: &'static str) -> Self {
        Self {
            kind: Some(kind),
            ..self
        }
    }

    pub fn is_among(&self, kinds: &[&str]) -> bool {
        self.kind.is_some_and(|kind| kinds.contains(&kind))
    }

    pub fn repeats(&self, earlier: &Self) -> bool {
        self.kind.is_some() && self.kind == earlier.kind
    }

    pub fn message(&self, lang: Lang) -> Message {
        Message {
            severity: self.severity,
            text: printable(self.text.get(lang)).into_owned(),
        }
    }
}
