//! What the audit and the referee conclude. Values and windows are as MAX sees them.

pub(super) mod finding;
pub(super) mod judged;
pub(super) mod standard;
