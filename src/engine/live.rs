//! What a page needs in order to search again: the engine's bytes, and the editor's form.

use strum::VariantArray;

use super::Request;
use super::play::about;
use crate::choice::Choice;
use crate::game::list::GAMES;
use crate::lang::Lang;
use crate::render::page::html::Live;
use crate::search::Algorithm;

const ENGINE: &str = include_str!(concat!(env!("OUT_DIR"), "/engine.base85"));

pub(crate) fn live(request: &Request) -> Live {
    let algorithms = Algorithm::VARIANTS
        .iter()
        .map(|algorithm| (algorithm.name(), algorithm.about().title))
        .collect();
    let sampling = Algorithm::VARIANTS
        .iter()
        .filter(|algorithm| algorithm.about().samples)
        .map(|algorithm| algorithm.name());
    let about = Lang::VARIANTS
        .iter()
        .map(|&lang| about(request, lang))
        .collect();
    Live {
        engine: ENGINE,
        settings: request.to_settings().0,
        games: GAMES,
        algorithms,
        sampling: sampling.collect(),
        about,
    }
}
