//! The page's questions and their answers, as JSON. Both ends ship in one file, so this protocol is free to change.

mod compare;
mod export;
mod refusal;
mod shares;

use serde::{Deserialize, Serialize};

use super::play::{about, play_board};
use super::settings::Settings;
use super::{Request, Source};
use crate::error::{Error, Result};
use crate::exercise::grade::{self, Answers};
use crate::exercise::{self, guide};
use crate::lang::Lang;
use crate::notation;
use crate::notation::native::edit::{self, Edit};
use crate::notation::native::write;
use crate::render::page::drawing::{self, Drawing, Screen, Still};
use crate::scene::{Purpose, Stage, Staging, View};
use crate::search::Search;
use crate::trace::Progress;
use refusal::Refusal;

#[derive(Deserialize)]
struct Question {
    settings: Settings,
    lang: String,
    /// Past the end means the last step.
    #[serde(default)]
    step: u32,
    #[serde(default)]
    opened: Vec<Vec<usize>>,
    #[serde(default)]
    screen: Screen,
    task: Task,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Task {
    Draw,
    /// The unsearched tree with room for answers.
    DrawBlank,
    DrawGuided,
    /// What a saved page shows without JavaScript.
    Still,
    Board,
    Compare,
    Shares,
    Edit {
        node: u32,
        change: Edit,
    },
    Export(String),
    Grade(Answers),
    Hint(Answers),
    Ask,
    Guess(String),
    Another(u32),
}

/// Keeps the last search, since most questions are about the same one.
#[derive(Default)]
pub(super) struct Session {
    last: Option<(Source, Search)>,
}

fn json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).unwrap_or_default()
}

impl Session {
    /// `{"ok": …}` or `{"fault": …}`.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub fn answer(&mut self, question: &[u8], progress: Progress) -> String {
        let question = serde_json::from_slice::<Question>(question)
            .map_err(|_| Error::bad_setting("question", "?"));
        match question
            .map_err(Refusal::from)
            .and_then(|question| self.try_answer(question, progress))
        {
            Ok(answer) => format!("{{\"ok\":{answer}}}"),
            Err(fault) => format!("{{\"fault\":{}}}", json(&fault)),
        }
    }

    fn search(&mut self, request: &Request, progress: Progress) -> Result<&Search> {
        // The old trace goes before the new one is made, or both would be in memory at once.
        let kept = self.last.take().filter(|(source, search)| {
            *source == request.source && search.options == request.options
        });
        let entry = kept.map_or_else(
            || {
                request
                    .search(progress)
                    .map(|search| (request.source.clone(), search))
            },
            Ok,
        )?;
        Ok(&self.last.insert(entry).1)
    }

    fn try_answer(
        &mut self,
        question: Question,
        progress: Progress,
    ) -> std::result::Result<String, Refusal> {
        let Question {
            settings,
            lang,
            step,
            opened,
            screen,
            task,
        } = question;
        let (request, lang): (_, Lang) = (
            Request::from_settings(&settings)?,
            lang.parse().unwrap_or_default(),
        );
        // These need no search, so they work while one cannot be made.
        match (&task, &request.source) {
            (Task::Board, Source::Game(setup)) => {
                return Ok(json(&play_board(setup, request.options, lang)?));
            }
            (Task::Edit { node, change }, Source::Tree(written)) => {
                return Ok(json(&edit::change(
                    &written.text,
                    &notation::read(&written.text, written.root)?,
                    *node,
                    change,
                )?));
            }
            _ => {}
        }
        let search = self.search(&request, progress)?;
        let view = View {
            lang,
            step: Some(step.min(search.trace().last_step())),
            ..request.view.clone()
        };
        let bare = drawing::bare(&view);
        // An exercise's conventions say which way its moves are tried, so the window does not turn it.
        let unturned = View {
            direction: Some(view.direction.unwrap_or_default()),
            ..bare.clone()
        };
        let (whole, blank) = (unturned.for_exercise(), unturned.for_answers());
        let staging = || Staging {
            opened: opened.clone(),
            ..Staging::default()
        };
        let figure = |view| Stage::staged(search, view, staging(), progress);
        let sheet =
            |view, purpose| exercise::stage(search, view, purpose).map_err(Refusal::of_exercise);
        let exercise = || sheet(&whole, Purpose::Exercise);
        let draw = |stage: Stage, instructions: fn(&Stage) -> String| {
            json(
                &Drawing::new(&stage, screen)
                    .with_about(about(&request, lang))
                    .with_instructions(instructions(&stage)),
            )
        };
        Ok(match task {
            Task::Draw => {
                let stage = figure(&bare)?;
                match screen.budget_for(&stage)? {
                    None => draw(stage, |_| String::new()),
                    max_nodes => {
                        let narrowed = View {
                            max_nodes,
                            ..bare.clone()
                        };
                        draw(
                            Stage::staged(search, &narrowed, staging(), progress)?,
                            |_| String::new(),
                        )
                    }
                }
            }
            Task::DrawBlank => draw(
                sheet(&blank, Purpose::Answers)?,
                exercise::sheet::instructions,
            ),
            Task::DrawGuided => draw(exercise()?, guide::conventions),
            Task::Still => {
                let stage = figure(&bare)?;
                json(&Still::new(&stage, stage.step))
            }
            Task::Compare => json(&compare::compare(search, progress)),
            Task::Shares => json(&shares::shares(search, lang, progress)),
            Task::Export(format) => json(&export::export(&figure(&view)?, &format)?),
            Task::Grade(answers) => json(&grade::grade(&exercise()?, &answers)),
            Task::Hint(answers) => json(&grade::hint(&exercise()?, &answers)),
            Task::Ask => json(&guide::ask(&exercise()?)),
            Task::Guess(guess) => json(&guide::judge_guess(&exercise()?, &guess)),
            Task::Another(seed) => json(&write::plainest(&exercise::another_like(
                search,
                seed.into(),
            )?)),
            Task::Board | Task::Edit { .. } => return Err(Error::edit_impossible().into()),
        })
    }
}
