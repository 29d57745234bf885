//! "For which x…?": what a search gives for every value of one leaf, which is called x here.

mod cases;
mod numbers;
mod ramp;
mod solve;
mod sweep;
#[cfg(test)]
mod tests;
mod variable;

pub(crate) use cases::{Case, Worth};
pub(crate) use variable::Variable;
