//! What is asked of a searched tree. Each kind of question has a file.

pub(super) mod attractors;
mod choose;
mod deepening;
mod descent;
mod varying;
mod vectors;

pub(super) use choose::statement;
