use crate::common::{Folder, assert_has, repository, words};
use crate::pdf::{compile, pages, squeezed};
use crate::{AWKWARD, awkward_tree, figures, with};

#[test]
fn every_kind_of_figure_compiles_as_tikz_and_reads_as_pdf() {
    for figure in figures() {
        let folder = Folder::new();
        let summary: serde_json::Value =
            serde_json::from_str(&folder.run(&with(&figure, &["-f", "summary"])).ok()).unwrap();
        let value = summary["value"].to_string().replace(['"', '-'], "");
        folder.run(&with(&figure, &["-o", "a.tex"])).ok();
        folder.run(&with(&figure, &["-o", "a.pdf"])).ok();
        for text in [compile(&folder, "a.tex"), pages(&folder, "a.pdf")] {
            assert!(text.len() == 1 && text[0].contains(&value), "{figure:?}: {text:?}");
        }
    }
}

#[test]
fn awkward_names_print_as_typed() {
    let folder = Folder::new();
    awkward_tree(&folder);
    folder.run(&words("awkward.json -o a.pdf")).ok();
    let text = squeezed(&pages(&folder, "a.pdf")[0]);
    AWKWARD.iter().for_each(|name| assert_has(&text, &[&squeezed(name)]));
    assert_has(&folder.program("pdffonts", &["a.pdf"], "").ok(), &["DejaVuSans", "yes yes yes"]);
    for flags in ["-f tikz", "-f beamer --frames levels --fit a4 --title 50%_of_#1"] {
        let run = folder.run(&words(&format!("awkward.json {flags} -o a.tex")));
        assert_eq!(run.stderr, "");
        let text = squeezed(&compile(&folder, "a.tex")[0]);
        // TeX may build an accented letter from two glyphs.
        AWKWARD.iter().filter(|name| !name.contains('é')).for_each(|name| assert_has(&text, &[&squeezed(name)]));
    }
}

#[test]
fn every_character_either_compiles_or_is_warned_of() {
    let folder = Folder::new();
    let characters: Vec<char> =
        (' '..='\u{3ff}').chain('\u{2000}'..='\u{22ff}').chain(['△', '▽', '語']).filter(|c| !c.is_control()).collect();
    let leaves: Vec<_> =
        characters.chunks(130).map(|name| serde_json::json!({"name": String::from_iter(name), "value": 1})).collect();
    let chain = leaves.into_iter().reduce(|below, mut above| {
        above["children"] = serde_json::json!([below]);
        above
    });
    folder.write("a.json", chain.unwrap().to_string());
    assert_has(&folder.run(&words("a.json -o a.tex")).stderr, &["pdflatex has no glyph"]);
    assert_eq!(compile(&folder, "a.tex").len(), 1);
}

#[test]
fn a_fragment_can_be_input_and_restyled() {
    let folder = Folder::new();
    folder.run(&words("TEXTBOOK -a alphabeta --fragment -o figure.tex")).ok();
    folder.run(&words("TEXTBOOK -f beamer --frames levels --fragment -o slide.tex")).ok();
    let restyle = r"\tikzset{mm custom/.style={mm name/.append style={execute at begin node={Node}}}}";
    folder.write("article.tex", format!(r"\documentclass{{article}}\usepackage[landscape,margin=1cm]{{geometry}}\usepackage{{tikz}}{restyle}\begin{{document}}\input{{figure}}\end{{document}}"));
    folder.write("talk.tex", r"\documentclass{beamer}\usepackage{tikz}\begin{document}\input{slide}\end{document}");
    assert_has(&squeezed(&compile(&folder, "article.tex")[0]), &["NodeB", "≤2"]);
    assert_eq!(compile(&folder, "talk.tex").len(), 4);
}

#[test]
fn a_sequence_has_one_page_for_each_frame_with_its_caption() {
    let folder = Folder::new();
    folder.run(&words("TEXTBOOK -a alphabeta --frames all -o a.pdf")).ok();
    folder.run(&words("TEXTBOOK -a alphabeta --frames all -f beamer --title Pruning -o a.tex")).ok();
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
        folder.run(&words(&format!("TEXTBOOK --scale {scale} -o a.png"))).ok();
        u32::from_be_bytes(std::fs::read(folder.path("a.png")).unwrap()[16..20].try_into().unwrap())
    };
    assert_eq!(width("3"), 3 * width("1"));
}

#[test]
fn an_exam_has_one_sheet_for_each_variant_and_no_answer_on_it() {
    let folder = Folder::new();
    let chance = repository("examples/chance.tree");
    folder.run(&words("exercise --seed 7 --count 3 --min-cuts 3")).ok();
    folder.run(&words("exercise --seed 7 --count 3 --min-cuts 3 -f tikz -o latex")).ok();
    folder.run(&["exercise", chance.to_str().unwrap(), "--paper", "letter", "-o", "given"]).ok();
    for sheets in [pages(&folder, "exam/sheets.pdf"), compile(&folder, "latex/sheets.tex")] {
        assert_eq!(sheets.len(), 3);
        assert_has(&squeezed(&sheets[2]), &["Variant03", "Name:", "fromlefttoright", "v≥β", "fail-soft"]);
        assert!(!sheets[2].contains('∞'));
    }
    for keys in [pages(&folder, "exam/keys.pdf"), compile(&folder, "latex/keys.tex")] {
        assert_has(&squeezed(&keys.concat()), &["Variant03", "Prunedleaves", "whathappened", "cutat", "MAXplays"]);
    }
    assert_has(&folder.program("pdfinfo", &["exam/sheets.pdf"], "").ok(), &["(A4)"]);
    assert_has(&folder.program("pdfinfo", &["given/sheets.pdf"], "").ok(), &["(letter)"]);
    assert!(
        !pages(&folder, "given/sheets.pdf")[0].contains("8/3") && pages(&folder, "given/keys.pdf")[0].contains("8/3")
    );
}
