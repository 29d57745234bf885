//! The blank drawing and its key as pictures, for a page that is not ours.

use super::cheapest::cheapest;
use super::exam::Exam;
use super::pieces::{self, PRINTED_TEXT};
use super::problem::{Part, Problem};
use crate::error::Result;
use crate::picture::figure::Figure;
use crate::picture::frame::Frame;
use crate::picture::marks::{Point, point};
use crate::picture::room::Room;
use crate::scene::{Direction, Stage};

const UNITS_PER_MM: f64 = 96.0 / 25.4;
/// What most templates leave of a page's height.
const MOST_HEIGHT_IN_MM: f64 = 190.0;

/// What Moodle's usual theme gives a question on a laptop, in CSS pixels.
const SIZE_ON_SCREEN: Point = point(760.0, 900.0);
const SMALLEST_TEXT_ON_SCREEN: f64 = 11.0;

/// The room for each picture, and the way that each exercise's drawing grows in it.
pub(crate) struct Pictures {
    room: Room,
    directions: Vec<Direction>,
}

/// One of a drawing's pictures.
pub(crate) struct Picture<'a> {
    pub figure: &'a dyn Figure,
    pub frame: Frame,
    /// If the tree is in pieces, this one's number from 1, and its caption.
    pub piece: Option<(usize, &'a str)>,
    /// What it shows, if that is a searched tree.
    pub(super) stage: Option<&'a Stage<'a>>,
}

impl Pictures {
    pub fn for_paper(exam: &Exam, width_in_mm: u16) -> Result<Self> {
        let size = point(width_in_mm.into(), MOST_HEIGHT_IN_MM) * UNITS_PER_MM;
        Self::new(exam, pieces::room(size, PRINTED_TEXT))
    }

    pub fn for_screen(exam: &Exam) -> Result<Self> {
        Self::new(exam, pieces::room(SIZE_ON_SCREEN, SMALLEST_TEXT_ON_SCREEN))
    }

    /// Each tree grows the way that splits it into the fewest pieces. All the variants grow as the
    /// largest does.
    fn new(exam: &Exam, room: Room) -> Result<Self> {
        let mut directions = Vec::new();
        for problem in exam.largest_variant() {
            let piece_count = |&way: &Direction| Ok(problem.pieces(Part::Sheet, way, room)?.len());
            let ways = problem.directions().into_iter().map(Ok);
            directions.push(cheapest(ways, piece_count)?);
        }
        Ok(Self { room, directions })
    }

    pub(super) fn direction(&self, problem: &Problem) -> Direction {
        self.directions[problem.number - 1]
    }

    /// Visits each picture of a problem's blank drawing, or of its key.
    pub fn each(
        &self,
        problem: &Problem,
        part: Part,
        visit: &mut dyn FnMut(&Picture) -> Result<()>,
    ) -> Result<()> {
        let pieces = problem.pieces(part, self.direction(problem), self.room)?;
        for (number, piece) in (1..).zip(pieces) {
            visit(&Picture {
                figure: &*piece.figure(piece.wished_height),
                frame: piece.frame(),
                piece: piece.caption.as_deref().map(|caption| (number, caption)),
                stage: piece.stage(),
            })?;
        }
        Ok(())
    }
}
