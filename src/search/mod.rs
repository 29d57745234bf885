//! The algorithms, a file each, with what each teaches; and [`Search`], which runs one and keeps its trace.

mod alphabeta;
pub(crate) mod audit;
mod chance;
mod classic;
mod conventions;
mod deepen;
mod faults;
pub(crate) mod foreign;
mod halt;
pub(crate) mod lesson;
mod list;
mod mcts;
mod memo;
mod minimax;
mod negamax;
mod options;
mod order;
mod recorder;
#[cfg(test)]
mod repeating_tests;
mod run;
pub(crate) mod sampling;
#[cfg(test)]
mod tests;

use conventions::Conventions;
pub use conventions::{Fail, Order, Playout, Ties, Update};
pub use list::Algorithm;
pub use options::SearchOptions;
pub(crate) use run::Iteration;
pub use run::Search;
