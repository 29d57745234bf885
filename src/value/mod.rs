//! Exact values with ±∞; reading and printing them.

mod exact;
mod parse;
mod print;
mod scientific;

pub use exact::Value;
pub(crate) use parse::{MINUS_SIGNS, NumberError};
