//! Which nodes are drawn, when the tree is too large to draw whole.
//!
//! A [`plan`] lists the open nodes, and the [`planner`] adds to one for as long as its budget
//! lasts. In a picture, the [`subject`] tells the planner what to open first. In the page, where
//! one drawing serves many steps, a [`folding`] does. A folding also keeps the result.

pub(crate) mod folding;
pub(crate) mod plan;
pub(crate) mod planner;
pub(crate) mod subject;
#[cfg(test)]
mod tests;
