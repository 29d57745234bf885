//! Every generated phrase and listing. Each is declared once with all its
//! translations side by side, so a missing one does not compile.

use std::borrow::Cow;

use crate::choice::{Choice, choice};
use crate::value::Value;

choice! {
    /// A language for generated text, or for the pseudocode.
    #[derive(Default)]
    pub enum Lang {
        /// English.
        #[default]
        En = "en",
        /// French.
        Fr = "fr",
    }
}

/// One text in every language.
#[derive(Debug)]
pub(crate) struct Translated(Vec<String>);

impl Translated {
    pub fn new(phrase: &dyn Fn(Lang) -> String) -> Self {
        Self(Lang::ALL.iter().copied().map(phrase).collect())
    }

    pub fn get(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }
}

macro_rules! translate {
    ($lang:expr, $en:literal | $fr:literal) => {
        match $lang {
            $crate::lang::Lang::En => format!($en),
            $crate::lang::Lang::Fr => format!($fr),
        }
    };
}

/// Declares methods of [`Lang`]: `name(arguments) = "English" | "French";`.
macro_rules! phrases {
    ($($name:ident($($argument:ident),*) = $($text:literal)|+;)*) => {
        impl $crate::lang::Lang {
            $(pub(crate) fn $name(self $(, $argument: impl std::fmt::Display)*) -> String {
                translate!(self, $($text)|+)
            })*
        }
    };
}

/// Declares methods of [`Lang`] that count something: `name = singular texts, plural texts;`.
macro_rules! counted {
    ($($name:ident = $($one:literal)|+, $($many:literal)|+;)*) => {
        impl $crate::lang::Lang {
            $(pub(crate) fn $name(self, count: u32) -> String {
                let noun = match self.is_singular(count) {
                    true => translate!(self, $($one)|+),
                    false => translate!(self, $($many)|+),
                };
                format!("{} {noun}", self.count(count))
            })*
        }
    };
}

/// Declares constructors of `Error`: `name(arguments) = cause texts, hint texts;`.
macro_rules! faults {
    ($($name:ident($($argument:ident),*) = $($cause:literal)|+ $(, $($hint:literal)|+)?;)*) => {
        impl $crate::error::Error {
            $(#[cold]
            pub(crate) fn $name($($argument: impl std::fmt::Display),*) -> Self {
                use $crate::lang::Translated;
                let hint = None$(.or(Some(Translated::new(&|lang| translate!(lang, $($hint)|+)))))?;
                Self::new(Translated::new(&|lang| translate!(lang, $($cause)|+)), hint)
            })*
        }
    };
}

#[cfg(feature = "cli")]
mod command_line;
mod exercise;
mod figure;
mod input_faults;
pub(crate) mod listing;
mod narration;
pub(crate) mod page;
mod run_faults;

impl Lang {
    fn is_singular(self, count: u32) -> bool {
        match self {
            Self::En => count == 1,
            Self::Fr => count <= 1,
        }
    }

    /// A count with its thousands grouped.
    pub(crate) fn count(self, count: u32) -> String {
        if count < 1000 {
            return count.to_string();
        }
        let separator = translate!(self, "," | "\u{a0}");
        format!("{}{separator}{:03}", self.count(count / 1000), count % 1000)
    }

    /// A value as a textbook prints it.
    pub(crate) fn value(self, value: Value) -> String {
        if !value.is_finite() {
            return if value > Value::ZERO { "+∞" } else { "−∞" }.to_owned();
        }
        let text = match value < Value::ZERO {
            true => format!("−{}", -value),
            false => value.to_string(),
        };
        match self {
            Self::Fr if value.as_integer().is_none() => text.replace('.', ","),
            Self::En | Self::Fr => text,
        }
    }
}

/// `text` on one line, without the control characters that terminals obey and XML forbids.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let replacement = |character: char| match character {
        '\n' | '\r' | '\t' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{fffe}' | '\u{ffff}' => Some('\u{fffd}'),
        _ => character.is_control().then_some('\u{fffd}'),
    };
    match text.chars().any(|character| replacement(character).is_some()) {
        true => text.chars().map(|c| replacement(c).unwrap_or(c)).collect(),
        false => Cow::Borrowed(text),
    }
}

/// Users' text cut to a length that suits an error message.
pub(crate) fn brief(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
