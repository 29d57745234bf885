//! What a program did, whether it printed that or was recorded.

use serde::Deserialize;

use super::answer::Answer;
use super::read::{Crash, LineNumbers};
use crate::game::Player;
use crate::lang::Lang;
use crate::picture::report::SourceText;
use crate::trace::Window;

#[derive(Default)]
pub(crate) struct Run {
    /// A call comes after its children. Calls that are alike in everything may be stored once.
    pub calls: Vec<Call>,
    /// There is at least one.
    pub searches: Vec<Root>,
    /// Each has a line for each row, and a dot in each empty cell.
    pub boards: Vec<String>,
    /// The calls' names and moves.
    pub texts: Vec<String>,
    /// Whether a call may return either v, or v clamped to its window.
    pub has_mixed_fail: bool,
    /// The line at which the calls became too deep to follow.
    pub too_deep_at: Option<usize>,
    pub crash: Option<Crash>,
    /// It is `None` for a printed log.
    pub facts: Option<Facts>,
}

impl Run {
    pub fn call(&self, id: u32) -> &Call {
        &self.calls[id as usize]
    }

    pub fn text(&self, id: Option<u32>) -> Option<&str> {
        Some(&self.texts[id? as usize])
    }

    pub fn board(&self, call: &Call) -> Option<&str> {
        Some(&self.boards[call.board? as usize])
    }

    /// A printed log promises a line for every leaf, so it is held to more than a recording is.
    pub fn is_printed(&self) -> bool {
        self.facts.is_none()
    }
}

#[derive(Default)]
pub(crate) struct Call {
    pub name: Option<u32>,
    pub move_label: Option<u32>,
    pub board: Option<u32>,
    /// Two calls on the same position have the same number.
    pub state: Option<u32>,
    /// Its function's place among the sources.
    pub function: Option<u32>,
    pub player: Option<Player>,
    /// The window as the program had it. Under negamax, that is as the player to move sees it.
    pub window: Option<Window>,
    /// It is `None` if the call never returned.
    pub answer: Option<Answer>,
    /// Whether it stands for a loop over the moves, outside the recursive function.
    pub is_added: bool,
    /// Whether the log leaves it out, and shows only its moves.
    pub is_unlogged: bool,
    /// Whether a cache answered it, without running the function.
    pub is_cached: bool,
    /// The place of the child whose move it returned.
    pub kept: Option<usize>,
    pub loop_end: LoopEnd,
    /// Where its line starts in a printed log.
    pub offset: usize,
    pub call_line: LineNumbers,
    pub return_line: LineNumbers,
    pub children: Vec<u32>,
}

/// How a call's loop over its moves ended.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum LoopEnd {
    #[default]
    Unknown,
    /// It went round again after the last child.
    WentOn,
    /// It was left just after the last child, from this line.
    LeftAt(usize),
}

/// The top of one search.
#[derive(Default, Deserialize)]
pub(crate) struct Root {
    pub call: u32,
    /// Whether its sides are the other way round from those that its calls name.
    pub is_swapped: bool,
    /// Whether only the run tells which side is MAX, so that either may be.
    pub may_swap: bool,
    /// What was returned as the move, if that is none of the moves that were searched.
    pub stray_move: Option<String>,
    /// Whether no other way to read the move that was kept remains.
    pub is_kept_sure: bool,
}

/// What the Python package saw besides the calls.
#[derive(Deserialize)]
pub(crate) struct Facts {
    pub sources: Vec<SourceText>,
    pub assumed: Vec<Remark>,
    pub unchecked: Vec<Remark>,
    pub doubts: Vec<Remark>,
    /// Whether another reading of the results remains, so that the values prove nothing.
    pub is_unsure: bool,
    /// Whether some argument counts the depth, without which a search cannot stop at one.
    pub counts_depth: bool,
    /// Whether the program may either cut or go on when v equals α or β.
    pub accepts_either_tie: bool,
    /// The search to show whatever is found.
    pub asked_search: Option<usize>,
    /// The search to show if nothing is found.
    pub usual_search: usize,
    /// The game as the student's own rules give it. A call's `state` is a place in this list.
    pub positions: Option<Vec<GivenPosition>>,
}

/// A sentence of the package's, in the order of [`Lang`].
#[derive(Clone, Deserialize)]
pub(crate) struct Remark(Vec<String>);

impl Remark {
    pub fn text(&self, lang: Lang) -> &str {
        let own = self.0.get(lang as usize);
        own.or(self.0.first()).map_or("", String::as_str)
    }
}

#[derive(Deserialize)]
pub(crate) struct GivenPosition {
    /// What it is worth to MAX, if the game is over.
    pub utility: Option<String>,
    /// Each move's label and the position that it leads to. It is `None` if they were not listed.
    pub moves: Option<Vec<(String, u32)>>,
}
