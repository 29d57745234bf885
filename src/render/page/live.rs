//! What a page is handed so that it can search again.

use std::collections::BTreeMap;

use crate::game::builtin::GameInfo;
use crate::lang::Wording;

/// Settings, by the name of the game that they are for.
pub(super) type Openings = BTreeMap<&'static str, BTreeMap<&'static str, &'static str>>;

/// The engine, and what the editor's form offers.
#[derive(Clone)]
pub(crate) struct Live {
    /// The engine's WebAssembly, deflated and in base64.
    pub engine: &'static str,
    /// What the engine needs to make this search again.
    pub settings: BTreeMap<String, String>,
    /// Another program's log, deflated and in base64, if that is what the page shows.
    pub log: Option<String>,
    pub games: &'static [GameInfo],
    /// Each algorithm's name, with its title. The first is the default.
    pub algorithms: Vec<(&'static str, Wording)>,
    /// The algorithms that play games out, which have fields of their own.
    pub sampling: Vec<&'static str>,
    /// What the page says of its game, in the order of `Lang`'s variants.
    pub about: Vec<String>,
}

impl Live {
    /// The form's own words, each under the name of what it labels.
    pub(super) fn wordings(&self) -> Vec<(&'static str, Wording)> {
        let mut wordings = Vec::new();
        for game in self.games {
            wordings.push((game.name, game.title));
        }
        for parameter in self.games.iter().flat_map(|game| game.parameters) {
            wordings.push((parameter.key, parameter.label));
        }
        wordings.extend_from_slice(&self.algorithms);
        wordings
    }

    /// For each game, the settings that it opens with, which can be searched at once.
    pub(super) fn openings(&self) -> Openings {
        self.games
            .iter()
            .map(|game| (game.name, game.opening.iter().copied().collect()))
            .collect()
    }

    /// The games' names, with spaces between them.
    pub(super) fn game_names(&self) -> String {
        let names: Vec<&str> = self.games.iter().map(|game| game.name).collect();
        names.join(" ")
    }
}
