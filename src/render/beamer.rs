//! One Beamer frame with overlays. Each look of each node is written once, with the slides that show it.

use std::io::{self, Write};

use super::latex::{Escaper, FONT_PREAMBLE};
use super::palette::colour;
use super::{POINTS_PER_UNIT, Tenths, tikz};
use crate::lang::printable;
use crate::scene::frames::Frame;
use crate::scene::marks::Group;
use crate::scene::style::Ink;
use crate::scene::{Changes, Scene, Theme};

pub(super) fn write(
    scene: &Scene,
    frames: &[Frame],
    title: Option<&str>,
    latex: &mut Escaper,
    out: &mut dyn Write,
) -> io::Result<()> {
    let view = scene.stage.view;
    if view.fragment {
        writeln!(out, "% Needs the beamer class and \\usepackage{{tikz}}.")?;
    } else {
        preamble(view.theme, out)?;
    }
    writeln!(out, "\\begin{{frame}}<1-{}>", frames.len())?;
    if let Some(title) = title {
        writeln!(out, "\\frametitle{{{}}}", latex.escape(&printable(title)))?;
    }
    let has_captions = frames.iter().any(|frame| frame.caption.is_some());
    let height_share = 92 - if title.is_some() { 12 } else { 0 } - if has_captions { 18 } else { 0 };
    let [width, height] = [scene.width, scene.height].map(|length| Tenths(length * POINTS_PER_UNIT));
    writeln!(
        out,
        "\\centering\n\\pgfmathsetmacro{{\\mmscale}}{{min(\\linewidth/{width}, 0.{height_share}*\\textheight/{height})}}%"
    )?;
    writeln!(out, "\\scalebox{{\\mmscale}}{{%")?;
    picture(scene, frames, latex, out)?;
    writeln!(out, "}}\\par")?;
    if has_captions {
        writeln!(out, "\\begin{{overlayarea}}{{\\linewidth}}{{3\\baselineskip}}\\centering\\small")?;
        for (slide, frame) in (1..).zip(frames) {
            writeln!(out, "  \\only<{slide}>{{{}}}%", latex.escape(frame.caption.as_deref().unwrap_or_default()))?;
        }
        writeln!(out, "\\end{{overlayarea}}")?;
    }
    writeln!(out, "\\end{{frame}}")?;
    if view.fragment { Ok(()) } else { writeln!(out, "\\end{{document}}") }
}

fn preamble(theme: Theme, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "\\documentclass[aspectratio=169]{{beamer}}\n{FONT_PREAMBLE}\n\\usepackage{{tikz}}\n\\setbeamertemplate{{navigation symbols}}{{}}"
    )?;
    for (name, ink) in [("slidepaper", Ink::Paper), ("slidetext", Ink::Text), ("slidetitle", Ink::Max)] {
        writeln!(out, "\\definecolor{{{name}}}{{HTML}}{{{}}}", colour(theme, ink)[1..].to_uppercase())?;
    }
    writeln!(
        out,
        "\\setbeamercolor{{normal text}}{{fg=slidetext, bg=slidepaper}}\n\\setbeamercolor{{structure}}{{fg=slidetitle}}\n\\begin{{document}}"
    )
}

fn picture(scene: &Scene, frames: &[Frame], latex: &mut Escaper, out: &mut dyn Write) -> io::Result<()> {
    let mut overlays: Vec<(std::ops::Range<usize>, Group)> = vec![(0..frames.len(), scene.decor.clone())];
    for placed in scene.edges() {
        overlays
            .extend(slides(&placed.edge_looks, frames).map(|(slides, look)| (slides, scene.edge_group(placed, look))));
    }
    for placed in &scene.nodes {
        overlays.extend(slides(&placed.looks, frames).map(|(slides, look)| (slides, scene.node_group(placed, look))));
    }
    let rising = |(slide, frame): (usize, &Frame)| Some((slide..slide + 1, scene.rising_at(frame.moment)?));
    overlays.extend(frames.iter().enumerate().filter_map(rising));
    tikz::begin(scene, out)?;
    for (slides, group) in &overlays {
        writeln!(out, "  \\only<{}-{}>{{", slides.start + 1, slides.end)?;
        tikz::group(group, latex, out)?;
        writeln!(out, "  }}")?;
    }
    tikz::end(out)
}

/// Each state that some frame shows, with the frames that show it.
fn slides<'a, T>(
    changes: &'a Changes<T>,
    frames: &'a [Frame],
) -> impl Iterator<Item = (std::ops::Range<usize>, &'a T)> {
    let first_frame = move |change: usize| {
        changes.get(change).map_or(frames.len(), |(from, _)| frames.partition_point(|frame| frame.moment < *from))
    };
    let spans =
        changes.iter().enumerate().map(move |(index, (_, state))| (first_frame(index)..first_frame(index + 1), state));
    spans.filter(|(slides, _)| !slides.is_empty())
}
