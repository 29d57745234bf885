//! A log's lines, nested into the calls of each search.

use super::answer::Answer;
use super::call_line::CallLine;
use super::read::{Entry, Line, LineNumbers, ReturnLine};
use crate::error::{Error, Result};
use crate::game::Player;
use crate::lang::brief;
use crate::limits;
use crate::trace::Window;

/// The name of a call that has none.
pub(crate) const NAMELESS: &str = "_";

/// One call, as the program printed it.
#[derive(Default)]
pub(crate) struct Logged<'a> {
    /// It is `None` for a root that the log does not show.
    pub said: Option<&'a CallLine<'a>>,
    /// Where its line starts in the log.
    pub offset: usize,
    pub call_line: LineNumbers,
    /// Until the call returns, this is the log's line on which it started.
    pub return_line: LineNumbers,
    /// It is `None` if the call never returned.
    pub answer: Option<Answer>,
    pub children: Vec<Logged<'a>>,
}

impl<'a> Logged<'a> {
    fn start(said: &'a CallLine<'a>, line: &Line) -> Self {
        Self {
            said: Some(said),
            offset: line.span.start,
            call_line: line.numbers,
            return_line: line.numbers.of_log_only(),
            answer: None,
            children: Vec::new(),
        }
    }

    fn end(&mut self, returned: &ReturnLine, line: &Line) -> Result<()> {
        if returned.name != self.name() {
            let error = Error::return_of_another(
                brief(returned.name),
                brief(self.name()),
                self.call_line.in_log,
            );
            return Err(error.at(line.span.clone()));
        }
        self.answer = Some(returned.answer);
        self.return_line = line.numbers;
        Ok(())
    }

    pub fn window(&self) -> Option<Window> {
        self.said?.window
    }

    pub fn player(&self) -> Option<Player> {
        self.said?.player()
    }

    /// Whether it stands for a loop over the moves, outside the logged function.
    pub fn is_added(&self) -> bool {
        self.said.is_none_or(|said| said.detail("added").is_some())
    }

    fn name(&self) -> &str {
        self.said.map_or(NAMELESS, |said| said.name)
    }
}

pub(crate) struct Searches<'a> {
    /// There is at least one.
    pub roots: Vec<Logged<'a>>,
    /// The line at which the calls became too deep to follow.
    pub too_deep_at: Option<usize>,
}

pub(crate) fn nest<'a>(lines: &'a [Line<'a>]) -> Result<Searches<'a>> {
    // At the bottom of this stack is whatever makes the outermost calls.
    let mut running = vec![Logged::default()];
    let mut too_deep_at = None;
    for line in lines {
        let depth = running.len() - 1;
        match &line.entry {
            Entry::Call(said) => {
                // From the second outermost call on, a root may have to be added above them.
                let added_levels = usize::from(!running[0].children.is_empty());
                if depth + added_levels > limits::LEVELS as usize {
                    too_deep_at = Some(line.numbers.shown());
                    break;
                }
                running.push(Logged::start(said, line));
            }
            Entry::Return(returned) => {
                if depth == 0 {
                    let error = Error::return_without_call(brief(returned.name));
                    return Err(error.at(line.span.clone()));
                }
                running[depth].end(returned, line)?;
                hand_to_caller(&mut running);
            }
        }
    }

    // The calls that are still running stay unfinished.
    while running.len() > 1 {
        hand_to_caller(&mut running);
    }
    Ok(Searches {
        roots: roots(running.remove(0)),
        too_deep_at,
    })
}

/// Makes the innermost running call a child of the one that made it.
fn hand_to_caller(running: &mut Vec<Logged>) {
    if let Some(call) = running.pop()
        && let Some(caller) = running.last_mut()
    {
        caller.children.push(call);
    }
}

/// Outermost calls on one and the same name are separate searches. Others are the moves of a root
/// that is not logged, which `outside` then becomes.
fn roots(mut outside: Logged) -> Vec<Logged> {
    let outermost = &outside.children;
    let first = &outermost[0];
    if outermost.iter().all(|call| call.name() == first.name()) {
        return outside.children;
    }

    let last = &outermost[outermost.len() - 1];
    outside.call_line = first.call_line.of_log_only();
    outside.return_line = last.return_line.of_log_only();
    if last.answer.is_some() {
        outside.answer = Some(Answer::Unknown);
    }
    vec![outside]
}
