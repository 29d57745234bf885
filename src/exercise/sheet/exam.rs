//! What an exam holds, before any of it is laid out.

use crate::error::Result;
use crate::exercise::whole;
use crate::lang::Lang;
use crate::scene::{Direction, Purpose, Stage, View};
use crate::search::Search;
use crate::value::Value;

const DIRECTIONS: [Direction; 2] = [Direction::Down, Direction::Right];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Sheet,
    Key,
}

/// What an exam's problems are to each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Numbering {
    /// Each has a handout of its own.
    Variants,
    /// They share one handout.
    Exercises,
    /// There is only one.
    None,
}

pub(crate) struct Exam {
    pub title: Option<String>,
    pub lang: Lang,
    pub numbering: Numbering,
    /// Whether keys have their trace table.
    pub has_trace: bool,
    /// At least one.
    pub problems: Vec<Problem>,
}

/// One tree to solve.
pub(crate) struct Problem {
    /// From 1.
    pub number: usize,
    pub search: Search,
    /// The teacher's own wording, in place of the task.
    pub question: Option<String>,
    pub marks: Option<Value>,
    /// The ways that its tree may grow, the usual one first, each with a sheet's view and a key's.
    views: Vec<(Direction, [View; 2])>,
}

impl Exam {
    /// The problems of each handout.
    pub fn handouts(&self) -> impl Iterator<Item = &[Problem]> {
        self.problems
            .chunks(if self.numbering == Numbering::Variants {
                1
            } else {
                self.problems.len()
            })
    }

    /// As its files are numbered: `01`.
    pub fn file_number(&self, problem: &Problem) -> String {
        format!(
            "{:0width$}",
            problem.number,
            width = self.problems.len().to_string().len().max(2)
        )
    }

    /// `Variant 01`, or `Exercise 1`.
    pub fn name(&self, problem: &Problem) -> Option<String> {
        match self.numbering {
            Numbering::Variants => Some(self.lang.variant(self.file_number(problem))),
            Numbering::Exercises => Some(self.lang.exercise_numbered(problem.number)),
            Numbering::None => None,
        }
    }

    /// The teacher's, or else one that suits all these problems.
    pub fn title_of(&self, problems: &[Problem]) -> String {
        self.title.clone().unwrap_or_else(|| {
            let title = |problem: &Problem| {
                problem
                    .search
                    .lesson(self.lang, self.lang)
                    .exam(false)
                    .title
            };
            let mut titles: Vec<String> = problems.iter().map(title).collect();
            titles.dedup();
            if titles.len() == 1 {
                titles.remove(0)
            } else {
                self.lang.exam_title_plain()
            }
        })
    }
}

impl Problem {
    /// Refuses a search that cannot be worked by hand.
    pub fn new(
        number: usize,
        search: Search,
        view: &View,
        question: Option<String>,
        marks: Option<Value>,
    ) -> Result<Self> {
        let views = |direction: Direction| {
            let view = View {
                title: None,
                direction: Some(direction),
                ..view.clone()
            };
            (direction, [view.for_answers(), view.for_exercise()])
        };
        let is_allowed =
            |direction: &Direction| view.direction.is_none_or(|asked| asked == *direction);
        let views = DIRECTIONS
            .into_iter()
            .filter(is_allowed)
            .map(views)
            .collect();
        let problem = Self {
            number,
            search,
            question,
            marks,
            views,
        };
        problem.solved()?;
        Ok(problem)
    }

    pub(super) fn directions(&self) -> impl Iterator<Item = Direction> {
        self.views.iter().map(|&(direction, _)| direction)
    }

    pub(super) fn stage(&self, part: Part, direction: Direction) -> Result<Stage<'_>> {
        let (_, [sheet, key]) = self
            .views
            .iter()
            .find(|(own, _)| *own == direction)
            .unwrap_or(&self.views[0]);
        match part {
            Part::Sheet => whole::stage(&self.search, sheet, Purpose::Answers),
            Part::Key => whole::stage(&self.search, key, Purpose::Exercise),
        }
    }

    /// For what does not depend on the layout.
    pub(super) fn solved(&self) -> Result<Stage<'_>> {
        self.stage(Part::Key, Direction::Down)
    }
}
