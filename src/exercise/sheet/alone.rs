//! The blank tree and its key as pictures, for a page that is not ours.

use super::exam::{Exam, Numbering, Part, Problem};
use super::layout::{self, cheapest};
use super::pieces::{self, PRINTED_TEXT};
use crate::error::Result;
use crate::picture::marks::point;
use crate::picture::room::Room;
use crate::scene::frames::Frame;
use crate::scene::{Direction, Scene};

const UNITS_PER_MM: f64 = 96.0 / 25.4;
/// What most templates leave of a page's height.
const MOST_MM_HIGH: f64 = 190.0;

/// The room for each picture, and the way that each problem's tree grows in it.
pub(crate) struct Pictures {
    room: Room,
    directions: Vec<Direction>,
}

/// One of a tree's pictures.
pub(crate) struct Picture<'a> {
    pub scene: &'a Scene<'a>,
    pub frame: Frame,
    /// From 1, and which part of the tree it is, unless it is the whole.
    pub piece: Option<(usize, &'a str)>,
}

impl Pictures {
    pub fn for_paper(exam: &Exam, width_in_mm: u16) -> Result<Self> {
        Self::new(
            exam,
            pieces::room(
                point(width_in_mm.into(), MOST_MM_HIGH) * UNITS_PER_MM,
                PRINTED_TEXT,
            ),
        )
    }

    pub(super) fn new(exam: &Exam, room: Room) -> Result<Self> {
        let direction = |problem: &Problem| {
            let cost = |direction| {
                Ok((
                    pieces::split(&problem.stage(Part::Sheet, direction)?, room)?.len(),
                    direction,
                ))
            };
            cheapest(problem.directions().map(cost))
        };
        let mut directions = layout::largest(exam)
            .iter()
            .map(direction)
            .collect::<Result<Vec<Direction>>>()?;
        if exam.numbering == Numbering::Variants {
            directions.resize(exam.problems.len(), directions[0]);
        }
        Ok(Self { room, directions })
    }

    pub fn direction(&self, problem: &Problem) -> Direction {
        self.directions[problem.number - 1]
    }

    pub fn each(
        &self,
        problem: &Problem,
        part: Part,
        visit: &mut dyn FnMut(&Picture) -> Result<()>,
    ) -> Result<()> {
        let stage = problem.stage(part, self.direction(problem))?;
        for (number, piece) in (1..).zip(pieces::split(&stage, self.room)?) {
            visit(&Picture {
                scene: &piece.scene(piece.wished_height),
                frame: Frame {
                    moment: stage.step,
                    caption: None,
                },
                piece: piece.caption.as_deref().map(|caption| (number, caption)),
            })?;
        }
        Ok(())
    }
}
