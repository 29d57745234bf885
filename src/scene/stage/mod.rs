//! What each node and edge shows at each step.

pub(crate) mod children;
mod counts;
mod edge_look;
pub(crate) mod explorer;
mod focus;
pub(crate) mod legend;
pub(crate) mod look;
pub(crate) mod narrator;
pub(crate) mod node;
mod shown;
pub(crate) mod stage;
mod status;
mod steps;
pub(crate) mod turn;
