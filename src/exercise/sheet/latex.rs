//! Handouts as one LaTeX document, for a teacher who wants to edit the wording.

use std::io::Write;

use super::{Handout, Paper, Part, Variant, needs_landscape};
use crate::choice::Choice;
use crate::error::Result;
use crate::render::latex::{Escaper, FONT_PREAMBLE};
use crate::render::{self, Format, Tenths, table, tikz};
use crate::scene::frames::Frame;
use crate::scene::{POINTS_PER_UNIT, View};

pub(crate) fn write(
    variants: &[Variant],
    part: Part,
    view: &View,
    paper: Paper,
    latex: &mut Escaper,
    out: &mut dyn Write,
) -> Result<()> {
    let mut is_landscape = false;
    for variant in variants {
        is_landscape |= variant.with_handout(part, view, |handout| Ok(needs_landscape(handout.scene)))?;
    }
    writeln!(out, "\\documentclass{{article}}\n{FONT_PREAMBLE}")?;
    writeln!(
        out,
        "\\usepackage[{}paper,{} margin=14mm]{{geometry}}",
        paper.name(),
        if is_landscape { " landscape," } else { "" }
    )?;
    writeln!(
        out,
        "\\usepackage{{tikz, longtable}}\n\\pagestyle{{empty}}\n\\setlength{{\\parindent}}{{0pt}}\n\\setlength{{\\parskip}}{{8pt}}"
    )?;
    writeln!(out, "\\renewcommand{{\\familydefault}}{{\\sfdefault}}\n\\begin{{document}}")?;
    for variant in variants {
        variant.with_handout(part, view, |handout| page(handout, latex, out))?;
    }
    Ok(writeln!(out, "\\end{{document}}")?)
}

fn page(handout: &Handout, latex: &mut Escaper, out: &mut dyn Write) -> Result<()> {
    let scene = handout.scene;
    render::check_page_size(scene, Format::Tikz)?;
    writeln!(
        out,
        "\n{{\\Large\\bfseries {}}}\\hfill\\textbf{{{}}}\\par\\hrule",
        latex.escape(&handout.title),
        latex.escape(&handout.variant)
    )?;
    let blank =
        |latex: &mut Escaper, label: &str| format!("{} \\rule{{0.25\\linewidth}}{{0.4pt}}", latex.escape(label));
    if handout.part == Part::Sheet {
        writeln!(out, "\\bigskip\n{}\\par", blank(latex, &handout.name_line))?;
    }
    writeln!(out, "{}\\par", latex.escape(&handout.text))?;
    let [width, height] = [scene.width, scene.height].map(|length| Tenths(length * POINTS_PER_UNIT));
    writeln!(out, "\\pgfmathsetmacro{{\\mmscale}}{{min(1.25, \\linewidth/{width}, 0.6*\\textheight/{height})}}%")?;
    writeln!(out, "\\centerline{{\\scalebox{{\\mmscale}}{{%")?;
    tikz::picture(scene, &Frame { moment: scene.stage.step, caption: None }, latex, out)?;
    writeln!(out, "}}}}\\par")?;
    if handout.part == Part::Sheet {
        let lines: Vec<String> = handout.answer_lines.iter().map(|label| blank(latex, label)).collect();
        writeln!(out, "\\bigskip\n{}", lines.join("\\hfill "))?;
    } else {
        let mut line = |row: table::Row| row.iter().map(|cell| latex.escape(cell)).collect::<Vec<_>>().join(" & ");
        // Fixed widths, or the header would line up only on a second run.
        let columns =
            format!("p{{3em}}p{{15em}}p{{6em}}{}p{{20em}}", "p{3em}".repeat(scene.stage.lesson.columns().len()));
        writeln!(out, "{{\\footnotesize\\setlength{{\\tabcolsep}}{{3pt}}\\begin{{longtable}}{{{columns}}}")?;
        writeln!(out, "{} \\\\ \\hline\\endhead", line(table::header(scene.stage)))?;
        table::rows(scene.stage, false).try_for_each(|row| writeln!(out, "{} \\\\", line(row)))?;
        writeln!(out, "\\end{{longtable}}}}")?;
    }
    Ok(writeln!(out, "\\newpage")?)
}
