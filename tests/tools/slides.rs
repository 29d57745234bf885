//! Pictures made for a page, as the room and the printer get them.

use crate::common::{Folder, assert_has, located, words};
use crate::pdf::{compile, compile_with, page_size, pages, smallest_text, squeezed};
use crate::{AWKWARD, awkward_tree, figures, with};

fn arguments(line: &str) -> Vec<String> {
    line.split(' ').map(located).collect()
}

#[test]
fn no_text_is_under_the_floor_on_any_page() {
    let fits = [
        ("16:9", [960.0, 540.0], 12.0),
        ("4:3", [720.0, 540.0], 12.0),
        ("a4", [595.0, 842.0], 8.0),
        ("letter", [612.0, 792.0], 8.0),
        ("a4-landscape", [842.0, 595.0], 8.0),
        ("letter-landscape", [792.0, 612.0], 8.0),
    ];
    let large = [
        "--game connect4 --depth 2",
        "--game tictactoe --position X........ --step 0",
    ]
    .map(arguments);
    let folder = Folder::new();
    for figure in figures().iter().chain(&large) {
        for (fit, size, floor) in fits {
            folder
                .run(&with(figure, &["--fit", fit, "-o", "a.pdf"]))
                .ok();
            assert_eq!(page_size(&folder, "a.pdf"), size, "{figure:?}");
            assert!(
                smallest_text(&folder, "a.pdf") >= floor,
                "{figure:?} on {fit}"
            );
        }
    }
}

#[test]
fn what_a_lecture_needs_fits_a_slide_whole() {
    let folder = Folder::new();
    for line in [
        "examples/three-by-three.tree -a alphabeta",
        "--game tictactoe --position XOX.O.X..",
        "--game nim --position 5 --take-max 3 --misere",
    ] {
        let figure = arguments(line);
        let nodes = |flags: &str| {
            folder
                .run(&with(&figure, &words(flags)))
                .ok()
                .matches("data-node")
                .count()
        };
        assert_eq!(nodes("-f svg --fit 16:9"), nodes("-f svg"), "{line}");
        assert_eq!(
            folder
                .run(&with(&figure, &words("--fit 16:9 -o a.pdf")))
                .stderr,
            ""
        );
        assert!(smallest_text(&folder, "a.pdf") >= 12.0, "{line}");
    }
}

#[test]
fn a_deck_too_large_for_its_slides_is_folded_and_never_shrunk() {
    let folder = Folder::new();
    let run = folder.run(&words(
        "--game connect4 --depth 2 -a alphabeta --frames key --code --counts -o a.pdf",
    ));
    assert_has(&run.stderr, &["folded", "16:9"]);
    assert!(pages(&folder, "a.pdf").len() > 10 && smallest_text(&folder, "a.pdf") >= 12.0);
}

#[test]
fn beamer_keeps_the_floor_and_a_handout_has_the_last_slide_alone() {
    let folder = Folder::new();
    folder
        .run(&with(
            &arguments("examples/three-by-three.tree -a alphabeta"),
            &words("-f beamer --title T -o a.tex"),
        ))
        .ok();
    compile(&folder, "a.tex");
    assert_eq!(page_size(&folder, "compiled.pdf"), [960.0, 540.0]);
    assert!(smallest_text(&folder, "compiled.pdf") >= 12.0);

    folder
        .run(&words(
            "TEXTBOOK -a alphabeta -f beamer --fragment -o slide.tex",
        ))
        .ok();
    folder.write(
        "talk.tex",
        r"\documentclass[handout]{beamer}\usepackage{tikz}\begin{document}\input{slide}\end{document}",
    );
    let handout = compile(&folder, "talk.tex");
    assert_eq!(handout.len(), 1);
    assert_has(&squeezed(&handout[0]), &["MAXplaysa1", "≤2"]);
    assert!(
        !squeezed(&handout[0]).contains("Alphacut") && !handout[0].contains('≥'),
        "{handout:?}"
    );
}

#[test]
fn every_latex_engine_prints_french() {
    let folder = Folder::new();
    folder
        .run(&[
            "-t",
            "(A 1 2)",
            "--title",
            "Le nœud « C » d’Œdipe",
            "-o",
            "a.tex",
        ])
        .ok();
    folder
        .run(&[
            "-t",
            "(A 1 2)",
            "--title",
            "Le nœud « C » d’Œdipe",
            "-f",
            "beamer",
            "-o",
            "b.tex",
        ])
        .ok();
    for engine in ["pdflatex", "xelatex", "lualatex"] {
        for tex in ["a.tex", "b.tex"] {
            assert_has(
                &squeezed(&compile_with(engine, &folder, tex)[0]),
                &["Lenœud«C»d'Œdipe"],
            );
        }
    }
}

/// The text of each slide, as LibreOffice Impress draws it into `NAME.pdf`.
fn presented(folder: &Folder, name: &str) -> Vec<String> {
    let profile = format!(
        "-env:UserInstallation=file://{}",
        folder.path("profile").display()
    );
    folder
        .program(
            "soffice",
            &[
                &profile,
                "--headless",
                "--convert-to",
                "pdf",
                &format!("{name}.pptx"),
            ],
            "",
        )
        .ok();
    pages(folder, &format!("{name}.pdf"))
}

#[test]
fn powerpoint_has_a_slide_of_real_text_for_each_frame() {
    let folder = Folder::new();
    folder
        .run(&words(
            "TEXTBOOK -a alphabeta --frames all --code -o talk.pptx",
        ))
        .ok();
    let slides = presented(&folder, "talk");
    assert_eq!(
        (slides.len(), page_size(&folder, "talk.pdf")),
        (28, [960.0, 540.0])
    );
    assert_has(
        &squeezed(&slides[14]),
        &["AlphacutatC:2≤α=3.", "≥3", "VALEUR-MIN"],
    );
    assert!(smallest_text(&folder, "talk.pdf") >= 12.0);
    assert_eq!(
        folder
            .program("pdfimages", &["-list", "talk.pdf"], "")
            .ok()
            .lines()
            .count(),
        2,
        "only its heading"
    );

    awkward_tree(&folder);
    folder
        .run(&words(
            "awkward.json --frames all --title <a>&amp; -o awkward.pptx",
        ))
        .ok();
    let text = squeezed(&presented(&folder, "awkward").concat());
    AWKWARD
        .iter()
        .chain(&["<a>&amp;"])
        .for_each(|name| assert_has(&text, &[&squeezed(name)]));
}

#[test]
fn a_gif_loops_over_the_same_pictures_as_the_pngs() {
    let folder = Folder::new();
    folder.run(&words("TEXTBOOK -a alphabeta -o a.gif")).ok();
    folder
        .run(&words(
            "TEXTBOOK -a alphabeta --frames key --fit 16:9 --scale 1 -o key.png",
        ))
        .ok();
    let count = folder.list("").len() - 1;
    let described = folder
        .program("identify", &["-format", "%W %H\n", "a.gif"], "")
        .ok();
    assert_eq!(described, "1280 720\n".repeat(count));
    assert_has(
        &folder
            .program("identify", &["-verbose", "a.gif[0]"], "")
            .ok(),
        &["Iterations: 0"],
    );
    folder
        .program("convert", &["a.gif", "-coalesce", "shown-%d.png"], "")
        .ok();
    for frame in [0, count / 2, count - 1] {
        let [shown, drawn] = [
            format!("shown-{frame}.png"),
            format!("key-{:03}.png", frame + 1),
        ];
        let compared = folder.program(
            "compare",
            &["-metric", "AE", "-fuzz", "25%", &shown, &drawn, "null:"],
            "",
        );
        assert_eq!(compared.stderr, "0", "frame {frame}");
    }
}
