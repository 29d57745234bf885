//! What an exam holds, before any of it is laid out.

use crate::error::Result;
use crate::exercise::whole;
use crate::lang::{Lang, printable};
use crate::scene::{Direction, Purpose, Stage, View};
use crate::search::Search;
use crate::value::Value;

const DIRECTIONS: [Direction; 2] = [Direction::Down, Direction::Right];
/// The numbers in file names have at least this many digits.
const LEAST_DIGITS: usize = 2;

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
    /// There is at least one.
    pub problems: Vec<Problem>,
}

/// One tree to solve.
pub(crate) struct Problem {
    /// Problems are numbered from 1.
    pub number: usize,
    pub search: Search,
    /// The teacher's own wording, in place of the task.
    pub question: Option<String>,
    pub marks: Option<Value>,
    /// The ways that its tree may grow, the usual one first.
    views: Vec<Views>,
}

/// How a problem is drawn if its tree grows in one direction.
struct Views {
    direction: Direction,
    sheet: View,
    key: View,
}

impl Views {
    fn new(view: &View, direction: Direction) -> Self {
        let view = View {
            title: None,
            direction: Some(direction),
            ..view.clone()
        };
        Self {
            direction,
            sheet: view.for_answers(),
            key: view.for_exercise(),
        }
    }
}

impl Exam {
    /// The problems of each handout.
    pub fn handouts(&self) -> impl Iterator<Item = &[Problem]> {
        let per_handout = match self.numbering {
            Numbering::Variants => 1,
            Numbering::Exercises | Numbering::None => self.problems.len(),
        };
        self.problems.chunks(per_handout)
    }

    /// The problems of the handout that needs the most space.
    pub(super) fn largest_handout(&self) -> &[Problem] {
        self.handouts()
            .max_by_key(|problems| problems[0].search.leaf_count())
            .unwrap_or(&self.problems)
    }

    /// A problem's number as the names of its files have it: `01`.
    pub fn file_number(&self, problem: &Problem) -> String {
        let digits = self.problems.len().to_string().len().max(LEAST_DIGITS);
        format!("{:0digits$}", problem.number)
    }

    /// `Variant 01`, or `Exercise 1`.
    pub fn name(&self, problem: &Problem) -> Option<String> {
        match self.numbering {
            Numbering::Variants => Some(self.lang.variant(self.file_number(problem))),
            Numbering::Exercises => Some(self.lang.exercise_numbered(problem.number)),
            Numbering::None => None,
        }
    }

    /// What tells the handout of these problems from the others, if the exam has variants.
    pub(super) fn variant_name(&self, problems: &[Problem]) -> Option<String> {
        match self.numbering {
            Numbering::Variants => self.name(&problems[0]),
            Numbering::Exercises | Numbering::None => None,
        }
    }

    /// The teacher's title, or else one that suits all these problems.
    pub fn title_of(&self, problems: &[Problem]) -> String {
        if let Some(title) = &self.title {
            return title.clone();
        }
        let mut titles = Vec::new();
        for problem in problems {
            let lesson = problem.search.lesson(self.lang, self.lang);
            titles.push(lesson.exam(false).title);
        }
        titles.dedup();
        if titles.len() == 1 {
            titles.remove(0)
        } else {
            self.lang.exam_title_plain()
        }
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
        let mut views = Vec::new();
        for direction in DIRECTIONS {
            if view.direction.is_none_or(|asked| asked == direction) {
                views.push(Views::new(view, direction));
            }
        }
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

    /// The paragraphs of the teacher's question: one for each of its lines.
    pub(super) fn question_paragraphs(&self) -> Vec<String> {
        let question = self.question.as_deref().unwrap_or_default();
        let lines = question.lines().map(str::trim);
        lines
            .filter(|line| !line.is_empty())
            .map(|line| printable(line).into_owned())
            .collect()
    }

    pub(super) fn directions(&self) -> impl Iterator<Item = Direction> {
        self.views.iter().map(|views| views.direction)
    }

    /// If the tree may not grow in this direction, it grows in its usual one.
    pub(super) fn stage(&self, part: Part, direction: Direction) -> Result<Stage<'_>> {
        let asked = self.views.iter().find(|views| views.direction == direction);
        let views = asked.unwrap_or(&self.views[0]);
        match part {
            Part::Sheet => whole::stage(&self.search, &views.sheet, Purpose::Answers),
            Part::Key => whole::stage(&self.search, &views.key, Purpose::Exercise),
        }
    }

    /// The key's stage, for questions whose answers do not depend on the layout.
    pub(super) fn solved(&self) -> Result<Stage<'_>> {
        self.stage(Part::Key, Direction::Down)
    }
}
