//! A program's data, as much of it as a graph needs.

use std::borrow::Cow;
use std::ops::Range;

use crate::error::Error;
use crate::notation::lexer::Token;

pub(in crate::notation) struct Variable<'a> {
    /// It is empty for a literal that stands alone, as JSON does.
    pub name: String,
    /// An error says why it cannot be known without running the program.
    pub value: Result<Datum<'a>, Error>,
    /// Whether it starts with a bracket.
    pub is_collection: bool,
    /// A statement that may change it, by means that are not known.
    pub doubt: Option<Range<usize>>,
}

pub(in crate::notation) struct Datum<'a> {
    /// All of it, as it is typed.
    pub token: Token<'a>,
    pub form: Form<'a>,
}

pub(in crate::notation) enum Form<'a> {
    Scalar,
    /// A list or a set.
    List(Vec<Datum<'a>>),
    Tuple(Vec<Datum<'a>>),
    Map(Vec<(Datum<'a>, Datum<'a>)>),
}

impl<'a> Datum<'a> {
    pub fn span(&self) -> Range<usize> {
        self.token.span()
    }

    /// The items of a list, a set or a tuple. Empty braces may be meant for a set too.
    pub fn items(&self) -> Option<&[Self]> {
        match &self.form {
            Form::List(items) | Form::Tuple(items) => Some(items),
            Form::Map(members) if members.is_empty() => Some(&[]),
            Form::Scalar | Form::Map(_) => None,
        }
    }

    /// What a vertex is called: its text, without quotes round it.
    pub fn name(&self) -> Cow<'a, str> {
        self.token.json_content()
    }

    /// A text that is the same for every spelling of one vertex.
    pub fn key(&self) -> Cow<'a, str> {
        let Some(items) = self.items() else {
            return self.name();
        };
        let keys: Vec<_> = items.iter().map(Self::key).collect();
        format!("({})", keys.join(", ")).into()
    }
}
