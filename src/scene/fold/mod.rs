//! Which nodes are drawn, when the tree is too large to draw whole.
//!
//! A [`plan`] lists the open nodes, and the [`planner`] adds to one for as long as its budget
//! lasts. A [`folding`] tells the planner what matters at one step, and keeps the result.

pub(crate) mod folding;
pub(crate) mod plan;
pub(crate) mod planner;
