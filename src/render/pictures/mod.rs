//! The picture writers. Each turns marks into one format's syntax.

pub(crate) mod beamer;
#[cfg(feature = "print")]
pub(crate) mod gif;
pub(crate) mod latex;
#[cfg(feature = "print")]
pub(crate) mod pdf;
#[cfg(feature = "print")]
pub(crate) mod pptx;
#[cfg(feature = "print")]
pub(crate) mod print;
pub(crate) mod sequence;
pub(crate) mod svg;
pub(crate) mod tikz;
