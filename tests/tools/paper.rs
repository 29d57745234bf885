//! Figures as PDF, PNG and LaTeX.

use serde_json::{Value as Json, json};

use crate::common::{Folder, assert_has};
use crate::pdf::{assert_prints, compile, document, pages};
use crate::{AWKWARD, FIGURES, awkward_tree};

/// A number that a figure must show, without its sign.
fn drawn_value(folder: &Folder, figure: &str) -> String {
    let summary = folder.output(&format!("{figure} -f summary"));
    let summary: Json = serde_json::from_str(&summary).unwrap();
    // Monte Carlo draws tallies, and no value.
    match summary.get("root_moves") {
        Some(moves) => format!("{}/{}", moves[0]["wins"], moves[0]["visits"]),
        None => summary["value"].to_string().replace(['"', '-'], ""),
    }
}

#[test]
fn every_kind_of_figure_compiles_as_tikz_and_reads_as_pdf() {
    for figure in FIGURES {
        let folder = Folder::new();
        let value = drawn_value(&folder, figure);
        folder.output(&format!("{figure} -o a.tex"));
        folder.output(&format!("{figure} -o a.pdf"));
        for pages in [compile(&folder, "a.tex"), pages(&folder, "a.pdf")] {
            assert_eq!(pages.len(), 1, "{figure}");
            assert!(pages[0].contains(&value), "{figure}: {pages:?}");
        }
    }
}

#[test]
fn awkward_names_print_as_typed() {
    let folder = Folder::new();
    awkward_tree(&folder);
    folder.output("awkward.json -o a.pdf");
    assert_prints(&pages(&folder, "a.pdf")[0], &AWKWARD);
    let fonts = folder.program("pdffonts", &["a.pdf"], "").ok();
    // The font is embedded, is a subset, and maps its glyphs to Unicode.
    assert_has(&fonts, &["DejaVuSans", "yes yes yes"]);

    // TeX may build an accented letter from two glyphs.
    let mut unaccented = AWKWARD.to_vec();
    unaccented.retain(|name| !name.contains('é'));
    let beamer = "-f beamer --frames levels --fit a4 --title 50%_of_#1";
    for flags in ["-f tikz", beamer] {
        let run = folder.run_line(&format!("awkward.json {flags} -o a.tex"));
        assert_eq!(run.stderr, "");
        assert_prints(&compile(&folder, "a.tex")[0], &unaccented);
    }
}

#[test]
fn every_character_either_compiles_or_is_warned_of() {
    const CHARACTERS_PER_NAME: usize = 130;
    let latin_and_greek = ' '..='\u{3ff}';
    let punctuation_and_maths = '\u{2000}'..='\u{22ff}';
    let characters: Vec<char> = latin_and_greek
        .chain(punctuation_and_maths)
        .chain(['△', '▽', '語'])
        .filter(|character| !character.is_control())
        .collect();

    // Each node has one child, since TeX could not set all the names side by side.
    let mut chain = Json::Null;
    for name in characters.chunks(CHARACTERS_PER_NAME) {
        let mut node = json!({"name": String::from_iter(name), "value": 1});
        if !chain.is_null() {
            node["children"] = json!([chain]);
        }
        chain = node;
    }

    let folder = Folder::new();
    folder.write("a.json", chain.to_string());
    let run = folder.run_line("a.json -o a.tex");
    assert_has(&run.stderr, &["pdflatex has no glyph"]);
    assert_eq!(compile(&folder, "a.tex").len(), 1);
}

#[test]
fn a_fragment_can_be_input_and_restyled() {
    let folder = Folder::new();
    folder.output("TEXTBOOK -a alphabeta --fragment -o figure.tex");
    let preamble = r"\documentclass{article}
\usepackage[landscape,margin=1cm]{geometry}
\usepackage{tikz}
\tikzset{mm custom/.style={mm name/.append style={execute at begin node={Node}}}}";
    folder.write("article.tex", document(preamble, r"\input{figure}"));
    assert_prints(&compile(&folder, "article.tex")[0], &["NodeB", "≤2"]);

    folder.output("TEXTBOOK -f beamer --frames levels --fragment -o slide.tex");
    let preamble = r"\documentclass{beamer}\usepackage{tikz}";
    folder.write("talk.tex", document(preamble, r"\input{slide}"));
    assert_eq!(compile(&folder, "talk.tex").len(), 4);
}

#[test]
fn a_sequence_has_one_page_for_each_frame_with_its_caption() {
    let folder = Folder::new();
    folder.output("TEXTBOOK -a alphabeta --frames all -o a.pdf");
    folder.output("TEXTBOOK -a alphabeta --frames all -f beamer --title Pruning -o a.tex");
    for pages in [pages(&folder, "a.pdf"), compile(&folder, "a.tex")] {
        assert_eq!(pages.len(), 28);
        assert_prints(&pages[14], &["Alpha cut at C: 2 ≤ α = 3.", "≥3"]);
        assert!(!pages[12].contains('≤'));
        assert!(!pages[27].contains('≥'));
    }
}

#[test]
fn scale_sets_a_pngs_size() {
    let folder = Folder::new();
    let width_at = |scale: u32| -> u32 {
        folder.output(&format!("TEXTBOOK --scale {scale} -o a.png"));
        let width = folder.program("identify", &["-format", "%w", "a.png"], "");
        width.ok().parse().unwrap()
    };
    assert_eq!(width_at(3), 3 * width_at(1));
}
