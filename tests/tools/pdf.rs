//! Reading a PDF back, with poppler and MuPDF.

use crate::common::Folder;

/// The text of each page.
pub fn pages(folder: &Folder, pdf: &str) -> Vec<String> {
    folder
        .program("pdftotext", &["-raw", pdf, "-"], "")
        .ok()
        .split_terminator('\u{c}')
        .map(str::to_owned)
        .collect()
}

/// The text of each page that a LaTeX engine makes, in `compiled.pdf`.
pub fn compile_with(engine: &str, folder: &Folder, tex: &str) -> Vec<String> {
    let log = folder
        .program(
            engine,
            &[
                "-interaction=nonstopmode",
                "-halt-on-error",
                "-jobname=compiled",
                tex,
            ],
            "",
        )
        .ok();
    assert!(
        !log.contains("Missing character") && !log.contains("Overfull"),
        "{log}"
    );
    pages(folder, "compiled.pdf")
}

pub fn compile(folder: &Folder, tex: &str) -> Vec<String> {
    compile_with("pdflatex", folder, tex)
}

/// pdftotext guesses at spaces, and TeX curls apostrophes.
pub fn squeezed(text: &str) -> String {
    text.replace(char::is_whitespace, "")
        .replace('’', "'")
        .replace('‘', "`")
}

/// In points.
pub fn smallest_text(folder: &Folder, pdf: &str) -> f64 {
    let xml = folder
        .program("mutool", &["draw", "-q", "-F", "stext", "-o", "-", pdf], "")
        .ok();
    let size = |font: &str| {
        font.split("size=\"")
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap()
            .parse::<f64>()
            .unwrap()
    };
    xml.split("<font ")
        .skip(1)
        .map(size)
        .reduce(f64::min)
        .expect("the PDF has text")
}

/// The first page's width and height, to the nearest point.
pub fn page_size(folder: &Folder, pdf: &str) -> [f64; 2] {
    let info = folder.program("pdfinfo", &[pdf], "").ok();
    let words: Vec<&str> = info
        .split("Page size:")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .collect();
    [0, 2].map(|index| words[index].parse::<f64>().unwrap().round())
}
