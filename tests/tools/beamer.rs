//! Beamer slides, compiled by LaTeX.

use crate::common::{Folder, words};
use crate::pdf::{
    assert_prints, compile, compile_with, document, page_size, smallest_text, squeezed,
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
