//! The page's questions and their answers, as JSON. Both ends ship in one file, so this protocol is free to change.

use serde::{Deserialize, Serialize};

use super::play::{PlayBoard, play_board};
use super::settings::Settings;
use super::{Request, Source, Written};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::exercise::grade::{self, Answers};
use crate::exercise::{self, guide};
use crate::lang::{Lang, Notices};
use crate::notation::edit::{self, Edit};
use crate::notation::write;
use crate::render::drawing::Drawing;
use crate::render::{self, Format, dot, latex, svg, tikz};
use crate::scene::frames::Frame;
use crate::scene::{Purpose, Scene, Stage, Staging, View};
use crate::search::{Order, Search, SearchOptions};
use crate::trace::Progress;

#[derive(Deserialize)]
struct Question {
    settings: Settings,
    lang: String,
    /// Past the end means the last step.
    #[serde(default)]
    step: u32,
    #[serde(default)]
    opened: Vec<Vec<usize>>,
    task: Task,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Task {
    Draw,
    /// The unsearched tree with room for answers.
    DrawBlank,
    DrawGuided,
    Compare,
    Edit {
        node: u32,
        change: Edit,
    },
    /// As `svg`, `dot`, `tikz` or `tree`.
    Export(String),
    Grade(Answers),
    Hint(Answers),
    Ask,
    Guess(String),
    Another(u32),
}

#[derive(Serialize)]
struct Drawn<'a> {
    drawing: Drawing<'a>,
    board: Option<PlayBoard>,
    /// The conventions, for an exercise.
    instructions: Option<String>,
    doubts: Vec<String>,
}

#[derive(Serialize)]
struct Comparison {
    algorithm: &'static str,
    order: &'static str,
    /// `None` if that search passes the budget.
    leaves: Option<u32>,
}

#[derive(Serialize)]
struct Fault {
    message: String,
    hint: Option<String>,
    /// The line and the column.
    place: Option<[usize; 2]>,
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
        let question = serde_json::from_slice::<Question>(question).map_err(|_| Error::bad_setting("question", "?"));
        let lang: Lang = question.as_ref().ok().and_then(|question| question.lang.parse().ok()).unwrap_or_default();
        match question.and_then(|question| self.try_answer(question, lang, progress)) {
            Ok(answer) => format!("{{\"ok\":{answer}}}"),
            Err(error) => {
                let place = error.place().map(|place| [place.line, place.column]);
                format!(
                    "{{\"fault\":{}}}",
                    json(&Fault { message: error.headline(lang), hint: error.hint(lang), place })
                )
            }
        }
    }

    fn search(&mut self, request: &Request, progress: Progress) -> Result<&Search> {
        // The old trace goes before the new one is made, or both would be in memory at once.
        let kept =
            self.last.take().filter(|(source, search)| *source == request.source && search.options == request.options);
        let entry = kept.map_or_else(|| request.search(progress).map(|search| (request.source.clone(), search)), Ok)?;
        Ok(&self.last.insert(entry).1)
    }

    fn try_answer(&mut self, question: Question, lang: Lang, progress: Progress) -> Result<String> {
        let request = Request::from_settings(&question.settings)?;
        let search = self.search(&request, progress)?;
        let step = Some(question.step.min(search.trace().last_step()));
        let view = View { lang, step, ..request.view.clone() };
        let staging = Staging { purpose: Purpose::Figure, opened: question.opened };
        let draw = |view: View, purpose: Purpose| {
            let view = View { title: None, ..view };
            let stage = match purpose {
                Purpose::Figure => Stage::staged(search, &view, staging.clone(), progress)?,
                _ => exercise::stage(search, &view, purpose)?,
            };
            let board =
                if let Source::Game(setup) = &request.source { play_board(setup, request.options)? } else { None };
            let instructions = (purpose != Purpose::Figure).then(|| exercise::sheet::instructions(&stage));
            let doubts = render::doubts(search, lang);
            Ok(json(&Drawn { drawing: Drawing::new(&Scene::new(&stage, &[])), board, instructions, doubts }))
        };
        let whole = view.for_exercise();
        match question.task {
            Task::Draw => draw(view, Purpose::Figure),
            Task::DrawBlank => draw(view.for_answers(), Purpose::Answers),
            Task::DrawGuided => draw(whole, Purpose::Exercise),
            Task::Compare => Ok(json(&compare(search, progress))),
            Task::Edit { node, change } => match (&request.source, search.tree()) {
                (Source::Tree(Written { text, .. }), Some(tree)) => Ok(json(&edit::apply(text, tree, node, &change)?)),
                _ => Err(Error::edit_impossible()),
            },
            Task::Export(format) => {
                Ok(json(&export(&request, &Stage::staged(search, &view, staging, progress)?, &format)?))
            }
            Task::Grade(answers) => {
                Ok(json(&grade::grade(&exercise::stage(search, &whole, Purpose::Exercise)?, &answers)))
            }
            Task::Hint(answers) => {
                Ok(json(&grade::hint(&exercise::stage(search, &whole, Purpose::Exercise)?, &answers)))
            }
            Task::Ask => Ok(json(&guide::ask(&exercise::stage(search, &whole, Purpose::Exercise)?))),
            Task::Guess(guess) => {
                Ok(json(&guide::is_right(&exercise::stage(search, &whole, Purpose::Exercise)?, &guess)))
            }
            Task::Another(seed) => Ok(json(&write::plainest(&exercise::another_like(search, seed.into())?))),
        }
    }
}

/// The leaves read without pruning, then with it in each order.
fn compare(search: &Search, progress: Progress) -> Vec<Comparison> {
    let mut is_solvable = true;
    let runs = [(false, Order::Given), (true, Order::Given), (true, Order::Best), (true, Order::Worst)];
    let run = |(prunes, order): (bool, Order)| {
        let options = SearchOptions { algorithm: search.options.algorithm.with_cuts(prunes), order, ..search.options };
        let leaves = |search: &Search| search.trace().stats().leaves;
        let leaves = match options == search.options {
            true => Some(leaves(search)),
            // Sorting starts with the very minimax that failed.
            false if order.sorts() && !is_solvable => None,
            false => search.again(options, progress).ok().as_ref().map(leaves),
        };
        is_solvable &= prunes || leaves.is_some();
        Comparison { algorithm: options.algorithm.name(), order: order.name(), leaves }
    };
    runs.into_iter().map(run).collect()
}

/// The file, and what the reader should know about it.
fn export(request: &Request, stage: &Stage, format: &str) -> Result<(String, Notices)> {
    let frame = Frame { moment: stage.step, caption: None };
    let scene = || Scene::new(stage, &[]);
    let (lang, mut escaper) = (stage.view.lang, latex::Escaper::default());
    let file = match (format.parse().ok(), &request.source) {
        (Some(Format::Svg), _) => svg::document(&scene(), &frame),
        (Some(Format::Dot), _) => svg::collect(|out| dot::write(&scene(), &frame, out)),
        (Some(Format::Tikz), _) => {
            let scene = scene();
            render::check_page_size(&scene, Format::Tikz)?;
            svg::collect(|out| tikz::write(&scene, &frame, &mut escaper, out))
        }
        (_, Source::Tree(Written { text, .. })) => text.clone(),
        (_, Source::Game(_)) => format!("# {}\n{}", lang.only_drawn_moves(), write::plainest(&drawn_tree(stage)?)),
    };
    Ok((file, escaper.notices(lang)))
}

/// A game's drawn nodes as a written tree. Where the drawing stops, a node is a leaf with the value it returned.
fn drawn_tree(stage: &Stage) -> Result<crate::game::Tree> {
    use crate::notation::{Builder, NodeLabel};
    let mut builder = Builder::default();
    let mut depth = 0;
    stage.walk(&mut |drawn| {
        // A pruned move has no value to write.
        let Some(call) = drawn.node.call() else { return Ok(()) };
        (drawn.level..depth).for_each(|_| builder.close());
        depth = drawn.level + 1;
        let label = NodeLabel {
            move_label: drawn.parent.and(drawn.node.move_label.as_deref()).map(Into::into),
            player: (drawn.level == 0).then_some(drawn.node.player),
            value: drawn.children.is_none().then(|| stage.trace.label(call).value),
            ..NodeLabel::default()
        };
        builder.open_labelled(0, &label).map(drop)
    })?;
    Ok(builder.finish())
}
