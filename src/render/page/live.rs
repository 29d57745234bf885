//! What a page is handed so that it can search again.

use std::collections::BTreeMap;

use crate::game::builtin::GameInfo;
use crate::lang::Wording;

/// The engine, and what the editor's form offers.
#[derive(Clone)]
pub(crate) struct Live {
    /// Deflated, in base64.
    pub engine: &'static str,
    /// What the engine needs to make this search again.
    pub settings: BTreeMap<String, String>,
    pub games: &'static [GameInfo],
    /// Each with its title. The first is the default.
    pub algorithms: Vec<(&'static str, Wording)>,
    /// The algorithms that play games out, which have fields of their own.
    pub sampling: Vec<&'static str>,
    /// What the page says of its game, by language.
    pub about: Vec<String>,
}

impl Live {
    /// The form's own words, each under the name of what it labels.
    pub(crate) fn wordings(&self) -> impl Iterator<Item = (&'static str, Wording)> {
        let titles = self.games.iter().map(|game| (game.name, game.title));
        let parameters = self.games.iter().flat_map(|game| game.parameters);
        titles
            .chain(parameters.map(|parameter| (parameter.key, parameter.label)))
            .chain(self.algorithms.clone())
    }

    pub(crate) fn game_names(&self) -> String {
        self.games
            .iter()
            .map(|game| game.name)
            .collect::<Vec<_>>()
            .join(" ")
    }
}
