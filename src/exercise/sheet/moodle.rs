//! An exam as a Moodle question bank: a Cloze question for each problem, or an essay where there
//! is nothing that Moodle can mark.

mod cloze;
mod form;
mod words;

use std::io::Write;

use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::alone::{Picture, Pictures};
use super::description::describe;
use super::exam::Exam;
use super::names::{NamedNode, name_nodes, naming_note};
use super::problem::{Part, Problem};
use super::statement::Statement;
use crate::error::Result;
use crate::lang::Lang;
use crate::value::Value;
use cloze::html;

/// Gives a picture as a PNG.
pub(crate) type Painter<'a> = &'a mut dyn FnMut(&Picture) -> Result<Vec<u8>>;

#[derive(Default, Template)]
#[template(path = "moodle-question.xml")]
struct Question {
    /// The path of the category that this question and the later ones go in.
    category: Option<String>,
    name: String,
    /// The question's HTML.
    text: String,
    /// Each file's name, and its bytes in base 64.
    files: Vec<(String, String)>,
    feedback: String,
    /// What it is worth, if it is an essay. A Cloze question is worth the sum of its fields.
    essay_marks: Option<f64>,
    /// The HTML that an essay's answer starts from.
    essay_template: String,
}

pub(crate) fn write(exam: &Exam, paint: Painter, out: &mut dyn Write) -> Result<()> {
    let pictures = Pictures::for_screen(exam)?;
    let mut title = exam.printed_title()?;
    if title.trim().is_empty() {
        title = exam.lang.exam_title_plain();
    }

    // An exercise that is the same in every variant needs only one question.
    let is_new = |problem: &&Problem| problem.is_generated || problem.variant == 1;
    let mut problems: Vec<&Problem> = exam.problems.iter().filter(is_new).collect();
    problems.sort_by_key(|problem| problem.number);

    writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>")?;
    let mut last_category = String::new();
    for problem in problems {
        let mut question = Question::new(problem, exam.lang, &pictures, paint)?;
        question.name = name(exam, problem, &title);
        let category = category(exam, problem, &title);
        if category != last_category {
            question.category = Some(category.clone());
            last_category = category;
        }
        question.write_into(out)?;
        writeln!(out)?;
    }
    Ok(writeln!(out, "</quiz>")?)
}

fn name(exam: &Exam, problem: &Problem, title: &str) -> String {
    let mut parts = vec![title.to_owned()];
    parts.extend(exam.exercise_name(problem));
    if problem.is_generated {
        parts.extend(exam.variant_name(problem));
    }
    parts.join(" · ")
}

/// The variants of one exercise share a category, so that a quiz can draw one of them at random.
fn category(exam: &Exam, problem: &Problem, title: &str) -> String {
    // A single slash would start a subcategory.
    let path = format!("$course$/{}", title.replace('/', "//"));
    match exam.exercise_name(problem) {
        Some(exercise) if exam.has_variants => format!("{path}/{exercise}"),
        _ => path,
    }
}

impl Question {
    /// A question that has no name or category yet.
    fn new(problem: &Problem, lang: Lang, pictures: &Pictures, paint: Painter) -> Result<Self> {
        let direction = pictures.direction(problem);
        let statement = problem.statement(direction)?;
        let stage = problem.stage(Part::Sheet, direction)?;
        let nodes = stage.as_ref().map(name_nodes).unwrap_or_default();
        let asked_stage = stage.as_ref().filter(|_| statement.asks_each_node);

        let mut texts = problem.asking(&statement);
        texts.push(problem.conventions(&statement).join(" "));
        if let Some(stage) = &stage {
            let is_in_form = |named: &&NamedNode| form::names(stage, &statement, named);
            texts.extend(naming_note(stage, nodes.iter().filter(is_in_form)));
        }
        let mut question = Self {
            text: paragraphs(&texts),
            feedback: feedback(problem, &statement, lang),
            ..Self::default()
        };
        pictures.each(problem, Part::Sheet, &mut |picture| {
            question.add_picture(picture, &paint(picture)?, &nodes);
            Ok(())
        })?;

        if let Some(stage) = asked_stage {
            question.text += &form::of_nodes(stage, &nodes);
        } else if statement.is_gradable() {
            question.text += &form::of_statement(&statement, lang);
        } else {
            question.essay_marks = Some(problem.prompt.marks.unwrap_or(Value::ONE).to_f64());
            question.essay_template = form::blank_statement(&statement);
        }
        Ok(question)
    }

    fn add_picture(&mut self, picture: &Picture, png: &[u8], nodes: &[NamedNode]) {
        if let Some((_, caption)) = picture.piece {
            self.text += &form::paragraph(&format!("<strong>{}</strong>", html(caption)));
        }
        let file = format!("tree-{}.png", self.files.len() + 1);
        let description = html(&describe(picture, nodes));
        let width = picture.figure.pixel_size().x.round();
        self.text += &form::paragraph(&format!(
            "<img src=\"@@PLUGINFILE@@/{file}\" alt=\"{description}\" width=\"{width}\" \
             style=\"max-width: 100%; height: auto\">"
        ));
        self.files.push((file, STANDARD.encode(png)));
    }
}

/// Plain texts as HTML.
fn paragraphs(texts: &[String]) -> String {
    let written = texts.iter().filter(|text| !text.is_empty());
    written.map(|text| form::paragraph(&html(text))).collect()
}

/// The key, which Moodle shows once the quiz allows it.
fn feedback(problem: &Problem, statement: &Statement, lang: Lang) -> String {
    let mut feedback = paragraphs(&problem.own_answer(lang));
    feedback += &paragraphs(&statement.key_lines(lang));
    if let Some(table) = &statement.table {
        feedback += &form::plain_table(&table.headings, &table.solved_rows(lang));
    }
    feedback
}
