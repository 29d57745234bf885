//! The lesson that minimax, alpha-beta and the two negamaxes share.

mod bounded;
mod deepening;
mod exam;
mod handing_down;
mod lesson;
mod listing;
mod reading;
mod recalling;
mod telling;
mod variant;
mod varying;

pub(crate) use variant::Classic;
