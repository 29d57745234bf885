//! A layered drawing, after Sugiyama: `columns.rs` puts the vertices in columns, `order.rs` orders
//! each column, `place.rs` gives the coordinates, and `route.rs` draws the edges.
//!
//! All of it works from left to right. A drawing that grows downward is mirrored at the end.

mod columns;
mod order;
mod place;
mod route;

pub(super) use columns::Columns;
pub(super) use place::{Body, Layout};
