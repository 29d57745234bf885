//! One request to one output: the only door for both the command line and the page.

mod attachment;
mod errors;
mod graph;
mod graph_settings;
mod live;
mod page;
mod play;
mod request;
pub(crate) mod settings;
mod source;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub(crate) use live::live;
pub(crate) use request::Request;
pub(crate) use source::{GameSetup, Log, Source, Written, game_named};
