//! What an exam holds, before any of it is laid out.

use super::problem::Problem;
use crate::error::Result;
use crate::lang::{Lang, printable};
use crate::scene::Direction;

/// The numbers in file names have at least this many digits.
const LEAST_DIGITS: usize = 2;

pub(crate) struct Exam {
    pub title: Option<String>,
    pub lang: Lang,
    /// Whether its variants are numbered. If not, there is only one.
    pub has_variants: bool,
    /// Whether keys have their trace table.
    pub has_trace: bool,
    /// How many problems each variant has. There is at least one.
    pub exercises: usize,
    /// The problems of the first variant, then those of the second, and so on.
    pub problems: Vec<Problem>,
}

/// `01`, with enough digits for the files to sort in order.
fn padded(number: usize, largest: usize) -> String {
    let digits = largest.to_string().len().max(LEAST_DIGITS);
    format!("{number:0digits$}")
}

impl Exam {
    /// The problems of each variant.
    pub(super) fn variants(&self) -> impl ExactSizeIterator<Item = &[Problem]> {
        self.problems.chunks(self.exercises)
    }

    /// The problems of the variant that needs the most space.
    pub(super) fn largest_variant(&self) -> &[Problem] {
        let leaves = |problem: &Problem| problem.search()?.leaf_count();
        self.variants()
            .max_by_key(|problems| problems.iter().filter_map(leaves).sum::<u32>())
            .unwrap_or(&self.problems)
    }

    /// Whether it takes both a variant and an exercise to name a problem.
    pub(super) fn has_two_numbers(&self) -> bool {
        self.has_variants && self.exercises > 1
    }

    /// The number of a problem's variant, or where there are no variants, of its exercise.
    pub(super) fn first_number(&self, problem: &Problem) -> String {
        if self.has_variants {
            padded(problem.variant, self.variants().len())
        } else {
            padded(problem.number, self.exercises)
        }
    }

    /// What the names of a problem's files start with: `01`, or `01-2` for a variant's exercise.
    pub fn file_stem(&self, problem: &Problem) -> String {
        let first = self.first_number(problem);
        if self.has_two_numbers() {
            format!("{first}-{}", problem.number)
        } else {
            first
        }
    }

    /// `Variant 01`.
    pub(super) fn variant_name(&self, problem: &Problem) -> Option<String> {
        self.has_variants
            .then(|| self.lang.variant(self.first_number(problem)))
    }

    /// `Exercise 1`.
    pub fn exercise_name(&self, problem: &Problem) -> Option<String> {
        (self.exercises > 1).then(|| self.lang.exercise_numbered(problem.number))
    }

    /// The teacher's title, the variant and the exercise, as far as there are any.
    pub fn full_name(&self, problem: &Problem) -> Option<String> {
        let mut parts = Vec::from_iter(self.title.clone());
        parts.extend(self.variant_name(problem));
        parts.extend(self.exercise_name(problem));
        (!parts.is_empty()).then(|| parts.join(" · "))
    }

    /// The teacher's title, or else one that suits all the exercises.
    pub(super) fn printed_title(&self) -> Result<String> {
        if let Some(title) = &self.title {
            return Ok(printable(title).into_owned());
        }
        let mut titles = Vec::new();
        for problem in &self.problems[..self.exercises] {
            titles.extend(problem.statement(Direction::Down)?.title);
        }
        titles.dedup();
        if titles.len() == 1 {
            Ok(titles.remove(0))
        } else {
            Ok(self.lang.exam_title_plain())
        }
    }
}
