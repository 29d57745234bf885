//! Options that take one of a few named values, spelt alike in flags, links and JSON.

use std::fmt;

use strum::VariantArray;

/// An enum whose variants have the names that users type.
pub(crate) trait Choice: Copy + VariantArray + Into<&'static str> + 'static {
    fn name(self) -> &'static str {
        self.into()
    }

    fn names() -> Vec<&'static str> {
        Self::VARIANTS.iter().map(|choice| choice.name()).collect()
    }
}

impl<T: Copy + VariantArray + Into<&'static str> + 'static> Choice for T {}

/// A text that names no variant of the enum that it was parsed as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName(String);

impl UnknownName {
    pub(crate) fn new(name: &str) -> Self {
        Self(name.to_owned())
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "unknown name {:?}", self.0)
    }
}

impl std::error::Error for UnknownName {}

/// Two words are near if their Jaro similarity, which runs from 0 to 1, is above this.
const NEAR: f64 = 0.75;

/// The candidate that a mistyped word most resembles, if any is near. The last of equals wins.
pub(crate) fn closest<'a>(word: &str, candidates: &[&'a str]) -> Option<&'a str> {
    let word = word.to_lowercase();
    let mut best = None;
    let mut best_similarity = NEAR;
    for &candidate in candidates {
        let similarity = strsim::jaro(&word, candidate);
        if similarity > NEAR && similarity >= best_similarity {
            best = Some(candidate);
            best_similarity = similarity;
        }
    }
    best
}
