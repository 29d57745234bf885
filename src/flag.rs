//! How an option is written as text, which is the same in a flag, a link and a sheet file.

use std::str::FromStr;

use crate::choice::Choice;
use crate::error::Result;
use crate::value::Value;

/// What the command line needs to know of an option.
pub(crate) struct Flag {
    /// The flag without its dashes, which is also the key in links and sheet files.
    pub name: &'static str,
    /// What the help calls the value. It is empty for a switch.
    pub value_name: &'static str,
    pub help: &'static str,
    pub form: fn() -> Form,
}

/// What may follow a flag.
pub(crate) enum Form {
    /// Nothing: the flag is given or it is not.
    Switch,
    U32,
    U64,
    /// One of these names.
    Choice(Vec<&'static str>),
    /// A text that this function accepts. Its error says what is wrong with any other.
    Text(fn(&str) -> Result<()>),
}

/// A type that an option can have.
pub(crate) trait FlagValue: Sized {
    fn form() -> Form;

    /// Gives `None` if the text is not a value of this type.
    fn from_text(text: &str) -> Option<Self>;

    /// Gives `None` for a value that is said by leaving the flag out.
    fn to_text(&self) -> Option<String>;
}

/// How a link or a sheet file says that a switch is on.
pub(crate) const ON: &str = "1";
pub(crate) const OFF: &str = "0";

impl FlagValue for bool {
    fn form() -> Form {
        Form::Switch
    }

    fn from_text(text: &str) -> Option<Self> {
        match text {
            ON => Some(true),
            OFF => Some(false),
            _ => None,
        }
    }

    fn to_text(&self) -> Option<String> {
        self.then(|| ON.to_owned())
    }
}

impl<T: FlagValue> FlagValue for Option<T> {
    fn form() -> Form {
        T::form()
    }

    fn from_text(text: &str) -> Option<Self> {
        T::from_text(text).map(Some)
    }

    fn to_text(&self) -> Option<String> {
        self.as_ref()?.to_text()
    }
}

/// A type that an option can have, which `FromStr` reads and `Display` writes.
pub(crate) trait Parsed: FromStr + ToString {
    fn form() -> Form;
}

impl<T: Parsed> FlagValue for T {
    fn form() -> Form {
        <T as Parsed>::form()
    }

    fn from_text(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn to_text(&self) -> Option<String> {
        Some(self.to_string())
    }
}

impl Parsed for u32 {
    fn form() -> Form {
        Form::U32
    }
}

impl Parsed for u64 {
    fn form() -> Form {
        Form::U64
    }
}

impl Parsed for Value {
    fn form() -> Form {
        Form::Text(|text| text.parse::<Value>().map(drop))
    }
}

/// Marks an enum that an option can have as its type. Its flag takes the name of a variant.
pub(crate) trait Named: Choice + FromStr + ToString {}

impl<T: Named> Parsed for T {
    fn form() -> Form {
        Form::Choice(T::names())
    }
}
