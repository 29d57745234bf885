//! The page: one file that holds the player, a drawing in each language, and the engine.

use std::collections::BTreeMap;
use std::io::Write;

use askama::Template;
use miniz_oxide::deflate::CompressionLevel;
use serde::Serialize;
use strum::VariantArray;

use super::drawing::Still;
pub(crate) use super::live::Live;
use super::live::Openings;
pub(crate) use super::options::{Mode, PageOptions};
use super::payload::Payload;
use crate::choice::Choice;
use crate::error::Result;
use crate::lang::{Lang, page, printable};
use crate::picture::figure::Output;
use crate::picture::style::Ink;
use crate::picture::theme::Theme;
use crate::render::palette::colour;
use crate::render::pictures::svg;

const STYLES: &str = include_str!("../../engine/styles.min.css");
const SCRIPT: &str = include_str!("../../engine/main.min.js");
const WORKER: &str = include_str!("../../engine/worker.min.js");
const LICENCES: &str = include_str!("../../engine/licences.txt");

/// What a page shows.
pub(crate) struct Contents<'a> {
    pub output: Output,
    pub title: Option<&'a str>,
    pub body: Body,
    /// For another program's search, the steps at which it went wrong.
    pub fault_steps: Option<Vec<u32>>,
}

/// The drawings of a page, which are the part whose weight varies.
#[derive(Default)]
pub(crate) struct Body {
    pub still: Still,
    /// Each is a packed `Drawing`. The page's own language comes first.
    pub drawings: Vec<(Lang, Payload)>,
}

impl Body {
    pub fn bytes(&self) -> usize {
        let drawings = self.drawings.iter().map(|(_, drawing)| drawing.text.len());
        self.still.figure.len() + drawings.sum::<usize>()
    }
}

/// The page's own words, by the name of their language.
type WordsByLang = BTreeMap<&'static str, page::Words>;

/// What the script reads besides the drawings.
#[derive(Serialize)]
struct Data<'a> {
    lang: &'static str,
    settings: Option<&'a BTreeMap<String, String>>,
    openings: Openings,
    modes: Vec<&'static str>,
    sampling: &'a [&'static str],
    start: Start,
    faults: Option<&'a [u32]>,
    notice: Option<&'a str>,
    question: Option<&'a str>,
    words: &'a WordsByLang,
}

/// Where the page opens, beyond its drawing. A copy saved from the page says more.
#[derive(Serialize)]
struct Start {
    view: &'static str,
}

impl<'a> Data<'a> {
    fn new(contents: &'a Contents, options: &'a PageOptions, words: &'a WordsByLang) -> Self {
        let live = options.live.as_ref();
        let first_view = match options.first_mode() {
            // Practise has several views, and opens on the tree to fill in.
            Mode::Practise => "fill",
            mode => mode.name(),
        };
        Self {
            lang: contents.output.lang.name(),
            settings: live.map(|live| &live.settings),
            openings: live.map(Live::openings).unwrap_or_default(),
            modes: options
                .offered_modes()
                .into_iter()
                .map(Mode::name)
                .collect(),
            sampling: live.map_or(&[], |live| &live.sampling),
            start: Start { view: first_view },
            faults: contents.fault_steps.as_deref(),
            notice: options.notice.as_deref(),
            question: options.question.as_deref(),
            words,
        }
    }
}

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    lang: Lang,
    /// `dark`, or empty to follow the reader's system.
    theme: &'static str,
    title: Option<String>,
    light_colours: String,
    dark_colours: String,
    tree_styles: String,
    body: &'a Body,
    data: Payload,
    words: &'a page::Words,
    live: Option<&'a Live>,
    modes: &'a [Mode],
}

impl Page<'_> {
    fn word(&self, key: &'static str) -> &'static str {
        self.words.get(key).copied().unwrap_or(key)
    }
}

pub(crate) fn write(contents: &Contents, options: &PageOptions, out: &mut dyn Write) -> Result<()> {
    let Output { lang, theme, .. } = contents.output;
    let live = options.live.as_ref();
    let words = words_by_lang(live);
    let data = Data::new(contents, options, &words);
    let light_theme = match theme {
        Theme::Print => Theme::Print,
        Theme::Color | Theme::Dark => Theme::Color,
    };

    let page = Page {
        lang,
        theme: if theme == Theme::Dark { "dark" } else { "" },
        title: contents.title.map(|title| printable(title).into_owned()),
        light_colours: colour_variables(light_theme),
        dark_colours: colour_variables(Theme::Dark),
        tree_styles: svg::style_sheet(),
        body: &contents.body,
        data: Payload::new(&data, CompressionLevel::DefaultLevel)?,
        words: &words[lang.name()],
        live,
        modes: &options.offered_modes(),
    };
    Ok(page.write_into(out)?)
}

/// The player's words, with those of the editor's form if the page has one.
fn words_by_lang(live: Option<&Live>) -> WordsByLang {
    let form_wordings = live.map(Live::wordings).unwrap_or_default();
    let mut words_by_lang = WordsByLang::new();
    for &lang in Lang::VARIANTS {
        let mut words = page::words(lang);
        for &(key, wording) in &form_wordings {
            words.insert(key, lang.pick(wording));
        }
        words_by_lang.insert(lang.name(), words);
    }
    words_by_lang
}

/// A CSS variable for each ink.
fn colour_variables(theme: Theme) -> String {
    let mut css = String::new();
    for &ink in Ink::VARIANTS {
        css.push_str(&format!("--{}:{};", ink.name(), colour(theme, ink)));
    }
    css
}
