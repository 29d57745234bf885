use crate::common::{Folder, assert_has, repository, words};
use crate::pdf::{compile, pages, smallest_text, squeezed};
use crate::{AWKWARD, awkward_tree, figures, with};

#[test]
fn every_kind_of_figure_compiles_as_tikz_and_reads_as_pdf() {
    for figure in figures() {
        let folder = Folder::new();
        let summary: serde_json::Value =
            serde_json::from_str(&folder.run(&with(&figure, &["-f", "summary"])).ok()).unwrap();
        // Monte Carlo draws tallies, and no value.
        let value = match summary.get("root_moves") {
            Some(moves) => format!("{}/{}", moves[0]["wins"], moves[0]["visits"]),
            None => summary["value"].to_string().replace(['"', '-'], ""),
        };
        folder.run(&with(&figure, &["-o", "a.tex"])).ok();
        folder.run(&with(&figure, &["-o", "a.pdf"])).ok();
        for text in [compile(&folder, "a.tex"), pages(&folder, "a.pdf")] {
            assert!(
                text.len() == 1 && text[0].contains(&value),
                "{figure:?}: {text:?}"
            );
        }
    }
}

#[test]
fn awkward_names_print_as_typed() {
    let folder = Folder::new();
    awkward_tree(&folder);
    folder.run(&words("awkward.json -o a.pdf")).ok();
    let text = squeezed(&pages(&folder, "a.pdf")[0]);
    AWKWARD
        .iter()
        .for_each(|name| assert_has(&text, &[&squeezed(name)]));
    assert_has(
        &folder.program("pdffonts", &["a.pdf"], "").ok(),
        &["DejaVuSans", "yes yes yes"],
    );
    for flags in [
        "-f tikz",
        "-f beamer --frames levels --fit a4 --title 50%_of_#1",
    ] {
        let run = folder.run(&words(&format!("awkward.json {flags} -o a.tex")));
        assert_eq!(run.stderr, "");
        let text = squeezed(&compile(&folder, "a.tex")[0]);
        // TeX may build an accented letter from two glyphs.
        AWKWARD
            .iter()
            .filter(|name| !name.contains('é'))
            .for_each(|name| assert_has(&text, &[&squeezed(name)]));
    }
}

#[test]
fn every_character_either_compiles_or_is_warned_of() {
    let folder = Folder::new();
    let characters: Vec<char> = (' '..='\u{3ff}')
        .chain('\u{2000}'..='\u{22ff}')
        .chain(['△', '▽', '語'])
        .filter(|c| !c.is_control())
        .collect();
    let leaves: Vec<_> = characters
        .chunks(130)
        .map(|name| serde_json::json!({"name": String::from_iter(name), "value": 1}))
        .collect();
    let chain = leaves.into_iter().reduce(|below, mut above| {
        above["children"] = serde_json::json!([below]);
        above
    });
    folder.write("a.json", chain.unwrap().to_string());
    assert_has(
        &folder.run(&words("a.json -o a.tex")).stderr,
        &["pdflatex has no glyph"],
    );
    assert_eq!(compile(&folder, "a.tex").len(), 1);
}

#[test]
fn a_fragment_can_be_input_and_restyled() {
    let folder = Folder::new();
    folder
        .run(&words("TEXTBOOK -a alphabeta --fragment -o figure.tex"))
        .ok();
    folder
        .run(&words(
            "TEXTBOOK -f beamer --frames levels --fragment -o slide.tex",
        ))
        .ok();
    let restyle =
        r"\tikzset{mm custom/.style={mm name/.append style={execute at begin node={Node}}}}";
    folder.write("article.tex", format!(r"\documentclass{{article}}\usepackage[landscape,margin=1cm]{{geometry}}\usepackage{{tikz}}{restyle}\begin{{document}}\input{{figure}}\end{{document}}"));
    folder.write(
        "talk.tex",
        r"\documentclass{beamer}\usepackage{tikz}\begin{document}\input{slide}\end{document}",
    );
    assert_has(
        &squeezed(&compile(&folder, "article.tex")[0]),
        &["NodeB", "≤2"],
    );
    assert_eq!(compile(&folder, "talk.tex").len(), 4);
}

#[test]
fn a_sequence_has_one_page_for_each_frame_with_its_caption() {
    let folder = Folder::new();
    folder
        .run(&words("TEXTBOOK -a alphabeta --frames all -o a.pdf"))
        .ok();
    folder
        .run(&words(
            "TEXTBOOK -a alphabeta --frames all -f beamer --title Pruning -o a.tex",
        ))
        .ok();
    for pages in [pages(&folder, "a.pdf"), compile(&folder, "a.tex")] {
        assert_eq!(pages.len(), 28);
        assert_has(&squeezed(&pages[14]), &["AlphacutatC:2≤α=3.", "≥3"]);
        assert!(!pages[12].contains('≤') && !pages[27].contains('≥'));
    }
}

#[test]
fn scale_sets_a_pngs_size() {
    let folder = Folder::new();
    let width = |scale: &str| {
        folder
            .run(&words(&format!("TEXTBOOK --scale {scale} -o a.png")))
            .ok();
        u32::from_be_bytes(
            std::fs::read(folder.path("a.png")).unwrap()[16..20]
                .try_into()
                .unwrap(),
        )
    };
    assert_eq!(width("3"), 3 * width("1"));
}

#[test]
fn an_exam_has_one_sheet_for_each_variant_and_no_answer_on_it() {
    let folder = Folder::new();
    let chance = repository("examples/chance.tree");
    folder
        .run(&words("exercise --seed 7 --count 3 --min-cuts 3"))
        .ok();
    folder
        .run(&words(
            "exercise --seed 7 --count 3 --min-cuts 3 -f tikz -o latex",
        ))
        .ok();
    folder
        .run(&[
            "exercise",
            chance.to_str().unwrap(),
            "--paper",
            "letter",
            "-o",
            "given",
        ])
        .ok();
    for sheets in [
        pages(&folder, "exam/sheets.pdf"),
        compile(&folder, "latex/sheets.tex"),
    ] {
        assert_eq!(sheets.len(), 3);
        assert_has(
            &squeezed(&sheets[2]),
            &[
                "Variant03",
                "Name:",
                "fromlefttoright",
                "v≥β",
                "returnsvasitis",
            ],
        );
        assert!(!sheets[2].contains('∞'));
    }
    for keys in [
        pages(&folder, "exam/keys.pdf"),
        compile(&folder, "latex/keys.tex"),
    ] {
        assert_has(
            &squeezed(&keys.concat()),
            &[
                "Variant03",
                "Prunedleaves",
                "whathappened",
                "cutat",
                "MAXplays",
            ],
        );
    }
    assert_has(
        &folder.program("pdfinfo", &["exam/sheets.pdf"], "").ok(),
        &["(A4)"],
    );
    assert_has(
        &folder.program("pdfinfo", &["given/sheets.pdf"], "").ok(),
        &["(letter)"],
    );
    assert!(
        !pages(&folder, "given/sheets.pdf")[0].contains("8/3")
            && pages(&folder, "given/keys.pdf")[0].contains("8/3")
    );
}

#[test]
fn no_printed_exercise_is_under_eight_points_or_loses_a_leaf() {
    let sheet = repository("examples/sheet.toml");
    let deep = "--seed 1 --depth 4 --deep-cut";
    for flags in [
        deep,
        "--seed 2 --chance --lang fr --paper letter",
        "--seed 3 --branching 5 --ragged",
        sheet.to_str().unwrap(),
    ] {
        let folder = Folder::new();
        folder.run(&words(&format!("exercise {flags}"))).ok();
        folder
            .run(&words(&format!("exercise {flags} -f tikz -o latex")))
            .ok();
        for name in ["sheets", "keys"] {
            assert!(
                smallest_text(&folder, &format!("exam/{name}.pdf")) >= 7.99,
                "{flags}"
            );
            compile(&folder, &format!("latex/{name}.tex"));
            assert!(smallest_text(&folder, "compiled.pdf") >= 7.95, "{flags}");
        }
        if flags == deep {
            let sheet = pages(&folder, "exam/sheets.pdf")
                .concat()
                .replace("Variant 01", "");
            assert_eq!(
                sheet
                    .split_whitespace()
                    .filter(|word| word.parse::<u8>().is_ok())
                    .count(),
                81
            );
        }
    }
}

#[test]
fn a_key_without_its_trace_is_one_page() {
    for flags in ["--count 2", "--count 2 --depth 4 --deep-cut"] {
        let folder = Folder::new();
        folder
            .run(&words(&format!("exercise --seed 1 --no-trace {flags}")))
            .ok();
        assert_eq!(pages(&folder, "exam/keys.pdf").len(), 2, "{flags}");
    }
}

#[test]
fn awkward_words_survive_on_a_sheet_and_in_a_teachers_template() {
    let (folder, question) = (Folder::new(), AWKWARD.join(" "));
    awkward_tree(&folder);
    for flags in ["-o pdf", "-f tikz -o tex", "-f tikz --fragment -o alone"] {
        folder
            .run(
                &[
                    &["exercise", "awkward.json", "--question", &question],
                    &words(flags)[..],
                ]
                .concat(),
            )
            .ok();
    }
    for sheet in [
        pages(&folder, "pdf/sheets.pdf"),
        compile(&folder, "tex/sheets.tex"),
    ] {
        assert_has(&squeezed(&sheet.concat()), &[&squeezed(&question)]);
    }
    let pieces = folder
        .list("alone")
        .into_iter()
        .filter(|name| name.contains("-blank"));
    let inputs: String = pieces
        .map(|name| format!("\\noindent\\input{{alone/{name}}}\\par\n"))
        .collect();
    let preamble = "\\documentclass{article}\\usepackage[T1]{fontenc}\\usepackage{lmodern,tikz}\\usepackage[margin=24mm]{geometry}";
    folder.write(
        "own.tex",
        format!("{preamble}\\begin{{document}}\n{inputs}\\end{{document}}"),
    );
    assert_has(
        &squeezed(&compile(&folder, "own.tex").concat()),
        &["R&D<b>", "10%of$x_1$#2"],
    );
}
