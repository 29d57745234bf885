//! Record a minimax search, then draw it.
//!
//! Implement [`Game`], or parse a [`Tree`]; run a [`Search`]; render it in any [`Format`].
//!
//! ```
//! use minimax_viz::{Algorithm, Format, Search, SearchOptions, Tree, View};
//!
//! let tree: Tree = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]".parse()?;
//! let mut options = SearchOptions::default();
//! options.algorithm = Algorithm::AlphaBeta;
//! let search = Search::run(tree, &options)?;
//! assert_eq!(search.value(), 3.into());
//! assert_eq!(search.trace().stats().leaves, 7);
//!
//! let mut dot = Vec::new();
//! search.render(Format::Dot, &View::default(), &mut dot)?;
//! assert!(dot.starts_with(b"digraph"));
//! # Ok::<(), minimax_viz::Error>(())
//! ```
//!
//! The `print` feature adds PNG, PDF, GIF and PowerPoint, and `cli` the command line. Both are
//! on by default.

// Much of the core is reached only from the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod check;
mod choice;
#[cfg(feature = "cli")]
mod cli;
mod engine;
mod error;
mod exercise;
mod flag;
mod game;
mod graph;
mod lang;
mod limits;
mod notation;
mod picture;
mod render;
mod scene;
mod search;
#[cfg(test)]
mod testing;
mod trace;
mod value;

pub use choice::UnknownName;
/// The binary's `main`. No part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;
pub use error::{Error, ErrorKind};
pub use game::{Board, Cell, Game, Player, Tree};
pub use lang::Lang;
/// The version of petgraph that [`Trace::graph`] is built on.
pub use petgraph;
pub use render::Format;
pub use scene::{Direction, Fit, Frames, Shapes, Theme, View};
pub use search::{Algorithm, Fail, Order, Playout, Search, SearchOptions, Ties, Update};
pub use trace::{Bound, Call, Event, Stats, Trace};
pub use value::Value;

/// Gives each enum its list as a constant, so that users need no trait of strum's.
macro_rules! list_variants {
    ($($name:ident),+) => {
        $(impl $name {
            /// Every variant. `Display` and `FromStr` use the names of the command line.
            pub const ALL: &[Self] = strum::VariantArray::VARIANTS;
        })+
    };
}
list_variants!(
    Algorithm, Bound, Direction, Event, Fail, Fit, Format, Frames, Lang, Order, Player, Playout,
    Shapes, Theme, Ties, Update
);
