//! The languages, and the macros that declare a phrase in all of them.
//!
//! To add a language, add it to [`Lang`] and to the first rule of `translate!`. The compiler then
//! lists the phrases that lack it.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::choice::UnknownName;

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
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// French.
    Fr,
}

/// A text that is written out in every language, for when the reader's is not yet known.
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

/// A text without arguments, in every language, in the order of [`Lang`].
pub(crate) type Wording = [&'static str; Lang::VARIANTS.len()];

impl Lang {
    pub(crate) fn pick(self, wording: Wording) -> &'static str {
        wording[self as usize]
    }
}

/// Makes a [`Wording`]: `wording! { "English" | "French" }`.
macro_rules! wording {
    ($($text:literal)|+) => {
        [$($text),+]
    };
}

/// Formats the text of one language: `translate!(lang, "English" | "French")`.
macro_rules! translate {
    ($lang:expr, $en:literal | $fr:literal) => {
        match $lang {
            $crate::lang::Lang::En => format!($en),
            $crate::lang::Lang::Fr => format!($fr),
        }
    };
    // The error quotes the phrase, since its location is often only a whole block of phrases.
    ($lang:expr, $en:literal $(| $other:literal)*) => {
        compile_error!(concat!(
            "this phrase needs one text for each language: ",
            $en
        ))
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

/// Declares methods of [`Lang`] that count something:
/// `name = "cut" | "coupure", plural = "cuts" | "coupures";`.
macro_rules! counted {
    ($($name:ident = $($one:literal)|+, plural = $($many:literal)|+;)*) => {
        impl $crate::lang::Lang {
            $(pub(crate) fn $name(self, count: u32) -> String {
                let noun = if self.is_singular(count) {
                    $crate::lang::translate!(self, $($one)|+)
                } else {
                    $crate::lang::translate!(self, $($many)|+)
                };
                format!("{} {noun}", self.count(count))
            })*
        }
    };
}

pub(crate) use {counted, phrases, translate, wording};
