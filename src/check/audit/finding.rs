//! What the audit concludes of each call. Values and windows are as MAX sees them.

use crate::check::log::calls::Logged;
use crate::check::log::read::LineNumbers;
use crate::game::Player;
use crate::trace::{Bound, Window};
use crate::value::Value;

// The JSON's names for the kinds of fault. Each is also the role of the rule that it breaks.
pub(super) const VALUE: &str = "value";
pub(super) const WINDOW: &str = "window";
pub(super) const MISSED_CUT: &str = "missed-cut";

/// What a call did wrong.
#[derive(Clone, Copy)]
pub(super) enum FaultKind {
    WrongValue {
        expected: Value,
    },
    NoValue,
    WrongWindow {
        expected: Window,
    },
    /// The search starts with no value between α and β.
    EmptyWindow,
    /// The call was made although its caller's cut test held.
    MissedCut(CutTest),
}

impl FaultKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongValue { .. } | Self::NoValue => VALUE,
            Self::WrongWindow { .. } | Self::EmptyWindow => WINDOW,
            Self::MissedCut(_) => MISSED_CUT,
        }
    }

    /// Whether it shows when the call returns, rather than when it starts.
    pub fn is_at_return(self) -> bool {
        matches!(self, Self::WrongValue { .. } | Self::NoValue)
    }
}

/// A cut test that held: `v` reached `limit`, which is β for MAX and α for MIN.
#[derive(Clone, Copy)]
pub(super) struct CutTest {
    pub v: Value,
    pub limit: Value,
}

#[derive(Clone)]
pub(super) struct Finding {
    pub player: Player,
    pub call_line: LineNumbers,
    pub return_line: LineNumbers,
    /// Whether the call stands for a loop over the moves, outside the logged function.
    pub is_added: bool,
    pub has_returned: bool,
    /// The window that the call was given, if the log shows it.
    pub window: Option<Window>,
    pub value: Option<Value>,
    /// How the value relates to the leaves below. It is `None` if they do not bear the value out.
    pub bound: Option<Bound>,
    /// The best of the children's values, if each gave one.
    pub best: Option<Value>,
    /// The caller's best value so far, once it has received this call's.
    pub callers_best: Option<Value>,
    /// Whether the caller's value came from this call, at least for a while.
    pub is_kept: bool,
    /// The test that this call's value made true in its caller.
    pub triggers: Option<CutTest>,
    /// Whether a child gave this call a reason to skip its remaining moves.
    pub stops: bool,
    pub faults: Vec<FaultKind>,
}

impl Finding {
    /// What is known of a call before it is judged.
    pub fn new(call: &Logged, player: Player, window: Option<Window>) -> Self {
        Self {
            player,
            call_line: call.call_line,
            return_line: call.return_line,
            is_added: call.is_added(),
            has_returned: call.answer.is_some(),
            window,
            value: None,
            bound: None,
            best: None,
            callers_best: None,
            is_kept: false,
            triggers: None,
            stops: false,
            faults: Vec::new(),
        }
    }

    /// The line at which a fault of this kind shows.
    pub fn line_of(&self, kind: FaultKind) -> LineNumbers {
        if kind.is_at_return() {
            self.return_line
        } else {
            self.call_line
        }
    }

    pub fn has_fault(&self, name: &str) -> bool {
        self.faults.iter().any(|kind| kind.name() == name)
    }
}
