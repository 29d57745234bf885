//! Handouts as one LaTeX document, for a teacher who wants to edit the wording.

use std::io::{self, Write};

use super::blocks::Block;
use super::flow::{self, Handout};
use super::layout::Layout;
use super::trace_table;
use crate::choice::Choice;
use crate::error::Result;
use crate::render::pictures::latex::{Escaper, FONT_PREAMBLE};
use crate::render::pictures::tikz;
use crate::render::table::Row;
use crate::scene::Stage;
use crate::scene::frames::Frame;

/// The margin is a little under the PDF's, so that its figures fit.
const PREAMBLE: &str = r"\usepackage{tikz, longtable}
\pagestyle{empty}
\setlength{\parindent}{0pt}
\setlength{\parskip}{4pt}
\raggedright
\renewcommand{\familydefault}{\sfdefault}
\newcommand{\blank}[2]{\makebox[#1\linewidth][l]{\rule{0pt}{20pt}#2 \hrulefill\qquad}}
\makeatletter
\newcommand{\footer}[1]{\setcounter{page}{1}\gdef\@oddfoot{\hfill\normalfont#1}}
\makeatother
\begin{document}";

pub(crate) fn write(layout: &Layout, latex: &mut Escaper, out: &mut dyn Write) -> Result<()> {
    let (paper, turned) = (
        layout.paper.name(),
        if layout.is_landscape {
            " landscape,"
        } else {
            ""
        },
    );
    writeln!(out, "\\documentclass{{article}}\n{FONT_PREAMBLE}")?;
    writeln!(
        out,
        "\\usepackage[{paper}paper,{turned} margin=11.8mm, footskip=5mm]{{geometry}}\n{PREAMBLE}"
    )?;
    for handout in layout.handouts() {
        write_handout(&handout?, flow::text_area(layout.size()).x, latex, out)?;
    }
    Ok(writeln!(out, "\\end{{document}}")?)
}

fn write_handout(
    handout: &Handout,
    width: f64,
    latex: &mut Escaper,
    out: &mut dyn Write,
) -> io::Result<()> {
    let footer: String = handout
        .footer
        .iter()
        .map(|footer| latex.escape(&format!("{footer} · ")))
        .collect();
    writeln!(
        out,
        "\n\\footer{{{}}}",
        if handout.pages.len() > 1 {
            footer + "\\thepage"
        } else {
            String::new()
        }
    )?;
    for (index, block) in handout.blocks.iter().enumerate() {
        let is_at_top = handout.pages[1..]
            .iter()
            .any(|page| page.first().is_some_and(|strip| strip.block == index));
        // TeX breaks tables and paragraphs in its own places.
        if is_at_top && matches!(block, Block::Heading(..) | Block::Figure(_)) {
            writeln!(out, "\\newpage")?;
        }
        match block {
            Block::Title(title, aside) => {
                let [title, aside] = [title, aside].map(|text| latex.escape(text));
                writeln!(
                    out,
                    "{{\\Large\\bfseries {title}\\hfill\\mbox{{\\normalsize {aside}}}\\par}}\\smallskip\\hrule"
                )?;
            }
            Block::Heading(name, aside) => {
                let [name, aside] = [name, aside].map(|text| latex.escape(text));
                writeln!(
                    out,
                    "\\medskip\\textbf{{{name}\\hfill {aside}}}\\par\\nopagebreak"
                )?;
            }
            Block::Text(text) => writeln!(out, "{}\\par", latex.escape(text))?,
            Block::Blanks(labels) => {
                let share = 0.99 / labels.len() as f64;
                labels.iter().try_for_each(|label| {
                    write!(out, "\\blank{{{share}}}{{{}}}", latex.escape(label))
                })?;
                writeln!(out, "\\par")?;
            }
            Block::Figure(piece) => {
                if let Some(caption) = &piece.caption {
                    writeln!(
                        out,
                        "\\textbf{{{}}}\\par\\nopagebreak",
                        latex.escape(caption)
                    )?;
                }
                let mut strips = handout.pages.iter().flatten();
                let strip = strips.find(|strip| strip.block == index && strip.content.is_none());
                let scene = piece.scene(strip.map_or(piece.wished_height, |strip| strip.height));
                writeln!(out, "\\centerline{{%")?;
                tikz::zoomed(
                    &scene,
                    &Frame {
                        moment: piece.stage.step,
                        caption: None,
                    },
                    latex,
                    out,
                )?;
                writeln!(out, "}}\\par")?;
            }
            Block::Trace(stage) => write_trace(stage, width, latex, out)?,
        }
    }
    writeln!(out, "\\clearpage")
}

fn write_trace(
    stage: &Stage,
    width: f64,
    latex: &mut Escaper,
    out: &mut dyn Write,
) -> io::Result<()> {
    let rows = trace_table::rows(stage);
    // Fixed widths, or the header would line up only on a second run.
    let column = |cell: &f64| format!("p{{\\dimexpr{:.3}\\linewidth-4pt}}", cell / width * 0.99);
    let columns: String = trace_table::cell_widths(&rows, width)
        .iter()
        .map(column)
        .collect();
    let mut line = |row: &Row| {
        row.iter()
            .map(|cell| latex.escape(cell))
            .collect::<Vec<_>>()
            .join(" & ")
    };
    writeln!(
        out,
        "{{\\small\\sloppy\\setlength{{\\tabcolsep}}{{2pt}}\\begin{{longtable}}[l]{{{columns}}}"
    )?;
    writeln!(out, "{} \\\\ \\hline\\endhead", line(&rows[0]))?;
    rows[1..]
        .iter()
        .try_for_each(|row| writeln!(out, "{} \\\\", line(row)))?;
    writeln!(out, "\\end{{longtable}}}}")
}
