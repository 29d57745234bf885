//! Options as named texts. The names are the flags', and page links store them, so they never change.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::lang::brief;

/// Whatever has its default value is left out, which keeps links short.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings(pub BTreeMap<String, String>);

impl Settings {
    pub fn read<T>(&self, key: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
        let Some(text) = self.0.get(key).filter(|text| !text.is_empty()) else {
            return Ok(None);
        };
        parse(text)
            .map(Some)
            .ok_or_else(|| Error::bad_setting(key, brief(text)))
    }

    pub fn parsed<T: FromStr>(&self, key: &str) -> Result<Option<T>> {
        self.read(key, |text| text.parse().ok())
    }

    pub fn switch(&self, key: &str) -> Result<bool> {
        Ok(self
            .read(key, |text| {
                ["0", "1"].contains(&text).then_some(text == "1")
            })?
            .unwrap_or(false))
    }

    pub fn set(&mut self, key: &str, value: Option<impl ToString>) {
        self.0
            .extend(value.map(|value| (key.to_owned(), value.to_string())));
    }

    pub fn set_unless<T: ToString + PartialEq>(&mut self, key: &str, value: T, default: T) {
        self.set(key, (value != default).then_some(value));
    }

    pub fn set_switch(&mut self, key: &str, is_on: bool) {
        self.set(key, is_on.then_some(1));
    }

    pub fn set_choice<T: Choice + Default + PartialEq>(&mut self, key: &str, choice: T) {
        self.set(key, (choice != T::default()).then(|| choice.name()));
    }
}

/// `all`, or a count from 1.
pub(crate) fn parse_max_nodes(text: &str) -> Option<Option<usize>> {
    if text.eq_ignore_ascii_case("all") {
        Some(None)
    } else {
        text.parse().ok().filter(|&most| most > 0).map(Some)
    }
}
