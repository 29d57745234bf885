//! What a sheet or a key says, from top to bottom.

use super::answers;
use super::exam::{Exam, Numbering, Part, Problem};
use super::pieces::{self, Piece};
use crate::error::Result;
use crate::exercise::instructions;
use crate::lang::{Lang, printable};
use crate::picture::room::Room;
use crate::scene::{Direction, Stage};
use crate::value::Value;

pub(super) enum Block<'a> {
    /// Each with what stands at the other end of its line.
    Title(String, String),
    Heading(String, String),
    Text(String),
    /// Labels side by side, each with a rule to write on.
    Blanks(Vec<String>),
    Figure(Piece<'a>),
    Trace(Stage<'a>),
}

/// The title, and on a sheet the name line.
pub(super) fn opening<'a>(exam: &Exam, problems: &[Problem], part: Part) -> Vec<Block<'a>> {
    let (lang, title) = (exam.lang, printable(&exam.title_of(problems)).into_owned());
    let total = problems.iter().try_fold(Value::ZERO, |total, problem| {
        total.checked_add(problem.marks?)
    });
    let aside = if exam.numbering == Numbering::Variants {
        exam.name(&problems[0])
    } else {
        marks(total, lang)
    };
    match part {
        Part::Sheet => vec![
            Block::Title(title, aside.unwrap_or_default()),
            Block::Blanks(vec![lang.name_line()]),
        ],
        Part::Key => vec![Block::Title(
            lang.key_title(title),
            aside.unwrap_or_default(),
        )],
    }
}

pub(super) fn of_problem<'a>(
    exam: &Exam,
    problem: &'a Problem,
    part: Part,
    direction: Direction,
    room: Room,
) -> Result<Vec<Block<'a>>> {
    let (lang, stage, mut blocks) = (exam.lang, problem.stage(part, direction)?, Vec::new());
    if exam.numbering == Numbering::Exercises {
        blocks.push(Block::Heading(
            exam.name(problem).unwrap_or_default(),
            marks(problem.marks, lang).unwrap_or_default(),
        ));
    }
    blocks.extend(question(problem).map(Block::Text));
    let figures = pieces::split(&stage, room)?.into_iter().map(Block::Figure);
    if part == Part::Key {
        let (lines, notes) = answers::result(&stage, exam.has_trace);
        blocks.extend(
            lines
                .into_iter()
                .chain(notes)
                .map(Block::Text)
                .chain(figures),
        );
        blocks.extend(exam.has_trace.then_some(Block::Trace(stage)));
    } else if problem.question.is_some() {
        blocks.push(Block::Text(instructions::conventions_alone(&stage)));
        blocks.extend(figures.chain([Block::Blanks(vec![lang.answer_line()])]));
    } else {
        let mut conventions = instructions::conventions(&stage);
        if answers::has_unlabelled_move(&stage) {
            conventions.extend([" ", &lang.do_name_move()]);
        }
        blocks.extend(
            [instructions::task(&stage), conventions]
                .map(Block::Text)
                .into_iter()
                .chain(figures),
        );
        let lines = [
            Some(lang.value_line()),
            problem.search.best_move().map(|_| lang.move_line()),
        ];
        blocks.push(Block::Blanks(lines.into_iter().flatten().collect()));
    }
    Ok(blocks)
}

/// The paragraphs of the teacher's question: one for each of its lines.
pub(super) fn question(problem: &Problem) -> impl Iterator<Item = String> {
    let lines = problem
        .question
        .iter()
        .flat_map(|question| question.lines());
    lines
        .map(|line| printable(line.trim()).into_owned())
        .filter(|line| !line.is_empty())
}

fn marks(marks: Option<Value>, lang: Lang) -> Option<String> {
    let marks = marks?;
    // French keeps the singular below two.
    let is_singular = if lang == Lang::Fr {
        marks < Value::from(2)
    } else {
        marks == Value::ONE
    };
    Some(if is_singular {
        lang.one_mark(lang.value(marks))
    } else {
        lang.many_marks(lang.value(marks))
    })
}
