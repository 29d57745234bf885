//! Pictures made for a page, as the room and the printer get them.

use crate::FIGURES;
use crate::common::{Folder, assert_has};
use crate::pdf::{page_size, pages, smallest_text};

/// Each page, with its size and the size of its smallest text, in points.
const FITS: [(&str, [f64; 2], f64); 6] = [
    ("16:9", [960.0, 540.0], 12.0),
    ("4:3", [720.0, 540.0], 12.0),
    ("a4", [595.0, 842.0], 8.0),
    ("letter", [612.0, 792.0], 8.0),
    ("a4-landscape", [842.0, 595.0], 8.0),
    ("letter-landscape", [792.0, 612.0], 8.0),
];

#[test]
fn no_text_is_under_the_floor_on_any_page() {
    let large = [
        "--game connect4 --depth 2",
        "--game tictactoe --position X........ --step 0",
    ];
    let folder = Folder::new();
    for figure in FIGURES.iter().chain(&large) {
        for (fit, size, floor) in FITS {
            let line = format!("{figure} --fit {fit} -o a.pdf");
            folder.output(&line);
            assert_eq!(page_size(&folder, "a.pdf"), size, "{line}");
            assert!(smallest_text(&folder, "a.pdf") >= floor, "{line}");
        }
    }
}

#[test]
fn what_a_lecture_needs_fits_a_slide_whole() {
    let folder = Folder::new();
    for figure in [
        "examples/three-by-three.tree -a alphabeta",
        "--game tictactoe --position XOX.O.X..",
        "--game nim --position 5 --take-max 3 --misere",
    ] {
        let nodes = |flags: &str| {
            let svg = folder.output(&format!("{figure} -f svg {flags}"));
            svg.matches("data-node").count()
        };
        assert_eq!(nodes("--fit 16:9"), nodes(""), "{figure}");

        let run = folder.run_line(&format!("{figure} --fit 16:9 -o a.pdf"));
        assert_eq!(run.stderr, "");
        assert!(smallest_text(&folder, "a.pdf") >= 12.0, "{figure}");
    }
}

#[test]
fn a_deck_too_large_for_its_slides_is_folded_and_never_shrunk() {
    let folder = Folder::new();
    let search = "--game connect4 --depth 2 -a alphabeta";
    let run = folder.run_line(&format!("{search} --frames key --code --counts -o a.pdf"));
    assert_has(&run.stderr, &["folded", "16:9"]);
    assert!(pages(&folder, "a.pdf").len() > 10);
    assert!(smallest_text(&folder, "a.pdf") >= 12.0);
}

#[test]
fn a_gif_loops_over_the_same_pictures_as_the_pngs() {
    let folder = Folder::new();
    folder.output("TEXTBOOK -a alphabeta --frames key --fit 16:9 --scale 1 -o key.png");
    let count = folder.list("").len();
    folder.output("TEXTBOOK -a alphabeta -o a.gif");

    let identify = |args: &[&str]| folder.program("identify", args, "").ok();
    let sizes = identify(&["-format", "%W %H\n", "a.gif"]);
    assert_eq!(sizes, "1280 720\n".repeat(count));
    // No number of iterations means that it loops for ever.
    assert_has(&identify(&["-verbose", "a.gif[0]"]), &["Iterations: 0"]);

    let args = ["a.gif", "-coalesce", "shown-%d.png"];
    folder.program("convert", &args, "").ok();
    for frame in [0, count / 2, count - 1] {
        let shown = format!("shown-{frame}.png");
        let drawn = format!("key-{:03}.png", frame + 1);
        let args = ["-metric", "AE", "-fuzz", "25%", &shown, &drawn, "null:"];
        let differing_pixels = folder.program("compare", &args, "").stderr;
        assert_eq!(differing_pixels, "0", "frame {frame}");
    }
}
