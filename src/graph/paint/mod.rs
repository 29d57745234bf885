//! A graph's vertices, edges and key, as marks.

pub(super) mod arrow;
pub(super) mod key;
pub(super) mod vertex;
