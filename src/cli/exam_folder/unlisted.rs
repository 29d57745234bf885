//! Recognising an exam that version 0.1 wrote, which kept no list of its files.
//!
//! Its `keys.csv` gives the variants, and its other files show what made them.

use std::path::Path;

use crate::cli::input;

const KEYS_HEADER: &str = "variant,value,best_move,pruned_leaves,";
const PAGE_GENERATOR: &str = r#"<meta name="generator" content="minimax-viz">"#;
const LATEX_PREAMBLE: &str = r"\IfFileExists{lmodern.sty}";

/// Those of the folder's files, given by name, that belong to such an exam.
pub(super) fn exam_files(folder: &Path, names: &[String]) -> Vec<String> {
    let keys = text_of(folder, "keys.csv");
    if !keys.starts_with(KEYS_HEADER) {
        return Vec::new();
    }
    let rows = keys.lines().skip(1);
    let variants: Vec<&str> = rows.filter_map(|row| row.split(',').next()).collect();

    let mut files = names.to_vec();
    files.retain(|name| is_exam_file(folder, name, &variants));
    files
}

fn is_exam_file(folder: &Path, name: &str, variants: &[&str]) -> bool {
    match name.split_once('.') {
        Some(("keys", "csv")) => true,
        Some(("sheets" | "keys", "tex")) => text_of(folder, name).contains(LATEX_PREAMBLE),
        Some(("sheets" | "keys", "pdf")) => {
            // Our PDFs embed this font, and unlike those of LaTeX they name no producer.
            let pdf = text_of(folder, name);
            pdf.contains("+DejaVuSans") && !pdf.contains("/Producer")
        }
        Some((number, "tree")) => variants.contains(&number) || has_page(folder, number),
        Some((number, "html")) => has_page(folder, number),
        _ => false,
    }
}

/// Whether the folder holds the practice page of the variant with this number.
fn has_page(folder: &Path, number: &str) -> bool {
    let page = text_of(folder, &format!("{number}.html"));
    let has_title = |word: &str| page.contains(&format!("{word} {number}</title>"));
    page.contains(PAGE_GENERATOR) && (has_title("Variant") || has_title("Sujet"))
}

/// A file's text, which is empty if the file cannot be read.
fn text_of(folder: &Path, name: &str) -> String {
    let bytes = input::read_ordinary_file(&folder.join(name)).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}
