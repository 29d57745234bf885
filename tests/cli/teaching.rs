//! What slides add to a search: its code, counts, intervals, and the words that tell it.

use serde_json::json;

use crate::common::{Folder, assert_has, words};
use crate::{assert_refused, json, run, summary};

fn output(line: &str) -> String {
    run(&words(line)).ok()
}

#[test]
fn updating_first_changes_the_window_and_the_words_but_not_the_steps() {
    for conventions in [
        "-a alphabeta",
        "-a alphabeta --ties keep --fail hard",
        "-a negamax-alphabeta",
    ] {
        let [after, before] = ["after", "before"]
            .map(|update| json(&words(&format!("TEXTBOOK {conventions} --update {update}"))));
        let steps = |search: &serde_json::Value| -> Vec<_> {
            search["events"]
                .as_array()
                .unwrap()
                .iter()
                .map(|event| event["type"].as_str().unwrap().to_owned())
                .collect()
        };
        assert_eq!(
            (steps(&after), &after["stats"]),
            (steps(&before), &before["stats"])
        );
    }
    let at_cut = |flags: &str| {
        output(&format!(
            "TEXTBOOK -a alphabeta --step 14 --code -f text {flags}"
        ))
    };
    assert_has(&at_cut(""), &["C ≤2  (α = 3, β = +∞)", "if v ≤ α"]);
    assert_has(
        &at_cut("--update before"),
        &["C ≤2  (α = 3, β = 2)", "if α ≥ β"],
    );
    assert_has(&at_cut("--update before --ties keep"), &["if α > β"]);
}

#[test]
fn an_unknown_leaf_is_fine_until_it_is_read() {
    let tree = "[[3,12,8],[2,?,?],[14,5,2]]";
    assert_has(
        &run(&["-t", tree, "-a", "alphabeta", "-f", "text"]).ok(),
        &["? ✂ pruned", "Value: 3"],
    );
    assert_refused(run(&["-t", tree]), &["C.2"]);
}

#[test]
fn best_moves_are_those_proved_to_reach_the_value() {
    let best = |flags: &str| {
        summary(&words(&format!("-t [[3,5],[3,4],[1,9]] {flags}")))["best_moves"].clone()
    };
    assert_eq!(
        ["", "-a alphabeta --ties keep"].map(best),
        [json!(["1", "2"]), json!(["1", "2"])]
    );
    // The cut leaves the second move at "at most 3".
    assert_eq!(best("-a alphabeta"), json!(["1"]));
}

#[test]
fn intervals_and_counts_say_what_is_known_so_far() {
    let text = output("TEXTBOOK -a alphabeta --step 14 --intervals --counts -f text");
    assert_has(
        &text,
        &[
            "A ≥3  ([3, +∞]",
            "([3, 3]",
            "C ≤2  ([−∞, 2]",
            "4 leaves read of 9",
            "1 cut",
        ],
    );
    assert_has(
        &output("TEXTBOOK -a alphabeta --order best --counts -f svg"),
        &["5 leaves read of 9"],
    );
}

#[test]
fn key_frames_skip_every_leaf_that_changes_nothing() {
    let folder = Folder::new();
    folder
        .run(&words(
            "TEXTBOOK -a alphabeta --frames key --plain -o f.dot",
        ))
        .ok();
    let captions: String = folder
        .list("")
        .iter()
        .map(|name| folder.read(name).lines().nth(2).unwrap().to_owned())
        .collect();
    assert_has(&captions, &["b1", "c1", "d2"]);
    assert!(
        !captions.contains("b2") && !captions.contains("b3"),
        "{captions}"
    );
}

#[test]
fn the_last_sentence_says_what_the_result_means() {
    let last = |flags: &str| {
        output(&format!("--game tictactoe {flags} -f table"))
            .lines()
            .last()
            .unwrap()
            .to_owned()
    };
    assert_has(
        &last("--position X...O...."),
        &["With best play it is a draw"],
    );
    assert_has(&last("--position XO..X...."), &["whatever"]);
}

#[test]
fn an_estimate_shows_how_it_was_reached() {
    let svg = output("--game tictactoe --position X........ --depth 1 --legend -f svg");
    assert_has(&svg, &["6 − 5 = 1", "estimate"]);
}

#[test]
fn a_minimax_table_has_no_window_unless_it_is_csv() {
    assert!(output("TEXTBOOK -f table").starts_with("| step | call | node | v | what happened |"));
    assert!(output("TEXTBOOK -f csv").starts_with("step,call,node,α,β,v,"));
}

#[test]
fn plain_dot_is_short_and_all_dot_is_ascii() {
    let plain = output("TEXTBOOK -a alphabeta --plain");
    assert!(
        plain.len() < 2000
            && ["color", "font", "rankdir"]
                .iter()
                .all(|word| !plain.contains(word))
    );
    assert!(
        plain.is_ascii()
            && output("TEXTBOOK -a alphabeta --lang fr --legend --title Élagage").is_ascii()
    );
    assert_refused(run(&words("TEXTBOOK --fit 16:9 -f dot")), &["Graphviz"]);
}

#[test]
fn nodes_stay_still_while_the_folds_are_the_same() {
    let folder = Folder::new();
    folder
        .run(&words(
            "--game connect4 --depth 2 --frames all --fit 16:9 -o f.svg",
        ))
        .ok();
    let places = |name: &String| -> Vec<(String, String)> {
        let attribute = |line: &str, key: &str| {
            line.split(key)
                .nth(1)
                .unwrap()
                .split('"')
                .nth(1)
                .unwrap()
                .to_owned()
        };
        let svg = folder.read(name);
        let nodes = svg.lines().filter(|line| line.contains("data-node"));
        nodes
            .map(|line| (attribute(line, "data-node"), attribute(line, "transform")))
            .collect()
    };
    let frames: Vec<_> = folder.list("").iter().map(places).collect();
    let has_same_nodes = |pair: &&[Vec<(String, String)>]| {
        pair[0]
            .iter()
            .map(|(id, _)| id)
            .eq(pair[1].iter().map(|(id, _)| id))
    };
    let still: Vec<_> = frames.windows(2).filter(has_same_nodes).collect();
    assert!(still.len() > 80 && still.len() < frames.len() - 7);
    assert!(still.iter().all(|pair| pair[0] == pair[1]));
}
