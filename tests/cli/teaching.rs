//! What slides add to a search: its code, counts, intervals, and the words that tell it.

use serde_json::json;

use crate::common::{Folder, assert_has, words};
use crate::{assert_refused, json, output, run, run_line, summary};

/// The text of each frame of a sequence, as SVG.
fn frames(line: &str) -> Vec<String> {
    let folder = Folder::new();
    folder.output(&format!("{line} -o frame.svg"));
    let names = folder.list("");
    names.iter().map(|name| folder.read(name)).collect()
}

/// The sentence of a search's last step.
fn last_sentence(line: &str) -> String {
    let table = output(&format!("{line} -f table"));
    table.lines().last().unwrap().to_owned()
}

#[test]
fn updating_first_changes_the_window_and_the_words_but_not_the_steps() {
    for conventions in [
        "-a alphabeta",
        "-a alphabeta --ties keep --fail hard",
        "-a negamax-alphabeta",
    ] {
        let search = |update| json(&words(&format!("TEXTBOOK {conventions} --update {update}")));
        let steps = |search: &serde_json::Value| -> Vec<serde_json::Value> {
            let events = search["events"].as_array().unwrap();
            events.iter().map(|event| event["type"].clone()).collect()
        };
        let after = search("after");
        let before = search("before");
        assert_eq!(steps(&after), steps(&before));
        assert_eq!(after["stats"], before["stats"]);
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
    let last = |position| last_sentence(&format!("--game tictactoe --position {position}"));
    assert_has(&last("X...O...."), &["With best play it is a draw"]);
    assert_has(&last("XO..X...."), &["whatever"]);
}

#[test]
fn the_first_move_is_only_spoken_of_when_moves_tie() {
    for (line, reason) in [
        ("-t [[3,5],[3,4]]", "first move searched that reaches 3"),
        ("-t [[3,5],[2,4]]", "every other move is worse"),
        ("-t [[3,5],[3,4]] -a alphabeta", "no other move is better"),
        ("-t [[3,5],[2,4]] -a alphabeta", "every other move is worse"),
        ("-t [[3,5]]", "the only move"),
    ] {
        let sentence = last_sentence(line);
        assert_has(&sentence, &[reason]);
        assert_eq!(sentence.contains("first"), reason.contains("first"));
    }
}

#[test]
fn a_key_frame_shows_each_window_that_is_handed_down() {
    let handing_down = |flags: &str| -> Vec<String> {
        let mut found = frames(&format!("TEXTBOOK --frames key --fit 16:9 {flags}"));
        found.retain(|svg| svg.contains(", β = "));
        found
    };
    let to_c_and_d = handing_down("-a alphabeta");
    assert_eq!(to_c_and_d.len(), 2);
    assert_has(&to_c_and_d[0], &[">α = 3, β = +∞<"]);

    let negated = handing_down("-a negamax-alphabeta");
    assert_has(&negated[0], &[">α = −∞, β = −3<", "swapped"]);
    assert!(handing_down("-a alphabeta --hide-alpha-beta").is_empty());
    assert!(handing_down("-a minimax").is_empty());
}

#[test]
fn a_slide_of_27_leaves_writes_its_equal_signs_and_folds_nothing() {
    let run = run_line("examples/three-by-three.tree -a alphabeta --fit 16:9 -f svg");
    assert_eq!(run.stderr, "");
    assert_has(&run.ok(), &[">α = −∞<", ">β = +∞<"]);
}

#[test]
fn sorted_moves_say_where_they_were_written_only_if_they_have_moved() {
    let sorted = |tree: &str| output(&format!("-t {tree} --order best -f text"));
    assert_has(
        &sorted("[[1,2],[5,6]]"),
        &["was\u{a0}no.\u{a0}2:", "was\u{a0}no.\u{a0}1:"],
    );
    assert!(!sorted("[[5,6],[1,2]]").contains("no."));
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
    assert!(plain.len() < 2000);
    for word in ["color", "font", "rankdir"] {
        assert!(!plain.contains(word), "{word}");
    }
    assert!(plain.is_ascii());
    assert!(output("TEXTBOOK -a alphabeta --lang fr --legend --title Élagage").is_ascii());
    assert_refused(run(&words("TEXTBOOK --fit 16:9 -f dot")), &["Graphviz"]);
}

/// One attribute of each node of an SVG.
fn node_attributes<'s>(svg: &'s str, key: &str) -> Vec<&'s str> {
    let value_in = |line: &'s str| {
        let (_, after_key) = line.split_once(key).unwrap();
        after_key.split('"').nth(1).unwrap()
    };
    let nodes = svg.lines().filter(|line| line.contains("data-node"));
    nodes.map(value_in).collect()
}

#[test]
fn nodes_stay_still_while_the_folds_are_the_same() {
    let frames = frames("--game connect4 --depth 2 --frames all --fit 16:9");
    let mut changes = 0;
    for (before, after) in frames.iter().zip(&frames[1..]) {
        if node_attributes(before, "data-node") == node_attributes(after, "data-node") {
            let places = |svg| node_attributes(svg, "transform");
            assert_eq!(places(before), places(after));
        } else {
            changes += 1;
        }
    }
    // Each of the seven moves opens in its turn, and the chosen one opens again at the end.
    assert!((6..=8).contains(&changes), "{changes}");
}
