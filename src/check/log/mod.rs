//! Reading what a program did: its printed `call` and `return` lines, or the Python package's
//! recording.

pub(crate) mod answer;
pub(crate) mod call_line;
pub(crate) mod calls;
pub(crate) mod printed;
pub(crate) mod read;
pub(crate) mod recording;
pub(crate) mod run;
mod upright;
