//! What can be wrong with a call.

use std::rc::Rc;

use crate::trace::{Label, Window};
use crate::value::Value;

// These three are also the roles of the rules that a printed log is listed with.
pub(crate) const VALUE: &str = "value";
pub(crate) const WINDOW: &str = "window";
pub(crate) const MISSED_CUT: &str = "missed-cut";

/// A fault if it is proved, and otherwise a doubt.
#[derive(Clone)]
pub(crate) struct Finding {
    /// The call's number in the order of the search.
    pub call: usize,
    pub kind: Kind,
    pub is_proved: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Kind {
    /// The board is not its caller's after one legal move.
    Misstep(Misstep),
    /// The root plays for the side that has more pieces.
    SideJustMoved,
    /// The call searches although the game is over.
    PlaysOn,
    /// The call searches nothing although the game goes on.
    StopsEarly,
    /// This move is left out although no cut was due.
    MissingMove(Rc<str>),
    /// The loop is left although no cut was due.
    EarlyCut,
    /// A finished game is scored no better than this, which is worse for the winner.
    Misscored(Rival),
    /// A draw is scored like this win.
    DrawLikeWin(Value),

    WrongValue {
        expected: Value,
    },
    /// No child returned the value, which may yet have a good reason.
    UnexplainedValue {
        expected: Value,
    },
    NoValue,
    /// The call answers at once with what an earlier one proved only as this bound.
    ReusedBound(Label),

    WrongWindow {
        expected: Window,
    },
    /// The window is narrower than the caller's children explain, which may yet have a good reason.
    NarrowWindow {
        expected: Window,
    },
    /// The search starts with no value between α and β.
    EmptyWindow,
    /// The root's value is outside the window that the search starts with.
    NarrowStart(Window),
    /// A call with a window hands its search to one without.
    NoWindow,
    /// The call was made although its caller's cut test held.
    MissedCut(CutTest),

    /// The root keeps another move than the one that gave its best value.
    WrongMove(Choice),
    /// The root keeps a move whose value is only a bound.
    MoveOnBound(Choice),
    /// The root returns this, which is none of the moves that it searched.
    StrayMove(Rc<str>),
    /// By the game's rules, the move that is kept is worse than another.
    WorseMove {
        kept: usize,
        better: Rc<str>,
    },

    Crash,
    /// A printed log stops while this call is running.
    Unfinished,
    /// The package's doubt that has this place.
    Remark(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Misstep {
    NotUndone,
    NothingPlayed,
    WrongTurn,
    Illegal,
}

/// A leaf that a finished game should outrank.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rival {
    pub value: Value,
    pub is_estimate: bool,
}

/// Two of the root's children.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Choice {
    pub kept: usize,
    pub best: usize,
}

/// A cut test that held: `v` reached `limit`, which is β for MAX and α for MIN.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CutTest {
    pub v: Value,
    pub limit: Value,
}

/// When a finding shows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Moment {
    Call,
    Return,
    /// The search's last step.
    End,
}

impl Kind {
    /// Its name in the JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Misstep(Misstep::NotUndone) => "not-undone",
            Self::Misstep(Misstep::WrongTurn) | Self::SideJustMoved => "turn",
            Self::Misstep(_) => "illegal-move",
            Self::PlaysOn => "game-over",
            Self::StopsEarly => "early-stop",
            Self::MissingMove(_) => "missing-move",
            Self::EarlyCut => "early-cut",
            Self::Misscored(_) | Self::DrawLikeWin(_) => "score",
            Self::WrongValue { .. } | Self::UnexplainedValue { .. } | Self::NoValue => VALUE,
            Self::ReusedBound(_) => "reused-bound",
            Self::WrongWindow { .. }
            | Self::NarrowWindow { .. }
            | Self::EmptyWindow
            | Self::NarrowStart(_)
            | Self::NoWindow => WINDOW,
            Self::MissedCut(_) => MISSED_CUT,
            Self::WrongMove(_)
            | Self::MoveOnBound(_)
            | Self::StrayMove(_)
            | Self::WorseMove { .. } => "move",
            Self::Crash => "crash",
            Self::Unfinished => "unfinished",
            Self::Remark(_) => "reading",
        }
    }

    /// Its rank in a report. What can cause other findings comes before them.
    pub fn rank(&self) -> u8 {
        match self {
            Self::Misstep(_) | Self::SideJustMoved | Self::PlaysOn | Self::NoValue => 0,
            Self::Crash | Self::Remark(_) | Self::EmptyWindow => 1,
            Self::StopsEarly | Self::Misscored(_) | Self::DrawLikeWin(_) => 2,
            Self::WorseMove { .. } | Self::Unfinished => 4,
            _ => 3,
        }
    }

    pub fn moment(&self) -> Moment {
        match self {
            Self::Misstep(_)
            | Self::SideJustMoved
            | Self::PlaysOn
            | Self::WrongWindow { .. }
            | Self::NarrowWindow { .. }
            | Self::EmptyWindow
            | Self::NoWindow
            | Self::MissedCut(_)
            | Self::Unfinished => Moment::Call,
            Self::WrongMove(_)
            | Self::MoveOnBound(_)
            | Self::StrayMove(_)
            | Self::WorseMove { .. }
            | Self::Remark(_) => Moment::End,
            _ => Moment::Return,
        }
    }

    /// Whether it says that a call's value is not the best of its children's.
    pub fn is_about_value(&self) -> bool {
        matches!(
            self,
            Self::WrongValue { .. } | Self::UnexplainedValue { .. }
        )
    }

    pub fn is_about_pruning(&self) -> bool {
        [WINDOW, MISSED_CUT].contains(&self.name())
    }
}
