use serde_json::{Value as Json, json};

use crate::common::{TEXTBOOK, assert_has, fixture, words};
use crate::{assert_refused, json, run, summary};

fn fixture_json(name: &str) -> Json {
    serde_json::from_str(&std::fs::read_to_string(fixture(name)).unwrap()).unwrap()
}

fn assert_fields(args: &[&str], expected: &Json) {
    let found = summary(args);
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&found[key], value, "{key} of {args:?}");
    }
}

#[test]
fn known_searches_give_their_published_answers() {
    for case in fixture_json("cases.json").as_array().unwrap() {
        let args: Vec<&str> = case["args"]
            .as_array()
            .unwrap()
            .iter()
            .map(|arg| arg.as_str().unwrap())
            .collect();
        assert_fields(&args, &case["expect"]);
    }
}

#[test]
fn trees_as_people_write_them_give_their_answer_or_their_error() {
    for (name, expected) in fixture_json("inputs/expected.json").as_object().unwrap() {
        let path = fixture(&format!("inputs/{name}"));
        match expected["error"].as_array() {
            None => assert_fields(&[&path], expected),
            Some(pieces) => {
                let pieces: Vec<&str> = pieces
                    .iter()
                    .map(|piece| piece.as_str().unwrap())
                    .chain(["line ", "column ", "hint"])
                    .collect();
                assert_refused(run(&[&path]), &pieces);
            }
        }
    }
}

#[test]
fn a_bound_is_never_shown_as_exact() {
    let cases = [
        ("-t [[3,12,8],[2,4,6],[14,5,2]]", 5, json!([2, "upper"])),
        ("-t [[3,12,8],[2,4,6],[14,5,2]]", 9, json!([2, "exact"])),
        ("-t [[4,5],[6,900]] --root min", 4, json!([6, "lower"])),
        ("-t [[4,5],[6,900]] --root min", 6, json!([null, null])),
        ("-t [[5,7],[5,1]]", 4, json!([5, "upper"])),
        ("-t [5,[[[2,1],[3,0]],9]]", 3, json!([3, "upper"])),
        (
            "-t [[3],[15,20]] --root min --fail hard",
            3,
            json!([3, "lower"]),
        ),
    ];
    for (line, id, expected) in cases {
        for algorithm in ["alphabeta", "negamax-alphabeta"] {
            let node = &json(&[&words(line)[..], &["-a", algorithm]].concat())["nodes"][id];
            assert_eq!(
                json!([node["value"], node["bound"]]),
                expected,
                "{line} -a {algorithm}"
            );
        }
    }
}

#[test]
fn json_lists_a_written_tree_whole_and_as_written() {
    for flags in [
        "--order best",
        "--order reverse",
        "--depth 1",
        "--max-nodes 1 --focus 1",
    ] {
        let all = json(
            &[
                &["-t", "(A (B=1 1 2) (C=5 7 9))", "-a", "alphabeta"],
                &words(flags)[..],
            ]
            .concat(),
        );
        let nodes: Vec<Json> = all["nodes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|node| json!([node["id"], node["parent"]]))
            .collect();
        assert_eq!(
            json!(nodes),
            json!([[0, null], [1, 0], [2, 1], [3, 1], [4, 0], [5, 4], [6, 4]]),
            "{flags}"
        );
        assert_eq!(
            json!(all["events"].as_array().unwrap().len()),
            all["stats"]["steps"]
        );
    }
}

#[test]
fn json_lists_a_games_calls_and_each_skipped_move_once() {
    let all = json(&words("--game tictactoe --position XOX.O.X.. -a alphabeta"));
    let nodes = all["nodes"].as_array().unwrap();
    assert!(
        nodes
            .iter()
            .enumerate()
            .all(|(index, node)| node["id"] == index)
    );
    assert_eq!(
        nodes.iter().filter(|node| node["visited"] == true).count(),
        all["stats"]["calls"]
    );
    assert_eq!(
        nodes.iter().filter(|node| node["visited"] == false).count(),
        6
    );
}

#[test]
fn a_json_value_is_a_number_only_where_that_is_exact() {
    let cases = [
        ("0.1", json!(0.1)),
        ("1/4", json!(0.25)),
        ("-1/3", json!("-1/3")),
        ("∞", json!("inf")),
        ("9007199254740993", json!("9007199254740993")),
    ];
    for (text, expected) in cases {
        assert_eq!(summary(&["-t", text])["value"], expected);
    }
}

#[test]
fn chance_takes_nobodys_turn_and_drops_the_window() {
    // MIN moves after the die, and α = 5 does not prune below it.
    let tree = "[5, (chance [1, 9], [20, 30])]";
    assert_fields(
        &["-t", tree, "-a", "alphabeta"],
        &json!({"value": 10.5, "cutoffs": 0, "principal_variation": ["2"]}),
    );
    assert_has(&run(&["-t", tree, "-f", "text"]).ok(), &["1/2×1 + 1/2×20"]);
    assert_refused(run(&["-t", "(chance inf -inf)"]), &["+∞ and −∞"]);
    assert_refused(
        run(&["-t", "(Die chance 0.33: 1, 0.33: 2, 0.33: 3)"]),
        &["Die", "0.99", "1/3, 1/3, 1/3"],
    );
}

#[test]
fn negamax_refuses_players_who_do_not_alternate_even_in_a_pruned_branch() {
    let tree = "[5, [1, (Again min 2 3)]]";
    assert_fields(
        &["-t", tree, "-a", "alphabeta"],
        &json!({"value": 5, "leaves": 2}),
    );
    assert_refused(
        run(&["-t", tree, "-a", "negamax-alphabeta"]),
        &["alternate", "Again", "column 9"],
    );
    assert_refused(
        run(&["-t", "[(chance 1 2)]", "-a", "negamax"]),
        &["chance node"],
    );
}

#[test]
fn a_depth_limit_uses_estimates_and_names_the_node_that_has_none() {
    assert_fields(
        &["-t", "(A (B=1 7 8) (C=4 2 3))", "-d", "1"],
        &json!({"value": 4, "best_move": "C", "calls": 3}),
    );
    assert_refused(run(&[TEXTBOOK, "-d", "1"]), &["`B`", "estimate", "line 5"]);
}
