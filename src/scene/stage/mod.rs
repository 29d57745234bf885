//! What each node and edge shows at each step.

pub(crate) mod children;
pub(crate) mod explorer;
pub(crate) mod legend;
pub(crate) mod look;
pub(crate) mod narrator;
pub(crate) mod node;
pub(crate) mod stage;
