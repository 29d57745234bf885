//! What the audit concludes of each call. Values and windows are MAX's.

use crate::game::Player;
use crate::trace::{Bound, Window};
use crate::value::Value;

#[derive(Clone, Copy)]
pub(super) enum Flaw {
    /// It returned something other than this.
    Value(Value),
    NoValue,
    /// It was given something other than this.
    Window(Window),
    /// The search starts with no room between α and β.
    EmptyWindow,
    /// It was searched although its caller's cut test held.
    MissedCut(CutTest),
}

impl Flaw {
    pub fn kind(self) -> &'static str {
        match self {
            Self::Value(_) | Self::NoValue => "value",
            Self::Window(_) | Self::EmptyWindow => "window",
            Self::MissedCut(_) => "missed-cut",
        }
    }

    /// Whether it shows when the call returns, rather than when it starts.
    pub fn is_at_return(self) -> bool {
        matches!(self, Self::Value(_) | Self::NoValue)
    }
}

/// The v that reached a call's bound.
#[derive(Clone, Copy)]
pub(super) struct CutTest {
    pub v: Value,
    pub limit: Value,
}

#[derive(Clone)]
pub(super) struct Finding {
    pub player: Player,
    pub lines: [usize; 2],
    pub source_lines: [Option<usize>; 2],
    pub is_added: bool,
    pub has_returned: bool,
    /// Only if the log gives it.
    pub window: Option<Window>,
    pub value: Option<Value>,
    /// How the value relates to the leaves below. `None` if they do not bear it out.
    pub bound: Option<Bound>,
    /// The best of the children's values, if each gave one.
    pub best: Option<Value>,
    /// The same for its caller, once that has received this call's value.
    pub callers_best: Option<Value>,
    /// Whether its caller's value came from it, at least for a while.
    pub is_kept: bool,
    /// The test that its value made true in its caller.
    pub triggers: Option<CutTest>,
    /// Whether its last child left it a reason to skip moves.
    pub stops: bool,
    pub flaws: Vec<Flaw>,
}

impl Finding {
    pub fn source_line(&self, flaw: Flaw) -> Option<usize> {
        self.source_lines[usize::from(flaw.is_at_return())]
    }
}
