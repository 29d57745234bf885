//! Where each drawn node stands.

pub(crate) mod arrange;
pub(crate) mod fit;
pub(crate) mod form;
pub(crate) mod measure;
pub(crate) mod placed;
#[cfg(test)]
pub(super) mod tests;
pub(crate) mod tidy;
