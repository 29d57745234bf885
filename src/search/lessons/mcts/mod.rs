//! What Monte Carlo tree search calls, and its lesson.

mod lesson;
mod listing;
mod phases;
pub(crate) mod score;
mod story;
mod tables;
mod telling;

pub(crate) use score::{add_reward, mean_for_max, ucb1};
pub(crate) use story::Sampling;
