//! A search that someone else's program made.

use petgraph::graph::NodeIndex;

use super::lessons::lesson::{Context, Lesson, Names};
use crate::lang::{Lang, Notices};
use crate::trace::Bound;
use crate::value::Value;

/// What is known of such a search beyond its trace.
pub(crate) trait Foreign {
    fn lesson<'a>(&'a self, context: Context<'a>) -> Box<dyn Lesson + 'a>;

    /// The faults, in the order of their steps.
    fn faults(&self) -> &[Fault];

    /// One fault in a sentence, with its line and its step.
    fn explain(&self, fault: &Fault, context: Context, names: &mut dyn Names) -> String;

    /// A trace ends every call with a value and a bound. This says how much of that is known.
    fn outcome(&self, call: NodeIndex) -> CallResult;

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

/// How many faults there are, and where they start.
pub(crate) fn verdict(faults: &[Fault], lang: Lang) -> String {
    match faults.first() {
        Some(first) => lang.audit_found(lang.audit_faults(faults.len() as u32), first.step),
        None => lang.audit_clean(),
    }
}

/// A bug in a student's program, at the call where its search contradicts itself.
pub(crate) struct Fault {
    pub call: NodeIndex,
    /// The step at which it shows.
    pub step: u32,
    /// The kind of fault, as the JSON names it.
    pub kind: &'static str,
}
