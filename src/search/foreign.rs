//! A search that someone else's program made.

use petgraph::graph::NodeIndex;

use super::lessons::lesson::{Context, Lesson, Names};
use crate::lang::{Lang, Notices};
use crate::picture::report::{Report, SourceLine, SourceText, Verdict};
use crate::trace::{Bound, Trace};
use crate::value::Value;

/// What is known of such a search beyond its trace.
pub(crate) trait Foreign {
    fn lesson<'a>(&'a self, context: Context<'a>) -> Box<dyn Lesson + 'a>;

    fn verdict(&self) -> Verdict;

    /// What the run proves wrong, in the order of the steps.
    fn faults(&self) -> &[Fault];

    /// What is wrong under one reading and right under another, in the order of the steps.
    fn doubts(&self) -> &[Fault];

    /// The steps at which one call's faults and doubts show.
    fn marked_steps(&self, call: NodeIndex, trace: &Trace) -> Vec<u32>;

    fn report(&self, context: Context, names: &mut dyn Names) -> Report;

    /// The program's own functions. A printed log has none.
    fn sources(&self) -> &[SourceText];

    /// Where the program stands at a step.
    fn source_line(&self, step: u32, trace: &Trace) -> Option<SourceLine>;

    /// A trace ends every call with a value and a bound. This says how much of that is known.
    fn outcome(&self, call: NodeIndex) -> CallResult;

    /// Whether every chance call weighs its outcomes alike. No other odds can be told from a run.
    fn has_even_odds(&self) -> bool;

    /// How the log was taken, where its reader might have meant otherwise.
    fn notices(&self, lang: Lang) -> Notices;
}

/// How a call ended.
#[derive(Clone, Copy)]
pub(crate) struct CallResult {
    /// It is false if the log stops while the call is running.
    pub has_returned: bool,
    /// The value as MAX sees it, if the call gave one.
    pub value: Option<Value>,
    /// It is `None` if the leaves do not bear the value out.
    pub bound: Option<Bound>,
}

/// A bug in a student's program, or what may be one, at the call where it shows.
pub(crate) struct Fault {
    pub call: NodeIndex,
    /// The step at which it shows.
    pub step: u32,
    /// The kind of fault, as the JSON names it.
    pub kind: &'static str,
}
