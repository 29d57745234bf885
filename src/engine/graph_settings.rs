//! The flags of `--graph`, as settings.

use super::settings::Settings;
use crate::error::{Error, Result};
use crate::graph::rules::Rules;

impl Rules {
    /// Gives `None` unless the settings ask for a graph.
    pub(super) fn from_settings(settings: &Settings) -> Result<Option<Self>> {
        let rules = Self {
            max_owns: settings.parsed("max-owns")?,
            max_wins: settings.parsed("max-wins")?,
            min_wins: settings.parsed("min-wins")?,
            impartial: settings.switch("impartial")?,
        };
        if settings.switch("graph")? {
            return Ok(Some(rules));
        }
        match rules
            .first_list()
            .or(rules.impartial.then_some("--impartial"))
        {
            Some(flag) => Err(Error::option_needs(flag, "--graph")),
            None => Ok(None),
        }
    }

    /// The settings of a source, with those that ask for its graph.
    pub(super) fn added_to(&self, mut settings: Settings) -> Settings {
        settings.set_switch("graph", true);
        settings.set_switch("impartial", self.impartial);
        let lists = [
            ("max-owns", &self.max_owns),
            ("max-wins", &self.max_wins),
            ("min-wins", &self.min_wins),
        ];
        for (key, list) in lists {
            // An empty setting counts as absent, and a lone comma lists no vertex either.
            let text = list
                .as_deref()
                .map(|list| if list.is_empty() { "," } else { list });
            settings.set(key, text);
        }
        settings
    }
}
