//! The answers to the page's questions about a graph.

use serde_json::json;

use super::export::Exported;
use super::question::{Answer, Question, Task, json};
use super::refusal::Refusal;
use crate::engine::play::{about, play_board};
use crate::engine::{Request, Source};
use crate::error::{Error, Result};
use crate::graph::write::{DotWriter, page};
use crate::graph::{Diagram, Showing, Solution, Vertex};
use crate::lang::Lang;
use crate::picture::frame::Frame;
use crate::render::pictures::{latex, svg, tikz};
use crate::render::{self, Format};
use crate::scene::playback::bare;
use crate::scene::{Shapes, View};

/// Keeps the last solution, since most questions are about the same one.
#[derive(Default)]
pub(super) struct Graphs {
    last: Option<Solved>,
}

struct Solved {
    source: Source,
    /// The shapes say who owns what in a diagram.
    shapes: Shapes,
    solution: Solution,
}

impl Graphs {
    /// `subject` is the text or the game whose graph is asked for.
    pub fn answer(
        &mut self,
        question: &Question,
        request: &Request,
        subject: &Source,
        lang: Lang,
    ) -> Answer {
        match (&question.task, subject) {
            (Task::Board, Source::Game(setup)) => {
                return Ok(json(&play_board(setup, request.options, lang)?));
            }
            (Task::Text, Source::Tree(written)) => return Ok(json(&written.text)),
            _ => {}
        }
        let solution = self.solve(request)?;
        let step = question.step.min(solution.last_step());
        let mut view = View {
            lang,
            step: Some(step),
            ..request.view.clone()
        };
        if !matches!(question.task, Task::Export(_)) {
            view = bare(&view);
        }
        let mut showing = Showing::new(solution, &view)?;
        if let Some(&[centre]) = question.opened.last().map(Vec::as_slice) {
            showing = showing.centred_on(centre);
        }
        if matches!(question.task, Task::DrawBlank | Task::DrawGuided) {
            showing.check_workable().map_err(Refusal::of_exercise)?;
        }

        Ok(match &question.task {
            Task::Draw | Task::DrawBlank | Task::DrawGuided => json(&page::drawing(
                &showing,
                question.screen,
                &about(request, lang),
            )?),
            Task::Still => json(&page::still(&showing, step)?),
            Task::Export(format) => json(&export(&showing, format)?),
            Task::Ask => json(&showing.prompt(step)),
            Task::Guess(marks) => judge(&showing, step, marks),
            Task::Turn(game) => json(&game.turn(solution, lang)),
            _ => return Err(Error::graph_is_not_searched().into()),
        })
    }

    fn solve(&mut self, request: &Request) -> Result<&Solution> {
        let shapes = request.view.shapes;
        let is_asked_again = |last: &Solved| {
            let is_plain = request.options.changed().next().is_none();
            is_plain && last.source == request.source && last.shapes == shapes
        };
        let solved = match self.last.take().filter(is_asked_again) {
            Some(solved) => solved,
            None => Solved {
                solution: request.source.solve(request.options, &request.view)?,
                source: request.source.clone(),
                shapes,
            },
        };
        Ok(&self.last.insert(solved).solution)
    }
}

/// `marks` has the ids of the marked vertices, with commas between them.
fn judge(showing: &Showing, step: u32, marks: &str) -> String {
    let marked: Vec<Vertex> = marks.split(',').filter_map(|id| id.parse().ok()).collect();
    let objection = showing.objection(step, &marked);
    let outcome = if objection.is_some() {
        "wrong"
    } else {
        "right"
    };
    json!({"outcome": outcome, "reason": objection.unwrap_or_default()}).to_string()
}

fn export(showing: &Showing, format: &str) -> Result<Exported> {
    let frame = Frame::without_caption(showing.step());
    let diagram = Diagram::new(showing, &[], None)?;
    let mut escaper = latex::Escaper::default();
    let file = match format.parse() {
        Ok(Format::Svg) => svg::document(&diagram, &frame),
        Ok(Format::Tikz) => {
            render::check_page_size(&diagram, Format::Tikz)?;
            svg::collect(|out| tikz::write(&diagram, &frame, &mut escaper, out))
        }
        Ok(Format::Dot) => {
            let writer = DotWriter {
                showing,
                frame: &frame,
                diagram: None,
            };
            svg::collect(|out| writer.write(out))
        }
        _ => return Err(Error::graph_is_not_searched()),
    };
    Ok(Exported::new(file, &escaper))
}
