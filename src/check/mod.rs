//! Other people's programs: reading their logs, auditing them, and comparing them with our own
//! search.
//!
//! A `log` becomes a run. The `audit` holds its calls to one another, and the `referee` holds them
//! to the game's rules. Both note their `findings`, which `program` draws and tells.

mod audit;
pub(crate) mod compare;
mod errors;
mod findings;
mod flags;
mod log;
pub(crate) mod program;
mod referee;

pub(crate) use referee::GameRules;
