//! Errors as data: a cause, a hint and a place, in every language.

use std::ops::Range;
use std::{fmt, io};

use crate::lang::{Lang, Translated, phrases, printable};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// What went wrong, where, and what to change. `Display` gives it in English.
#[derive(Debug)]
pub struct Error(Box<Details>);

/// What an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A tree, a position or a value cannot be read.
    Input,
    /// The options mean nothing, alone or together, or ask for a step or a move that does not exist.
    Options,
    /// The game lacks something that the search needs.
    Search,
    /// A budget or a size limit is passed.
    Limit,
    /// The result cannot be written.
    Output,
}

/// Declares constructors of [`Error`]: their kind, then `name(arguments) = cause texts, hint texts;`.
macro_rules! errors {
    ($kind:ident: $($name:ident($($argument:ident),*) = $($cause:literal)|+ $(, hint = $($hint:literal)|+)?;)*) => {
        impl $crate::error::Error {
            $(#[cold]
            pub(crate) fn $name($($argument: impl std::fmt::Display),*) -> Self {
                use $crate::lang::{Translated, translate};
                let hint = None$(.or(Some(Translated::new(&|lang| translate!(lang, $($hint)|+)))))?;
                Self::new($crate::error::ErrorKind::$kind, Translated::new(&|lang| translate!(lang, $($cause)|+)), hint)
            })*
        }
    };
}
pub(crate) use errors;

phrases! {
    at_line_and_column(line, column, cause)
        = "line {line}, column {column}: {cause}"
        | "ligne {line}, colonne {column} : {cause}";
    hint(hint)
        = "hint: {hint}"
        | "conseil : {hint}";
}

errors! {
    Output:
    output_failed(cause)
        = "cannot write the output: {cause}"
        | "impossible d’écrire le résultat : {cause}";
}

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    cause: Translated,
    hint: Option<Translated>,
    span: Option<Range<usize>>,
    place: Option<Place>,
    io: Option<io::Error>,
}

/// A place in a text, with enough of its line to show it.
#[derive(Debug)]
pub(crate) struct Place {
    pub file: Option<String>,
    pub line: usize,
    pub column: usize,
    pub excerpt: String,
    /// The bytes of `excerpt` to underline.
    pub underline: Range<usize>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: Translated, hint: Option<Translated>) -> Self {
        Self(Box::new(Details {
            kind,
            cause,
            hint,
            span: None,
            place: None,
            io: None,
        }))
    }

    /// What the error is about.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line and the column, from 1, of a fault in a text that was being read.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.place().map(|place| (place.line, place.column))
    }

    /// Points at these bytes of the text being read.
    pub(crate) fn at(mut self, span: Range<usize>) -> Self {
        self.0.span = Some(span);
        self
    }

    /// Turns the span into a line and a column of `text`.
    pub(crate) fn within(mut self, text: &str) -> Self {
        if let Some(span) = self.0.span.take() {
            self.0.place = Some(Place::new(text, span));
        }
        self
    }

    pub(crate) fn in_file(mut self, file: Option<String>) -> Self {
        if let Some(place) = &mut self.0.place {
            place.file = place.file.take().or(file);
        }
        self
    }

    pub(crate) fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The place, if there is one, and the cause.
    pub(crate) fn headline(&self, lang: Lang) -> String {
        let cause = printable(self.0.cause.get(lang));
        match self.place() {
            Some(place) => {
                let file = place
                    .file
                    .as_ref()
                    .map(|file| format!("{}, ", printable(file)))
                    .unwrap_or_default();
                file + &lang.at_line_and_column(place.line, place.column, cause)
            }
            None => cause.into_owned(),
        }
    }

    pub(crate) fn hint(&self, lang: Lang) -> Option<String> {
        Some(printable(self.0.hint.as_ref()?.get(lang)).into_owned())
    }

    /// The place, the cause and the hint, in this language.
    pub fn message(&self, lang: Lang) -> String {
        match self.hint(lang) {
            Some(hint) => format!("{}\n{}", self.headline(lang), lang.hint(hint)),
            None => self.headline(lang),
        }
    }
}

impl Place {
    /// How many characters of a long line are kept on each side of the fault.
    const CONTEXT: usize = 50;

    fn new(text: &str, span: Range<usize>) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(span.start));
        let line_start = &before[before.rfind('\n').map_or(0, |newline| newline + 1)..];
        let line_end = after.split('\n').next().unwrap_or_default();
        let column = line_start.chars().count() + 1;
        let (fault, rest) = line_end.split_at(line_end.floor_char_boundary(span.len().max(1)));
        let keep = |text: &str, skip: usize, take: usize| {
            printable(&text.chars().skip(skip).take(take).collect::<String>()).into_owned()
        };
        let lead = keep(
            line_start,
            column.saturating_sub(Self::CONTEXT + 1),
            Self::CONTEXT,
        );
        let fault = keep(fault, 0, Self::CONTEXT);
        Self {
            file: None,
            line: before.matches('\n').count() + 1,
            column,
            underline: lead.len()..lead.len() + fault.len(),
            excerpt: lead + &fault + &keep(rest, 0, Self::CONTEXT),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.0.io.as_ref()?)
    }
}

impl From<io::Error> for Error {
    fn from(io: io::Error) -> Self {
        let mut error = Self::output_failed(&io);
        error.0.io = Some(io);
        error
    }
}
