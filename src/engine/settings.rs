//! Options as named texts.
//!
//! The names are the flags'. Page links store them, so they never change.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::flag::FlagValue;
use crate::lang::brief;

/// Whatever has its default value is left out, which keeps links short.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings(pub BTreeMap<String, String>);

impl Settings {
    /// Gives `None` if the setting is absent or empty, and an error if `parse` refuses it.
    pub fn read<T>(&self, key: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
        let Some(text) = self.0.get(key).filter(|text| !text.is_empty()) else {
            return Ok(None);
        };
        match parse(text) {
            Some(value) => Ok(Some(value)),
            None => Err(Error::bad_setting(key, brief(text))),
        }
    }

    pub fn parsed<T: FromStr>(&self, key: &str) -> Result<Option<T>> {
        self.read(key, |text| text.parse().ok())
    }

    pub fn switch(&self, key: &str) -> Result<bool> {
        Ok(self.read(key, bool::from_text)?.unwrap_or(false))
    }

    /// Does nothing if there is no value.
    pub fn set(&mut self, key: &str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.0.insert(key.to_owned(), value.to_string());
        }
    }

    pub fn set_switch(&mut self, key: &str, is_on: bool) {
        self.set(key, is_on.to_text());
    }

    pub fn set_choice<T: Choice + Default + PartialEq>(&mut self, key: &str, choice: T) {
        if choice != T::default() {
            self.set(key, Some(choice.name()));
        }
    }
}

/// The most nodes to draw. `None` draws them all.
#[derive(Clone, Copy)]
pub(crate) struct MaxNodes(pub Option<usize>);

impl FromStr for MaxNodes {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("all") {
            return Ok(Self(None));
        }
        match text.parse() {
            Ok(most) if most > 0 => Ok(Self(Some(most))),
            _ => Err("give a number from 1, or `all`"),
        }
    }
}

impl fmt::Display for MaxNodes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(most) => write!(f, "{most}"),
            None => f.write_str("all"),
        }
    }
}
