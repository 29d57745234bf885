//! Which nodes are drawn, when the tree is too large to draw whole.

pub(crate) mod folding;
pub(crate) mod plan;
pub(crate) mod planner;
