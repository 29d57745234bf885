//! Other people's programs: reading their logs, auditing them, and comparing them with our own
//! search.

pub(crate) mod audit;
pub(crate) mod compare;
mod errors;
mod flags;
mod log;
