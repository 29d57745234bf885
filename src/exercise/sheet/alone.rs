//! The blank tree and its key as pictures, for a page that is not ours.

use super::cheapest::cheapest;
use super::exam::{Exam, Numbering, Part, Problem};
use super::pieces::{self, PRINTED_TEXT};
use crate::error::Result;
use crate::picture::marks::point;
use crate::picture::room::Room;
use crate::scene::frames::Frame;
use crate::scene::{Direction, Scene};

const UNITS_PER_MM: f64 = 96.0 / 25.4;
/// What most templates leave of a page's height.
const MOST_HEIGHT_IN_MM: f64 = 190.0;

/// The room for each picture, and the way that each problem's tree grows in it.
pub(crate) struct Pictures {
    room: Room,
    directions: Vec<Direction>,
}

/// One of a tree's pictures.
pub(crate) struct Picture<'a> {
    pub scene: &'a Scene<'a>,
    pub frame: Frame,
    /// If the tree is in pieces, this one's number from 1, and its caption.
    pub piece: Option<(usize, &'a str)>,
}

impl Pictures {
    pub fn for_paper(exam: &Exam, width_in_mm: u16) -> Result<Self> {
        let size = point(width_in_mm.into(), MOST_HEIGHT_IN_MM) * UNITS_PER_MM;
        Self::new(exam, pieces::room(size, PRINTED_TEXT))
    }

    /// Each tree grows the way that splits it into the fewest pieces.
    pub(super) fn new(exam: &Exam, room: Room) -> Result<Self> {
        let mut directions = Vec::new();
        for problem in exam.largest_handout() {
            let piece_count = |&direction: &Direction| {
                let stage = problem.stage(Part::Sheet, direction)?;
                Ok(pieces::split(&stage, room)?.len())
            };
            directions.push(cheapest(problem.directions().map(Ok), piece_count)?);
        }
        if exam.numbering == Numbering::Variants {
            // All the variants grow as the largest does.
            directions.resize(exam.problems.len(), directions[0]);
        }
        Ok(Self { room, directions })
    }

    pub fn direction(&self, problem: &Problem) -> Direction {
        self.directions[problem.number - 1]
    }

    /// Visits each picture of a problem's blank tree, or of its key.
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
                frame: piece.frame(),
                piece: piece.caption.as_deref().map(|caption| (number, caption)),
            })?;
        }
        Ok(())
    }
}
