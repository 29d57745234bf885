//! A problem as a small web page, where the practice page cannot ask it. The page has no script:
//! the browser checks each box against a pattern.

use std::io::Write;

use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::alone::Pictures;
use super::description::describe;
use super::exam::Exam;
use super::names::{name_nodes, naming_note};
use super::problem::{Part, Problem};
use super::statement::{Field, Statement};
use crate::error::Result;
use crate::lang::{Lang, phrases};
use crate::render::pictures::svg;

phrases! {
    mark_my_answers()
        = "Check my answers"
        | "Vérifier mes réponses";
    show_the_key()
        = "Show the key"
        | "Voir le corrigé";
}

#[derive(Template)]
#[template(path = "worksheet.html")]
struct Worksheet<'a> {
    lang: Lang,
    title: String,
    paragraphs: Vec<String>,
    drawings: Vec<Drawing>,
    statement: &'a Statement,
    /// Whether the student has something to write that no field asks for.
    has_open_question: bool,
    key: Option<Key>,
}

struct Key {
    paragraphs: Vec<String>,
    drawings: Vec<Drawing>,
}

struct Drawing {
    caption: Option<String>,
    description: String,
    /// Its SVG, in base 64.
    svg: String,
}

impl Field {
    /// The regular expression of a box that is rightly filled in.
    fn pattern(&self) -> String {
        let literal = |spelling: &String| spelling.escape_unicode().to_string();
        let accepted: Vec<String> = self.spellings().iter().map(literal).collect();
        format!(r"\s*(?:{})\s*", accepted.join("|"))
    }
}

pub(crate) fn write(
    exam: &Exam,
    problem: &Problem,
    pictures: &Pictures,
    has_key: bool,
    out: &mut dyn Write,
) -> Result<()> {
    let lang = exam.lang;
    let statement = problem.statement(pictures.direction(problem))?;
    let mut paragraphs = problem.asking(&statement);
    paragraphs.push(problem.conventions(&statement).join(" "));
    if let Some(stage) = problem.stage(Part::Sheet, pictures.direction(problem))? {
        paragraphs.extend(naming_note(&stage, &name_nodes(&stage)));
    }

    let mut key_paragraphs = problem.own_answer(lang);
    key_paragraphs.extend(statement.key_lines(lang));
    let mut key = None;
    if has_key && (problem.has_drawing() || !key_paragraphs.is_empty()) {
        key_paragraphs.push(statement.key_notes.join(" "));
        key = Some(Key {
            paragraphs: key_paragraphs,
            drawings: drawings(problem, Part::Key, pictures)?,
        });
    }

    let worksheet = Worksheet {
        lang,
        title: exam.full_name(problem).unwrap_or(exam.printed_title()?),
        paragraphs,
        drawings: drawings(problem, Part::Sheet, pictures)?,
        statement: &statement,
        has_open_question: problem.prompt.has_question(),
        key,
    };
    Ok(worksheet.write_into(out)?)
}

fn drawings(problem: &Problem, part: Part, pictures: &Pictures) -> Result<Vec<Drawing>> {
    let stage = problem.stage(part, pictures.direction(problem))?;
    let nodes = stage.as_ref().map(name_nodes).unwrap_or_default();
    let mut drawings = Vec::new();
    pictures.each(problem, part, &mut |picture| {
        drawings.push(Drawing {
            caption: picture.piece.map(|(_, caption)| caption.to_owned()),
            description: describe(picture, &nodes),
            svg: STANDARD.encode(svg::document(picture.figure, &picture.frame)),
        });
        Ok(())
    })?;
    Ok(drawings)
}
