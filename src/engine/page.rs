//! The page's questions and their answers, as JSON.
//!
//! Both ends ship in one file, so this protocol is free to change.

mod compare;
mod edit;
mod export;
mod graph;
mod question;
mod refusal;
mod shares;
mod slider;
#[cfg(test)]
mod tests;

use super::attachment::restore_log;
use super::play::{about, play_board};
use super::settings::Settings;
use super::{Request, Source};
use crate::error::{Error, Result};
use crate::exercise::grade;
use crate::exercise::{self, guide};
use crate::lang::Lang;
use crate::notation::native::write;
use crate::render::page::drawing::{Drawing, Still};
use crate::scene::playback;
use crate::scene::{Purpose, Stage, Staging, View};
use crate::search::Search;
use crate::trace::Progress;
use question::{Answer, Question, Task, json};
use refusal::Refusal;

/// Keeps the last search, since most questions are about the same one.
#[derive(Default)]
pub(super) struct Session {
    last: Option<Searched>,
    graphs: graph::Graphs,
    /// The log that the page carries beside its settings.
    pub attached_log: Option<String>,
}

struct Searched {
    source: Source,
    search: Search,
}

impl Session {
    /// `{"ok": …}` or `{"fault": …}`.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub fn answer(&mut self, question: &[u8], progress: Progress) -> String {
        match self.try_answer(question, progress) {
            Ok(answer) => format!(r#"{{"ok":{answer}}}"#),
            Err(refusal) => format!(r#"{{"fault":{}}}"#, json(&refusal)),
        }
    }

    fn try_answer(&mut self, question: &[u8], progress: Progress) -> Answer {
        let question: Question =
            serde_json::from_slice(question).map_err(|_| Error::bad_setting("question", "?"))?;
        let request = Request::from_settings(&question.settings)?;
        let lang: Lang = question.lang.parse().unwrap_or_default();

        if let Source::Graph(subject, _) = &request.source {
            return self.graphs.answer(&question, &request, subject, lang);
        }

        // These need no search, so they work while one cannot be made.
        match (&question.task, &request.source) {
            (Task::Board, Source::Game(setup)) => {
                return Ok(json(&play_board(setup, request.options, lang)?));
            }
            (Task::Edit { node, change }, Source::Tree(written)) => {
                return Ok(json(&edit::change(
                    written,
                    request.options,
                    *node,
                    change,
                )?));
            }
            (Task::Text, Source::Tree(written)) => {
                return Ok(json(&edit::standalone_text(written)?));
            }
            _ => {}
        }

        let search = self.search(&request, &question.settings, progress)?;
        let view = View {
            lang,
            step: Some(question.step.min(search.trace().last_step())),
            ..request.view.clone()
        };
        let answerer = Answerer {
            question: &question,
            request: &request,
            search,
            view,
            progress,
        };
        answerer.answer()
    }

    fn search(
        &mut self,
        request: &Request,
        settings: &Settings,
        progress: Progress,
    ) -> Result<&Search> {
        let is_asked_again = |last: &Searched| {
            last.source == request.source && last.search.options == request.options
        };
        // The old trace goes before the new one is made, or both would be in memory at once.
        let kept = self.last.take().filter(is_asked_again);
        let searched = match kept {
            Some(searched) => searched,
            None => {
                let whole = restore_log(settings, self.attached_log.as_deref())?;
                Searched {
                    search: Request::from_settings(&whole)?.search(progress)?,
                    source: request.source.clone(),
                }
            }
        };
        Ok(&self.last.insert(searched).search)
    }
}

/// Answers one question about a search that has been made.
struct Answerer<'a> {
    question: &'a Question,
    request: &'a Request,
    search: &'a Search,
    /// The request's view, at the question's step and in its language.
    view: View,
    progress: Progress<'a>,
}

impl Answerer<'_> {
    fn answer(&self) -> Answer {
        let search = self.search;
        match &self.question.task {
            Task::Draw => self.draw_search(),
            Task::DrawBlank => self.draw_blank(),
            Task::DrawGuided => {
                self.about_exercise(|stage| self.draw(stage, guide::conventions(stage)))
            }
            Task::Still => {
                let view = playback::bare(&self.view);
                let stage = self.figure(&view)?;
                Ok(json(&Still::new(&stage, stage.step)))
            }
            Task::Compare => Ok(json(&compare::compare(search, self.progress))),
            Task::Shares => Ok(json(&shares::shares(search, self.view.lang, self.progress))),
            Task::Slider => Ok(json(&slider::slider(search, self.view.lang))),
            Task::Export(format) => {
                let stage = self.figure(&self.view)?;
                let stage = stage.during_iteration_of(stage.step);
                Ok(json(&export::export(&stage, format)?))
            }
            Task::Grade(answers) => {
                self.about_exercise(|stage| json(&grade::grade(stage, answers)))
            }
            Task::Hint(answers) => self.about_exercise(|stage| json(&grade::hint(stage, answers))),
            Task::Ask => self.about_exercise(|stage| json(&guide::ask(stage))),
            Task::Guess(guess) => {
                self.about_exercise(|stage| json(&guide::judge_guess(stage, guess)))
            }
            Task::Another(seed) => {
                let tree = exercise::another_like(search, u64::from(*seed))?;
                Ok(json(&write::plainest(&tree)))
            }
            // A board was asked of a tree, or an edit of a game.
            Task::Turn(_) | Task::Board | Task::Edit { .. } | Task::Text => {
                Err(Error::edit_impossible().into())
            }
        }
    }

    /// Draws the search, with fewer nodes if the screen is too small for them all.
    fn draw_search(&self) -> Answer {
        let view = playback::bare(&self.view);
        let stage = self.figure(&view)?;
        let Some(budget) = self.question.screen.budget_for(&stage)? else {
            return Ok(self.draw(&stage, String::new()));
        };

        let narrowed = View {
            max_nodes: Some(budget),
            ..view.clone()
        };
        Ok(self.draw(&self.figure(&narrowed)?, String::new()))
    }

    fn draw_blank(&self) -> Answer {
        let view = self.unturned_view().for_answers();
        let stage =
            exercise::stage(self.search, &view, Purpose::Answers).map_err(Refusal::of_exercise)?;
        Ok(self.draw(&stage, exercise::sheet::instructions(&stage)))
    }

    /// Stages the search as an exercise, and lets `answer` work on that.
    fn about_exercise(&self, answer: impl FnOnce(&Stage) -> String) -> Answer {
        let view = self.unturned_view().for_exercise();
        let stage =
            exercise::stage(self.search, &view, Purpose::Exercise).map_err(Refusal::of_exercise)?;
        Ok(answer(&stage))
    }

    /// An exercise's conventions say which way its moves are tried, so the window must not turn it.
    fn unturned_view(&self) -> View {
        View {
            direction: Some(self.view.direction.unwrap_or_default()),
            ..playback::bare(&self.view)
        }
    }

    fn figure<'v>(&'v self, view: &'v View) -> Result<Stage<'v>> {
        let staging = Staging {
            opened: self.question.opened.clone(),
            ..Staging::default()
        };
        let stage = Stage::staged(self.search, view, staging, self.progress)?;
        Ok(stage.in_order_of_its_step())
    }

    fn draw(&self, stage: &Stage, instructions: String) -> String {
        let drawing = Drawing::new(stage, self.question.screen)
            .with_about(about(self.request, self.view.lang))
            .with_instructions(instructions);
        json(&drawing)
    }
}
