//! Beamer slides, compiled by LaTeX.

use crate::common::{Folder, assert_has, words};
use crate::pdf::{
    assert_prints, compile, compile_with, document, left_of_lines_starting, page_size,
    smallest_text, squeezed,
};

#[test]
fn beamer_keeps_the_floor() {
    let folder = Folder::new();
    folder.output("examples/three-by-three.tree -a alphabeta -f beamer --title T -o a.tex");
    compile(&folder, "a.tex");
    assert_eq!(page_size(&folder, "compiled.pdf"), [960.0, 540.0]);
    assert!(smallest_text(&folder, "compiled.pdf") >= 12.0);
}

#[test]
fn a_handout_has_the_last_slide_alone() {
    let folder = Folder::new();
    folder.output("TEXTBOOK -a alphabeta -f beamer --fragment -o slide.tex");
    let preamble = r"\documentclass[handout]{beamer}\usepackage{tikz}";
    folder.write("talk.tex", document(preamble, r"\input{slide}"));

    let handout = compile(&folder, "talk.tex");
    assert_eq!(handout.len(), 1);
    assert_prints(&handout[0], &["MAX plays a1", "≤2"]);
    assert!(!squeezed(&handout[0]).contains("Alphacut"), "{handout:?}");
    assert!(!handout[0].contains('≥'), "{handout:?}");
}

#[test]
fn every_latex_engine_prints_french() {
    let title = "Le nœud « C » d’Œdipe";
    let folder = Folder::new();
    for output in ["-f tikz -o a.tex", "-f beamer -o a.tex"] {
        let mut args = vec!["-t", "(A 1 2)", "--title", title];
        args.extend(words(output));
        folder.run(&args).ok();
        for engine in ["pdflatex", "xelatex", "lualatex"] {
            assert_prints(&compile_with(engine, &folder, "a.tex")[0], &[title]);
        }
    }
}

/// A talk in this theme that inputs `titled.tex` and `bare.tex`.
fn talk(class_options: &str, theme: &str) -> String {
    let class = format!(r"\documentclass[{class_options}]{{beamer}}");
    let preamble = format!(r"{class}\usetheme{{{theme}}}\usepackage{{tikz}}");
    document(&preamble, r"\section{Games}\input{titled}\input{bare}")
}

#[test]
fn a_fragment_fits_the_usual_themes() {
    let folder = Folder::new();
    let fragment = "-t [1,2] -f beamer --frames levels --fragment";
    folder.output(&format!("{fragment} --title Pruning -o titled.tex"));
    folder.output(&format!("{fragment} --fit 4:3 -o bare.tex"));

    // Between them, these have each kind of title, headline, footline and sidebar.
    for (class_options, theme) in [
        ("aspectratio=169", "default"),
        ("aspectratio=169", "Madrid"),
        ("aspectratio=169,t,14pt", "Madrid"),
        ("aspectratio=43", "Madrid"),
        ("aspectratio=169", "Boadilla"),
        ("aspectratio=169", "CambridgeUS"),
        ("aspectratio=169", "Warsaw"),
        ("aspectratio=169", "Berlin"),
        ("aspectratio=169", "Singapore"),
        ("aspectratio=169", "Antibes"),
        ("aspectratio=169", "Berkeley"),
        ("aspectratio=169", "Goettingen"),
    ] {
        folder.write("talk.tex", talk(class_options, theme));
        // Compiling fails on any overfull box.
        assert_eq!(compile(&folder, "talk.tex").len(), 6, "{theme}");
    }
}

#[test]
fn a_fragment_keeps_clear_of_a_sidebar() {
    const SIDEBAR_WIDTH: f64 = 45.0;
    let folder = Folder::new();
    let figure = "examples/three-by-three.tree --frames levels";
    folder.output(&format!("{figure} -f beamer --fragment -o bare.tex"));
    folder.write("titled.tex", "");
    folder.write("talk.tex", talk("aspectratio=43", "Berkeley"));
    compile(&folder, "talk.tex");
    // MAX and MIN name the rows, at the far left of the figure.
    assert!(left_of_lines_starting(&folder, "compiled.pdf", "M") > SIDEBAR_WIDTH);
}

#[test]
fn pseudocode_keeps_its_spaces() {
    let folder = Folder::new();
    folder.output("-t [1,2] --code --lang en -f beamer -o a.tex");
    let text = compile(&folder, "a.tex").concat();
    assert_has(&text, &["if TERMINAL-TEST(state) then"]);
}
