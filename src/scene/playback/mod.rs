//! A stage as the page plays it: laid out for the reader's screen, with words for each step.

mod naming;
mod nodes;
mod playback;
mod screen;
mod stack;
mod steps;

pub(crate) use nodes::written_label;
pub(crate) use playback::{bare, of};
pub(crate) use screen::Screen;
