//! Which way the paper is held, and which way each tree grows. All the variants of an exam share both.

use strum::{IntoStaticStr, VariantArray};

use super::blocks::{self, Block};
use super::exam::{Exam, Numbering, Part, Problem};
use super::flow::{self, Handout};
use super::pieces::{self, PRINTED_TEXT};
use super::strips::ROUND_FIGURE;
use crate::error::Result;
use crate::picture::marks::{Point, point};
use crate::picture::room::Room;
use crate::scene::{Direction, Fit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Paper {
    A4,
    Letter,
}

pub(crate) struct Layout<'a> {
    pub(super) exam: &'a Exam,
    pub(super) part: Part,
    pub(super) paper: Paper,
    pub(super) is_landscape: bool,
    /// For each problem of a handout.
    directions: Vec<Direction>,
}

/// The choice that costs least, the first on a tie. If none can be made, why the first cannot.
pub(super) fn cheapest<T, C: Ord>(choices: impl IntoIterator<Item = Result<(C, T)>>) -> Result<T> {
    let better = |one: Result<(C, T)>, other: Result<(C, T)>| match (&one, &other) {
        (Ok((cost, _)), Ok((other_cost, _))) if other_cost < cost => other,
        (Err(_), Ok(_)) => other,
        _ => one,
    };
    choices
        .into_iter()
        .reduce(better)
        .expect("there is always a choice")
        .map(|(_, choice)| choice)
}

/// The handout that needs the most room.
pub(super) fn largest(exam: &Exam) -> &[Problem] {
    let size = |problems: &&[Problem]| problems[0].search.leaf_count();
    exam.handouts().max_by_key(size).unwrap_or(&exam.problems)
}

impl<'a> Layout<'a> {
    /// The sheets' and the keys'. A key's trees grow as its sheet's do.
    pub fn choose(exam: &'a Exam, paper: Paper) -> Result<[Self; 2]> {
        let model = largest(exam);
        let sheets = cheapest([false, true].map(|is_landscape| {
            let layout = Self::for_sheets(exam, paper, is_landscape, model)?;
            let turned = layout
                .directions
                .iter()
                .filter(|&&direction| direction == Direction::Right)
                .count();
            Ok(((layout.cost(model)?, turned), layout))
        }))?;
        let keys = cheapest(
            [sheets.is_landscape, !sheets.is_landscape].map(|is_landscape| {
                let layout = Self {
                    exam,
                    part: Part::Key,
                    paper,
                    is_landscape,
                    directions: sheets.directions.clone(),
                };
                let (is_continued, pages) = layout.cost(model)?;
                Ok((
                    (is_continued && exam.has_trace, pages, is_continued),
                    layout,
                ))
            }),
        )?;
        Ok([sheets, keys])
    }

    fn for_sheets(
        exam: &'a Exam,
        paper: Paper,
        is_landscape: bool,
        problems: &[Problem],
    ) -> Result<Self> {
        let with = |directions| Self {
            exam,
            part: Part::Sheet,
            paper,
            is_landscape,
            directions,
        };
        let direction = |problem: &Problem| {
            let cost = |direction| {
                Ok((
                    with(vec![direction]).cost(std::slice::from_ref(problem))?,
                    direction,
                ))
            };
            cheapest(problem.directions().map(cost))
        };
        Ok(with(problems.iter().map(direction).collect::<Result<_>>()?))
    }

    /// Whether a tree is in pieces, and the number of pages.
    fn cost(&self, problems: &[Problem]) -> Result<(bool, usize)> {
        let handout = self.handout(problems)?;
        let figures = handout
            .blocks
            .iter()
            .filter(|block| matches!(block, Block::Figure(_)))
            .count();
        Ok((figures > problems.len(), handout.pages.len()))
    }

    /// In CSS pixels.
    pub fn size(&self) -> Point {
        let upright = Room::page(if self.paper == Paper::A4 {
            Fit::A4
        } else {
            Fit::Letter
        })
        .size;
        if self.is_landscape {
            point(upright.y, upright.x)
        } else {
            upright
        }
    }

    pub fn handouts(&self) -> impl Iterator<Item = Result<Handout<'a>>> {
        self.exam.handouts().map(|problems| self.handout(problems))
    }

    fn handout<'p>(&self, problems: &'p [Problem]) -> Result<Handout<'p>> {
        let Self { exam, part, .. } = *self;
        let room = pieces::room(
            flow::text_area(self.size()) - point(0.0, ROUND_FIGURE),
            PRINTED_TEXT,
        );
        let mut blocks = blocks::opening(exam, problems, part);
        for (problem, &direction) in problems.iter().zip(&self.directions) {
            blocks.extend(blocks::of_problem(exam, problem, part, direction, room)?);
        }
        let footer = if exam.numbering == Numbering::Variants {
            exam.name(&problems[0])
        } else {
            None
        };
        Ok(Handout::new(blocks, footer, self.size(), part))
    }
}
