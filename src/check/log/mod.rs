//! Reading a program's `call` and `return` lines.

pub(crate) mod answer;
pub(crate) mod call_line;
pub(crate) mod calls;
pub(crate) mod read;
