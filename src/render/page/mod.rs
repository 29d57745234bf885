//! The page: one HTML file that plays the steps.

pub(crate) mod drawing;
pub(crate) mod html;
mod live;
mod options;
pub(crate) mod payload;
