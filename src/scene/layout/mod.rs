//! Where each drawn node stands.
//!
//! [`measure`] gives each node its size in one [`form`]. [`arrange`] then sets the nodes in levels,
//! and asks [`tidy`] where they stand side by side. [`fit`] tries forms until one suits the room.

pub(crate) mod arrange;
pub(crate) mod fit;
pub(crate) mod form;
pub(crate) mod measure;
pub(crate) mod placed;
#[cfg(test)]
pub(super) mod tests;
mod tidy;
mod turning_points;
