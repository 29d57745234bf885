//! One Beamer frame with overlays, which has a slide for each of our frames. Each look of each node
//! is written once, with the slides that show it.

use std::io::{self, Write};
use std::ops::Range;

use super::latex::{Escaper, FONT_PREAMBLE};
use super::tikz;
use crate::error::Result;
use crate::lang::printable;
use crate::picture::figure::{Figure, Output, Sequence};
use crate::picture::frame::Frame;
use crate::picture::room::{POINTS_PER_UNIT, Room};
use crate::picture::style::Ink;
use crate::render::Tenths;
use crate::render::palette::hex;

/// The percentage of a slide's height that its title leaves.
const PERCENT_UNDER_TITLE: u32 = 88;
/// The share of a slide's height that Beamer keeps for itself.
const KEPT_SHARE: f64 = 0.02;

const SLIDE_COLOURS: [(&str, Ink); 3] = [
    ("slidepaper", Ink::Paper),
    ("slidetext", Ink::Text),
    ("slidetitle", Ink::Max),
];

const PLAIN_SLIDES: &str = r"\setbeamertemplate{navigation symbols}{}
\setbeamerfont{frametitle}{size=\fontsize{24.88}{30}\selectfont, series=\bfseries}";

const USE_SLIDE_COLOURS: &str = r"\setbeamercolor{normal text}{fg=slidetext, bg=slidepaper}
\setbeamercolor{structure}{fg=slidetitle}";

/// The percentage of a slide's height that is left for the picture.
fn height_percent(title: Option<&str>) -> u32 {
    if title.is_some() {
        PERCENT_UNDER_TITLE
    } else {
        100
    }
}

/// The part of a page that the picture gets.
pub(crate) fn room(page: Room, title: Option<&str>) -> Room {
    let mut room = page;
    room.size.y *= f64::from(height_percent(title)) / 100.0 - KEPT_SHARE;
    room
}

pub(crate) fn write(
    sequence: &dyn Sequence,
    title: Option<&str>,
    latex: &mut Escaper,
    out: &mut dyn Write,
) -> Result<()> {
    let output = sequence.output();
    let slides = Slides {
        count: sequence.frame_count(),
        height_percent: height_percent(title),
    };
    if output.is_fragment {
        writeln!(out, r"% Needs the beamer class and \usepackage{{tikz}}.")?;
    } else {
        write_preamble(output, out)?;
    }

    writeln!(
        out,
        r"\begin{{frame}}{}",
        slides.specification(0..slides.count)
    )?;
    if let Some(title) = title {
        writeln!(out, r"\frametitle{{{}}}", latex.escape(&printable(title)))?;
    }
    sequence.each_figure(&mut |figure, first, frames| {
        Ok(slides.write_figure(figure, first, frames, latex, out)?)
    })?;
    writeln!(out, r"\end{{frame}}")?;

    if !output.is_fragment {
        writeln!(out, r"\end{{document}}")?;
    }
    Ok(())
}

fn write_preamble(output: Output, out: &mut dyn Write) -> io::Result<()> {
    let page = Room::page(output.slide_fit()).size * POINTS_PER_UNIT;
    let width = Tenths(page.x);
    let height = Tenths(page.y);

    writeln!(out, r"\documentclass[aspectratio=169]{{beamer}}")?;
    writeln!(out, "{FONT_PREAMBLE}")?;
    writeln!(out, r"\usepackage{{tikz}}")?;
    writeln!(out, r"\geometry{{papersize={{{width}bp,{height}bp}}}}")?;
    writeln!(out, "{PLAIN_SLIDES}")?;
    for (name, ink) in SLIDE_COLOURS {
        let colour = hex(output.theme, ink);
        writeln!(out, r"\definecolor{{{name}}}{{HTML}}{{{colour}}}")?;
    }
    writeln!(out, "{USE_SLIDE_COLOURS}")?;
    writeln!(out, r"\begin{{document}}")
}

/// What all the slides share.
struct Slides {
    count: usize,
    height_percent: u32,
}

impl Slides {
    /// Beamer's overlay specification for the slides with these indices. A handout or a
    /// transparency has one page, which is the last slide.
    fn specification(&self, slides: Range<usize>) -> String {
        let first = slides.start + 1;
        let last = slides.end;
        let page = if last == self.count { 1 } else { 0 };
        format!("<{first}-{last}|handout:{page}|trans:{page}>")
    }

    /// Writes the picture that a run of slides shares. `first` is the index of the run's first.
    fn write_figure(
        &self,
        figure: &dyn Figure,
        first: usize,
        frames: &[Frame],
        latex: &mut Escaper,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let run = first..first + frames.len();
        writeln!(out, r"\only{}{{%", self.specification(run))?;
        writeln!(
            out,
            r"\pgfmathsetmacro{{\mmscale}}{{{}}}%",
            self.scale_formula(figure)
        )?;
        writeln!(out, r"\makebox[\linewidth]{{\scalebox{{\mmscale}}{{%")?;

        tikz::begin(figure, out)?;
        for overlay in figure.overlays(frames) {
            let slides = first + overlay.frames.start..first + overlay.frames.end;
            writeln!(out, r"  \only{}{{", self.specification(slides))?;
            tikz::write_group(&overlay.group, latex, out)?;
            writeln!(out, "  }}")?;
        }
        tikz::end(out)?;

        // Closes \scalebox, \makebox and \only.
        writeln!(out, "}}}}}}%")
    }

    /// The scale at which a figure fills its slide. LaTeX works it out, since a fragment may go
    /// into slides of any size.
    fn scale_formula(&self, figure: &dyn Figure) -> String {
        let size = figure.extent() * POINTS_PER_UNIT;
        let width = Tenths(size.x);
        let height = Tenths(size.y);
        let percent = self.height_percent;
        format!(r"min(\paperwidth/{width}, \textheight/{height}*{percent}/100)")
    }
}
