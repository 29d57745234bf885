//! One Beamer frame with overlays. Each look of each node is written once, with the slides that show it.

use std::io::{self, Write};
use std::ops::Range;

use super::latex::{Escaper, FONT_PREAMBLE};
use super::tikz;
use crate::error::Result;
use crate::lang::printable;
use crate::picture::marks::{Group, point};
use crate::picture::room::{POINTS_PER_UNIT, Room};
use crate::picture::style::Ink;
use crate::render::Tenths;
use crate::render::palette::hex;
use crate::scene::frames::Frame;
use crate::scene::{Changes, Deck, Fit, Scene, View};

/// The share of a frame's height that its title leaves, in hundredths.
const UNDER_TITLE: u32 = 88;
/// Beamer keeps a little of every frame for itself.
const KEPT_SHARE: f64 = 0.02;

fn height_share(has_title: bool) -> u32 {
    if has_title { UNDER_TITLE } else { 100 }
}

/// The part of a page that the picture gets.
pub(crate) fn room(page: Room, has_title: bool) -> Room {
    Room {
        size: point(
            page.size.x,
            page.size.y * (f64::from(height_share(has_title)) / 100.0 - KEPT_SHARE),
        ),
        ..page
    }
}

pub(crate) fn write(
    deck: &Deck,
    title: Option<&str>,
    latex: &mut Escaper,
    out: &mut dyn Write,
) -> Result<()> {
    let (view, count) = (deck.stage().view, deck.frames.len());
    if view.fragment {
        writeln!(out, "% Needs the beamer class and \\usepackage{{tikz}}.")?;
    } else {
        preamble(view, out)?;
    }
    writeln!(out, "\\begin{{frame}}{}", overlay(0..count, count))?;
    if let Some(title) = title {
        writeln!(out, "\\frametitle{{{}}}", latex.escape(&printable(title)))?;
    }
    deck.each_scene(|scene, first, frames| {
        let [width, height] = [scene.width, scene.height].map(|length| Tenths(length * POINTS_PER_UNIT));
        let share = height_share(title.is_some());
        writeln!(out, "\\only{}{{%", overlay(first..first + frames.len(), count))?;
        writeln!(
            out,
            "\\pgfmathsetmacro{{\\mmscale}}{{min(\\paperwidth/{width}, \\textheight/{height}*{share}/100)}}%"
        )?;
        writeln!(out, "\\makebox[\\linewidth]{{\\scalebox{{\\mmscale}}{{%")?;
        tikz::begin(scene, out)?;
        for (slides, group) in overlays(scene, frames) {
            writeln!(out, "  \\only{}{{", overlay(first + slides.start..first + slides.end, count))?;
            tikz::group(&group, latex, out)?;
            writeln!(out, "  }}")?;
        }
        tikz::end(out)?;
        Ok(writeln!(out, "}}}}}}%")?)
    })?;
    writeln!(out, "\\end{{frame}}")?;
    if !view.fragment {
        writeln!(out, "\\end{{document}}")?;
    }
    Ok(())
}

/// These slides, from 0. A handout or a transparency has one page, which is the last slide.
fn overlay(slides: Range<usize>, count: usize) -> String {
    format!(
        "<{}-{}|handout:{page}|trans:{page}>",
        slides.start + 1,
        slides.end,
        page = u8::from(slides.end == count)
    )
}

fn preamble(view: &View, out: &mut dyn Write) -> io::Result<()> {
    let page = Room::page(view.fit.unwrap_or(Fit::WideSlide)).size * POINTS_PER_UNIT;
    writeln!(
        out,
        "\\documentclass[aspectratio=169]{{beamer}}\n{FONT_PREAMBLE}\n\\usepackage{{tikz}}"
    )?;
    writeln!(
        out,
        "\\geometry{{papersize={{{}bp,{}bp}}}}",
        Tenths(page.x),
        Tenths(page.y)
    )?;
    writeln!(out, "\\setbeamertemplate{{navigation symbols}}{{}}")?;
    writeln!(
        out,
        "\\setbeamerfont{{frametitle}}{{size=\\fontsize{{24.88}}{{30}}\\selectfont, series=\\bfseries}}"
    )?;
    for (name, ink) in [
        ("slidepaper", Ink::Paper),
        ("slidetext", Ink::Text),
        ("slidetitle", Ink::Max),
    ] {
        writeln!(
            out,
            "\\definecolor{{{name}}}{{HTML}}{{{}}}",
            hex(view.theme, ink)
        )?;
    }
    writeln!(
        out,
        "\\setbeamercolor{{normal text}}{{fg=slidetext, bg=slidepaper}}"
    )?;
    writeln!(
        out,
        "\\setbeamercolor{{structure}}{{fg=slidetitle}}\n\\begin{{document}}"
    )
}

/// Everything to draw, from back to front, each with the frames that show it.
fn overlays(scene: &Scene, frames: &[Frame]) -> Vec<(Range<usize>, Group)> {
    let mut overlays: Vec<_> = scene
        .lasting_groups()
        .map(|group| (0..frames.len(), group))
        .collect();
    for placed in scene.edges() {
        overlays.extend(
            slides(&placed.edge_looks, frames)
                .map(|(slides, look)| (slides, scene.edge_group(placed, look))),
        );
    }
    for placed in &scene.nodes {
        overlays.extend(
            slides(&placed.looks, frames)
                .map(|(slides, look)| (slides, scene.node_group(placed, look))),
        );
    }
    for (slide, frame) in frames.iter().enumerate() {
        overlays.extend(
            scene
                .passing_groups(frame.moment, frame.caption.as_deref())
                .map(|group| (slide..slide + 1, group)),
        );
    }
    overlays
}

/// Each state that some frame shows, with the frames that show it.
fn slides<'a, T>(
    changes: &'a Changes<T>,
    frames: &'a [Frame],
) -> impl Iterator<Item = (Range<usize>, &'a T)> {
    let first_frame = move |change: usize| {
        changes.get(change).map_or(frames.len(), |(from, _)| {
            frames.partition_point(|frame| frame.moment < *from)
        })
    };
    let spans = changes
        .iter()
        .enumerate()
        .map(move |(index, (_, state))| (first_frame(index)..first_frame(index + 1), state));
    spans.filter(|(slides, _)| !slides.is_empty())
}
