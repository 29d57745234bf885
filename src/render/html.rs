//! The page: one file that holds the player, a drawing in each language, and the engine.

mod payload;

use std::collections::BTreeMap;
use std::io::Write;

use askama::Template;
use serde::Serialize;

use strum::VariantArray;

use super::drawing::Drawing;
use super::palette::colour;
use super::svg::{self, Svg};
use crate::choice::Choice;
use crate::error::Result;
use crate::game::builtin::GameInfo;
use crate::lang::{Lang, Wording, page, printable};
use crate::scene::frames::Frame;
use crate::scene::narrate::Narrator;
use crate::scene::style::Ink;
use crate::scene::{Scene, Stage, Theme, View};
use crate::search::Search;
use crate::trace::Progress;
use payload::Payload;

const SCRIPT: &str = include_str!("../engine/main.min.js");
const WORKER: &str = include_str!("../engine/worker.min.js");
const MARKUP_STYLES_AND_WORDS_BYTES: usize = 50_000;
/// What is left for the engine and a game's drawings in a page of 600 KB.
const ENGINE_AND_BODY_BYTES: usize = 600_000 - SCRIPT.len() - WORKER.len() - MARKUP_STYLES_AND_WORDS_BYTES;

/// What a page has beyond the search itself.
#[derive(Clone, Default)]
pub(crate) struct PageOptions {
    /// Without it the page only steps through the search.
    pub live: Option<Live>,
    /// Open in practise mode, and show no answer without JavaScript.
    pub practise: bool,
    /// Shown above the narration when the page opens.
    pub notice: Option<String>,
}

/// The engine, and what the editor's form offers.
#[derive(Clone)]
pub(crate) struct Live {
    /// Deflated, in base64.
    pub engine: &'static str,
    /// What the engine needs to make this search again.
    pub settings: BTreeMap<String, String>,
    pub games: &'static [GameInfo],
    /// Each with its title. The first is the default.
    pub algorithms: Vec<(&'static str, Wording)>,
}

impl Live {
    /// The form's own words, each under the name of what it labels.
    fn wordings(&self) -> impl Iterator<Item = (&'static str, Wording)> {
        let titles = self.games.iter().map(|game| (game.name, game.title));
        let parameters = self.games.iter().flat_map(|game| game.parameters);
        titles.chain(parameters.map(|parameter| (parameter.key, parameter.label))).chain(self.algorithms.clone())
    }

    fn game_names(&self) -> String {
        self.games.iter().map(|game| game.name).collect::<Vec<_>>().join(" ")
    }
}

#[derive(Serialize)]
struct Data<'a> {
    lang: &'static str,
    settings: Option<&'a BTreeMap<String, String>>,
    /// By game, settings that can be searched at once.
    openings: BTreeMap<&'static str, BTreeMap<&'static str, &'static str>>,
    practise: bool,
    notice: Option<String>,
    words: &'a BTreeMap<&'static str, page::Words>,
}

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    lang: Lang,
    /// Empty to follow the reader's system.
    theme: &'static str,
    title: Option<String>,
    light_colours: String,
    dark_colours: String,
    tree_styles: String,
    body: &'a Body,
    data: Payload,
    words: &'a page::Words,
    live: Option<&'a Live>,
}

impl Page<'_> {
    fn word(&self, key: &'static str) -> &'static str {
        self.words.get(key).copied().unwrap_or(key)
    }
}

fn colour_variables(theme: Theme) -> String {
    Ink::VARIANTS.iter().flat_map(|&ink| ["--", ink.name(), ":", colour(theme, ink), ";"]).collect()
}

/// The part of a page that depends on the search.
#[derive(Default)]
struct Body {
    figure: String,
    conclusion: String,
    drawings: Vec<(Lang, Payload)>,
    is_abridged: bool,
}

impl Body {
    fn new(search: &Search, view: &View, practise: bool, progress: Progress) -> Result<Self> {
        let mut body = Self::default();
        for &lang in Lang::VARIANTS {
            let translated = View { lang, title: None, step: view.step.or(Some(0)), ..view.clone() };
            let stage = Stage::new(search, &translated, progress)?;
            let scene = Scene::new(&stage, &[]);
            body.drawings.push((lang, Payload::new(&Drawing::new(&scene))?));
            if lang == view.lang {
                let frame = Frame { moment: if practise { 0 } else { stage.trace.last_step() }, caption: None };
                body.figure = svg::collect(|out| svg::write_with(&Svg::with_classes(), &scene, &frame, out));
                body.conclusion = Narrator::new(&stage).tell(frame.moment).sentence();
                body.is_abridged = stage.is_abridged();
            }
        }
        Ok(body)
    }

    fn bytes(&self) -> usize {
        self.figure.len() + self.drawings.iter().map(|(_, drawing)| drawing.text.len()).sum::<usize>()
    }
}

/// Gives the number of nodes that the drawing was held to, if it had to be folded.
pub(super) fn write(
    search: &Search,
    view: &View,
    options: &PageOptions,
    progress: Progress,
    out: &mut dyn Write,
) -> Result<Option<usize>> {
    let (mut view, PageOptions { mut live, practise, notice }) = (view.clone(), options.clone());
    let room = ENGINE_AND_BODY_BYTES.saturating_sub(live.as_ref().map_or(0, |live| live.engine.len()));
    let may_shrink = search.tree().is_none() && view.max_nodes == View::default().max_nodes;
    let mut body = Body::new(search, &view, practise, progress)?;
    // Large boards make heavy nodes, so a game's page draws fewer until it is light enough to mail.
    while let Some(most) = view.max_nodes.filter(|&most| may_shrink && most > 1 && body.bytes() > room) {
        view.max_nodes = Some(most / 2);
        if let Some(live) = &mut live {
            live.settings.insert("max-nodes".to_owned(), (most / 2).to_string());
        }
        body = Body::new(search, &view, practise, progress)?;
    }
    let words_in = |lang: Lang| {
        let form = live.iter().flat_map(Live::wordings).map(|(key, wording)| (key, lang.pick(wording)));
        (lang.name(), page::words(lang).into_iter().chain(form).collect())
    };
    let words: BTreeMap<_, page::Words> = Lang::VARIANTS.iter().copied().map(words_in).collect();
    let games = live.iter().flat_map(|live| live.games);
    let openings = games.map(|game| (game.name, game.opening.iter().copied().collect())).collect();
    let settings = live.as_ref().map(|live| &live.settings);
    let page = Page {
        lang: view.lang,
        theme: if view.theme == Theme::Dark { "dark" } else { "" },
        title: view.title.as_deref().map(|title| printable(title).into_owned()),
        light_colours: colour_variables(if view.theme == Theme::Print { Theme::Print } else { Theme::Color }),
        dark_colours: colour_variables(Theme::Dark),
        tree_styles: svg::style_sheet(),
        body: &body,
        data: Payload::new(&Data { lang: view.lang.name(), settings, openings, practise, notice, words: &words })?,
        words: &words[view.lang.name()],
        live: live.as_ref(),
    };
    page.write_into(out)?;
    Ok(view.max_nodes.filter(|_| body.is_abridged))
}
