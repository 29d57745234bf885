//! A search that someone else's program made.

use petgraph::graph::NodeIndex;

use super::lesson::{Context, Lesson};

/// What is known of such a search beyond its trace.
pub(super) trait Foreign {
    fn lesson<'a>(&'a self, context: Context<'a>) -> Box<dyn Lesson + 'a>;

    /// In order of their steps.
    fn faults(&self) -> &[Fault];
}

/// A place where the search contradicts itself.
pub(crate) struct Fault {
    pub call: NodeIndex,
    /// Where it shows.
    pub step: u32,
    /// As the JSON names it.
    pub kind: &'static str,
}
