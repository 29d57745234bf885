//! An exam as a Moodle question bank: one Cloze question for each problem.

mod cloze;
mod words;

use std::io::Write;

use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::alone::{Picture, Pictures};
use super::answers::{self, Pointed};
use super::exam::{Exam, Part, Problem};
use super::{blocks, pieces};
use crate::error::Result;
use crate::exercise::instructions;
use crate::lang::printable;
use crate::picture::marks::{Point, point};
use crate::scene::Stage;
use crate::scene::stage::look::NodeLook;
use cloze::html;

/// What Moodle's usual theme gives a question on a laptop, in CSS pixels.
const PICTURE: Point = point(760.0, 900.0);
const SMALLEST_TEXT: f64 = 11.0;

/// Gives a picture as a PNG.
pub(crate) type Painter<'a> = &'a mut dyn FnMut(&Picture) -> Result<Vec<u8>>;

#[derive(Template)]
#[template(path = "moodle-question.xml")]
struct Question {
    /// A path, given where it changes.
    category: Option<String>,
    name: String,
    text: String,
    /// Each name, and its bytes in base 64.
    files: Vec<(String, String)>,
    feedback: String,
}

pub(crate) fn write(exam: &Exam, paint: Painter, out: &mut dyn Write) -> Result<()> {
    let pictures = Pictures::new(exam, pieces::room(PICTURE, SMALLEST_TEXT))?;
    let title = printable(&exam.title_of(&exam.problems)).into_owned();
    let title = if title.trim().is_empty() {
        exam.lang.exam_title_plain()
    } else {
        title
    };
    writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>")?;
    for problem in &exam.problems {
        let stage = problem.stage(Part::Key, pictures.direction(problem))?;
        let nodes = answers::pointed(&stage);
        let (images, files) = images(&pictures, problem, &stage, &nodes, paint)?;
        let (lines, _) = answers::result(&stage, false);
        let question = Question {
            // A slash would start a subcategory.
            category: (problem.number == 1)
                .then(|| format!("$course$/{}", title.replace('/', "//"))),
            name: exam
                .name(problem)
                .map_or_else(|| title.clone(), |name| format!("{title} · {name}")),
            text: [
                paragraphs(wording(problem, &stage, &nodes)),
                images,
                fields(&stage, &nodes),
            ]
            .concat(),
            files,
            feedback: paragraphs(lines),
        };
        question.write_into(out)?;
        writeln!(out)?;
    }
    Ok(writeln!(out, "</quiz>")?)
}

fn paragraphs(texts: Vec<String>) -> String {
    texts
        .iter()
        .map(|text| format!("<p>{}</p>\n", html(text)))
        .collect()
}

fn wording(problem: &Problem, stage: &Stage, nodes: &[Pointed]) -> Vec<String> {
    let (lang, mut texts) = (
        stage.view.lang,
        blocks::question(problem).collect::<Vec<String>>(),
    );
    if texts.is_empty() {
        texts = vec![
            lang.do_search(instructions::exam(stage).algorithm),
            instructions::conventions(stage),
        ];
    } else {
        texts.push(instructions::conventions_alone(stage));
    }
    let is_asked_about = |pointed: &&Pointed| {
        !pointed.is_leaf() || pointed.node.depth == 1 || stage.search.can_cut()
    };
    texts.extend(answers::naming_note(
        stage,
        nodes.iter().filter(is_asked_about),
    ));
    texts
}

/// The blank tree's HTML, and the files that it shows.
fn images(
    pictures: &Pictures,
    problem: &Problem,
    stage: &Stage,
    nodes: &[Pointed],
    paint: Painter,
) -> Result<(String, Vec<(String, String)>)> {
    let (mut text, mut files) = (String::new(), Vec::new());
    pictures.each(problem, Part::Sheet, &mut |picture| {
        let name = format!("tree-{}.png", files.len() + 1);
        let (alternative, width) = (html(&description(picture.scene.stage, stage, nodes)), picture.scene.size().x.round());
        text.extend(picture.piece.map(|(_, caption)| format!("<p><strong>{}</strong></p>\n", html(caption))));
        text += &format!(
            "<p><img src=\"@@PLUGINFILE@@/{name}\" alt=\"{alternative}\" width=\"{width}\" style=\"max-width: 100%; height: auto\"></p>\n"
        );
        files.push((name, STANDARD.encode(paint(picture)?)));
        Ok(())
    })?;
    Ok((text, files))
}

/// All that a picture tells: each node with who moves there, and its children in order.
fn description(piece: &Stage, whole: &Stage, nodes: &[Pointed]) -> String {
    let lang = whole.view.lang;
    let mut shown: Vec<(u32, String)> = Vec::new();
    piece.for_each(&mut |drawn| shown.push((drawn.node.id, NodeLook::at(piece, drawn, 0).value)));
    let child = |pointed: &Pointed| {
        let (_, value) = shown[1..].iter().find(|(id, _)| *id == pointed.node.id)?;
        let name = if pointed.is_leaf() {
            format!("{} = {value}", pointed.name)
        } else {
            pointed.name.clone()
        };
        Some(match &pointed.node.edge_label {
            Some(label) if *label != pointed.name => lang.by_branch(name, label),
            _ => name,
        })
    };
    let family = |(index, parent): (usize, &Pointed)| {
        let children: Vec<String> = nodes
            .iter()
            .filter(|node| node.parent == Some(index))
            .filter_map(child)
            .collect();
        let player = parent.node.player.title(lang);
        (!children.is_empty()).then(|| {
            lang.leads_to(
                &parent.name,
                player,
                children.join(lang.pick(["; ", "\u{a0}; "])),
            )
        })
    };
    let mut sentences = vec![lang.figure_description(lang.nodes(shown.len() as u32)) + "."];
    sentences.extend(nodes.iter().enumerate().filter_map(family));
    sentences.extend((shown.len() == 1).then(|| lang.root_is_worth(&shown[0].1)));
    sentences.join(" ")
}

/// The values, the pruned leaves and the move.
fn fields(stage: &Stage, nodes: &[Pointed]) -> String {
    let (lang, can_cut) = (stage.view.lang, stage.search.can_cut());
    let mut asked: Vec<&Pointed> = nodes
        .iter()
        .filter(|pointed| !pointed.is_leaf() || pointed.parent.is_none())
        .collect();
    asked.sort_by_key(|pointed| pointed.node.depth);
    let value = |pointed: &Pointed| {
        pointed
            .node
            .call()
            .map(|call| stage.shown_label(call).value)
    };
    let mut advice = vec![lang.give_values()];
    advice.extend(can_cut.then(|| lang.give_unsearched(cloze::UNSEARCHED)));
    advice.extend(stage.trace.has_chance.then(|| lang.give_decimals()));
    advice.extend(
        asked
            .iter()
            .any(|node| value(node).is_some_and(|value| !value.is_finite()))
            .then(|| lang.give_infinity()),
    );
    let mut text = paragraphs(vec![advice.join(" ")]);
    for level in asked.chunk_by(|one, other| one.node.depth == other.node.depth) {
        let field = |pointed: &&Pointed| {
            // A number's field refuses letters, which would tell that its node is searched.
            let field = cloze::value(value(pointed), can_cut && pointed.parent.is_some());
            format!(
                "<span style=\"white-space: nowrap\">{} = {field}</span>",
                html(&pointed.name)
            )
        };
        text += &format!(
            "<p>{}</p>\n",
            level
                .iter()
                .map(field)
                .collect::<Vec<_>>()
                .join(" &emsp;\n")
        );
    }
    if can_cut {
        let leaves = nodes.iter().filter(|pointed| pointed.is_leaf());
        let mut choices: Vec<(String, bool)> = leaves
            .map(|leaf| (leaf.name.clone(), leaf.node.call().is_none()))
            .collect();
        choices.push((
            lang.no_leaf(),
            choices.iter().all(|(_, is_pruned)| !is_pruned),
        ));
        text += &format!(
            "<p>{} {}</p>\n",
            html(&lang.pruned_line()),
            cloze::several(&choices, asked.len().div_ceil(2))
        );
    }
    let best = answers::best(stage, nodes).map(|best| best.node.id);
    let moves = nodes.iter().filter(|pointed| pointed.parent == Some(0));
    let choices: Vec<_> = moves
        .map(|child| {
            (
                answers::move_name(stage, child),
                Some(child.node.id) == best,
            )
        })
        .collect();
    if best.is_some() && choices.len() > 1 {
        text += &format!(
            "<p>{} {}</p>\n",
            html(&lang.move_line()),
            cloze::one(&choices)
        );
    }
    text
}
