//! An exam as a Moodle question bank: one Cloze question for each problem.

mod cloze;
mod description;
mod form;
mod words;

use std::io::Write;

use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::alone::{Picture, Pictures};
use super::exam::{Exam, Part, Problem};
use super::names::{NamedNode, name_nodes, naming_note};
use super::{answers, pieces};
use crate::error::Result;
use crate::exercise::instructions;
use crate::lang::printable;
use crate::picture::marks::{Point, point};
use crate::scene::Stage;
use cloze::html;

/// What Moodle's usual theme gives a question on a laptop, in CSS pixels.
const PICTURE_SIZE: Point = point(760.0, 900.0);
const SMALLEST_TEXT: f64 = 11.0;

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
}

pub(crate) fn write(exam: &Exam, paint: Painter, out: &mut dyn Write) -> Result<()> {
    let pictures = Pictures::new(exam, pieces::room(PICTURE_SIZE, SMALLEST_TEXT))?;
    let mut title = printable(&exam.title_of(&exam.problems)).into_owned();
    if title.trim().is_empty() {
        title = exam.lang.exam_title_plain();
    }

    writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>")?;
    for problem in &exam.problems {
        let mut question = Question::new(problem, &pictures, paint)?;
        question.name = match exam.name(problem) {
            Some(name) => format!("{title} · {name}"),
            None => title.clone(),
        };
        if problem.number == 1 {
            // A single slash would start a subcategory.
            question.category = Some(format!("$course$/{}", title.replace('/', "//")));
        }
        question.write_into(out)?;
        writeln!(out)?;
    }
    Ok(writeln!(out, "</quiz>")?)
}

impl Question {
    /// A question that has no name or category yet.
    fn new(problem: &Problem, pictures: &Pictures, paint: Painter) -> Result<Self> {
        let stage = problem.stage(Part::Key, pictures.direction(problem))?;
        let nodes = name_nodes(&stage);
        let mut question = Self::default();

        for text in wording(problem, &stage, &nodes) {
            question.text += &paragraph(&html(&text));
        }
        pictures.each(problem, Part::Sheet, &mut |picture| {
            question.add_picture(picture, &paint(picture)?, &nodes);
            Ok(())
        })?;
        for fields in form::paragraphs(&stage, &nodes) {
            question.text += &paragraph(&fields);
        }
        for line in answers::lines(&stage, &nodes) {
            question.feedback += &paragraph(&html(&line));
        }
        Ok(question)
    }

    fn add_picture(&mut self, picture: &Picture, png: &[u8], nodes: &[NamedNode]) {
        if let Some((_, caption)) = picture.piece {
            self.text += &paragraph(&format!("<strong>{}</strong>", html(caption)));
        }
        let file = format!("tree-{}.png", self.files.len() + 1);
        let description = html(&description::describe(picture.scene.stage, nodes));
        let width = picture.scene.size().x.round();
        self.text += &paragraph(&format!(
            "<img src=\"@@PLUGINFILE@@/{file}\" alt=\"{description}\" width=\"{width}\" \
             style=\"max-width: 100%; height: auto\">"
        ));
        self.files.push((file, STANDARD.encode(png)));
    }
}

fn paragraph(inner_html: &str) -> String {
    format!("<p>{inner_html}</p>\n")
}

/// The paragraphs above the picture, as plain text.
fn wording(problem: &Problem, stage: &Stage, nodes: &[NamedNode]) -> Vec<String> {
    let mut texts = problem.question_paragraphs();
    if texts.is_empty() {
        texts.push(instructions::run_algorithm(stage));
        texts.push(instructions::conventions(stage));
    } else {
        texts.push(instructions::algorithm_and_conventions(stage));
    }

    // The form names a leaf only as a move of the root, or as one that may be pruned.
    let is_in_form =
        |named: &&NamedNode| !named.is_leaf() || named.node.depth == 1 || stage.search.can_cut();
    texts.extend(naming_note(stage, nodes.iter().filter(is_in_form)));
    texts
}
