//! The page of a graph, and the drawings that its engine makes later.

use miniz_oxide::deflate::CompressionLevel;

use crate::error::Result;
use crate::graph::diagram::Diagram;
use crate::graph::playback;
use crate::graph::showing::Showing;
use crate::graph::solution::Solution;
use crate::lang::{Lang, Notices};
use crate::picture::frame::Frame;
use crate::render::Sink;
use crate::render::page::drawing::{Drawing, Still};
use crate::render::page::html::{self, Body, Mode, PageOptions};
use crate::render::page::payload::Payload;
use crate::scene::View;
use crate::scene::playback::{Screen, bare};

pub(super) fn write(
    solution: &Solution,
    view: &View,
    options: &PageOptions,
    sink: Sink,
) -> Result<Notices> {
    let mut langs = Lang::ALL.to_vec();
    langs.sort_by_key(|&lang| lang != view.lang);
    let mut body = Body::default();
    let mut notices = Notices::new();
    for lang in langs {
        let bare_view = View {
            lang,
            step: view.step.or(Some(0)),
            ..bare(view)
        };
        let showing = Showing::new(solution, &bare_view)?;
        let goal = options.live.as_ref().map(|live| &live.about[lang as usize]);
        let drawing = drawing(&showing, Screen::default(), goal.map_or("", String::as_str))?;
        let payload = Payload::new(&drawing, CompressionLevel::DefaultLevel)?;
        body.drawings.push((lang, payload));
        if lang == view.lang {
            // A reader without JavaScript sees the result, unless that would give answers away.
            let is_exercise = options.first_mode() == Mode::Practise;
            body.still = still(&showing, if is_exercise { 0 } else { solution.last_step() })?;
            notices = showing.notices();
        }
    }
    let contents = html::Contents {
        output: view.output(),
        title: view.title.as_deref(),
        body,
        fault_steps: None,
    };
    sink(0, 1, &mut |out| html::write(&contents, options, out))?;
    Ok(notices)
}

/// `goal` says how a built-in game is won.
pub(crate) fn drawing<'a>(
    showing: &'a Showing<'a>,
    screen: Screen,
    goal: &str,
) -> Result<Drawing<'a>> {
    let lang = showing.view.lang;
    let diagram = Diagram::new(showing, &[], Some(screen.room()))?;
    let mut about = goal.to_owned();
    if !showing.is_whole() {
        let total = lang.vertex_count(showing.arena.names.len() as u32);
        about = format!("{goal} {}", lang.click_to_go_on(total));
    }
    Ok(
        Drawing::from(playback::of(diagram, screen.reliance_on_size()))
            .with_about(about.trim().to_owned())
            .with_instructions(showing.conventions().join(" ")),
    )
}

pub(crate) fn still(showing: &Showing, step: u32) -> Result<Still> {
    let diagram = Diagram::new(showing, &[], None)?;
    let sentence = showing.tell(step).sentence();
    Ok(Still::of(&diagram, &Frame::without_caption(step), sentence))
}
