//! What a search did: the petgraph tree of its calls, and its events in order.

mod builder;
mod call;
mod event;
mod label;
mod lookups;
mod packed;
mod proof;
mod samples;
mod solution;
mod trace;
mod weighing;

pub(crate) use builder::{Progress, TraceBuilder};
pub use call::Call;
pub(crate) use call::{Ending, Locals, initial_v};
pub use event::{Event, Stats};
pub use label::Bound;
pub(crate) use label::{Interval, Label, Window};
pub(crate) use lookups::Stored;
pub(crate) use proof::Proof;
pub(crate) use samples::{Round, Samples, Tally};
pub(crate) use solution::Solution;
pub use trace::Trace;
pub(crate) use weighing::Weighing;
