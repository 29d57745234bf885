//! Making a PDF with LaTeX, and reading one back with poppler and MuPDF.

use crate::common::{Folder, assert_has};

/// pdftotext ends each page with this character.
const FORM_FEED: char = '\u{c}';

/// The text of each page.
pub fn pages(folder: &Folder, pdf: &str) -> Vec<String> {
    let text = folder.program("pdftotext", &["-raw", pdf, "-"], "").ok();
    let pages = text.split_terminator(FORM_FEED);
    pages.map(str::to_owned).collect()
}

/// The text of each page that a LaTeX engine makes, in `compiled.pdf`.
pub fn compile_with(engine: &str, folder: &Folder, tex: &str) -> Vec<String> {
    let args = [
        "-interaction=nonstopmode",
        "-halt-on-error",
        "-jobname=compiled",
        tex,
    ];
    let log = folder.program(engine, &args, "").ok();
    assert!(!log.contains("Missing character"), "{log}");
    assert!(!log.contains("Overfull"), "{log}");
    pages(folder, "compiled.pdf")
}

pub fn compile(folder: &Folder, tex: &str) -> Vec<String> {
    compile_with("pdflatex", folder, tex)
}

/// A whole LaTeX document.
pub fn document(preamble: &str, body: &str) -> String {
    [preamble, r"\begin{document}", body, r"\end{document}"].join("\n")
}

/// A text in a form that can be compared, since pdftotext guesses at spaces and TeX curls quotes.
pub fn squeezed(text: &str) -> String {
    text.replace(char::is_whitespace, "")
        .replace('’', "'")
        .replace('‘', "`")
}

/// Asserts that a PDF's text has each piece, whatever became of its spaces.
#[track_caller]
pub fn assert_prints(text: &str, pieces: &[&str]) {
    let text = squeezed(text);
    for piece in pieces {
        assert_has(&text, &[&squeezed(piece)]);
    }
}

/// MuPDF's account of where each line and letter stands.
fn placed_text(folder: &Folder, pdf: &str) -> String {
    let args = ["draw", "-q", "-F", "stext", "-o", "-", pdf];
    folder.program("mutool", &args, "").ok()
}

/// The value of the first attribute of this name.
fn attribute<'a>(xml: &'a str, name: &str) -> &'a str {
    let (_, rest) = xml.split_once(&format!("{name}=\"")).unwrap();
    let (value, _) = rest.split_once('"').unwrap();
    value
}

/// The size of the smallest text, in points.
pub fn smallest_text(folder: &Folder, pdf: &str) -> f64 {
    let size_of = |font: &str| attribute(font, "size").parse::<f64>().unwrap();
    let xml = placed_text(folder, pdf);
    let sizes = xml.split("<font ").skip(1).map(size_of);
    sizes.reduce(f64::min).expect("the PDF has text")
}

/// How far the leftmost line of text that starts with this letter is from the page's left side.
pub fn left_of_lines_starting(folder: &Folder, pdf: &str, letter: &str) -> f64 {
    let mut leftmost = f64::INFINITY;
    for line in placed_text(folder, pdf).split("<line ").skip(1) {
        if attribute(line, " c") == letter {
            leftmost = leftmost.min(attribute(line, " x").parse().unwrap());
        }
    }
    assert!(leftmost.is_finite(), "no line starts with {letter}");
    leftmost
}

/// The first page's width and height, to the nearest point.
pub fn page_size(folder: &Folder, pdf: &str) -> [f64; 2] {
    let info = folder.program("pdfinfo", &[pdf], "").ok();
    let (_, rest) = info.split_once("Page size:").unwrap();
    let (size, _) = rest.split_once("pts").unwrap();
    let (width, height) = size.split_once('x').unwrap();
    [width, height].map(|side| side.trim().parse::<f64>().unwrap().round())
}
