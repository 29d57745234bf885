//! A log's lines, nested into the calls of each search.

use super::answer::Answer;
use super::call_line::CallLine;
use super::read::{Entry, Line};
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
    /// `None` for a root that the log does not show.
    pub said: Option<&'a CallLine<'a>>,
    pub offset: usize,
    /// The lines of its call and of its return.
    pub lines: [usize; 2],
    /// The same in the program, if the log gives them.
    pub source_lines: [Option<usize>; 2],
    /// `None` if it never returned.
    pub answer: Option<Answer>,
    pub children: Vec<Logged<'a>>,
}

impl Logged<'_> {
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

    pub fn has_windows(&self) -> bool {
        self.window().is_some() || self.children.iter().any(Self::has_windows)
    }

    fn name(&self) -> &str {
        self.said.map_or(NAMELESS, |said| said.name)
    }
}

pub(crate) struct Searches<'a> {
    /// Never empty.
    pub roots: Vec<Logged<'a>>,
    /// The line at which the calls became too deep to follow.
    pub too_deep_at: Option<usize>,
}

pub(crate) fn nest<'a>(lines: &'a [Line<'a>]) -> Result<Searches<'a>> {
    // At the bottom is whatever makes the outermost calls.
    let (mut running, mut too_deep_at) = (vec![Logged::default()], None);
    for line in lines {
        let depth = running.len() - 1;
        let added_levels = usize::from(!running[0].children.is_empty());
        match &line.entry {
            Entry::Call(_) if depth + added_levels > limits::LEVELS as usize => {
                too_deep_at = Some(line.source_line.unwrap_or(line.number));
                break;
            }
            Entry::Call(said) => {
                let (offset, lines, source_lines) =
                    (line.span.start, [line.number; 2], [line.source_line, None]);
                running.push(Logged {
                    said: Some(said),
                    offset,
                    lines,
                    source_lines,
                    ..Logged::default()
                });
            }
            Entry::Return { name, .. } if depth == 0 => {
                return Err(Error::return_without_call(brief(name)).at(line.span.clone()));
            }
            Entry::Return { name, answer } => {
                let call = &mut running[depth];
                if *name != call.name() {
                    let error =
                        Error::return_of_another(brief(name), brief(call.name()), call.lines[0]);
                    return Err(error.at(line.span.clone()));
                }
                (call.answer, call.lines[1], call.source_lines[1]) =
                    (Some(*answer), line.number, line.source_line);
                close(&mut running);
            }
        }
    }
    while running.len() > 1 {
        close(&mut running);
    }
    Ok(Searches {
        roots: roots(running.remove(0)),
        too_deep_at,
    })
}

fn close(running: &mut Vec<Logged>) {
    if let (Some(call), Some(caller)) = (running.pop(), running.last_mut()) {
        caller.children.push(call);
    }
}

/// Outermost calls on one and the same name are separate searches. Others are the moves of a root that is not logged.
fn roots(mut outside: Logged) -> Vec<Logged> {
    let (first, last) = (
        &outside.children[0],
        &outside.children[outside.children.len() - 1],
    );
    if outside
        .children
        .iter()
        .all(|call| call.name() == first.name())
    {
        return outside.children;
    }
    outside.lines = [first.lines[0], last.lines[1]];
    outside.answer = last.answer.and(Some(Answer::Unknown));
    vec![outside]
}
