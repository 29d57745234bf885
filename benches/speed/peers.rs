//! Our work, each beside another program or another way to do it.

use std::{env, fs};

use crate::bare;
use crate::inputs::Scratch;
use crate::measure::{BINARY, median, once, reported, side_by_side, this_program};
use crate::table::{Row, Target};
use crate::uniform::Uniform;

const TICTACTOE: [&str; 5] = [BINARY, "--game", "tictactoe", "-f", "summary"];
const MOST_BYTES_A_CALL: f64 = 80.0;
const MOST_STREAMING_MEMORY: f64 = 2.0;
const EXAM_VARIANTS: u32 = 300;
/// How often a Python script is run.
const SCRIPT_ROUNDS: usize = 7;

/// A path that `benches/run` gives.
fn setting(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("{name} is not set: use benches/run"))
}

pub fn recording(_: &Scratch) {
    let bare_search: [&str; 2] = [&this_program(), bare::FLAG];
    let [ours, bare, idle] = side_by_side([&TICTACTOE, &bare_search, &[BINARY, "--version"]], 41);

    let row = Row {
        work: "Recording full tic-tac-toe",
        beside: "A bare minimax adding a 32-byte node per call",
    };
    let ratio = ours.milliseconds / bare.milliseconds;
    let bytes = (ours.bytes - idle.bytes) / bare::CALLS as f64;
    let measured = format!(
        "{:.1} ms against {:.1} ms: {ratio:.2}×; {bytes:.0} bytes a call",
        ours.milliseconds, bare.milliseconds
    );
    let target = format!("≤ {MOST_BYTES_A_CALL} bytes");
    row.print(&measured, &target, bytes <= MOST_BYTES_A_CALL);
}

pub fn openspiel(_: &Scratch) {
    let minimax = Row {
        work: "Recording full tic-tac-toe",
        beside: "OpenSpiel's `expectiminimax`",
    };
    beside_openspiel(&minimax, &TICTACTOE, "expectiminimax", 10.0);

    let flags = "--game connect4 -a mcts --iterations 10000 -f summary";
    let uct: Vec<&str> = [BINARY].into_iter().chain(flags.split(' ')).collect();
    let in_python = Row {
        work: "10,000 UCT iterations of Connect Four",
        beside: "OpenSpiel's Python `MCTSBot`",
    };
    beside_openspiel(&in_python, &uct, "uct_in_python", 10.0);
    let in_cpp = Row {
        work: "The same",
        beside: "Its C++ `MCTSBot`",
    };
    beside_openspiel(&in_cpp, &uct, "uct_in_cpp", 1.0);
}

fn beside_openspiel(row: &Row, command: &[&str], their_search: &str, least: f64) {
    let python = setting("PYTHON");
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for _ in 0..SCRIPT_ROUNDS {
        let [cost] = side_by_side([command], 9);
        ours.push(cost.milliseconds);
        theirs.push(reported(&[&python, "benches/openspiel.py", their_search])[0]);
    }
    row.print_times(median(ours), median(theirs), Target::Faster(least));
}

pub fn python(_: &Scratch) {
    let python = setting("PYTHON");
    let mut alone = Vec::new();
    let mut saved = Vec::new();
    for _ in 0..SCRIPT_ROUNDS {
        let times = reported(&[&python, "benches/record.py"]);
        alone.push(times[0]);
        saved.push(times[1]);
    }
    let row = Row {
        work: "`record` of a Python tic-tac-toe of 59,705 calls, audited and saved",
        beside: "The program alone",
    };
    row.print_times(median(saved), median(alone), Target::Within(15.0));
}

pub fn layout(scratch: &Scratch) {
    let tree = scratch.file(&Uniform::ternary(7).brackets());
    let dot = scratch.path("tree.dot");
    once(&[BINARY, &tree, "--max-nodes", "all", "-o", &dot]);
    let first_release: &str = &setting("FIRST_RELEASE");
    let svg = |binary| [binary, tree.as_str(), "--max-nodes", "all", "-f", "svg"];
    let work = "3,280 nodes to SVG";

    let [ours, first] = side_by_side([&svg(BINARY), &svg(first_release)], 41);
    let row = Row {
        work,
        beside: "The first release",
    };
    row.print_times(ours.milliseconds, first.milliseconds, Target::Within(0.7));

    let [ours, graphviz] = side_by_side([&svg(BINARY), &["dot", "-Tsvg", &dot]], 5);
    let row = Row {
        work,
        beside: "`dot -Tsvg` on our DOT",
    };
    let target = Target::Faster(100.0);
    row.print_times(ours.milliseconds, graphviz.milliseconds, target);
}

pub fn streaming(_: &Scratch) {
    let all = |flag| [BINARY, "--game", "tictactoe", "--max-nodes", "all", flag];
    let commands = [
        &all("--plain")[..],
        &all("-fdot"),
        &all("-fjson"),
        &TICTACTOE,
    ];
    let [plain, styled, json, alone] = side_by_side(commands, 5);

    for (format, cost) in [("`--plain` DOT", plain), ("DOT", styled), ("JSON", json)] {
        let row = Row {
            work: &format!("All 549,946 calls as {format}"),
            beside: "Recording alone",
        };
        let memory = cost.bytes / alone.bytes;
        let measured = format!(
            "{memory:.2}× the memory; first byte at {:.0} ms of {:.0} ms",
            cost.first_byte, cost.milliseconds
        );
        let target = format!("≤ {MOST_STREAMING_MEMORY}×, streamed");
        let is_streamed = cost.first_byte < cost.milliseconds / 2.0;
        row.print(
            &measured,
            &target,
            is_streamed && memory <= MOST_STREAMING_MEMORY,
        );
    }
}

pub fn exams(scratch: &Scratch) {
    let first_release: &str = &setting("FIRST_RELEASE");
    let our_folder = scratch.path("our-exam");
    let their_folder = scratch.path("first-exam");
    let flags = format!("exercise --count {EXAM_VARIANTS} --seed 7 --min-cuts 3 --force -o");
    let exam = |binary, folder| {
        let mut command = vec![binary];
        command.extend(flags.split(' '));
        command.push(folder);
        command
    };
    let our_exam = exam(BINARY, &our_folder);
    let their_exam = exam(first_release, &their_folder);
    let [ours, theirs] = side_by_side([&our_exam, &their_exam], 3);

    for variant in 1..=EXAM_VARIANTS {
        let tree = |folder| fs::read(format!("{folder}/{variant:03}.tree")).expect("a variant");
        assert_eq!(tree(&our_folder), tree(&their_folder), "variant {variant}");
    }
    let row = Row {
        work: &format!("{EXAM_VARIANTS} exam variants with keys"),
        beside: "The first release, with the same trees",
    };
    row.print_times(ours.milliseconds, theirs.milliseconds, Target::Faster(3.0));
}

pub fn start_up(_: &Scratch) {
    let textbook = [BINARY, "examples/textbook.tree", "-f", "dot"];
    let [ours, idle] = side_by_side([&textbook, &[BINARY, "--version"]], 301);
    let row = Row {
        work: "The textbook tree as DOT",
        beside: "`--version`",
    };
    row.print_times(ours.milliseconds, idle.milliseconds, Target::Within(2.0));
}
