//! Errors as data: a cause, a hint and a location, in every language.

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
    /// The options mean nothing, alone or together, or ask for a step or a move that does not
    /// exist.
    Options,
    /// The game lacks something that the search needs.
    Search,
    /// A budget or a size limit is passed.
    Limit,
    /// The result cannot be written.
    Output,
}

/// Declares constructors of [`Error`]. Their kind comes first, and then for each of them
/// `name(arguments) = "English" | "French", hint = "English" | "French";`. The hint is optional.
macro_rules! errors {
    (
        $kind:ident:
        $(
            $name:ident($($argument:ident),*) = $($cause:literal)|+
            $(, hint = $($hint:literal)|+)?;
        )*
    ) => {
        impl $crate::error::Error {
            $(
                #[cold]
                pub(crate) fn $name($($argument: impl std::fmt::Display),*) -> Self {
                    use $crate::lang::{Translated, translate};

                    let cause = Translated::new(&|lang| translate!(lang, $($cause)|+));
                    let hint = None;
                    $(let hint = hint.or(Some(Translated::new(&|lang| {
                        translate!(lang, $($hint)|+)
                    })));)?
                    Self::new($crate::error::ErrorKind::$kind, cause, hint)
                }
            )*
        }
    };
}
pub(crate) use errors;

phrases! {
    at_line_and_column(line, column, cause)
        = "line {line}, column {column}: {cause}"
        | "ligne {line}, colonne {column} : {cause}";
    two_hints(first, second)
        = "{first}; {second}"
        | "{first} ; {second}";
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
    /// The bytes that are wrong, until [`Error::within`] turns them into a location.
    span: Option<Range<usize>>,
    location: Option<Location>,
    io: Option<io::Error>,
}

/// Where an error stands in a text, with enough of its line to show it.
#[derive(Debug)]
pub(crate) struct Location {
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
            location: None,
            io: None,
        }))
    }

    /// What the error is about.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line and the column, from 1, of an error in a text that was being read.
    pub fn position(&self) -> Option<(usize, usize)> {
        let location = self.place()?;
        Some((location.line, location.column))
    }

    /// Points at these bytes of the text being read.
    pub(crate) fn at(mut self, span: Range<usize>) -> Self {
        self.0.span = Some(span);
        self
    }

    /// The bytes that it points at, before they are turned into a location.
    pub(crate) fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// Turns the span into a line and a column of `text`.
    pub(crate) fn within(mut self, text: &str) -> Self {
        if let Some(span) = self.0.span.take() {
            self.0.location = Some(Location::new(text, span));
        }
        self
    }

    /// Adds to the hint, unless that already names the flag that this one ends with.
    pub(crate) fn with_further_hint(mut self, further: &dyn Fn(Lang) -> String) -> Self {
        let hint = Translated::new(&|lang| {
            let further = further(lang);
            let flag = further.rsplit(' ').next().unwrap_or_default();
            match self.hint(lang) {
                Some(earlier) if earlier.contains(flag) => earlier,
                Some(earlier) => lang.two_hints(earlier, &further),
                None => further,
            }
        });
        self.0.hint = Some(hint);
        self
    }

    /// Names the file that the location is in, unless one is named already.
    pub(crate) fn in_file(mut self, file: Option<String>) -> Self {
        if let Some(location) = &mut self.0.location
            && location.file.is_none()
        {
            location.file = file;
        }
        self
    }

    pub(crate) fn place(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// The location, if there is one, and the cause.
    pub(crate) fn headline(&self, lang: Lang) -> String {
        let cause = printable(self.0.cause.get(lang));
        let Some(location) = self.place() else {
            return cause.into_owned();
        };

        let located = lang.at_line_and_column(location.line, location.column, cause);
        match &location.file {
            Some(file) => format!("{}, {located}", printable(file)),
            None => located,
        }
    }

    pub(crate) fn hint(&self, lang: Lang) -> Option<String> {
        let hint = self.0.hint.as_ref()?;
        Some(printable(hint.get(lang)).into_owned())
    }

    /// The location, the cause and the hint, in this language.
    pub fn message(&self, lang: Lang) -> String {
        match self.hint(lang) {
            Some(hint) => format!("{}\n{}", self.headline(lang), lang.hint(hint)),
            None => self.headline(lang),
        }
    }
}

impl Location {
    pub fn new(text: &str, span: Range<usize>) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(span.start));
        let line_before = before.rsplit('\n').next().unwrap_or_default();
        let line_after = after.split('\n').next().unwrap_or_default();
        let characters_before = line_before.chars().count();

        let wrong_bytes = line_after.floor_char_boundary(span.len().max(1));
        let (wrong, rest) = line_after.split_at(wrong_bytes);

        let lead = shorten(
            line_before,
            characters_before.saturating_sub(EXCERPT_CHARACTERS),
        );
        let wrong = shorten(wrong, 0);
        let rest = shorten(rest, 0);
        Self {
            file: None,
            line: before.matches('\n').count() + 1,
            column: characters_before + 1,
            underline: lead.len()..lead.len() + wrong.len(),
            excerpt: lead + &wrong + &rest,
        }
    }
}

/// How many characters of a long line are kept before, within and after what is wrong.
const EXCERPT_CHARACTERS: usize = 50;

/// As much of `text` as an excerpt shows, after its first `skipped` characters.
fn shorten(text: &str, skipped: usize) -> String {
    let kept: String = text
        .chars()
        .skip(skipped)
        .take(EXCERPT_CHARACTERS)
        .collect();
    printable(&kept).into_owned()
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
