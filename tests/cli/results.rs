//! The values and moves that searches give, and their JSON.

use serde_json::{Value as Json, json};

use crate::common::{TEXTBOOK, assert_has, fixture, words};
use crate::{assert_refused, fixture_json, json, run, summary};

fn strings(list: &Json) -> Vec<&str> {
    let items = list.as_array().unwrap();
    items.iter().map(|item| item.as_str().unwrap()).collect()
}

/// Asserts that the summary has each field of `expected`.
fn assert_fields(args: &[&str], expected: &Json) {
    let found = summary(args);
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&found[key], value, "{key} of {args:?}");
    }
}

#[test]
fn known_searches_give_their_published_answers() {
    for case in fixture_json("cases.json").as_array().unwrap() {
        assert_fields(&strings(&case["args"]), &case["expect"]);
    }
}

#[test]
fn trees_as_people_write_them_give_their_answer_or_their_error() {
    for (name, expected) in fixture_json("inputs/expected.json").as_object().unwrap() {
        let path = fixture(&format!("inputs/{name}"));
        if let Some(error) = expected.get("error") {
            let mut pieces = strings(error);
            pieces.extend(["line ", "column ", "hint"]);
            assert_refused(run(&[&path]), &pieces);
        } else {
            assert_fields(&[&path], expected);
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
            let line = format!("{line} -a {algorithm}");
            let node = &json(&words(&line))["nodes"][id];
            assert_eq!(json!([node["value"], node["bound"]]), expected, "{line}");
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
        let mut args = vec!["-t", "(A (B=1 1 2) (C=5 7 9))", "-a", "alphabeta"];
        args.extend(words(flags));
        let all = json(&args);

        let nodes = all["nodes"].as_array().unwrap();
        let column = |field: &str| Json::from_iter(nodes.iter().map(|node| node[field].clone()));
        assert_eq!(column("id"), json!([0, 1, 2, 3, 4, 5, 6]), "{flags}");
        assert_eq!(column("parent"), json!([null, 0, 1, 1, 0, 4, 4]), "{flags}");
        let events = all["events"].as_array().unwrap();
        assert_eq!(events.len(), all["stats"]["steps"]);
    }
}

#[test]
fn json_lists_a_games_calls_and_each_skipped_move_once() {
    let all = json(&words("--game tictactoe --position XOX.O.X.. -a alphabeta"));
    let nodes = all["nodes"].as_array().unwrap();
    for (index, node) in nodes.iter().enumerate() {
        assert_eq!(node["id"], index);
    }
    let visited = nodes.iter().filter(|node| node["visited"] == true);
    assert_eq!(visited.count(), all["stats"]["calls"]);
    let skipped = nodes.iter().filter(|node| node["visited"] == false);
    assert_eq!(skipped.count(), 6);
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
