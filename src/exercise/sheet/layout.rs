//! Which way the paper is held, and which way each tree grows. All the variants of an exam share
//! both.

use std::slice;

use strum::{IntoStaticStr, VariantArray};

use super::blocks::{Block, Composer};
use super::cheapest::cheapest;
use super::exam::Exam;
use super::flow::{self, Handout};
use super::pieces::{self, PRINTED_TEXT};
use super::problem::{Part, Problem};
use super::strips::HEIGHT_AROUND_FIGURE;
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

#[derive(Clone, Copy)]
pub(super) enum Orientation {
    Portrait,
    Landscape,
}

impl Orientation {
    fn turned(self) -> Self {
        match self {
            Self::Portrait => Self::Landscape,
            Self::Landscape => Self::Portrait,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Layout<'a> {
    exam: &'a Exam,
    part: Part,
    pub(super) paper: Paper,
    pub(super) orientation: Orientation,
    /// The direction of each exercise.
    directions: Vec<Direction>,
}

/// How bad a layout is for a handout. Costs are compared field by field, from the first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    has_split_tree: bool,
    pages: usize,
    sideways_trees: usize,
}

/// The same for a key. Unless it has a trace, saving a page matters more than a whole tree.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct KeyCost {
    has_split_tree_and_trace: bool,
    pages: usize,
    has_split_tree: bool,
}

impl<'a> Layout<'a> {
    /// The layout of the sheets, and then that of the keys. A key's trees grow as its sheet's do.
    pub fn choose(exam: &'a Exam, paper: Paper) -> Result<[Self; 2]> {
        let problems = exam.largest_variant();
        let sheets = Self::for_sheets(exam, paper, problems)?;
        let keys = sheets.for_keys(problems)?;
        Ok([sheets, keys])
    }

    fn for_sheets(exam: &'a Exam, paper: Paper, problems: &[Problem]) -> Result<Self> {
        let candidates = [Orientation::Portrait, Orientation::Landscape].map(|orientation| {
            let mut layout = Self {
                exam,
                part: Part::Sheet,
                paper,
                orientation,
                directions: Vec::new(),
            };
            for problem in problems {
                layout.directions.push(layout.best_direction(problem)?);
            }
            Ok(layout)
        });
        cheapest(candidates, |layout| layout.cost(problems))
    }

    /// The direction that would suit a problem best if it had a handout to itself.
    fn best_direction(&self, problem: &Problem) -> Result<Direction> {
        cheapest(problem.directions().into_iter().map(Ok), |&direction| {
            let alone = Self {
                directions: vec![direction; problem.number],
                ..*self
            };
            alone.cost(slice::from_ref(problem))
        })
    }

    /// The keys that go with these sheets. On a tie, their paper is held the same way.
    fn for_keys(&self, problems: &[Problem]) -> Result<Self> {
        let candidates = [self.orientation, self.orientation.turned()].map(|orientation| Self {
            part: Part::Key,
            orientation,
            ..self.clone()
        });
        cheapest(candidates.map(Ok), |layout| {
            let cost = if layout.gathers_variants() {
                layout.cost(&self.exam.problems)?
            } else {
                layout.cost(problems)?
            };
            Ok(KeyCost {
                has_split_tree_and_trace: cost.has_split_tree && self.exam.has_trace,
                pages: cost.pages,
                has_split_tree: cost.has_split_tree,
            })
        })
    }

    fn cost(&self, problems: &[Problem]) -> Result<Cost> {
        let handout = self.handout(problems)?;
        let is_part_of_tree =
            |block: &Block| matches!(block, Block::Figure(piece) if piece.caption.is_some());
        let is_sideways =
            |problem: &&Problem| self.directions[problem.number - 1] == Direction::Right;
        Ok(Cost {
            has_split_tree: handout.blocks.iter().any(is_part_of_tree),
            pages: handout.page_count(),
            sideways_trees: problems.iter().filter(is_sideways).count(),
        })
    }

    /// The size of a page, in CSS pixels.
    pub fn size(&self) -> Point {
        let fit = match self.paper {
            Paper::A4 => Fit::A4,
            Paper::Letter => Fit::Letter,
        };
        let upright = Room::page(fit).size;
        match self.orientation {
            Orientation::Portrait => upright,
            Orientation::Landscape => point(upright.y, upright.x),
        }
    }

    /// Short keys of one exercise each share their pages, since only the teacher reads them.
    fn gathers_variants(&self) -> bool {
        self.part == Part::Key && !self.exam.has_trace && self.exam.exercises == 1
    }

    pub fn handouts(&self) -> impl ExactSizeIterator<Item = Result<Handout<'a>>> {
        let exam = self.exam;
        let per_handout = if self.gathers_variants() {
            exam.problems.len()
        } else {
            exam.exercises
        };
        let handouts = exam.problems.chunks(per_handout);
        handouts.map(|problems| self.handout(problems))
    }

    fn handout<'p>(&self, problems: &'p [Problem]) -> Result<Handout<'p>> {
        let figure_size = flow::text_area(self.size()) - point(0.0, HEIGHT_AROUND_FIGURE);
        let composer = Composer {
            exam: self.exam,
            part: self.part,
            directions: &self.directions,
            room: pieces::room(figure_size, PRINTED_TEXT),
        };
        let blocks = composer.handout(problems)?;

        let mut variant = None;
        if !self.gathers_variants() {
            variant = self.exam.variant_name(&problems[0]);
        }
        Ok(Handout::new(blocks, variant, self.size(), self.part))
    }
}
