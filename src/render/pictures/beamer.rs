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

/// The share of a slide's height that a title takes, with our own preamble.
const TITLE_SHARE: f64 = 0.12;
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

/// A fragment may go into slides of any size and theme, so LaTeX measures what the frame leaves to
/// the picture. The width takes in the margins, but not a sidebar.
const MEASURE_FRAME: &str = r"% The space that the theme leaves.
\edef\mmwidth{\the\dimexpr\textwidth+2\dimexpr
  \ifdim\csname beamer@leftmargin\endcsname<\csname beamer@rightmargin\endcsname
  \csname beamer@leftmargin\endcsname\else\csname beamer@rightmargin\endcsname\fi\relax\relax}%
\setbox0=\hbox{\usebeamertemplate***{navigation symbols}}%
\edef\mmfoot{\the\dimexpr\ht0+\dp0\relax}%
\edef\mmheight{\the\dimexpr\textheight-\csname beamer@frametopskip\endcsname-\mmfoot-2pt\relax}%";

/// Beamer sets a frame's title only after its body, so the body sets a copy to learn its height.
const MEASURE_TITLE: &str = r"\setbox0=\vbox{\vbox{}%
  {\parskip0pt\usebeamertemplate***{frametitle}\vskip0.25em}}%
\edef\mmheight{\the\dimexpr\mmheight-\ht0-\dp0\relax}%";

/// Keeps the caption above the navigation symbols, which Beamer draws over the frame.
const CLEAR_FOOT: &str = r"\par\vspace{\mmfoot}";

/// The part of a page that the picture gets.
pub(crate) fn room(page: Room, title: Option<&str>) -> Room {
    let title_share = if title.is_some() { TITLE_SHARE } else { 0.0 };
    let mut room = page;
    room.size.y *= 1.0 - title_share - KEPT_SHARE;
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
    writeln!(out, "{MEASURE_FRAME}")?;
    if let Some(title) = title {
        writeln!(out, r"\frametitle{{{}}}%", latex.escape(&printable(title)))?;
        writeln!(out, "{MEASURE_TITLE}")?;
    }
    sequence.each_figure(&mut |figure, first, frames| {
        Ok(slides.write_figure(figure, first, frames, latex, out)?)
    })?;
    writeln!(out, "{CLEAR_FOOT}")?;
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
            scale_formula(figure)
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
}

/// The scale at which a figure fills the space that was measured.
fn scale_formula(figure: &dyn Figure) -> String {
    let size = figure.extent() * POINTS_PER_UNIT;
    let width = Tenths(size.x);
    let height = Tenths(size.y);
    format!(r"min(\mmwidth/{width}, \mmheight/{height})")
}
