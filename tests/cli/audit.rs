//! Drawing a program's own search from its log, and auditing it.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value as Json, json};

use crate::common::{BINARY, Folder, assert_has, words};
use crate::{assert_refused, piped};

#[derive(Clone, Debug)]
enum Node {
    Leaf(i32),
    Inner(Vec<Node>),
}

/// A program that logs its search. It makes one mistake in the call numbered `at`, if it has the
/// chance.
#[derive(Clone, Debug, Default)]
struct Program {
    negates: bool,
    keeps_ties: bool,
    fails_hard: bool,
    mistake: &'static str,
    at: usize,
    calls: usize,
    log: String,
    planted: Vec<(usize, &'static str)>,
}

impl Program {
    fn flags(&self) -> String {
        let algorithm = if self.negates {
            "negamax-alphabeta"
        } else {
            "alphabeta"
        };
        let (ties, fail) = (
            if self.keeps_ties { "keep" } else { "cut" },
            if self.fails_hard { "hard" } else { "soft" },
        );
        format!("-a {algorithm} --ties {ties} --fail {fail}")
    }

    fn plants(&mut self, own: usize, mistake: &'static str, node: usize) -> bool {
        let plants = (own, mistake) == (self.at, self.mistake) && self.planted.is_empty();
        self.planted.extend(plants.then_some((node, mistake)));
        plants
    }

    /// Works as negamax does, and prints as the program's style asks.
    fn value(&mut self, node: &Node, sign: f64, given: [f64; 2]) -> f64 {
        let (own, [mut alpha, beta]) = (self.calls, given);
        let view = if self.negates { 1.0 } else { sign };
        let [low, high] = if view > 0.0 { given } else { [-beta, -alpha] };
        self.calls += 1;
        self.log += &format!("call n{own} {low} {high}\n");
        let mut v = f64::NEG_INFINITY;
        match node {
            Node::Leaf(utility) => v = sign * f64::from(*utility),
            Node::Inner(children) => {
                for (place, child) in (1..).zip(children) {
                    let slack = if alpha.is_finite() && self.plants(own, "window", self.calls) {
                        0.5
                    } else {
                        0.0
                    };
                    v = v.max(-self.value(child, -sign, [-beta, slack - alpha]));
                    let is_due = v > beta || (v == beta && !self.keeps_ties);
                    if is_due
                        && !(place < children.len() && self.plants(own, "missed-cut", self.calls))
                    {
                        break;
                    }
                    alpha = if is_due { alpha } else { alpha.max(v) };
                }
                v = if self.fails_hard {
                    v.clamp(given[0], given[1])
                } else {
                    v
                };
                v += if self.plants(own, "value", own) {
                    0.25
                } else {
                    0.0
                };
            }
        }
        self.log += &format!("return n{own} {}\n", view * v);
        v
    }
}

fn drawn(log: &str, flags: &str) -> String {
    piped(log.replace(';', "\n"), &words(&format!("--log - {flags}"))).ok()
}

fn data(log: &str, flags: &str) -> Json {
    serde_json::from_str(&drawn(log, &format!("-f json {flags}"))).unwrap()
}

fn faults(data: &Json) -> Vec<(usize, &str)> {
    let faults = data["faults"].as_array().unwrap().iter();
    faults
        .map(|fault| {
            (
                fault["node"].as_u64().unwrap() as usize,
                fault["kind"].as_str().unwrap(),
            )
        })
        .collect()
}

fn trees() -> impl Strategy<Value = Node> {
    let level = |below: BoxedStrategy<Node>| {
        prop::collection::vec(below, 1..4)
            .prop_map(Node::Inner)
            .boxed()
    };
    let leaf = || (-4..5).prop_map(Node::Leaf).boxed();
    level(level(level(prop_oneof![leaf(), level(leaf())].boxed())))
}

/// The true value of each call's node, whose children were called in order.
fn true_values(
    node: &Node,
    sign: i32,
    id: usize,
    nodes: &[Json],
    values: &mut Vec<(usize, i32)>,
) -> i32 {
    let mut called = (0..nodes.len()).filter(|&child| nodes[child]["parent"] == id);
    let value = match node {
        Node::Leaf(utility) => *utility,
        Node::Inner(children) => {
            let own = |child| {
                sign * true_values(
                    child,
                    -sign,
                    called.next().unwrap_or(usize::MAX),
                    nodes,
                    values,
                )
            };
            sign * children.iter().map(own).max().unwrap()
        }
    };
    values.extend((id < nodes.len()).then_some((id, value)));
    value
}

proptest! {
    #![proptest_config(Config {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_planted_fault_is_found_at_its_node_alone_and_every_bound_shown_is_true(
        tree in trees(),
        (negates, keeps_ties, fails_hard) in any::<(bool, bool, bool)>(),
        mistake in prop::sample::select(&["", "value", "window", "missed-cut"][..]),
        at in 0..12_usize,
    ) {
        let mut program = Program {
            negates,
            keeps_ties,
            fails_hard,
            mistake,
            at,
            ..Program::default()
        };
        program.value(&tree, 1.0, [f64::NEG_INFINITY, f64::INFINITY]);
        let data = data(&program.log, &program.flags());
        prop_assert_eq!(faults(&data), program.planted.clone());
        let (nodes, mut values) = (data["nodes"].as_array().unwrap(), Vec::new());
        true_values(&tree, 1, 0, nodes, &mut values);
        prop_assert_eq!(values.len(), program.calls);
        for (id, truth) in values {
            let gap = nodes[id]["value"].as_f64().unwrap() - f64::from(truth);
            let holds = match nodes[id]["bound"].as_str() {
                Some("exact") => gap == 0.0,
                Some("upper") => gap >= 0.0,
                Some(_) => gap <= 0.0,
                None => !program.planted.is_empty(),
            };
            prop_assert!(holds, "{} against {truth}", nodes[id]);
        }
    }

    #[test]
    fn a_damaged_log_is_drawn_or_refused(
        cuts in prop::collection::vec((0..150_usize, 0..9_usize, "[ \n(\\[\"=:,?é1_-]{0,2}"), 1..4),
    ) {
        let mut log = WRONG.replace(';', "\n").chars().collect::<Vec<_>>();
        for (at, length, text) in cuts {
            log.splice(at.min(log.len())..(at + length).min(log.len()), text.chars());
        }
        let run = piped(log.iter().collect::<String>(), &words("--log - -f table"));
        prop_assert!([0, 2].contains(&run.code), "{}", run.stderr);
    }
}

/// B keeps its last value, not its least.
const WRONG: &str = "call A -inf inf;call B -inf inf;call x -inf inf;return x 3;call y -inf 3;\
         return y 8;return B 8;\
    call C 8 inf;call z 8 inf;return z 2;return C 2;return A 8;";

#[test]
fn a_wrong_value_is_told_as_a_fault_and_proves_nothing_above_it() {
    let data = data(WRONG, "");
    assert_eq!(
        (&data["algorithm"], &data["value"], &data["best_move"]),
        (&json!("alphabeta"), &json!(8), &json!("B"))
    );
    assert_eq!(
        data["faults"],
        json!([{"node": 1, "step": 7, "kind": "value"}])
    );
    let table = drawn(WRONG, "-f table");
    assert_has(
        &table,
        &[
            "B returns 8, but the least value that it received is 3",
            "rests on a fault",
            "at most 2",
        ],
    );
    assert!(!table.contains("least value that it received is 8"));
    assert_has(
        &drawn(WRONG, "-f text"),
        &["should be 3", "not proved", "1 fault", "never generated"],
    );
    assert_has(
        &drawn(WRONG, "-f text --lang fr"),
        &["attendu : 3", "1 erreur"],
    );
}

#[test]
fn check_with_no_tree_gives_each_fault_its_line() {
    let verdict = piped(WRONG.replace(';', "\n"), &words("check -"));
    assert_eq!(verdict.code, 1);
    assert_has(
        &verdict.stdout,
        &["Line 7, step 7. Fault: B returns 8", "cannot see"],
    );
}

#[test]
fn a_fault_names_the_programs_line_where_the_log_gives_it() {
    let log = "call _ -inf inf src=30\ncall _ -inf inf src=11\nreturn _ 3 src=5\n\
             call _ 1 inf src=11\nreturn _ 2 src=5\nreturn _ 2 src=14\n";
    assert_has(
        &piped(log, &words("check -")).stdout,
        &["Line 11, step 4", "Line 14, step 6"],
    );
    assert_has(
        &piped(log, &words("--log - -f table")).ok(),
        &["See line 11 of the program", "See line 14"],
    );
}

#[test]
fn a_clean_audit_says_from_the_start_what_it_cannot_see() {
    let drawn = drawn("call A;call B;return B 3;return A 3;", "--step 0 -f text");
    assert_has(drawn.lines().last().unwrap(), &["no fault", "cannot see"]);
}

#[test]
fn every_format_draws_a_log_whole_or_cut_short() {
    let folder = Folder::new();
    for log in [WRONG, &WRONG[..68], "call A;"] {
        folder.write("run.log", log.replace(';', "\n"));
        for format in [
            "html", "svg", "png", "pdf", "tikz", "dot", "beamer", "table", "csv", "summary", "text",
        ] {
            assert!(
                folder.run(&["--log", "run.log", "-f", format]).ok().len() > 100,
                "{format}"
            );
        }
    }
    assert_refused(
        folder.program(BINARY, &words("--log run.log -f dot -o run.log"), ""),
        &["is the input"],
    );
    assert_refused(
        folder.run(&words("--log run.log -a alphabeta --true-values")),
        &["whole tree"],
    );
}

#[test]
fn a_call_that_a_crash_cut_short_is_never_said_to_return() {
    let log = "call A;call B;return B 5;call C;call D;\
             Traceback (most recent call last):;  File \"a.py\";    return a / 0;\
        ZeroDivisionError;";
    let data = data(log, "");
    let values: Vec<&Json> = data["nodes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|node| &node["value"])
        .collect();
    assert_eq!(
        json!([values, data["value"], data["best_move"], data["faults"]]),
        json!([[null, 5, null, null], null, null, [{"node": 3, "step": 6, "kind": "crash"}]])
    );
    assert!(
        data["events"]
            .as_array()
            .unwrap()
            .iter()
            .all(|event| event["type"] != "returned")
    );
    assert_eq!(drawn(log, "-f table").matches("returns").count(), 1);
    assert!(!drawn(log, "-f svg").contains(">0<") && !drawn(log, "-f svg").contains("= 0"));
    let verdict = piped(log.replace(';', "\n"), &words("check -"));
    assert_eq!(verdict.code, 1);
    assert_has(
        &verdict.stdout,
        &["ZeroDivisionError", "the log stops in D"],
    );
}

#[test]
fn endless_recursion_is_drawn_down_to_the_limit() {
    let run = piped("call again\n".repeat(3000), &words("--log - -f summary"));
    assert_has(&run.stderr, &["over 500 deep at line 502"]);
    assert_has(&run.ok(), &["\"calls\": 501"]);
}

#[test]
fn a_return_that_is_missing_or_empty_is_pointed_out() {
    assert_refused(
        piped("call A\ncall B\nreturn A 3\n", &words("--log -")),
        &["line 3", "the running call is B, of line 2"],
    );
    assert_eq!(
        faults(&data(
            "call A;call B;return B None;call C;return C 1;return A 1;",
            ""
        )),
        [(1, "value")]
    );
}

#[test]
fn outermost_calls_are_the_moves_of_a_root_unless_they_are_the_same_search_again() {
    let moves = data(
        "call B -inf inf;return B 3;call C -inf inf;return C 5;call D 5 inf;return D 1;",
        "",
    );
    assert_eq!(
        json!([
            moves["value"],
            moves["best_move"],
            moves["stats"]["calls"],
            moves["faults"]
        ]),
        json!([5, "C", 4, []])
    );
    let again = data(
        "call A;call B;return B 1;return A 1;call A;call B;return B 1;return A 2;",
        "",
    );
    assert_eq!(
        (&again["stats"]["calls"], faults(&again)),
        (&json!(2), vec![(0, "value")])
    );
}

#[test]
fn a_log_without_windows_is_still_held_to_its_cuts_when_alpha_beta_is_asked_for() {
    let log = "call A;call B;return B 3;call C;call x;return x 2;call y;return y 4;return C 2;\
             return A 3;";
    assert_eq!(
        (faults(&data(log, "")), faults(&data(log, "-a alphabeta"))),
        (vec![], vec![(4, "missed-cut")])
    );
}

#[test]
fn another_convention_that_clears_every_fault_is_named() {
    let run = piped(
        "call A\ncall x\nreturn x 1\ncall y\nreturn y 2\nreturn A 1\n",
        &words("check -"),
    );
    assert_eq!(run.code, 1);
    assert_has(&run.stderr, &["--root min"]);
}

#[test]
fn any_float_is_read_and_a_types_limit_is_infinity() {
    let log = "call A -1.7976931348623157e308 9223372036854775807;call x -inf inf;\
             return x 0.0030123493773565047;\
        call y 0.0030123493773565047 inf;return y 1e-30;return A 0.0030123493773565047;";
    assert_eq!(
        json!([data(log, "")["best_move"], data(log, "")["faults"]]),
        json!(["x", []])
    );
}

fn kinds<'a>(data: &'a Json, field: &str) -> Vec<&'a str> {
    let findings = data[field].as_array().unwrap().iter();
    findings
        .map(|found| found["kind"].as_str().unwrap())
        .collect()
}

#[test]
fn the_verdict_says_how_sure_it_is() {
    for (log, verdict) in [
        (WRONG, "faults"),
        ("call A;call B;return B 3;", "doubts"),
        ("call A;call B;return B 3;return A 3;", "clean"),
        ("call A;return A 3;", "unchecked"),
    ] {
        assert_eq!(data(log, "")["verdict"], verdict, "{log}");
    }
}

/// O does not try the cell that wins.
const SKIPS_A_MOVE: &str = "call _ board=XX./OO./XOX;call _ board=XXO/OO./XOX;\
    call _ board=XXO/OOX/XOX;return _ 0;return _ 0;return _ 0;";

#[test]
fn boards_are_held_to_rules_that_are_assumed_or_given() {
    let assumed = data(SKIPS_A_MOVE, "");
    assert_eq!(kinds(&assumed, "doubts"), ["missing-move"]);
    assert_eq!(assumed["faults"], json!([]));
    assert_eq!(
        kinds(&data(SKIPS_A_MOVE, "--rules tictactoe"), "faults"),
        ["missing-move"]
    );
    assert_eq!(data(SKIPS_A_MOVE, "--rules none")["verdict"], "clean");

    let log = SKIPS_A_MOVE.replace(';', "\n");
    let doubted = piped(&log, &words("check -"));
    assert_eq!(doubted.code, 0);
    assert_has(
        &doubted.stdout,
        &["leaves out cell 6 (middle right)", "Assumed: "],
    );
    assert_eq!(piped(&log, &words("check - --rules tictactoe")).code, 1);
    assert_refused(
        piped(&log, &words("--log - --rules connect4")),
        &["needs that game’s boards"],
    );
    assert_refused(piped("[1, 2]", &words("- --rules none")), &["--log"]);
}

#[test]
fn connect_four_stands_the_right_way_up() {
    let empty_rows = "/.......".repeat(5);
    let log = format!("call A board=XO.....{empty_rows};return A 0;");
    assert_has(&drawn(&log, "-f text"), &["......./XO....."]);
}

#[test]
fn unnamed_calls_go_by_their_moves() {
    let log = "call _;call _ move=left;call _ move=up;return _ 1;return _ 2;return _ 2;";
    let report = piped(log.replace(';', "\n"), &words("check -")).stdout;
    assert_has(&report, &["position [left] returns 2"]);
}

#[test]
fn a_cut_is_counted_and_takes_no_step() {
    let stats = &data(WRONG, "")["stats"];
    assert_eq!(json!([stats["cutoffs"], stats["steps"]]), json!([1, 15]));
}

#[test]
fn an_option_that_cannot_apply_to_a_log_is_refused_in_its_terms() {
    for flag in ["--memo", "--deepen", "-a mcts"] {
        let run = piped("call A\nreturn A 3\n", &words(&format!("--log - {flag}")));
        assert!(!run.stderr.contains("exercise"));
        assert_refused(run, &["as the program searched", flag]);
    }
}

#[test]
fn a_damaged_recording_is_refused() {
    assert_refused(
        piped(r#"{"recording":{}}"#, &words("--log -")),
        &["damaged"],
    );
}
