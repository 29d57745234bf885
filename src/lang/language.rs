//! The languages, how each prints a number, and the macros that declare a phrase in all of them.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::choice::UnknownName;
use crate::value::Value;

/// A language for generated text, or for the pseudocode.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// French.
    Fr,
}

/// One text in every language.
#[derive(Debug)]
pub(crate) struct Translated(Vec<String>);

impl Translated {
    pub fn new(phrase: &dyn Fn(Lang) -> String) -> Self {
        Self(Lang::VARIANTS.iter().copied().map(phrase).collect())
    }

    pub fn get(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }
}

/// A text without arguments, in every language.
pub(crate) type Wording = [&'static str; Lang::VARIANTS.len()];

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
                $crate::lang::translate!(self, $($text)|+)
            })*
        }
    };
}

/// Declares methods of [`Lang`] that count something: `name = singular texts, plural texts;`.
macro_rules! counted {
    ($($name:ident = $($one:literal)|+, plural = $($many:literal)|+;)*) => {
        impl $crate::lang::Lang {
            $(pub(crate) fn $name(self, count: u32) -> String {
                let noun = match self.is_singular(count) {
                    true => $crate::lang::translate!(self, $($one)|+),
                    false => $crate::lang::translate!(self, $($many)|+),
                };
                format!("{} {noun}", self.count(count))
            })*
        }
    };
}

pub(crate) use {counted, phrases, translate};

impl Lang {
    pub(crate) fn pick(self, wording: Wording) -> &'static str {
        wording[self as usize]
    }

    pub(crate) fn is_singular(self, count: u32) -> bool {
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

    /// A number that a user typed, with this language's decimal mark and its spacing of `%`.
    pub(crate) fn typed_number(self, typed: &str) -> String {
        let number = typed.replace(['.', ','], self.pick([".", ","]));
        match number.trim_end().strip_suffix('%') {
            Some(percent) => format!("{}{}%", percent.trim_end(), self.pick(["", "\u{a0}"])),
            None => number,
        }
    }

    /// A value as a textbook prints it.
    pub(crate) fn value(self, value: Value) -> String {
        if let Some(whole @ 0..) = value.as_integer() {
            return whole.to_string();
        }
        if !value.is_finite() {
            return if value > Value::ZERO {
                "+∞"
            } else {
                "−∞"
            }
            .to_owned();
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
