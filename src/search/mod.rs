//! The algorithms, a file each, with what each teaches; and [`Search`], which runs one and keeps its trace.

mod alphabeta;
pub(crate) mod audit;
mod chance;
mod classic;
mod conventions;
mod faults;
pub(crate) mod foreign;
mod halt;
pub(crate) mod lesson;
mod list;
mod minimax;
mod negamax;
mod options;
mod order;
mod recorder;
mod run;
#[cfg(test)]
mod tests;

use conventions::Conventions;
pub use conventions::{Fail, Order, Ties, Update};
pub use list::Algorithm;
pub use options::SearchOptions;
pub use run::Search;
