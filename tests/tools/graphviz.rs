use serde_json::Value as Json;

use crate::common::{Folder, assert_has, fixture, words};
use crate::{AWKWARD, awkward_tree, figures, with};

/// Runs Graphviz, which must not even warn.
fn graphviz(command: &str, dot: &str) -> String {
    let command = words(command);
    let run = Folder::new().program(command[0], &command[1..], dot);
    assert_eq!(run.stderr, "");
    run.ok()
}

/// Every text and tooltip of an SVG, as an XML parser reads them.
fn texts(svg: &str) -> Vec<String> {
    let script = "import json, sys, xml.etree.ElementTree as tree
nodes = list(tree.parse(sys.stdin.buffer).iter())
print(json.dumps([node.text for node in nodes if node.text] + [text for node in nodes for key, text in node.items() if key.endswith('title')]))";
    let texts: Vec<String> =
        serde_json::from_str(&Folder::new().program("python3", &["-c", script], svg).ok()).unwrap();
    texts
        .iter()
        .map(|text| text.replace('\u{a0}', " ").trim().to_owned())
        .collect()
}

fn positions(command: &str, dot: &str) -> Vec<String> {
    let layout: Json = serde_json::from_str(&graphviz(&format!("{command} -Tjson0"), dot)).unwrap();
    layout["objects"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|node| node["class"] != "row")
        .map(|node| node["pos"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn dot_and_neato_draw_every_kind_of_figure_without_a_warning() {
    let folder = Folder::new();
    for figure in figures() {
        for (flags, command) in [("", "dot -Tsvg"), ("--positions", "neato -n2 -Tsvg")] {
            let drawn = folder
                .run(&with(&figure, &["-f", "svg"]))
                .ok()
                .matches("data-node")
                .count();
            let svg = graphviz(command, &folder.run(&with(&figure, &words(flags))).ok());
            assert_eq!(
                svg.matches("class=\"node ").count() - svg.matches("class=\"node row").count(),
                drawn,
                "{figure:?}"
            );
        }
    }
}

#[test]
fn any_name_is_drawn_as_typed() {
    let folder = Folder::new();
    awkward_tree(&folder);
    for flags in ["", "--max-nodes all", "-f svg"] {
        let output = folder.run(&words(&format!("awkward.json {flags}"))).ok();
        let texts = texts(&if flags == "-f svg" {
            output
        } else {
            graphviz("dot -Tsvg", &output)
        });
        for name in AWKWARD {
            assert_eq!(
                texts.iter().filter(|text| *text == name).count(),
                3,
                "{name} with {flags:?} in {texts:?}"
            );
            assert!(
                texts.contains(&format!("VALEUR-MIN({name}) = 1")),
                "the tooltip of {name} with {flags:?} in {texts:?}"
            );
        }
    }
    graphviz(
        "dot -Tsvg",
        &folder.run(&[&fixture("inputs/awkward-names.json")]).ok(),
    );
}

#[test]
fn control_characters_and_very_long_names_still_give_valid_svg() {
    let (folder, long) = (Folder::new(), "é".repeat(9000));
    folder.write(
        "a.json",
        serde_json::json!({"name": "bell\u{7}\nring", "children": [{"name": long, "value": 1}]})
            .to_string(),
    );
    let from_dot = texts(&graphviz("dot -Tsvg", &folder.run(&["a.json"]).ok())).concat();
    for drawn in [
        from_dot,
        texts(&folder.run(&words("a.json -f svg")).ok()).concat(),
    ] {
        assert!(drawn.contains("bell\u{fffd} ring") && drawn.contains(&long));
    }
}

#[test]
fn children_stay_in_order_and_the_textbook_labels_are_there() {
    let dot = Folder::new()
        .run(&words("TEXTBOOK -a alphabeta --order given"))
        .ok();
    let x = |position: &String| position.split(',').next().unwrap().parse::<f64>().unwrap();
    let xs: Vec<f64> = positions("dot", &dot).iter().map(x).collect();
    assert!(
        [2, 3, 4, 6, 7, 8, 10, 11, 12]
            .map(|leaf| xs[leaf])
            .is_sorted()
    );
    assert_has(
        &texts(&graphviz("dot -Tsvg", &dot)).join("\n"),
        &["≤2", "α = 3", "β = 5", "VALEUR-MIN(B) = 3", "c3"],
    );
}

#[test]
fn nodes_stay_still_from_one_dot_frame_to_the_next() {
    for line in [
        "TEXTBOOK -a alphabeta --history",
        "--game nim --position 1,2 -a alphabeta",
    ] {
        let folder = Folder::new();
        folder
            .run(&words(&format!("{line} --frames key -o f.dot")))
            .ok();
        let layouts: Vec<Vec<String>> = folder
            .list("")
            .iter()
            .map(|name| positions("dot", &folder.read(name)))
            .collect();
        assert!(
            layouts.len() > 5 && layouts.iter().all(|layout| *layout == layouts[0]),
            "{line}: {layouts:?}"
        );
    }
}

#[test]
fn no_edge_runs_through_a_long_move() {
    let tree = "A\n  advance the king's pawn: B\n    answer in the same way: 3\n    play the Sicilian: 5\n  resign at once: -9";
    let dot = Folder::new().run(&["-t", tree]).ok();
    let layout: Json = serde_json::from_str(&graphviz("dot -Tjson", &dot)).unwrap();
    let edges = layout["edges"].as_array().unwrap();
    let drawn = |key: &'static str, operation: &'static str| {
        let moves = edges.iter().filter(|edge| edge["class"] != "row");
        moves
            .flat_map(move |edge| edge[key].as_array().unwrap())
            .filter(move |step| step["op"] == operation)
    };
    let pair = |at: &Json| [0, 1].map(|axis| at[axis].as_f64().unwrap());
    assert_eq!(drawn("_ldraw_", "T").count(), 4);
    for label in drawn("_ldraw_", "T") {
        let ([left, baseline], width) = (pair(&label["pt"]), label["width"].as_f64().unwrap());
        for piece in
            drawn("_draw_", "b").flat_map(|line| line["points"].as_array().unwrap().windows(2))
        {
            let (from, to) = (pair(&piece[0]), pair(&piece[1]));
            for share in (0..=50).map(|fiftieths| f64::from(fiftieths) / 50.0) {
                let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
                assert!(
                    !((left..left + width).contains(&x) && (baseline..baseline + 8.0).contains(&y)),
                    "{label}"
                );
            }
        }
    }
}

#[test]
fn a_placed_move_does_not_hide_its_cut_mark() {
    let dot = Folder::new()
        .run(&words(
            "--game tictactoe --position XOX.O.X.. -a alphabeta --positions",
        ))
        .ok();
    let layout: Json = serde_json::from_str(&graphviz("neato -n2 -Tjson", &dot)).unwrap();
    let extent = |steps: &Json, axis: usize| {
        let corners = steps
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|step| step["points"].as_array())
            .flatten();
        let places = corners.map(|corner| corner[axis].as_f64().unwrap());
        places.clone().reduce(f64::min).unwrap()..places.reduce(f64::max).unwrap()
    };
    let cuts: Vec<&Json> = layout["edges"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|edge| edge["dir"] == "forward")
        .collect();
    assert_eq!(cuts.len(), 6);
    for cut in cuts {
        let is_apart = |axis| {
            let (plate, mark) = (extent(&cut["_ldraw_"], axis), extent(&cut["_hdraw_"], axis));
            plate.end <= mark.start || mark.end <= plate.start
        };
        assert!(is_apart(0) || is_apart(1), "{cut}");
    }
}

#[test]
fn labels_and_cuts_stay_with_their_edges_under_any_rankdir() {
    let dot = Folder::new().run(&words("TEXTBOOK -a alphabeta")).ok();
    let pair = |at: &Json| [0, 1].map(|axis| at[axis].as_f64().unwrap());
    for direction in ["TB", "BT", "LR", "RL"] {
        let layout: Json = serde_json::from_str(&graphviz(
            &format!("dot -Tjson -Grankdir={direction}"),
            &dot,
        ))
        .unwrap();
        let edges: Vec<&Json> = layout["edges"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|edge| edge["class"] != "row")
            .collect();
        let distance = |edge: &Json, [x, y]: [f64; 2]| {
            let line = edge["_draw_"]
                .as_array()
                .unwrap()
                .iter()
                .find_map(|step| step["points"].as_array())
                .unwrap();
            let pieces = line
                .windows(2)
                .map(|piece| (pair(&piece[0]), pair(&piece[1])));
            let spots = pieces.flat_map(|(from, to)| {
                (0..=20).map(move |part| {
                    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(part) / 20.0)
                })
            });
            spots
                .map(|spot| (spot[0] - x).hypot(spot[1] - y))
                .fold(f64::MAX, f64::min)
        };
        for edge in &edges {
            let place: Vec<f64> = edge["lp"]
                .as_str()
                .unwrap()
                .split(',')
                .map(|part| part.parse().unwrap())
                .collect();
            let own = distance(edge, [place[0], place[1]]);
            assert!(
                edges
                    .iter()
                    .all(|other| distance(other, [place[0], place[1]]) >= own),
                "{direction}: {edge}"
            );
        }
        let cuts = edges
            .iter()
            .filter(|edge| edge["class"] == "move pruned cut" && edge["_hdraw_"].is_array());
        assert_eq!(cuts.count(), 2, "{direction}");
    }
}

#[test]
fn plain_dot_takes_its_looks_from_the_flags() {
    let folder = Folder::new();
    for figure in figures() {
        let dot = folder.run(&with(&figure, &["--plain"])).ok();
        let svg = graphviz(
            "dot -Tsvg -Ncolor=#123456 -Ecolor=#123456 -Nfontname=Courier -Efontname=Courier -Gfontname=Courier",
            &dot,
        );
        assert!(
            svg.contains("stroke=\"#123456\"")
                && !svg.contains("stroke=\"black\"")
                && !svg.contains("Times"),
            "{figure:?}"
        );
    }
}
