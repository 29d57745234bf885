//! The lesson that minimax, alpha-beta and the two negamaxes share.

mod exam;
mod lesson;
mod listing;
mod reading;
mod telling;
mod variant;

pub(super) use variant::Classic;
