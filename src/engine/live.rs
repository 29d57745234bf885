//! What a page needs in order to search again: the engine's bytes, and the editor's form.

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use strum::VariantArray;

use super::Request;
use super::attachment::detach_log;
use super::play::about;
use crate::choice::Choice;
use crate::game::list::GAMES;
use crate::lang::Lang;
use crate::render::page::html::Live;
use crate::search::Algorithm;

/// `engine.wasm`, as `build.rs` compressed it.
const COMPRESSED_ENGINE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/engine.zlib"));
static ENGINE_TEXT: LazyLock<String> = LazyLock::new(|| BASE64_STANDARD.encode(COMPRESSED_ENGINE));

pub(crate) fn live(request: &Request) -> Live {
    let mut algorithms = Vec::new();
    let mut sampling = Vec::new();
    for algorithm in Algorithm::VARIANTS {
        algorithms.push((algorithm.name(), algorithm.about().title));
        if algorithm.about().samples {
            sampling.push(algorithm.name());
        }
    }

    let about_by_language = Lang::VARIANTS
        .iter()
        .map(|&lang| about(request, lang))
        .collect();
    let mut settings = request.to_settings();
    let log = detach_log(&mut settings);
    Live {
        engine: &ENGINE_TEXT,
        settings: settings.0,
        log,
        games: GAMES,
        algorithms,
        sampling,
        about: about_by_language,
    }
}
