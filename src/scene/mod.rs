//! Which nodes are drawn, where, and what each shows at each step.
//!
//! A [`Stage`] knows which nodes are drawn and how each looks, and can be walked
//! in constant memory. A [`Scene`] adds the layout, and gives marks to draw.

mod arrange;
pub(crate) mod board;
mod children;
mod decor;
pub(crate) mod edge;
mod explorer;
mod faults;
mod fold;
pub(crate) mod frames;
pub(crate) mod legend;
pub(crate) mod look;
pub(crate) mod marks;
pub(crate) mod narrate;
pub(crate) mod node;
pub(crate) mod outline;
mod paint;
mod picture;
mod placed;
mod stage;
pub(crate) mod style;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod tidy;
mod view;

pub(crate) use picture::Scene;
pub(crate) use placed::{Changes, Placed, state_at};
pub(crate) use stage::{Drawn, Purpose, Stage, Staging};
pub use view::{Direction, Fit, Frames, Shapes, Theme, View};
