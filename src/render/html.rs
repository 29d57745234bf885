//! The page: one file that holds the player, a drawing in each language, and the engine.

mod payload;

use std::collections::BTreeMap;
use std::io::Write;

use askama::Template;
use serde::Serialize;

use super::drawing::Drawing;
use super::palette::colour;
use super::svg::{self, Svg};
use crate::choice::Choice;
use crate::error::Result;
use crate::lang::{Lang, page, printable};
use crate::scene::frames::Frame;
use crate::scene::narrate::Narrator;
use crate::scene::style::Ink;
use crate::scene::{Scene, Stage, Theme, View};
use crate::search::Search;
use crate::trace::Progress;
use payload::Payload;

const ENGINE: &str = include_str!(concat!(env!("OUT_DIR"), "/engine.base64"));
const SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/page.js"));
const WORKER: &str = include_str!(concat!(env!("OUT_DIR"), "/worker.js"));
const MARKUP_STYLES_AND_WORDS_BYTES: usize = 50_000;
/// What is left for a game's drawings in a page of 600 KB.
const GAME_BODY_BYTES: usize = 600_000 - ENGINE.len() - SCRIPT.len() - WORKER.len() - MARKUP_STYLES_AND_WORDS_BYTES;

/// What a page has beyond the search itself.
#[derive(Clone, Default)]
pub(crate) struct Extras {
    /// What the engine needs to make this search again. Without it the page has no engine.
    pub settings: Option<BTreeMap<String, String>>,
    /// Open in practise mode, and show no answer without JavaScript.
    pub practise: bool,
    /// Shown above the narration when the page opens.
    pub notice: Option<String>,
}

#[derive(Serialize)]
struct Data {
    lang: &'static str,
    settings: Option<BTreeMap<String, String>>,
    practise: bool,
    notice: Option<String>,
    words: BTreeMap<&'static str, page::Words>,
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
    engine: Option<&'a str>,
}

impl Page<'_> {
    fn word(&self, key: &'static str) -> &'static str {
        page::word(self.lang, key)
    }
}

fn colour_variables(theme: Theme) -> String {
    Ink::ALL.iter().flat_map(|&ink| ["--", ink.name(), ":", colour(theme, ink), ";"]).collect()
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
        for &lang in Lang::ALL {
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
    extras: &Extras,
    progress: Progress,
    out: &mut dyn Write,
) -> Result<Option<usize>> {
    let (mut view, Extras { mut settings, practise, notice }) = (view.clone(), extras.clone());
    let may_shrink = search.tree().is_none() && view.max_nodes == View::default().max_nodes;
    let mut body = Body::new(search, &view, practise, progress)?;
    // Large boards make heavy nodes, so a game's page draws fewer until it is light enough to mail.
    while let Some(most) = view.max_nodes.filter(|&most| may_shrink && most > 1 && body.bytes() > GAME_BODY_BYTES) {
        view.max_nodes = Some(most / 2);
        if let Some(settings) = &mut settings {
            settings.insert("max-nodes".to_owned(), (most / 2).to_string());
        }
        body = Body::new(search, &view, practise, progress)?;
    }
    let words = Lang::ALL.iter().map(|&lang| (lang.name(), page::words(lang))).collect();
    let page = Page {
        lang: view.lang,
        theme: if view.theme == Theme::Dark { "dark" } else { "" },
        title: view.title.as_deref().map(|title| printable(title).into_owned()),
        light_colours: colour_variables(if view.theme == Theme::Print { Theme::Print } else { Theme::Color }),
        dark_colours: colour_variables(Theme::Dark),
        tree_styles: svg::style_sheet(),
        body: &body,
        data: Payload::new(&Data { lang: view.lang.name(), settings, practise, notice, words })?,
        engine: extras.settings.as_ref().map(|_| ENGINE),
    };
    page.write_into(out)?;
    Ok(view.max_nodes.filter(|_| body.is_abridged))
}
