//! Handouts as one LaTeX document, for a teacher who wants to edit the wording.

use std::io::{self, Write};

use super::blocks::Block;
use super::flow::{self, Handout};
use super::layout::{Layout, Orientation};
use super::pieces::Piece;
use super::table::{self, HEIGHT_TO_WRITE_IN};
use super::trace_table;
use crate::choice::Choice;
use crate::error::Result;
use crate::picture::room::POINTS_PER_UNIT;
use crate::picture::table::Alignment;
use crate::render::pictures::latex::{Escaper, FONT_PREAMBLE};
use crate::render::pictures::tikz;
use crate::render::table::Row;

/// The margin is a little under the PDF's, so that its figures fit.
const GEOMETRY: &str = "margin=11.8mm, footskip=5mm";
/// Boxes that stand side by side take this share of a line, so that rounding cannot overfill it.
const USABLE_SHARE: f64 = 0.99;
/// A trace's lines are a little closer than the PDF's, so that each part fits the same page.
const TRACE_FORMAT: &str = r"\fontsize{8.1}{9.4}\selectfont\setlength{\tabcolsep}{3pt}";

const PREAMBLE: &str = r"\usepackage{tikz, array, longtable}
\pagestyle{empty}
\setlength{\parindent}{0pt}
\setlength{\parskip}{4pt}
\raggedright
\renewcommand{\familydefault}{\sfdefault}
\newcommand{\blank}[2]{\makebox[#1\linewidth][l]{\rule{0pt}{16pt}#2 \hrulefill\qquad}}
\makeatletter
\newcommand{\footer}[1]{\setcounter{page}{1}\gdef\@oddfoot{\hfill\normalfont#1}}
\makeatother
\begin{document}";

pub(crate) fn write(layout: &Layout, latex: &mut Escaper, out: &mut dyn Write) -> Result<()> {
    let paper = layout.paper.name();
    let orientation = match layout.orientation {
        Orientation::Portrait => "",
        Orientation::Landscape => " landscape,",
    };
    writeln!(out, "\\documentclass{{article}}\n{FONT_PREAMBLE}")?;
    writeln!(
        out,
        "\\usepackage[{paper}paper,{orientation} {GEOMETRY}]{{geometry}}"
    )?;
    writeln!(out, "{PREAMBLE}")?;

    let mut writer = Writer {
        latex,
        out,
        text_width: flow::text_area(layout.size()).x,
    };
    for handout in layout.handouts() {
        writer.handout(&handout?)?;
    }
    Ok(writeln!(out, "\\end{{document}}")?)
}

struct Writer<'a> {
    latex: &'a mut Escaper,
    out: &'a mut dyn Write,
    text_width: f64,
}

impl Writer<'_> {
    fn handout(&mut self, handout: &Handout) -> io::Result<()> {
        let footer = match handout.footer() {
            Some(footer) => self.latex.escape(&footer) + "\\thepage",
            None => String::new(),
        };
        writeln!(self.out, "\n\\footer{{{footer}}}")?;

        for (index, block) in handout.blocks.iter().enumerate() {
            // TeX breaks ruled tables and paragraphs in its own places, so only these keep ours.
            let keeps_break = matches!(block, Block::Heading { .. } | Block::Figure(_));
            if keeps_break && handout.turns_page_at(index) {
                writeln!(self.out, "\\newpage")?;
            }
            match block {
                Block::Title { text, aside } => self.title(text, aside)?,
                Block::Heading { text, aside } => self.heading(text, aside)?,
                Block::Text(text) => writeln!(self.out, "{}\\par", self.latex.escape(text))?,
                Block::Blanks(labels) => self.blanks(labels)?,
                Block::Table { headings, rows } => self.table(headings, rows)?,
                Block::Figure(piece) => {
                    let height = handout.figure_height(index);
                    self.figure(piece, height.unwrap_or(piece.wished_height))?;
                }
                Block::Trace(stage) => {
                    let headings = trace_table::headings(stage);
                    for (strip, starts_page) in handout.strips_of(index) {
                        if starts_page {
                            writeln!(self.out, "\\newpage")?;
                        }
                        self.trace(&headings, &strip.sections)?;
                    }
                }
            }
        }
        writeln!(self.out, "\\clearpage")
    }

    fn title(&mut self, text: &str, aside: &str) -> io::Result<()> {
        let text = self.latex.escape(text);
        let aside = self.latex.escape(aside);
        let line = format!("{text}\\hfill\\mbox{{\\normalsize {aside}}}");
        writeln!(
            self.out,
            "{{\\Large\\bfseries {line}\\par}}\\smallskip\\hrule"
        )
    }

    fn heading(&mut self, text: &str, aside: &str) -> io::Result<()> {
        let text = self.latex.escape(text);
        let aside = self.latex.escape(aside);
        writeln!(
            self.out,
            "\\medskip\\textbf{{{text}\\hfill {aside}}}\\par\\nopagebreak"
        )
    }

    fn blanks(&mut self, labels: &[String]) -> io::Result<()> {
        let share = USABLE_SHARE / labels.len() as f64;
        for label in labels {
            let label = self.latex.escape(label);
            write!(self.out, "\\blank{{{share}}}{{{label}}}")?;
        }
        writeln!(self.out, "\\par")
    }

    fn table(&mut self, headings: &[String], rows: &[Vec<String>]) -> io::Result<()> {
        let width = table::column_width(headings.len(), self.text_width);
        let share = width / self.text_width * USABLE_SHARE;
        let column =
            format!("|>{{\\centering\\arraybackslash}}m{{\\dimexpr{share:.3}\\linewidth-13pt}}");
        let columns = column.repeat(headings.len());
        writeln!(
            self.out,
            "{{\\setlength{{\\LTpre}}{{4pt}}\\setlength{{\\LTpost}}{{0pt}}"
        )?;
        writeln!(self.out, "\\begin{{longtable}}{{{columns}|}}\\hline")?;

        let headings = self.table_row(headings);
        writeln!(self.out, "{headings} \\\\ \\hline\\endhead")?;
        for row in rows {
            if row.iter().any(String::is_empty) {
                let height = HEIGHT_TO_WRITE_IN * POINTS_PER_UNIT;
                write!(self.out, "\\rule[-7pt]{{0pt}}{{{height}pt}}")?;
            }
            let row = self.table_row(row);
            writeln!(self.out, "{row} \\\\ \\hline")?;
        }
        writeln!(self.out, "\\end{{longtable}}}}")
    }

    fn figure(&mut self, piece: &Piece, height: f64) -> io::Result<()> {
        if let Some(caption) = &piece.caption {
            let caption = self.latex.escape(caption);
            writeln!(self.out, "\\textbf{{{caption}}}\\par\\nopagebreak")?;
        }
        writeln!(self.out, "\\centerline{{%")?;
        tikz::zoomed(&*piece.figure(height), &piece.frame(), self.latex, self.out)?;
        writeln!(self.out, "}}\\par")
    }

    /// One page's part of a trace, as tables side by side.
    fn trace(&mut self, headings: &Row, sections: &[Vec<Row>]) -> io::Result<()> {
        let letter = |column| match trace_table::alignment(column, headings.len()) {
            Alignment::Left => 'l',
            Alignment::Right => 'r',
        };
        let columns: String = (0..headings.len()).map(letter).collect();
        let share = USABLE_SHARE / sections.len() as f64;

        writeln!(self.out, "{{{TRACE_FORMAT}%")?;
        for lines in sections {
            write!(self.out, "\\makebox[{share:.3}\\linewidth][l]{{")?;
            writeln!(self.out, "\\begin{{tabular}}[t]{{@{{}}{columns}@{{}}}}")?;
            let headings = self.table_row(headings);
            writeln!(self.out, "{headings} \\\\ \\hline")?;
            for line in lines {
                let line = self.table_row(line);
                writeln!(self.out, "{line} \\\\")?;
            }
            writeln!(self.out, "\\end{{tabular}}}}%")?;
        }
        writeln!(self.out, "\\par}}")
    }

    fn table_row(&mut self, cells: &[String]) -> String {
        let escaped: Vec<String> = cells.iter().map(|cell| self.latex.escape(cell)).collect();
        escaped.join(" & ")
    }
}
