//! The page: one file that holds the player, a drawing in each language, and the engine.

use std::collections::BTreeMap;
use std::io::Write;

use askama::Template;
use miniz_oxide::deflate::CompressionLevel;
use serde::Serialize;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::drawing::{self, Drawing, Screen, Still};
pub(crate) use super::live::Live;
use super::payload::Payload;
use crate::choice::{Choice, UnknownName};
use crate::error::Result;
use crate::lang::{Lang, page, printable};
use crate::picture::style::Ink;
use crate::render::palette::colour;
use crate::render::pictures::svg;
use crate::scene::{Stage, Theme, View};
use crate::search::Search;
use crate::trace::Progress;

const SCRIPT: &str = include_str!("../../engine/main.min.js");
const WORKER: &str = include_str!("../../engine/worker.min.js");
const LICENCES: &str = include_str!("../../engine/licences.txt");
/// For a game's drawings. With the engine, the script and the words, a page stays under 1 MB.
const BODY_BYTES: usize = 250_000;

/// What a page lets its reader do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
pub(crate) enum Mode {
    Watch,
    #[strum(to_string = "practise", serialize = "practice")]
    Practise,
    Edit,
}

/// What a page has beyond the search itself.
#[derive(Clone, Default)]
pub(crate) struct PageOptions {
    /// Without it the page only steps through the search.
    pub live: Option<Live>,
    /// Open in practise mode, and show no answer without JavaScript.
    pub practise: bool,
    /// Shown above the narration when the page opens.
    pub notice: Option<String>,
    /// The teacher's own wording, shown in Practise.
    pub question: Option<String>,
    /// The only modes to offer. Empty means all.
    pub modes: Vec<Mode>,
}

impl PageOptions {
    /// The modes offered, from the one that the page opens in.
    fn offered(&self, search: &Search) -> (Mode, Vec<Mode>) {
        // Another program's search cannot be made again differently, nor be a model answer.
        if search.faults().is_some() {
            return (Mode::Watch, vec![Mode::Watch]);
        }
        let is_offered = |mode: &Mode| self.modes.is_empty() || self.modes.contains(mode);
        let modes: Vec<Mode> = Mode::VARIANTS.iter().copied().filter(is_offered).collect();
        (
            if self.practise && is_offered(&Mode::Practise) {
                Mode::Practise
            } else {
                modes[0]
            },
            modes,
        )
    }
}

#[derive(Serialize)]
struct Data<'a> {
    lang: &'static str,
    settings: Option<&'a BTreeMap<String, String>>,
    /// By game, settings that can be searched at once.
    openings: BTreeMap<&'static str, BTreeMap<&'static str, &'static str>>,
    modes: Vec<&'static str>,
    sampling: Vec<&'static str>,
    /// Where the page opens, beyond its drawing. A copy saved from the page says more.
    start: BTreeMap<&'static str, &'static str>,
    /// For another program's search, the steps where it went wrong.
    faults: Option<Vec<u32>>,
    notice: Option<String>,
    question: Option<String>,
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
    modes: &'a [Mode],
}

impl Page<'_> {
    fn word(&self, key: &'static str) -> &'static str {
        self.words.get(key).copied().unwrap_or(key)
    }
}

fn colour_variables(theme: Theme) -> String {
    Ink::VARIANTS
        .iter()
        .flat_map(|&ink| ["--", ink.name(), ":", colour(theme, ink), ";"])
        .collect()
}

/// The part of a page that depends on the search.
#[derive(Default)]
struct Body {
    still: Still,
    drawings: Vec<(Lang, Payload)>,
    is_abridged: bool,
}

impl Body {
    fn new(
        search: &Search,
        view: &View,
        live: Option<&Live>,
        practise: bool,
        progress: Progress,
    ) -> Result<Self> {
        let mut body = Self::default();
        let others = Lang::VARIANTS
            .iter()
            .copied()
            .filter(|&lang| lang != view.lang);
        for lang in std::iter::once(view.lang).chain(others) {
            let translated = View {
                lang,
                step: view.step.or(Some(0)),
                ..drawing::bare(view)
            };
            let stage = Stage::new(search, &translated, progress)?;
            let about = live
                .map(|live| live.about[lang as usize].clone())
                .unwrap_or_default();
            let is_huge = stage.is_huge();
            let effort = if is_huge {
                CompressionLevel::BestSpeed
            } else {
                CompressionLevel::DefaultLevel
            };
            body.drawings.push((
                lang,
                Payload::new(
                    &Drawing::new(&stage, Screen::default()).with_about(about),
                    effort,
                )?,
            ));
            if lang == view.lang {
                body.still = Still::new(&stage, if practise { 0 } else { stage.trace.last_step() });
                body.is_abridged = stage.is_abridged();
            }
            // A copy in each language would double a heavy page. Its engine translates on demand.
            if is_huge && live.is_some() {
                break;
            }
        }
        Ok(body)
    }

    fn bytes(&self) -> usize {
        self.still.figure.len()
            + self
                .drawings
                .iter()
                .map(|(_, drawing)| drawing.text.len())
                .sum::<usize>()
    }
}

/// Gives the number of nodes that the drawing was held to, if it had to be folded.
pub(crate) fn write(
    search: &Search,
    view: &View,
    options: &PageOptions,
    progress: Progress,
    out: &mut dyn Write,
) -> Result<Option<usize>> {
    let (mut view, mut live) = (view.clone(), options.live.clone());
    let (first_mode, modes) = options.offered(search);
    let practise = first_mode == Mode::Practise;
    let may_shrink = search.tree().is_none() && view.max_nodes == View::default().max_nodes;
    let mut body = Body::new(search, &view, live.as_ref(), practise, progress)?;
    // Large boards make heavy nodes, so a game's page draws fewer until it is light enough to mail.
    while let Some(most) = view
        .max_nodes
        .filter(|&most| may_shrink && most > 1 && body.bytes() > BODY_BYTES)
    {
        view.max_nodes = Some(most / 2);
        if let Some(live) = &mut live {
            live.settings
                .insert("max-nodes".to_owned(), (most / 2).to_string());
        }
        body = Body::new(search, &view, live.as_ref(), practise, progress)?;
    }
    let words_in = |lang: Lang| {
        let form = live
            .iter()
            .flat_map(Live::wordings)
            .map(|(key, wording)| (key, lang.pick(wording)));
        (
            lang.name(),
            page::words(lang).into_iter().chain(form).collect(),
        )
    };
    let words: BTreeMap<_, page::Words> = Lang::VARIANTS.iter().copied().map(words_in).collect();
    let games = live.iter().flat_map(|live| live.games);
    let openings = games
        .map(|game| (game.name, game.opening.iter().copied().collect()))
        .collect();
    let settings = live.as_ref().map(|live| &live.settings);
    let mut faults = search
        .faults()
        .map(|faults| faults.iter().map(|fault| fault.step).collect::<Vec<_>>());
    faults.iter_mut().for_each(Vec::dedup);
    let data = Data {
        lang: view.lang.name(),
        settings,
        openings,
        modes: modes.iter().map(|mode| mode.name()).collect(),
        sampling: live.iter().flat_map(|live| live.sampling.clone()).collect(),
        start: [("view", if practise { "fill" } else { first_mode.name() })].into(),
        faults,
        notice: options.notice.clone(),
        question: options.question.clone(),
        words: &words,
    };
    let page = Page {
        lang: view.lang,
        theme: if view.theme == Theme::Dark {
            "dark"
        } else {
            ""
        },
        title: view
            .title
            .as_deref()
            .map(|title| printable(title).into_owned()),
        light_colours: colour_variables(if view.theme == Theme::Print {
            Theme::Print
        } else {
            Theme::Color
        }),
        dark_colours: colour_variables(Theme::Dark),
        tree_styles: svg::style_sheet(),
        body: &body,
        data: Payload::new(&data, CompressionLevel::DefaultLevel)?,
        words: &words[view.lang.name()],
        live: live.as_ref(),
        modes: &modes,
    };
    page.write_into(out)?;
    Ok(view.max_nodes.filter(|_| body.is_abridged))
}
