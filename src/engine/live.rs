//! What a page needs in order to search again: the engine's bytes, and the editor's form.

use strum::VariantArray;

use super::Request;
use crate::choice::Choice;
use crate::game::list::GAMES;
use crate::render::html::Live;
use crate::search::Algorithm;

const ENGINE: &str = include_str!(concat!(env!("OUT_DIR"), "/engine.base64"));

pub(crate) fn live(request: &Request) -> Live {
    let algorithms = Algorithm::VARIANTS.iter().map(|algorithm| (algorithm.name(), algorithm.about().title)).collect();
    Live { engine: ENGINE, settings: request.to_settings().0, games: GAMES, algorithms }
}
