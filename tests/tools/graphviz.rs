//! DOT, drawn by Graphviz.

mod layout;
mod plain;

use layout::{Layout, crosses, distance, extent, label_texts, point};
use serde_json::json;

use crate::common::{Folder, assert_has, fixture, words};
use crate::{AWKWARD, FIGURES, awkward_tree};

const LIST_TEXTS: &str = "
import json, sys, xml.etree.ElementTree as tree
nodes = list(tree.parse(sys.stdin.buffer).iter())
texts = [node.text for node in nodes if node.text]
tooltips = [text for node in nodes for key, text in node.items() if key.endswith('title')]
print(json.dumps(texts + tooltips))";

/// Runs Graphviz, which must not even warn.
fn graphviz(command: &str, dot: &str) -> String {
    let command = words(command);
    let run = Folder::new().program(command[0], &command[1..], dot);
    assert_eq!(run.stderr, "");
    run.ok()
}

/// Every text and tooltip of an SVG, as an XML parser reads them.
fn texts(svg: &str) -> Vec<String> {
    let listed = Folder::new().program("python3", &["-c", LIST_TEXTS], svg);
    let texts: Vec<String> = serde_json::from_str(&listed.ok()).unwrap();
    let tidied = |text: &String| text.replace('\u{a0}', " ").trim().to_owned();
    texts.iter().map(tidied).collect()
}

fn texts_drawn_by_dot(dot: &str) -> Vec<String> {
    texts(&graphviz("dot -Tsvg", dot))
}

#[test]
fn dot_and_neato_draw_every_kind_of_figure_without_a_warning() {
    let folder = Folder::new();
    for figure in FIGURES {
        let ours = folder.output(&format!("{figure} -f svg"));
        let expected = ours.matches("data-node").count();
        for (flags, command) in [("", "dot -Tsvg"), ("--positions", "neato -n2 -Tsvg")] {
            let svg = graphviz(command, &folder.output(&format!("{figure} {flags}")));
            let nodes = svg.matches("class=\"node ").count();
            let row_names = svg.matches("class=\"node row").count();
            assert_eq!(nodes - row_names, expected, "{figure}");
        }
    }
}

#[test]
fn any_name_is_drawn_as_typed() {
    let folder = Folder::new();
    awkward_tree(&folder);
    let laid_out = texts_drawn_by_dot(&folder.output("awkward.json"));
    let streamed = texts_drawn_by_dot(&folder.output("awkward.json --max-nodes all"));
    let ours = texts(&folder.output("awkward.json -f svg"));
    for texts in [laid_out, streamed, ours] {
        for name in AWKWARD {
            let count = texts.iter().filter(|text| *text == name).count();
            assert_eq!(count, 3, "{name} in {texts:?}");
            let tooltip = format!("VALEUR-MIN({name}) = 1");
            assert!(texts.contains(&tooltip), "{tooltip} in {texts:?}");
        }
    }

    let dot = folder.run(&[&fixture("inputs/awkward-names.json")]).ok();
    graphviz("dot -Tsvg", &dot);
}

#[test]
fn control_characters_and_very_long_names_still_give_valid_svg() {
    let long_name = "é".repeat(9000);
    let leaf = json!({"name": long_name, "value": 1});
    let tree = json!({"name": "bell\u{7}\nring", "children": [leaf]});
    let folder = Folder::new();
    folder.write("a.json", tree.to_string());

    let from_dot = texts_drawn_by_dot(&folder.output("a.json"));
    let ours = texts(&folder.output("a.json -f svg"));
    for texts in [from_dot, ours] {
        assert_has(&texts.concat(), &["bell\u{fffd} ring", &long_name]);
    }
}

#[test]
fn children_stay_in_order_and_the_textbook_labels_are_there() {
    let dot = Folder::new().output("TEXTBOOK -a alphabeta --order given");
    let centres = Layout::new("dot", &dot).centres();
    let leaves = [2, 3, 4, 6, 7, 8, 10, 11, 12].map(|leaf| centres[leaf]);
    assert!(leaves.map(|[x, _]| x).is_sorted());

    let texts = texts_drawn_by_dot(&dot).join("\n");
    assert_has(&texts, &["≤2", "α = 3", "β = 5", "VALEUR-MIN(B) = 3", "c3"]);
}

#[test]
fn nodes_stay_still_from_one_dot_frame_to_the_next() {
    for figure in [
        "TEXTBOOK -a alphabeta --history",
        "--game nim --position 1,2 -a alphabeta",
    ] {
        let folder = Folder::new();
        folder.output(&format!("{figure} --frames key -o f.dot"));
        let frames = folder.list("");
        assert!(frames.len() > 5);

        let centres = |frame: &str| Layout::new("dot", &folder.read(frame)).centres();
        let first = centres(&frames[0]);
        for frame in &frames[1..] {
            assert_eq!(centres(frame), first, "{figure}: {frame}");
        }
    }
}

#[test]
fn no_edge_runs_through_a_long_move() {
    let tree = "\
A
  advance the king's pawn: B
    answer in the same way: 3
    play the Sicilian: 5
  resign at once: -9";
    let layout = Layout::new("dot", &Folder::new().run(&["-t", tree]).ok());
    let labels: Vec<_> = layout.edges().into_iter().flat_map(label_texts).collect();
    assert_eq!(labels.len(), 4);

    for label in labels {
        for edge in layout.edges() {
            assert!(!crosses(edge, label), "{label}");
        }
    }
}

#[test]
fn a_placed_move_does_not_hide_its_cut_mark() {
    let figure = "--game tictactoe --position XOX.O.X.. -a alphabeta --positions";
    let layout = Layout::new("neato -n2", &Folder::new().output(figure));
    let mut cuts = layout.edges();
    cuts.retain(|edge| edge["dir"] == "forward");
    assert_eq!(cuts.len(), 6);

    for cut in cuts {
        let is_apart_along = |axis| {
            let plate = extent(&cut["_ldraw_"], axis);
            let mark = extent(&cut["_hdraw_"], axis);
            plate.end <= mark.start || mark.end <= plate.start
        };
        assert!(is_apart_along(0) || is_apart_along(1), "{cut}");
    }
}

#[test]
fn labels_and_cuts_stay_with_their_edges_under_any_rankdir() {
    let dot = Folder::new().output("TEXTBOOK -a alphabeta");
    for direction in ["TB", "BT", "LR", "RL"] {
        let layout = Layout::new(&format!("dot -Grankdir={direction}"), &dot);
        let edges = layout.edges();
        for edge in &edges {
            let label = point(&edge["lp"]);
            let to_own_edge = distance(edge, label);
            for other in &edges {
                assert!(distance(other, label) >= to_own_edge, "{direction}: {edge}");
            }
        }

        let mut cuts = edges;
        cuts.retain(|edge| edge["class"] == "move pruned cut" && edge["_hdraw_"].is_array());
        assert_eq!(cuts.len(), 2, "{direction}");
    }
}
