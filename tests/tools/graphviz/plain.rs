//! What Graphviz makes of `--plain`.

use super::layout::{Layout, crosses, extent, label_texts, point};
use super::{graphviz, texts_drawn_by_dot};
use crate::common::Folder;
use crate::{AWKWARD, FIGURES, awkward_tree};

#[test]
fn plain_dot_takes_its_looks_from_the_flags() {
    let colours = "-Ncolor=#123456 -Ecolor=#123456";
    let fonts = "-Nfontname=Courier -Efontname=Courier -Gfontname=Courier";
    for figure in FIGURES {
        let dot = Folder::new().output(&format!("{figure} --plain"));
        let svg = graphviz(&format!("dot -Tsvg {colours} {fonts}"), &dot);
        assert!(svg.contains("stroke=\"#123456\""), "{figure}");
        assert!(!svg.contains("stroke=\"black\""), "{figure}");
        assert!(!svg.contains("Times"), "{figure}");
    }
}

fn layout(figure: &str) -> Layout {
    Layout::new("dot", &Folder::new().output(&format!("{figure} --plain")))
}

/// Trees whose inner nodes have long names, bounds, and weighted sums.
const TREES: [&str; 5] = [
    "TEXTBOOK -a alphabeta --history",
    "examples/three-by-three.tree -a alphabeta",
    "examples/ragged.tree -a alphabeta",
    "examples/ragged.tree -a alphabeta --direction right",
    "examples/chance.tree",
];

#[test]
fn a_shape_is_under_an_inch_whatever_is_written_beside_it() {
    const INCH: f64 = 72.0;
    for tree in TREES {
        let layout = layout(tree);
        let mut shapes = layout.nodes();
        shapes.retain(|node| node["shape"].as_str().unwrap().contains("triangle"));
        assert!(!shapes.is_empty());
        for node in shapes {
            for axis in [0, 1] {
                let side = extent(&node["_draw_"], axis);
                assert!(side.end - side.start < INCH, "{tree}: {node}");
            }
        }
    }
}

#[test]
fn no_edge_runs_through_a_nodes_text() {
    for tree in TREES {
        let layout = layout(tree);
        let mut nodes = layout.nodes();
        nodes.retain(|node| node["_ldraw_"].is_array());
        for text in nodes.into_iter().flat_map(label_texts) {
            for edge in layout.edges() {
                assert!(!crosses(edge, text), "{tree}: {text}");
            }
        }
    }
}

#[test]
fn a_boards_cells_line_up_in_columns() {
    for (game, columns, rows) in [("tictactoe --position XOX.O.X..", 3, 3), ("othello", 8, 8)] {
        let layout = layout(&format!("--game {game} --depth 0"));
        let cells = &label_texts(layout.nodes()[0])[..columns * rows];
        let middle = |index: usize| {
            let [left, _] = point(&cells[index]["pt"]);
            left + cells[index]["width"].as_f64().unwrap() / 2.0
        };
        for index in columns..cells.len() {
            let shift = middle(index) - middle(index % columns);
            assert!(shift.abs() <= 1.0, "{game}: cell {index}");
        }
    }
}

#[test]
fn any_name_is_drawn_as_typed() {
    let folder = Folder::new();
    awkward_tree(&folder);
    let texts = texts_drawn_by_dot(&folder.output("awkward.json --plain"));
    for name in AWKWARD {
        let count = texts.iter().filter(|text| *text == name).count();
        assert_eq!(count, 3, "{name} in {texts:?}");
    }
}
