//! What Monte Carlo tree search calls, and its lesson.

mod lesson;
mod listing;
mod sampler;
mod score;
mod story;
mod tables;
mod telling;

pub(super) use sampler::Sampler;
pub(crate) use score::mean_for_max;
pub(super) use score::{add_reward, ucb1};
pub(super) use story::Sampling;
