//! Looks and panels, turned into marks.

mod banner;
pub(crate) mod board;
pub(crate) mod card;
pub(crate) mod code;
pub(crate) mod edge;
pub(crate) mod horizon;
mod legend;
pub(crate) mod node;
pub(crate) mod node_shape;
pub(crate) mod pill;
pub(crate) mod playout;
pub(crate) mod row_names;
pub(crate) mod small_print;
pub(crate) mod surround;
pub(crate) mod table;
