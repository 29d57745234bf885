//! TikZ: each mark is one command in a named style that a teacher can override.

use std::io::{self, Write};

use strum::VariantArray;

use super::latex::{Escaper, FONT_PREAMBLE};
use crate::choice::Choice;
use crate::picture::marks::{Anchor, Group, Mark, Point, Role, Shape};
use crate::picture::room::POINTS_PER_UNIT;
use crate::picture::style::{Ink, Style};
use crate::render::Tenths;
use crate::render::palette::hex;
use crate::scene::frames::Frame;
use crate::scene::{Scene, Theme};

/// A page is measured in PDF points, which are a little larger than TeX's.
const TEX_POINTS_PER_POINT: f64 = 72.27 / 72.0;

/// What a fragment starts with.
pub(crate) const NEEDS: &str = "% Needs \\usepackage{tikz}.";

pub(crate) fn write(
    scene: &Scene,
    frame: &Frame,
    latex: &mut Escaper,
    out: &mut dyn Write,
) -> io::Result<()> {
    let is_document = !scene.stage.view.fragment;
    if is_document {
        writeln!(
            out,
            "\\documentclass{{standalone}}\n\\usepackage{{tikz}}\n{FONT_PREAMBLE}\n\\begin{{document}}"
        )?;
    } else {
        writeln!(out, "{NEEDS}")?;
    }
    match scene.stage.view.fit {
        None => picture(scene, frame, latex, out)?,
        Some(_) => zoomed(scene, frame, latex, out)?,
    }
    if is_document {
        writeln!(out, "\\end{{document}}")
    } else {
        Ok(())
    }
}

/// The picture at exactly the size of its room.
pub(crate) fn zoomed(
    scene: &Scene,
    frame: &Frame,
    latex: &mut Escaper,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(
        out,
        "\\scalebox{{{:.5}}}{{%",
        scene.zoom * TEX_POINTS_PER_POINT
    )?;
    picture(scene, frame, latex, out)?;
    writeln!(out, "}}%")
}

fn picture(
    scene: &Scene,
    frame: &Frame,
    latex: &mut Escaper,
    out: &mut dyn Write,
) -> io::Result<()> {
    begin(scene, out)?;
    scene
        .groups(frame.moment, frame.caption.as_deref())
        .try_for_each(|marks| group(&marks, latex, out))?;
    end(out)
}

/// Opens the picture, and defines its colours and styles inside it.
pub(crate) fn begin(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let theme = scene.stage.view.theme;
    writeln!(
        out,
        "\\begin{{tikzpicture}}[x=0.75pt, y=-0.75pt, line cap=round, line join=round]"
    )?;
    for &ink in Ink::VARIANTS {
        writeln!(
            out,
            "  \\definecolor{{mm{}}}{{HTML}}{{{}}}",
            ink.name(),
            hex(theme, ink)
        )?;
    }
    writeln!(out, "  \\tikzset{{")?;
    // No style takes an argument, since Beamer cannot replay a frame that holds a `#`.
    for (name, shape) in [
        ("text", ""),
        ("bold", "\\bfseries\\boldmath"),
        ("slanted", "\\slshape"),
    ] {
        writeln!(
            out,
            "    mm {name}/.style={{inner sep=0pt, font=\\fontsize{{10}}{{12}}\\sffamily{shape}}},"
        )?;
    }
    for &style in Style::VARIANTS {
        writeln!(
            out,
            "    mm {}/.style={{{}}},",
            style.name(),
            options(style).join(", ")
        )?;
    }
    writeln!(
        out,
        "    % To restyle, define this in your preamble. For example:"
    )?;
    writeln!(
        out,
        "    % \\tikzset{{mm custom/.style={{mm max/.append style={{fill=yellow}}}}}}\n    mm custom/.try,\n  }}"
    )?;
    let paper = if theme == Theme::Dark {
        ", fill=mmpaper"
    } else {
        ""
    };
    writeln!(
        out,
        "  \\path[use as bounding box{paper}] (0,0) rectangle ({},{});",
        Tenths(scene.width),
        Tenths(scene.height)
    )
}

pub(crate) fn end(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\\end{{tikzpicture}}%")
}

fn options(style: Style) -> Vec<String> {
    let pen = style.pen();
    let ink = pen.fill.unwrap_or(Ink::Text).name();
    if let Some(font) = pen.font {
        let shape = match (font.bold, font.italic) {
            (true, _) => "bold",
            (_, true) => "slanted",
            _ => "text",
        };
        // Scaling one size avoids fonts that an installation may lack. TeX's are narrow, so they run a little larger.
        let percent = (font.size * POINTS_PER_UNIT * 11.0) as u32;
        return vec![
            format!("mm {shape}"),
            format!("text=mm{ink}"),
            format!("scale={}.{:02}", percent / 100, percent % 100),
        ];
    }
    let fill = pen.fill.map(|_| format!("fill=mm{ink}"));
    let stroke = pen
        .stroke
        .map(|(ink, width)| format!("draw=mm{}, line width={}", ink.name(), points(width)));
    fill.into_iter()
        .chain(stroke)
        .chain(pen.dashed.then(|| "dashed".to_owned()))
        .collect()
}

fn points(length: f64) -> String {
    format!("{}pt", Tenths(length * POINTS_PER_UNIT))
}

fn at(point: Point) -> String {
    format!("({},{})", Tenths(point.x), Tenths(point.y))
}

pub(crate) fn group(group: &Group, latex: &mut Escaper, out: &mut dyn Write) -> io::Result<()> {
    let comment = match &group.role {
        _ if group.marks.is_empty() => return Ok(()),
        Role::Decor | Role::Prose { .. } => String::new(),
        Role::Edge { id } => format!(" % edge to node {id}"),
        Role::Node { id, tooltip } => format!(" % node {id}: {}", crate::lang::brief(tooltip)),
        Role::Rising => " % the value on its way up".to_owned(),
    };
    let scale = if group.scale == 1.0 {
        String::new()
    } else {
        format!(", scale={:.5}, transform shape", group.scale)
    };
    writeln!(
        out,
        "  \\begin{{scope}}[shift={{{}}}{scale}]{comment}",
        at(group.origin)
    )?;
    for mark in &group.marks {
        writeln!(out, "    {};", command(mark, latex))?;
    }
    writeln!(out, "  \\end{{scope}}")
}

fn command(mark: &Mark, latex: &mut Escaper) -> String {
    let style = mark.style.name();
    let path =
        |pieces: Vec<String>, joint: &str| format!("\\path[mm {style}] {}", pieces.join(joint));
    match &mark.shape {
        Shape::Lines(lines) => path(
            lines
                .iter()
                .map(|&[from, to]| format!("{} -- {}", at(from), at(to)))
                .collect(),
            " ",
        ),
        Shape::Polygon(corners) => {
            path(corners.iter().copied().map(at).collect(), " -- ") + " -- cycle"
        }
        Shape::Circles { centres, radius } => path(
            centres
                .iter()
                .map(|&centre| format!("{} circle ({})", at(centre), points(*radius)))
                .collect(),
            " ",
        ),
        Shape::Rectangle { area, radius } => {
            let corners = if *radius > 0.0 {
                format!(", rounded corners={}", points(radius - 0.1))
            } else {
                String::new()
            };
            format!(
                "\\path[mm {style}{corners}] {} rectangle {}",
                at(area.min),
                at(area.max)
            )
        }
        Shape::Text {
            at: centre,
            anchor,
            text,
        } => {
            let anchor = match anchor {
                Anchor::Start => "base west",
                Anchor::Middle => "base",
                Anchor::End => "base east",
            };
            let baseline = Point {
                y: centre.y + mark.style.baseline_drop(),
                ..*centre
            };
            format!(
                "\\node[mm {style}, anchor={anchor}] at {} {{{}}}",
                at(baseline),
                latex.escape(text)
            )
        }
    }
}
