//! Holding a program's calls to one another, which needs no rules.

mod bounds;
mod choice;
mod judge;
mod move_loop;
mod searches;
mod values;

pub(super) use searches::{Shown, audit_run, is_faultless};
pub(super) use values::Slip;
