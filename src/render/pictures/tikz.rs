//! TikZ: each mark is one command in a named style that a teacher can override.

use std::io::{self, Write};

use strum::VariantArray;

use super::latex::{Escaper, FONT_PREAMBLE};
use crate::choice::Choice;
use crate::lang::brief;
use crate::picture::figure::Figure;
use crate::picture::frame::Frame;
use crate::picture::marks::{Anchor, Group, Mark, Point, Role, Run, Shape, point};
use crate::picture::room::POINTS_PER_UNIT;
use crate::picture::style::{Font, Ink, Style};
use crate::picture::theme::Theme;
use crate::render::Tenths;
use crate::render::palette::hex;

/// A page is measured in PDF points, which are a little larger than TeX's.
const TEX_POINTS_PER_POINT: f64 = 72.27 / 72.0;

/// All text is one 10 pt font, scaled, which avoids sizes that an installation may lack. TeX's
/// fonts are narrow, so each point of a text's size is 11% of that font and not 10%.
const PERCENT_PER_POINT: f64 = 11.0;

/// Corners are rounded this much less than asked, so that two of them never meet.
const CORNER_ALLOWANCE: f64 = 0.1;

/// What a fragment starts with.
pub(crate) const NEEDS: &str = r"% Needs \usepackage{tikz}.";

/// The picture's units are CSS pixels, and y grows downward, as the marks' do.
const OPENING: &str = r"\begin{tikzpicture}[x=0.75pt, y=-0.75pt, line cap=round, line join=round]";

/// The styles that every style of text builds on, each with its font commands.
const BASE_TEXT_STYLES: [(&str, &str); 3] = [
    ("text", ""),
    ("bold", r"\bfseries\boldmath"),
    ("slanted", r"\slshape"),
];

/// The end of the list of styles, which lets a teacher's own take over.
const CUSTOM_STYLE: &str = r"    % To restyle, define this in your preamble. For example:
    % \tikzset{mm custom/.style={mm max/.append style={fill=yellow}}}
    mm custom/.try,";

pub(crate) fn write(
    figure: &dyn Figure,
    frame: &Frame,
    latex: &mut Escaper,
    out: &mut dyn Write,
) -> io::Result<()> {
    let output = figure.output();
    if output.is_fragment {
        writeln!(out, "{NEEDS}")?;
    } else {
        writeln!(out, r"\documentclass{{standalone}}")?;
        writeln!(out, r"\usepackage{{tikz}}")?;
        writeln!(out, "{FONT_PREAMBLE}")?;
        writeln!(out, r"\begin{{document}}")?;
    }

    if output.fit.is_some() {
        zoomed(figure, frame, latex, out)?;
    } else {
        picture(figure, frame, latex, out)?;
    }

    if !output.is_fragment {
        writeln!(out, r"\end{{document}}")?;
    }
    Ok(())
}

/// Writes the picture at exactly the size of its room.
pub(crate) fn zoomed(
    figure: &dyn Figure,
    frame: &Frame,
    latex: &mut Escaper,
    out: &mut dyn Write,
) -> io::Result<()> {
    let scale = figure.zoom() * TEX_POINTS_PER_POINT;
    writeln!(out, r"\scalebox{{{scale:.5}}}{{%")?;
    picture(figure, frame, latex, out)?;
    writeln!(out, "}}%")
}

fn picture(
    figure: &dyn Figure,
    frame: &Frame,
    latex: &mut Escaper,
    out: &mut dyn Write,
) -> io::Result<()> {
    begin(figure, out)?;
    for group in figure.groups_at(frame) {
        write_group(&group, latex, out)?;
    }
    end(out)
}

/// Opens the picture, and defines its colours and styles inside it.
pub(super) fn begin(figure: &dyn Figure, out: &mut dyn Write) -> io::Result<()> {
    let theme = figure.output().theme;
    writeln!(out, "{OPENING}")?;
    for &ink in Ink::VARIANTS {
        let name = ink.name();
        let colour = hex(theme, ink);
        writeln!(out, r"  \definecolor{{mm{name}}}{{HTML}}{{{colour}}}")?;
    }
    define_styles(out)?;

    let paper = if theme == Theme::Dark {
        ", fill=mmpaper"
    } else {
        ""
    };
    let corner = coordinates(figure.extent());
    writeln!(
        out,
        r"  \path[use as bounding box{paper}] (0,0) rectangle {corner};"
    )
}

pub(super) fn end(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, r"\end{{tikzpicture}}%")
}

/// No style takes an argument, since Beamer cannot replay a frame that holds a `#`.
fn define_styles(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, r"  \tikzset{{")?;
    for (name, commands) in BASE_TEXT_STYLES {
        let font = format!(r"\fontsize{{10}}{{12}}\sffamily{commands}");
        writeln!(out, "    mm {name}/.style={{inner sep=0pt, font={font}}},")?;
    }
    for &style in Style::VARIANTS {
        writeln!(
            out,
            "    mm {}/.style={{{}}},",
            style.name(),
            options(style)
        )?;
    }
    writeln!(out, "{CUSTOM_STYLE}")?;
    writeln!(out, "  }}")
}

/// A style as TikZ's options.
fn options(style: Style) -> String {
    let pen = style.pen();
    if let Some(font) = pen.font {
        return text_options(font, pen.fill.unwrap_or(Ink::Text));
    }

    let mut options = Vec::new();
    if let Some(ink) = pen.fill {
        options.push(format!("fill=mm{}", ink.name()));
    }
    if let Some((ink, width)) = pen.stroke {
        options.push(format!("draw=mm{}", ink.name()));
        options.push(format!("line width={}", in_points(width)));
    }
    if pen.dashed {
        options.push("dashed".to_owned());
    }
    options.join(", ")
}

fn text_options(font: Font, ink: Ink) -> String {
    let base = if font.bold {
        "bold"
    } else if font.italic {
        "slanted"
    } else {
        "text"
    };
    let percent = (font.size * POINTS_PER_UNIT * PERCENT_PER_POINT) as u32;
    let scale = format!("{}.{:02}", percent / 100, percent % 100);
    format!("mm {base}, text=mm{}, scale={scale}", ink.name())
}

fn in_points(length: f64) -> String {
    format!("{}pt", Tenths(length * POINTS_PER_UNIT))
}

fn coordinates(at: Point) -> String {
    format!("({},{})", Tenths(at.x), Tenths(at.y))
}

/// Writes a group as a scope, with a comment that helps a teacher to find it.
pub(super) fn write_group(
    group: &Group,
    latex: &mut Escaper,
    out: &mut dyn Write,
) -> io::Result<()> {
    if group.marks.is_empty() {
        return Ok(());
    }
    let comment = match &group.role {
        Role::Decor | Role::Prose { .. } => String::new(),
        Role::Edge { id } => format!(" % edge to node {id}"),
        Role::Node { id, tooltip } => format!(" % node {id}: {}", brief(tooltip)),
        Role::Rising => " % the value on its way up".to_owned(),
    };
    let mut options = format!("shift={{{}}}", coordinates(group.origin));
    if group.scale != 1.0 {
        options += &format!(", scale={:.5}, transform shape", group.scale);
    }

    writeln!(out, r"  \begin{{scope}}[{options}]{comment}")?;
    for mark in &group.marks {
        writeln!(out, "    {};", command(mark, latex))?;
    }
    writeln!(out, r"  \end{{scope}}")
}

fn command(mark: &Mark, latex: &mut Escaper) -> String {
    let style = mark.style.name();
    match &mark.shape {
        Shape::Lines(lines) => {
            let lines: Vec<String> = lines.iter().map(|ends| joined(ends)).collect();
            format!(r"\path[mm {style}] {}", lines.join(" "))
        }
        Shape::Polygon(corners) => format!(r"\path[mm {style}] {} -- cycle", joined(corners)),
        Shape::Circles { centres, radius } => {
            let radius = in_points(*radius);
            let circle = |&centre: &Point| format!("{} circle ({radius})", coordinates(centre));
            let circles: Vec<String> = centres.iter().map(circle).collect();
            format!(r"\path[mm {style}] {}", circles.join(" "))
        }
        Shape::Rectangle { area, radius } => {
            let rounding = if *radius > 0.0 {
                format!(", rounded corners={}", in_points(radius - CORNER_ALLOWANCE))
            } else {
                String::new()
            };
            let from = coordinates(area.min);
            let to = coordinates(area.max);
            format!(r"\path[mm {style}{rounding}] {from} rectangle {to}")
        }
        Shape::Text { at, anchor, text } => node(mark.style, *at, *anchor, &latex.escape(text)),
        Shape::Phrase { at, runs } => node(mark.style, *at, Anchor::Start, &phrase(runs, latex)),
    }
}

/// The command that sets a text, which is already LaTeX.
fn node(style: Style, at: Point, anchor: Anchor, text: &str) -> String {
    let name = style.name();
    let anchor = anchor_name(anchor);
    let baseline = coordinates(point(at.x, at.y + style.baseline_drop()));
    format!(r"\node[mm {name}, anchor={anchor}] at {baseline} {{{text}}}")
}

fn phrase(runs: &[Run], latex: &mut Escaper) -> String {
    let mut phrase = String::new();
    for run in runs {
        let text = latex.escape(&run.text);
        if run.is_bold {
            phrase += &format!(r"\textbf{{{text}}}");
        } else {
            phrase += &text;
        }
    }
    phrase
}

/// A path of straight lines through these points.
fn joined(points: &[Point]) -> String {
    let points: Vec<String> = points.iter().copied().map(coordinates).collect();
    points.join(" -- ")
}

fn anchor_name(anchor: Anchor) -> &'static str {
    match anchor {
        Anchor::Start => "base west",
        Anchor::Middle => "base",
        Anchor::End => "base east",
    }
}
