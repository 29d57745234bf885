//! The algorithms, a file each, with what each teaches; and [`Search`], which runs one and keeps
//! its trace.

pub(crate) mod algorithms;
mod bounds;
#[cfg(test)]
mod bounds_tests;
mod call_vectors;
pub(crate) mod conventions;
mod errors;
pub(crate) mod foreign;
mod halt;
pub(crate) mod lessons;
#[cfg(test)]
mod maxn_tests;
mod options;
pub(crate) mod order;
pub(crate) mod recorder;
#[cfg(test)]
mod repeating_tests;
mod run;
pub(crate) mod sampler;
mod statistics;
mod subject;
#[cfg(test)]
mod tests;
pub(crate) mod vary;

pub use algorithms::list::Algorithm;
pub(crate) use bounds::Bounds;
pub(crate) use conventions::Conventions;
pub use conventions::{Fail, Order, Playout, Ties, Update};
pub use options::SearchOptions;
pub(crate) use run::Iteration;
pub use run::Search;
