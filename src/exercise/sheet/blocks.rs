//! What a sheet or a key says, from top to bottom.

use super::conventions;
use super::exam::Exam;
use super::pieces::Piece;
use super::problem::{Part, Problem};
use super::statement::Statement;
use crate::error::Result;
use crate::lang::Lang;
use crate::picture::room::Room;
use crate::scene::{Direction, Stage};
use crate::value::Value;

/// How many lines a student gets for a teacher's question, unless the teacher says.
const LINES_UNDER_A_DRAWING: u8 = 1;
const LINES_WITHOUT_A_DRAWING: u8 = 3;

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
    /// A ruled table. A student writes in its empty cells.
    Table {
        headings: Vec<String>,
        rows: Vec<Vec<String>>,
    },
    Figure(Piece<'a>),
    Trace(Box<Stage<'a>>),
}

/// Makes the blocks of sheets, or of keys.
pub(super) struct Composer<'e> {
    pub exam: &'e Exam,
    pub part: Part,
    /// The direction of each exercise's drawing.
    pub directions: &'e [Direction],
    /// The most space that a drawing may take.
    pub room: Room,
}

impl Composer<'_> {
    /// The blocks of a handout that has these problems.
    pub fn handout<'a>(&self, problems: &'a [Problem]) -> Result<Vec<Block<'a>>> {
        let mut statements = Vec::new();
        for problem in problems {
            statements.push(problem.statement(self.direction(problem))?);
        }
        let mut blocks = vec![self.title(problems)?];
        blocks.extend(match self.part {
            Part::Sheet => self.sheet(problems, &statements)?,
            Part::Key => self.key(problems, &statements)?,
        });
        Ok(blocks)
    }

    fn direction(&self, problem: &Problem) -> Direction {
        self.directions[problem.number - 1]
    }

    fn title<'a>(&self, problems: &[Problem]) -> Result<Block<'a>> {
        let lang = self.exam.lang;
        let mut text = self.exam.printed_title()?;
        if self.part == Part::Key {
            text = lang.key_title(text);
        }

        let mut asides = Vec::new();
        if !has_several_variants(problems) {
            asides.extend(self.exam.variant_name(&problems[0]));
            asides.extend(marks_text(total_marks(problems), lang));
        }
        let aside = asides.join(" · ");
        Ok(Block::Title { text, aside })
    }

    /// A problem that has a handout to itself needs no heading.
    fn heading<'a>(&self, problem: &Problem, problems: &[Problem]) -> Option<Block<'a>> {
        let text = if has_several_variants(problems) {
            self.exam.variant_name(problem)?
        } else {
            self.exam.exercise_name(problem)?
        };
        let aside = marks_text(problem.prompt.marks, self.exam.lang).unwrap_or_default();
        Some(Block::Heading { text, aside })
    }

    fn figures<'a>(&self, problem: &'a Problem) -> Result<impl Iterator<Item = Block<'a>>> {
        let pieces = problem.pieces(self.part, self.direction(problem), self.room)?;
        Ok(pieces.into_iter().map(Block::Figure))
    }

    fn sheet<'a>(
        &self,
        problems: &'a [Problem],
        statements: &[Statement],
    ) -> Result<Vec<Block<'a>>> {
        let lang = self.exam.lang;
        let mut rules = Vec::new();
        for (problem, statement) in problems.iter().zip(statements) {
            let mut sentences = Vec::new();
            if !problem.prompt.has_question() {
                sentences.extend(statement.directions.clone());
            }
            sentences.extend(problem.conventions(statement));
            rules.push(sentences);
        }

        let mut blocks = vec![Block::Blanks(vec![lang.name_line()])];
        blocks.extend(texts(conventions::take_shared(&mut rules, lang)));
        for ((problem, statement), own_rules) in problems.iter().zip(statements).zip(rules) {
            blocks.extend(self.heading(problem, problems));
            blocks.extend(texts(sheet_paragraphs(problem, statement, own_rules)));
            blocks.extend(self.figures(problem)?);
            if let Some(table) = &statement.table {
                blocks.push(Block::Table {
                    headings: table.headings.clone(),
                    rows: table.blank_rows(),
                });
            }
            blocks.extend(blank_lines(problem, statement, lang));
        }
        Ok(blocks)
    }

    fn key<'a>(&self, problems: &'a [Problem], statements: &[Statement]) -> Result<Vec<Block<'a>>> {
        let lang = self.exam.lang;
        let mut blocks = Vec::from_iter(texts(vec![self.key_notes(statements)]));
        for (problem, statement) in problems.iter().zip(statements) {
            blocks.extend(self.heading(problem, problems));
            blocks.extend(texts(problem.prompt.question_paragraphs()));
            blocks.extend(texts(problem.own_answer(lang)));
            blocks.extend(texts(statement.key_lines(lang)));
            if let Some(table) = &statement.table {
                blocks.push(Block::Table {
                    headings: table.headings.clone(),
                    rows: table.solved_rows(lang),
                });
            }
            blocks.extend(self.figures(problem)?);
            if self.exam.has_trace {
                let stage = problem.stage(Part::Key, self.direction(problem))?;
                blocks.extend(stage.map(Box::new).map(Block::Trace));
            }
        }
        Ok(blocks)
    }

    /// How to read the key, with each sentence only once.
    fn key_notes(&self, statements: &[Statement]) -> String {
        let mut notes: Vec<&str> = Vec::new();
        for statement in statements {
            let mut own = Vec::from_iter(&statement.key_notes);
            if self.exam.has_trace {
                own.extend(&statement.trace_notes);
            }
            for note in own {
                if !notes.contains(&note.as_str()) {
                    notes.push(note);
                }
            }
        }
        notes.join(" ")
    }
}

fn has_several_variants(problems: &[Problem]) -> bool {
    problems
        .iter()
        .any(|problem| problem.variant != problems[0].variant)
}

fn texts<'a>(paragraphs: Vec<String>) -> impl Iterator<Item = Block<'a>> {
    let written = paragraphs.into_iter().filter(|text| !text.is_empty());
    written.map(Block::Text)
}

/// The task runs on into its directions, but the conventions and a teacher's question stand apart.
fn sheet_paragraphs(problem: &Problem, statement: &Statement, rules: Vec<String>) -> Vec<String> {
    let mut paragraphs = problem.asking(statement);
    let mut conventions = Vec::new();
    for rule in rules {
        if statement.directions.contains(&rule) {
            paragraphs[0] += &format!(" {rule}");
        } else {
            conventions.push(rule);
        }
    }
    paragraphs.push(conventions.join(" "));
    paragraphs
}

/// The lines to fill in at the end of an exercise.
fn blank_lines<'a>(problem: &Problem, statement: &Statement, lang: Lang) -> Vec<Block<'a>> {
    let mut blocks = Vec::new();
    let mut usual_lines = 0;
    if !problem.prompt.has_question() {
        let labels = statement.answers.iter().map(|answer| answer.label.clone());
        let labels = Vec::from_iter(labels);
        blocks.extend(labels.chunks(2).map(|pair| Block::Blanks(pair.to_vec())));
    } else if problem.has_drawing() {
        usual_lines = LINES_UNDER_A_DRAWING;
    } else {
        usual_lines = LINES_WITHOUT_A_DRAWING;
    }

    for line in 0..problem.prompt.lines.unwrap_or(usual_lines) {
        let label = if line == 0 {
            lang.answer_line()
        } else {
            String::new()
        };
        blocks.push(Block::Blanks(vec![label]));
    }
    blocks
}

/// There is a total only if every problem has its marks.
fn total_marks(problems: &[Problem]) -> Option<Value> {
    let mut total = Value::ZERO;
    for problem in problems {
        total = total.checked_add(problem.prompt.marks?)?;
    }
    Some(total)
}

/// Such as `4 marks`.
fn marks_text(marks: Option<Value>, lang: Lang) -> Option<String> {
    let marks = marks?;
    if lang.is_singular_amount(marks) {
        Some(lang.one_mark(lang.value(marks)))
    } else {
        Some(lang.many_marks(lang.value(marks)))
    }
}
