//! The flags that would turn one convention into another.

use crate::choice::Choice;

#[derive(Default)]
pub(super) struct ChangedFlags(Vec<String>);

impl ChangedFlags {
    /// Adds `flag`, with the other choice's name, if that choice is not the current one.
    pub fn compare<T: Choice + PartialEq>(&mut self, flag: &str, current: T, other: T) {
        if other != current {
            self.0.push(format!("{flag} {}", other.name()));
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The flags as a user would type them.
    pub fn text(&self) -> String {
        self.0.join(" ")
    }
}
