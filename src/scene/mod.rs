//! Which nodes are drawn, where, and what each shows at each step.
//!
//! A [`Stage`] knows which nodes are drawn and how each looks, and can be walked
//! in constant memory. A [`Scene`] adds the layout, and gives marks to draw.

mod arrange;
pub(crate) mod board;
mod card;
mod children;
pub(crate) mod code;
mod deck;
pub(crate) mod edge;
mod explorer;
mod faults;
mod fit;
mod fold;
pub(crate) mod form;
pub(crate) mod frames;
#[cfg(test)]
mod layout_tests;
pub(crate) mod legend;
pub(crate) mod look;
pub(crate) mod marks;
mod measure;
pub(crate) mod narrate;
pub(crate) mod node;
pub(crate) mod outline;
mod paint;
mod picture;
mod placed;
mod plan;
mod planner;
mod playout;
mod room;
pub(crate) mod row_names;
mod small_print;
mod stage;
pub(crate) mod style;
mod surround;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod tidy;
mod view;

pub(crate) use deck::Deck;
pub(crate) use picture::Scene;
pub(crate) use placed::{Changes, Placed, state_at};
pub(crate) use room::{POINTS_PER_UNIT, Room};
pub(crate) use stage::{Drawn, Purpose, Stage, Staging};
pub use view::{Direction, Fit, Frames, Shapes, Theme, View};
