//! The page: one file that holds the player, a drawing in each language, and the engine.

use std::collections::BTreeMap;
use std::io::Write;

use askama::Template;
use base64::Engine;
use serde::Serialize;

use super::drawing::Drawing;
use super::palette::colour;
use super::svg::{self, Svg};
use crate::choice::Choice;
use crate::error::Result;
use crate::lang::{Lang, page, printable};
use crate::scene::frames::Frame;
use crate::scene::style::Ink;
use crate::scene::{Scene, Stage, Theme, View};

/// Smaller data is left readable, which is quicker to write and to open.
const COMPRESS_ABOVE_BYTES: usize = 120_000;
const ENGINE: &str = include_str!(concat!(env!("OUT_DIR"), "/engine.base64"));
const SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/page.js"));
const WORKER: &str = include_str!(concat!(env!("OUT_DIR"), "/worker.js"));

/// What a page has beyond the search itself.
#[derive(Default)]
pub(crate) struct Extras {
    /// What the engine needs to make this search again. Without it the page has no engine.
    pub settings: Option<BTreeMap<String, String>>,
    /// Open in practise mode, and show no answer without JavaScript.
    pub practise: bool,
    /// Shown above the narration when the page opens.
    pub notice: Option<String>,
}

#[derive(Serialize)]
struct Data<'a> {
    lang: &'static str,
    settings: &'a Option<BTreeMap<String, String>>,
    practise: bool,
    notice: &'a Option<String>,
    drawings: BTreeMap<&'static str, Drawing>,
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
    figure: String,
    conclusion: String,
    data: String,
    is_compressed: bool,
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

pub(super) fn write(stage: &Stage, extras: &Extras, out: &mut dyn Write) -> Result<()> {
    let view = stage.view;
    let page_lang = view.lang;
    let mut drawings = BTreeMap::new();
    let (mut figure, mut conclusion) = (String::new(), String::new());
    for &lang in Lang::ALL {
        let view = View { lang, title: None, ..view.clone() };
        let stage = Stage::new(stage.search, &view, &|_| {})?;
        let scene = Scene::new(&stage, &[]);
        drawings.insert(lang.name(), Drawing::new(&scene));
        if lang == page_lang {
            let moment = if extras.practise { 0 } else { stage.trace.last_step() };
            figure = svg::collect(|out| {
                svg::write_with(&Svg::with_classes(), &scene, &Frame { moment, caption: None }, out)
            });
            conclusion = crate::scene::narrate::Narrator::new(&stage).tell(moment).sentence();
        }
    }
    let words = Lang::ALL.iter().map(|&lang| (lang.name(), page::words(lang))).collect();
    let data = Data {
        lang: view.lang.name(),
        settings: &extras.settings,
        practise: extras.practise,
        notice: &extras.notice,
        drawings,
        words,
    };
    let json = serde_json::to_string(&data).map_err(std::io::Error::from)?;
    let is_compressed = json.len() > COMPRESS_ABOVE_BYTES;
    let page = Page {
        lang: view.lang,
        theme: if view.theme == Theme::Dark { "dark" } else { "" },
        title: view.title.as_deref().map(|title| printable(title).into_owned()),
        light_colours: colour_variables(if view.theme == Theme::Print { Theme::Print } else { Theme::Color }),
        dark_colours: colour_variables(Theme::Dark),
        tree_styles: svg::style_sheet(),
        figure,
        conclusion,
        data: match is_compressed {
            true => {
                base64::prelude::BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6))
            }
            // The only two things that can end or confuse a script element.
            false => json.replace("</", "<\\/").replace("<!", "\\u003c!"),
        },
        is_compressed,
        engine: extras.settings.as_ref().map(|_| ENGINE),
    };
    Ok(page.write_into(out)?)
}
