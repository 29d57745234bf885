//! Which nodes are drawn, where, and what each shows at each step.
//!
//! A [`Stage`] knows which nodes are drawn and how each looks, and can be walked
//! in constant memory. A [`Scene`] adds the layout, and gives marks to draw. A [`Deck`] holds
//! the frames of a view for the picture writers, and [`playback`] gives the page its steps.

mod deck;
mod errors;
mod figure;
mod fold;
pub(crate) mod frames;
pub(crate) mod layout;
pub(crate) mod paint;
pub(crate) mod playback;
mod scene;
pub(crate) mod stage;
mod strip;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use deck::Deck;
pub(crate) use layout::placed::{Changes, Placed, state_at};
pub(crate) use scene::Scene;
pub(crate) use stage::stage::{Drawn, Purpose, Stage, Staging};
pub(crate) use strip::Strip;
pub use view::{Direction, Frames, Shapes, View};

pub use crate::picture::room::Fit;
pub use crate::picture::theme::Theme;
