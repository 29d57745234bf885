//! Which nodes are drawn, where, and what each shows at each step.
//!
//! A [`Stage`] knows which nodes are drawn and how each looks, and can be walked
//! in constant memory. A [`Scene`] adds the layout, and gives marks to draw.

mod deck;
mod errors;
mod fold;
pub(crate) mod frames;
pub(crate) mod layout;
pub(crate) mod paint;
mod scene;
pub(crate) mod stage;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use deck::Deck;
pub(crate) use layout::placed::{Changes, Placed, state_at};
pub(crate) use scene::Scene;
pub(crate) use stage::stage::{Drawn, Purpose, Stage, Staging};
pub use view::{Direction, Fit, Frames, Shapes, Theme, View};
