//! Makes the page of a search: its drawing in each language, kept light enough to mail.

use miniz_oxide::deflate::CompressionLevel;
use strum::VariantArray;

use super::Sink;
use super::laid_out::folding_notices;
use super::page::drawing::{Drawing, Still};
use super::page::html::{self, Body, Mode, PageOptions};
use super::page::payload::Payload;
use crate::error::Result;
use crate::lang::{Lang, Notices};
use crate::picture::frame::Frame;
use crate::scene::playback::{self, Screen};
use crate::scene::stage::narrator::Narrator;
use crate::scene::{Scene, Stage, View};
use crate::search::Search;
use crate::trace::Progress;

/// The most that a game's drawings may weigh. With the engine, the script and the words, a page
/// then stays under 1.2 MB.
const MOST_BODY_BYTES: usize = 150_000;
/// One wrong line may show at every call, and nobody presses “Next fault” more often than this.
const MOST_FAULT_STEPS: usize = 1000;

impl<'a> Drawing<'a> {
    /// The drawing of a stage, laid out for a screen.
    pub fn new(stage: &'a Stage<'a>, screen: Screen) -> Self {
        Self::from(playback::of(stage, screen))
    }
}

impl Still {
    /// A stage at one step, with that step's sentence.
    pub fn new(stage: &Stage, step: u32) -> Self {
        let scene = Scene::new(stage, &[]);
        let sentence = Narrator::new(stage).tell(step).sentence();
        Self::of(&scene, &Frame::without_caption(step), sentence)
    }
}

pub(super) fn write(
    search: &Search,
    view: &View,
    options: &PageOptions,
    progress: Progress,
    sink: Sink,
) -> Result<Notices> {
    let mut notices = Notices::new();
    sink(0, 1, &mut |out| {
        let mut maker = BodyMaker::new(search, view, options, progress);
        let made = maker.make_light()?;
        notices = made.notices;

        let contents = html::Contents {
            output: view.output(),
            title: view.title.as_deref(),
            body: made.body,
            fault_steps: fault_steps(search),
        };
        html::write(&contents, &maker.options, out)
    })?;
    Ok(notices)
}

/// For another program's search, the first steps at which it went wrong, or else may have.
fn fault_steps(search: &Search) -> Option<Vec<u32>> {
    let program = search.foreign()?;
    let faults = match program.faults() {
        [] => program.doubts(),
        faults => faults,
    };
    let mut steps: Vec<u32> = faults.iter().map(|fault| fault.step).collect();
    steps.dedup();
    steps.truncate(MOST_FAULT_STEPS);
    Some(steps)
}

/// Makes a page's body. It has its own view and options, since it may have to draw fewer nodes.
struct BodyMaker<'a> {
    search: &'a Search,
    view: View,
    options: PageOptions,
    progress: Progress<'a>,
}

#[derive(Default)]
struct MadeBody {
    body: Body,
    /// A notice that the drawing was folded, if it was.
    notices: Notices,
}

impl<'a> BodyMaker<'a> {
    fn new(search: &'a Search, view: &View, options: &PageOptions, progress: Progress<'a>) -> Self {
        let mut options = options.clone();
        if search.faults().is_some() {
            // Another program's search cannot be made again differently, nor be a model answer.
            options.modes = vec![Mode::Watch];
        }
        Self {
            search,
            view: playback::bare(view),
            options,
            progress,
        }
    }

    /// Large boards make heavy nodes, so a game's page draws half as many until it is light enough.
    fn make_light(&mut self) -> Result<MadeBody> {
        let is_game = self.search.tree().is_none();
        let may_shrink = is_game && self.view.has_default_budget();

        let mut made = self.make()?;
        while may_shrink
            && made.body.bytes() > MOST_BODY_BYTES
            && let Some(budget) = self.view.max_nodes
            && budget > 1
        {
            self.set_budget(budget / 2);
            made = self.make()?;
        }
        Ok(made)
    }

    /// Sets the most nodes to draw, both now and when the page's engine draws again.
    fn set_budget(&mut self, budget: usize) {
        self.view.max_nodes = Some(budget);
        if let Some(live) = &mut self.options.live {
            live.settings
                .insert("max-nodes".to_owned(), budget.to_string());
        }
    }

    fn make(&self) -> Result<MadeBody> {
        let own_lang = self.view.lang;
        let mut langs = vec![own_lang];
        langs.extend(Lang::VARIANTS.iter().filter(|&&lang| lang != own_lang));

        let mut made = MadeBody::default();
        for lang in langs {
            let view = View {
                lang,
                step: self.view.step.or(Some(0)),
                ..self.view.clone()
            };
            let stage = Stage::new(self.search, &view, self.progress)?;
            let mut first_drawn = stage.clone();
            if self.options.live.is_some() {
                first_drawn = first_drawn.in_order_of_its_step();
            }
            made.body
                .drawings
                .push((lang, self.pack_drawing(&first_drawn)?));
            if lang == own_lang {
                made.body.still = self.still(&stage);
                made.notices = folding_notices(&stage);
            }

            // A copy in each language would double a heavy page. Its engine translates on demand.
            if stage.is_huge() && self.options.live.is_some() {
                break;
            }
        }
        Ok(made)
    }

    fn pack_drawing(&self, stage: &Stage) -> Result<Payload> {
        let about = match &self.options.live {
            Some(live) => live.about[stage.view.lang as usize].clone(),
            None => String::new(),
        };
        let effort = if stage.is_huge() {
            CompressionLevel::BestSpeed
        } else {
            CompressionLevel::DefaultLevel
        };
        let drawing = Drawing::new(stage, Screen::default()).with_about(about);
        Ok(Payload::new(&drawing, effort)?)
    }

    /// A reader without JavaScript sees the finished search, unless that would give answers away.
    fn still(&self, stage: &Stage) -> Still {
        if self.options.first_mode() == Mode::Practise {
            Still::new(stage, 0)
        } else {
            Still::new(stage, stage.trace.last_step())
        }
    }
}
