//! The many ways in which programs print a log, and the orders in which they search.

use std::fs;

use crate::assert_refused;
use crate::common::{BINARY, Folder, Run, assert_has, fixture};

fn stored(name: &str) -> String {
    fs::read_to_string(fixture(&format!("logs/{name}.log"))).unwrap()
}

/// `tree` is a fixture's name, or nothing for an audit.
fn check(tree: &str, log: &str) -> Run {
    let path = fixture(&format!("logs/{tree}.tree"));
    let args = ["check", &path, "-", "-a", "alphabeta"]
        .into_iter()
        .filter(|&arg| !tree.is_empty() || arg != path);
    Folder::new().program(BINARY, &args.collect::<Vec<_>>(), log)
}

/// The textbook's log, with `{n}` for the name, `{a}` and `{b}` for the window, and `{v}` for the
/// value.
fn spelt(call: &str, returned: &str) -> String {
    let respell = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        ["call", name, alpha, beta] => {
            call.replace("{n}", name)
                .replace("{a}", alpha)
                .replace("{b}", beta)
                + "\n"
        }
        ["return", name, value] => returned.replace("{n}", name).replace("{v}", value) + "\n",
        _ => String::new(),
    };
    stored("footer").lines().map(respell).collect()
}

const TREES: [&str; 3] = ["textbook", "unnamed", ""];

#[test]
fn the_stored_logs_get_their_verdicts() {
    for tree in TREES {
        for log in ["cut-suffix", "footer", "labelled", "tuple"] {
            assert!(
                !check(tree, &stored(log)).ok().contains("not compared"),
                "{log}"
            );
        }
        let wrong = check(tree, &stored("wrong-window"));
        assert_eq!(wrong.code, 1);
        assert_has(&wrong.stdout, &["ine 1", "777"]);
    }
}

#[test]
fn each_spelling_is_read_so_that_a_wrong_number_in_it_is_found() {
    let spellings = [
        ("call {n} α={a}, β={b}", "return {n} value={v}"),
        ("CALL {n}(alpha = {a}, beta = {b})", "RETURN {n} = {v}"),
        (
            "call {n}: beta: {b} alpha: {a} depth: 2",
            "return {n}: {v} move=7",
        ),
        ("call {n} a={a},b={b}", "return {n} -> {v}.0 pruned"),
        ("call {n} ({a}, {b})", "return {n} (None, {v})"),
        (
            "call {n} [{a}, {b}] depth=1",
            "return {n} ['x', (0, 1), {v}]",
        ),
        ("call {n} 2 {a} {b}", "return {n} {'move': 4, 'score': {v}}"),
        ("call: {n} {a} {b}", "return: {n} np.float64({v})"),
        ("call {n} {a} {b}", "return {v}"),
    ];
    for (call, returned) in spellings {
        let log = format!(
            "Call count: 0\n{}Return value: 3\nreturn 3\nCall count: 11\n",
            spelt(call, returned)
        );
        for tree in TREES {
            assert_has(&check(tree, &log).ok(), &["11 calls"]);
            let first = log.find("14").unwrap();
            let last = log.rfind("14").unwrap();
            for at in [first, last] {
                assert_eq!(
                    check(tree, &format!("{}13{}", &log[..at], &log[at + 2..])).code,
                    1,
                    "{call} {returned}"
                );
            }
        }
    }
}

#[test]
fn a_line_that_cannot_be_read_is_reported_as_such() {
    let spellings = [
        ("call {n} low={a} high={b}", "return {n} {v}", "line 3"),
        ("call {n} alpha={a}", "return {n} {v}", "line 1"),
        ("call {n} alpha={a} beta=big", "return {n} {v}", "line 1"),
        ("call {n} {a} {b} True", "return {n} {v}", "line 3"),
        ("call {n} {a} {b} 2", "return {n} {v}", "line 3"),
        ("call {n} {a} {b}", "return {n} ({v}, 1)", "line 4"),
        ("call {n} {a} {b}", "return {n} {v} 1", "line 4"),
        ("call {n} {a} {b}", "return {n} <Result object>", "line 4"),
    ];
    for (call, returned, line) in spellings {
        for tree in TREES {
            assert_refused(check(tree, &spelt(call, returned)), &["cannot read", line]);
        }
    }
}

#[test]
fn a_verdict_says_when_it_compared_no_window() {
    assert_has(
        &check("textbook", &spelt("call {n}", "return {n} {v}")).ok(),
        &["not compared in 11 calls"],
    );
}

#[test]
fn a_name_may_end_in_numbers() {
    let log = "call heaps 1 2\ncall heaps 0 2\nreturn heaps 0 2 5\nreturn heaps 1 2 5\n";
    assert_has(&check("", log).ok(), &["no fault"]);
}

#[test]
fn a_right_search_in_another_order_is_recognised_and_a_wrong_one_is_not() {
    let log = "call A -inf inf;\
        call C -inf inf;call c2 -inf inf;return c2 4;call c1 -inf 4;return c1 2;\
        call c3 -inf 2;return c3 6;return C 2;\
        call D 2 inf;call d3 2 inf;return d3 2;return D 2;\
        call B 2 inf;call b3 2 inf;return b3 8;call b1 2 8;return b1 3;\
        call b2 2 3;return b2 12;return B 3;\
        return A 3;"
        .replace(';', "\n");
    let wrong = [
        log.replace("call b2 2 3\nreturn b2 12\n", ""),
        log.replace("call b1 2 8", "call b1 2 inf"),
        log.replace("call c3 -inf 2\nreturn c3 6", "call c2 -inf 2\nreturn c2 4"),
    ];
    for tree in ["textbook", "unnamed"] {
        assert_has(
            &check(tree, &log).stdout,
            &["Your search is right", "another order"],
        );
        for verdict in wrong.iter().map(|log| check(tree, log)) {
            assert!(
                verdict.code == 1 && !verdict.stdout.contains("is right"),
                "{}",
                verdict.stdout
            );
        }
    }
}

#[test]
fn check_writes_the_format_that_the_name_asks_for() {
    let folder = Folder::new();
    let tree = fixture("logs/unnamed.tree");
    let log = fixture("logs/wrong-window.log");
    for (name, opening) in [("x.png", "PNG"), ("x.svg", "<svg"), ("x.html", "<!DOCTYPE")] {
        assert_eq!(folder.run(&["check", &tree, &log, "-o", name]).code, 1);
        assert_has(
            &String::from_utf8_lossy(&fs::read(folder.path(name)).unwrap()[..12]),
            &[opening],
        );
    }
    assert_refused(
        folder.run(&["check", &tree, &log, "-o", "x.pgn"]),
        &["which format"],
    );
}
