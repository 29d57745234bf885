//! The page: one HTML file that plays the steps.

pub(crate) mod drawing;
pub(crate) mod html;
pub(crate) mod live;
pub(crate) mod payload;
