//! What a sheet or a key says, from top to bottom.

use super::answers;
use super::exam::{Exam, Numbering, Part, Problem};
use super::names::name_nodes;
use super::pieces::{self, Piece};
use crate::error::Result;
use crate::exercise::instructions;
use crate::lang::{Lang, printable};
use crate::picture::room::Room;
use crate::scene::{Direction, Stage};
use crate::value::Value;

pub(super) enum Block<'a> {
    /// The handout's title. The aside stands at the other end of its line.
    Title {
        text: String,
        aside: String,
    },
    /// An exercise's heading, which has an aside too.
    Heading {
        text: String,
        aside: String,
    },
    Text(String),
    /// Labels side by side, each with a rule to write on.
    Blanks(Vec<String>),
    Figure(Piece<'a>),
    Trace(Stage<'a>),
}

/// The title, and on a sheet the line for the student's name.
pub(super) fn opening<'a>(exam: &Exam, problems: &[Problem], part: Part) -> Vec<Block<'a>> {
    let lang = exam.lang;
    let text = printable(&exam.title_of(problems)).into_owned();
    let aside = match exam.variant_name(problems) {
        Some(name) => name,
        None => marks_text(total_marks(problems), lang),
    };
    match part {
        Part::Sheet => vec![
            Block::Title { text, aside },
            Block::Blanks(vec![lang.name_line()]),
        ],
        Part::Key => {
            let text = lang.key_title(text);
            vec![Block::Title { text, aside }]
        }
    }
}

pub(super) fn of_problem<'a>(
    exam: &Exam,
    problem: &'a Problem,
    part: Part,
    direction: Direction,
    room: Room,
) -> Result<Vec<Block<'a>>> {
    let stage = problem.stage(part, direction)?;
    let mut blocks = Vec::new();
    if exam.numbering == Numbering::Exercises {
        blocks.push(Block::Heading {
            text: exam.name(problem).unwrap_or_default(),
            aside: marks_text(problem.marks, exam.lang),
        });
    }

    let mut paragraphs = problem.question_paragraphs();
    paragraphs.extend(match part {
        Part::Sheet => sheet_paragraphs(problem, &stage),
        Part::Key => key_paragraphs(exam, &stage),
    });
    blocks.extend(paragraphs.into_iter().map(Block::Text));
    blocks.extend(pieces::split(&stage, room)?.into_iter().map(Block::Figure));

    if part == Part::Sheet {
        blocks.push(Block::Blanks(blank_labels(problem, exam.lang)));
    } else if exam.has_trace {
        blocks.push(Block::Trace(stage));
    }
    Ok(blocks)
}

/// The task and its conventions. A teacher's own question takes the place of the task.
fn sheet_paragraphs(problem: &Problem, stage: &Stage) -> Vec<String> {
    if problem.question.is_some() {
        return vec![instructions::algorithm_and_conventions(stage)];
    }
    let mut conventions = instructions::conventions(stage);
    if answers::has_unlabelled_move(stage) {
        conventions = format!("{conventions} {}", stage.view.lang.do_name_move());
    }
    vec![instructions::task(stage), conventions]
}

fn key_paragraphs(exam: &Exam, stage: &Stage) -> Vec<String> {
    let nodes = name_nodes(stage);
    let mut paragraphs = answers::lines(stage, &nodes);
    let notes = answers::notes(exam, stage, &nodes);
    if !notes.is_empty() {
        paragraphs.push(notes.join(" "));
    }
    paragraphs
}

/// The labels of the lines to fill in under the tree.
fn blank_labels(problem: &Problem, lang: Lang) -> Vec<String> {
    if problem.question.is_some() {
        vec![lang.answer_line()]
    } else if problem.search.best_move().is_some() {
        vec![lang.value_line(), lang.move_line()]
    } else {
        vec![lang.value_line()]
    }
}

/// There is a total only if every problem has its marks.
fn total_marks(problems: &[Problem]) -> Option<Value> {
    let mut total = Value::ZERO;
    for problem in problems {
        total = total.checked_add(problem.marks?)?;
    }
    Some(total)
}

/// Such as `4 marks`. The text is empty if no marks are given.
fn marks_text(marks: Option<Value>, lang: Lang) -> String {
    match marks {
        None => String::new(),
        Some(marks) if lang.is_singular_amount(marks) => lang.one_mark(lang.value(marks)),
        Some(marks) => lang.many_marks(lang.value(marks)),
    }
}
