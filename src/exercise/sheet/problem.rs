//! One exercise, solved: what the teacher says of it, and what there is to work on.

use super::pieces::{self, Piece};
use super::questions;
use super::statement::Statement;
use super::still::Still;
use crate::error::Result;
use crate::exercise::whole;
use crate::lang::{Lang, printable};
use crate::picture::room::Room;
use crate::scene::{Direction, Purpose, Stage, View};
use crate::search::Search;
use crate::value::Value;

const DIRECTIONS: [Direction; 2] = [Direction::Down, Direction::Right];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Sheet,
    Key,
}

pub(crate) struct Problem {
    /// The number of its variant, from 1.
    pub variant: usize,
    /// Its number within the variant, from 1.
    pub number: usize,
    /// Whether its tree was generated, and so differs in each variant.
    pub is_generated: bool,
    pub prompt: Prompt,
    pub work: Work,
}

/// What a teacher adds to an exercise.
#[derive(Clone, Default)]
pub(crate) struct Prompt {
    /// Their own wording, in place of the task.
    pub question: Option<String>,
    /// Their own answer, for the key.
    pub answer: Option<String>,
    pub marks: Option<Value>,
    /// How many lines the student gets to answer the question.
    pub lines: Option<u8>,
}

pub(crate) enum Work {
    Search(Box<Searched>),
    Posed(Box<Posed>),
}

/// A tree to search.
pub(crate) struct Searched {
    search: Search,
    /// The ways that its tree may grow, the usual one first.
    views: Vec<Drawings<View>>,
}

/// An exercise that brings its own words and drawings. One that is only text has neither.
#[derive(Default)]
pub(crate) struct Posed {
    pub statement: Statement,
    /// The ways that it may be drawn, the usual one first. A sheet takes the one that suits it.
    pub drawings: Vec<Drawings<Still>>,
    /// Its cells of `keys.csv` from `value` on, as far as it has them.
    pub key_cells: Vec<String>,
}

/// How a problem is drawn for the student and for the key, if it grows in one direction.
pub(crate) struct Drawings<T> {
    pub direction: Direction,
    pub sheet: T,
    pub key: T,
}

/// If there is no drawing that grows in this direction, this gives the usual one.
fn drawing<T>(ways: &[Drawings<T>], part: Part, direction: Direction) -> Option<&T> {
    let asked = ways.iter().find(|way| way.direction == direction);
    let way = asked.or(ways.first())?;
    match part {
        Part::Sheet => Some(&way.sheet),
        Part::Key => Some(&way.key),
    }
}

/// The paragraphs of a teacher's text: one for each of its lines.
fn paragraphs(text: Option<&str>) -> Vec<String> {
    let lines = text.unwrap_or_default().lines().map(str::trim);
    lines
        .filter(|line| !line.is_empty())
        .map(|line| printable(line).into_owned())
        .collect()
}

impl Prompt {
    pub(super) fn question_paragraphs(&self) -> Vec<String> {
        paragraphs(self.question.as_deref())
    }

    fn answer_paragraphs(&self) -> Vec<String> {
        paragraphs(self.answer.as_deref())
    }

    pub fn has_question(&self) -> bool {
        !self.question_paragraphs().is_empty()
    }

    pub fn has_answer(&self) -> bool {
        !self.answer_paragraphs().is_empty()
    }
}

impl Work {
    /// Refuses a search that cannot be worked by hand.
    pub fn search(search: Search, view: &View) -> Result<Self> {
        let mut views = Vec::new();
        for direction in DIRECTIONS {
            if view.direction.is_none_or(|asked| asked == direction) {
                views.push(views_toward(direction, view, &search));
            }
        }
        let searched = Searched { search, views };
        searched.stage(Part::Key, Direction::Down)?;
        Ok(Self::Search(Box::new(searched)))
    }
}

fn views_toward(direction: Direction, view: &View, search: &Search) -> Drawings<View> {
    let view = View {
        title: None,
        direction: Some(direction),
        // The statement has its own table, which the sheet leaves blank.
        hide_table: true,
        ..view.clone()
    };
    let has_several_searches = search.options.deepen || search.variable().is_some();
    let sheet = View {
        // One pair of boxes could not hold the windows of several searches.
        hide_alpha_beta: view.hide_alpha_beta || has_several_searches,
        ..view.for_answers()
    };
    Drawings {
        direction,
        sheet,
        key: view.for_exercise(),
    }
}

impl Searched {
    fn stage(&self, part: Part, direction: Direction) -> Result<Stage<'_>> {
        let view = drawing(&self.views, part, direction).expect("a tree grows in some direction");
        let purpose = match part {
            Part::Sheet => Purpose::Answers,
            Part::Key => Purpose::Exercise,
        };
        whole::worked_stage(&self.search, view, purpose)
    }
}

impl Problem {
    pub fn search(&self) -> Option<&Search> {
        match &self.work {
            Work::Search(searched) => Some(&searched.search),
            Work::Posed(_) => None,
        }
    }

    /// It is `None` for a problem that is not a search.
    pub(super) fn stage(&self, part: Part, direction: Direction) -> Result<Option<Stage<'_>>> {
        match &self.work {
            Work::Search(searched) => searched.stage(part, direction).map(Some),
            Work::Posed(_) => Ok(None),
        }
    }

    pub fn statement(&self, direction: Direction) -> Result<Statement> {
        match &self.work {
            Work::Search(searched) => {
                questions::statement(&searched.stage(Part::Sheet, direction)?)
            }
            Work::Posed(posed) => Ok(posed.statement.clone()),
        }
    }

    /// The ways that its drawing may grow. There is always one.
    pub(super) fn directions(&self) -> Vec<Direction> {
        let mut directions: Vec<Direction> = match &self.work {
            Work::Search(searched) => searched.views.iter().map(|way| way.direction).collect(),
            Work::Posed(posed) => posed.drawings.iter().map(|way| way.direction).collect(),
        };
        if directions.is_empty() {
            directions.push(Direction::Down);
        }
        directions
    }

    pub fn has_drawing(&self) -> bool {
        match &self.work {
            Work::Search(_) => true,
            Work::Posed(posed) => !posed.drawings.is_empty(),
        }
    }

    /// Its drawing, in as many pieces as this room demands.
    pub(super) fn pieces(
        &self,
        part: Part,
        direction: Direction,
        room: Room,
    ) -> Result<Vec<Piece<'_>>> {
        match &self.work {
            Work::Search(searched) => pieces::split(&searched.stage(part, direction)?, room),
            Work::Posed(posed) => match drawing(&posed.drawings, part, direction) {
                Some(still) => Ok(vec![Piece::of_still(still, room)?]),
                None => Ok(Vec::new()),
            },
        }
    }

    /// The teacher's question, or else the task.
    pub(super) fn asking(&self, statement: &Statement) -> Vec<String> {
        if !self.prompt.has_question() {
            return vec![statement.task.clone()];
        }
        self.prompt.question_paragraphs()
    }

    /// The teacher's answer, as the key gives it.
    pub(super) fn own_answer(&self, lang: Lang) -> Vec<String> {
        let mut paragraphs = self.prompt.answer_paragraphs();
        if let Some(first) = paragraphs.first_mut() {
            *first = format!("{} {first}", lang.answer_line());
        }
        paragraphs
    }

    /// The conventions, after the algorithm's name if no task gives it.
    pub(super) fn conventions(&self, statement: &Statement) -> Vec<String> {
        let mut sentences = Vec::new();
        if self.prompt.has_question() {
            sentences.extend(statement.algorithm.clone());
        }
        sentences.extend(statement.conventions.clone());
        sentences
    }
}
