//! Sheets and keys, as the printer gets them.

use crate::common::{Folder, assert_has, words};
use crate::pdf::{assert_prints, compile, document, pages, smallest_text};
use crate::{AWKWARD, awkward_tree};

#[test]
fn an_exam_has_one_sheet_for_each_variant_and_no_answer_on_it() {
    let folder = Folder::new();
    folder.output("exercise --seed 7 --count 3 --min-cuts 3");
    folder.output("exercise --seed 7 --count 3 --min-cuts 3 -f tikz -o latex");

    let from_latex = compile(&folder, "latex/sheets.tex");
    for sheets in [pages(&folder, "exam/sheets.pdf"), from_latex] {
        assert_eq!(sheets.len(), 3);
        assert_prints(&sheets[2], &["Variant 03", "Name:"]);
        let conventions = ["from left to right", "v ≥ β", "returns v as it is"];
        assert_prints(&sheets[2], &conventions);
        assert!(!sheets[2].contains('∞'));
    }

    let from_latex = compile(&folder, "latex/keys.tex");
    for keys in [pages(&folder, "exam/keys.pdf"), from_latex] {
        let keys = keys.concat();
        assert_prints(&keys, &["Variant 03", "Pruned leaves"]);
        assert_prints(&keys, &["what happened", "cut at", "MAX plays"]);
    }

    let info = folder.program("pdfinfo", &["exam/sheets.pdf"], "").ok();
    assert_has(&info, &["(A4)"]);
}

#[test]
fn a_given_tree_has_its_answer_on_the_key_alone() {
    let folder = Folder::new();
    folder.output("exercise examples/chance.tree --paper letter");
    assert!(!pages(&folder, "exam/sheets.pdf")[0].contains("8/3"));
    assert!(pages(&folder, "exam/keys.pdf")[0].contains("8/3"));

    let info = folder.program("pdfinfo", &["exam/sheets.pdf"], "").ok();
    assert_has(&info, &["(letter)"]);
}

#[test]
fn no_printed_exercise_is_under_eight_points() {
    for flags in [
        "--seed 1 --depth 4 --deep-cut",
        "--seed 2 --chance --lang fr --paper letter",
        "--seed 3 --branching 5 --ragged",
        "examples/sheet.toml",
    ] {
        let folder = Folder::new();
        folder.output(&format!("exercise {flags}"));
        folder.output(&format!("exercise {flags} -f tikz -o latex"));
        for name in ["sheets", "keys"] {
            let ours = format!("exam/{name}.pdf");
            assert!(smallest_text(&folder, &ours) >= 7.99, "{flags}");
            compile(&folder, &format!("latex/{name}.tex"));
            assert!(smallest_text(&folder, "compiled.pdf") >= 7.95, "{flags}");
        }
    }
}

#[test]
fn a_deep_exercise_loses_no_leaf() {
    let folder = Folder::new();
    folder.output("exercise --seed 1 --depth 4 --deep-cut");
    let sheet = pages(&folder, "exam/sheets.pdf");
    assert_eq!(sheet.len(), 2);
    let sheet = sheet.concat();
    // The variant's name and the pieces' captions hold numbers too.
    let is_of_the_tree = |line: &&str| !line.contains("Variant") && !line.contains("Move");
    let sheet = sheet.lines().filter(is_of_the_tree).collect::<Vec<_>>();
    let sheet = sheet.join("\n");
    let is_a_number = |word: &&str| word.parse::<u8>().is_ok();
    assert_eq!(sheet.split_whitespace().filter(is_a_number).count(), 81);
}

#[test]
fn keys_without_their_traces_take_few_pages() {
    for (flags, most_pages) in [("--count 2", 1), ("--count 2 --depth 4 --deep-cut", 2)] {
        let folder = Folder::new();
        folder.output(&format!("exercise --seed 1 --no-trace {flags}"));
        assert!(
            pages(&folder, "exam/keys.pdf").len() <= most_pages,
            "{flags}"
        );
    }
}

#[test]
fn awkward_words_survive_on_a_sheet_and_in_a_teachers_template() {
    let folder = Folder::new();
    awkward_tree(&folder);
    let question = AWKWARD.join(" ");
    for flags in ["-o pdf", "-f tikz -o tex", "-f tikz --fragment -o alone"] {
        let mut args = vec!["exercise", "awkward.json", "--question", &question];
        args.extend(words(flags));
        folder.run(&args).ok();
    }
    assert_prints(&pages(&folder, "pdf/sheets.pdf").concat(), &[&question]);
    assert_prints(&compile(&folder, "tex/sheets.tex").concat(), &[&question]);

    let mut body = String::new();
    for name in folder.list("alone") {
        if name.contains("-blank") {
            body += &format!("\\noindent\\input{{alone/{name}}}\\par\n");
        }
    }
    let preamble = r"\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage{lmodern,tikz}
\usepackage[margin=24mm]{geometry}";
    folder.write("own.tex", document(preamble, &body));
    let text = compile(&folder, "own.tex").concat();
    assert_prints(&text, &["R&D <b>", "10% of $x_1$ #2"]);
}
