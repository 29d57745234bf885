//! Runs each pair of commands side by side, and prints the table of docs/performance.md.
//!
//! `benches/run` installs what this compares with, then runs it. Unix only.

mod bare;
mod inputs;
mod measure;

use inputs::Uniform;
use measure::{Cost, median, once, reported, side_by_side};
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_minimax-viz");
const CALLS: f64 = 549_946.0;
const RECORD: [&str; 5] = [BINARY, "--game", "tictactoe", "-f", "summary"];

type Part = fn(&TempDir);
const PARTS: [(&str, Part); 9] = [
    ("recording", recording),
    ("openspiel", openspiel),
    ("python", python),
    ("layout", layout),
    ("streaming", streaming),
    ("exams", exams),
    ("formats", formats),
    ("growth", growth),
    ("start", start_up),
];

fn main() {
    let mut wanted: Vec<String> = std::env::args().skip(1).collect();
    if wanted == ["--bare"] {
        return bare::run();
    }
    wanted.retain(|name| name != "--bench");
    let names = PARTS.map(|(name, _)| name);
    assert!(
        wanted.iter().all(|name| names.contains(&name.as_str())),
        "the parts are {names:?}"
    );
    let folder = tempfile::tempdir().expect("a temporary folder");
    println!("| Work | Beside | Measured | Target |\n|---|---|---|---|");
    for (name, part) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            part(&folder);
        }
    }
}

fn row(work: &str, beside: &str, measured: String, target: &str, is_met: bool) {
    println!(
        "| {work} | {beside} | {measured} | {target}{} |",
        if is_met { "" } else { " (**missed**)" }
    );
}

/// Two times in milliseconds, and how many times the first is the second.
fn slower(ours: f64, other: f64) -> (String, f64) {
    (
        format!("{ours:.1} ms against {other:.1} ms: {:.2}×", ours / other),
        ours / other,
    )
}

fn faster(ours: f64, other: f64) -> (String, f64) {
    (
        format!(
            "{ours:.1} ms against {other:.0} ms: {:.1}× faster",
            other / ours
        ),
        other / ours,
    )
}

fn setting(name: &str) -> String {
    std::env::var(name).unwrap_or_else(|_| panic!("{name} is not set: use benches/run"))
}

fn path(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_string_lossy().into_owned()
}

fn written(folder: &TempDir, tree: Uniform, write: fn(Uniform) -> String) -> String {
    let path = path(folder, &tree.size().to_string());
    std::fs::write(&path, write(tree)).expect("room for an input");
    path
}

fn ternary_tree(folder: &TempDir, depth: u32) -> String {
    written(
        folder,
        Uniform {
            branching: 3,
            depth,
        },
        Uniform::brackets,
    )
}

fn recording(_: &TempDir) {
    let this = std::env::current_exe()
        .expect("this program")
        .to_string_lossy()
        .into_owned();
    let [ours, bare, idle] =
        side_by_side([&RECORD, &[&this, "--bare"], &[BINARY, "--version"]], 41);
    let ((times, ratio), bytes) = (
        slower(ours.milliseconds, bare.milliseconds),
        (ours.bytes - idle.bytes) / CALLS,
    );
    row(
        "Recording full tic-tac-toe",
        "A bare minimax adding a 32-byte node per call",
        format!("{times}; {bytes:.0} bytes a call"),
        "≤ 1.8×; ≤ 80 bytes",
        ratio <= 1.8 && bytes <= 80.0,
    );
}

fn openspiel(_: &TempDir) {
    let uct = [
        BINARY,
        "--game",
        "connect4",
        "-a",
        "mcts",
        "--iterations",
        "10000",
        "-f",
        "summary",
    ];
    for (work, command, beside, search, least) in [
        (
            "Recording full tic-tac-toe",
            &RECORD[..],
            "OpenSpiel's `expectiminimax`",
            "expectiminimax",
            Some(10.0),
        ),
        (
            "10,000 UCT iterations of Connect Four",
            &uct,
            "OpenSpiel's Python `MCTSBot`",
            "uct_in_python",
            Some(10.0),
        ),
        ("The same", &uct, "Its C++ `MCTSBot`", "uct_in_cpp", None),
    ] {
        let theirs = || reported(&[&setting("PYTHON"), "benches/openspiel.py", search])[0];
        let rounds: Vec<[f64; 2]> = (0..7)
            .map(|_| [side_by_side([command], 9)[0].milliseconds, theirs()])
            .collect();
        let [ours, theirs] = [0, 1].map(|side| median(rounds.iter().map(|round| round[side])));
        let (times, ratio) = faster(ours, theirs);
        let target = least.map_or("None".to_owned(), |least| format!("≥ {least}× faster"));
        row(
            work,
            beside,
            times,
            &target,
            least.is_none_or(|least| ratio >= least),
        );
    }
}

fn python(_: &TempDir) {
    let rounds: Vec<Vec<f64>> = (0..7)
        .map(|_| reported(&[&setting("PYTHON"), "benches/record.py"]))
        .collect();
    let [alone, recorded, saved] =
        [0, 1, 2].map(|side| median(rounds.iter().map(|round| round[side])));
    let (times, ratio) = slower(recorded, alone);
    let measured = format!("{times}; {saved:.0} ms with its page saved");
    row(
        "`record` on a Python tic-tac-toe of 59,705 calls",
        "The program alone",
        measured,
        "≤ 10×",
        ratio <= 10.0,
    );
}

fn layout(folder: &TempDir) {
    let (tree, dot) = (ternary_tree(folder, 7), path(folder, "tree.dot"));
    once(&[BINARY, &tree, "--max-nodes", "all", "-o", &dot]);
    let [ours, theirs] = side_by_side(
        [
            &[BINARY, &tree, "--max-nodes", "all", "-f", "svg"],
            &["dot", "-Tsvg", &dot],
        ],
        5,
    );
    let (times, ratio) = faster(ours.milliseconds, theirs.milliseconds);
    row(
        "3,280 nodes to SVG",
        "`dot -Tsvg` on our DOT",
        times,
        "≥ 100× faster",
        ratio >= 100.0,
    );

    let tree = ternary_tree(folder, 8);
    let command = |format| [BINARY, &tree, "--max-nodes", "all", "-f", format];
    let [page, figure] = side_by_side([&command("html"), &command("svg")], 11);
    let (times, ratio) = slower(page.milliseconds, figure.milliseconds);
    row(
        "A page of 9,841 nodes",
        "Its SVG",
        times,
        "≤ 4×",
        ratio <= 4.0,
    );
}

fn streaming(_: &TempDir) {
    let all = |flag| [BINARY, "--game", "tictactoe", "--max-nodes", "all", flag];
    let [plain, styled, json, alone] =
        side_by_side([&all("--plain"), &all("-fdot"), &all("-fjson"), &RECORD], 5);
    let (times, ratio) = slower(plain.milliseconds, json.milliseconds);
    row(
        "All 549,946 calls as `--plain` DOT",
        "The same as JSON",
        times,
        "≤ 1.5×",
        ratio <= 1.5,
    );
    for (format, all) in [
        ("`--plain` DOT", plain),
        ("styled DOT", styled),
        ("JSON", json),
    ] {
        let memory = all.bytes / alone.bytes;
        let measured = format!(
            "{memory:.2}× the memory; first byte at {:.0} ms of {:.0} ms",
            all.first_byte, all.milliseconds
        );
        let is_met = memory <= 2.0 && all.first_byte < all.milliseconds / 2.0;
        row(
            &format!("All 549,946 calls as {format}"),
            "Recording alone",
            measured,
            "≤ 2×, streamed",
            is_met,
        );
    }
}

fn exams(folder: &TempDir) {
    let (first_release, now, then) = (
        setting("FIRST_RELEASE"),
        path(folder, "now"),
        path(folder, "then"),
    );
    let exam = |binary, out| {
        [
            binary,
            "exercise",
            "--count",
            "300",
            "--seed",
            "7",
            "--min-cuts",
            "3",
            "--force",
            "-o",
            out,
        ]
    };
    let [ours, theirs] = side_by_side([&exam(BINARY, &now), &exam(&first_release, &then)], 3);
    for variant in 1..=300 {
        let [ours, theirs] = [&now, &then]
            .map(|exam| std::fs::read(format!("{exam}/{variant:03}.tree")).expect(exam));
        assert_eq!(ours, theirs, "variant {variant} has changed");
    }
    let (times, ratio) = faster(ours.milliseconds, theirs.milliseconds);
    row(
        "300 exam variants with keys",
        "The first release, with the same trees",
        times,
        "≥ 3× faster",
        ratio >= 3.0,
    );
}

fn growth_row(work: &str, beside: &str, [large, small]: [Cost; 2], most: f64) {
    let (time, memory) = (
        large.milliseconds / small.milliseconds,
        large.bytes / small.bytes,
    );
    let measured = format!(
        "{:.0} ms: {time:.1}× the time, {memory:.1}× the memory",
        large.milliseconds
    );
    row(
        work,
        beside,
        measured,
        &format!("≤ {most}× each"),
        time <= most && memory <= most,
    );
}

fn formats(folder: &TempDir) {
    let (large, small) = (ternary_tree(folder, 10), ternary_tree(folder, 8));
    for format in [
        "dot", "svg", "html", "text", "table", "csv", "json", "summary",
    ] {
        let command = |tree| [BINARY, tree, "--max-nodes", "all", "-f", format];
        let costs = side_by_side(
            [&command(&large), &command(&small)],
            if format == "html" { 3 } else { 11 },
        );
        growth_row(
            &format!("88,573 nodes as `{format}`"),
            "9,841 nodes",
            costs,
            11.0,
        );
    }
}

fn growth(folder: &TempDir) {
    let nim = |heaps| {
        [
            BINARY,
            "--game",
            "nim",
            "--position",
            heaps,
            "--memo",
            "-f",
            "summary",
        ]
    };
    growth_row(
        "`--memo` on Nim 100,100",
        "46,46: a tenth of the calls",
        side_by_side([&nim("100,100"), &nim("46,46")], 11),
        12.0,
    );
    let of_trees = |work: &str, write, flags: &[&str]| {
        let [large, small] = [5, 4].map(|depth| {
            written(
                folder,
                Uniform {
                    branching: 10,
                    depth,
                },
                write,
            )
        });
        let command = |tree| [&[BINARY], flags, &[tree]].concat();
        let costs = side_by_side([&command(&large), &command(&small)], 11);
        growth_row(
            &format!("111,111 nodes {work}"),
            "11,111 nodes",
            costs,
            12.0,
        );
    };
    of_trees(
        "under `--fit 16:9`",
        Uniform::brackets,
        &["--fit", "16:9", "-fsvg"],
    );
    of_trees("from a `--log`", Uniform::log, &["-fsummary", "--log"]);
    of_trees("from Python source", Uniform::python, &["-fsummary"]);
    of_trees("from a JSON table", Uniform::table, &["-fsummary"]);
    of_trees("from DOT", Uniform::dot, &["-fsummary"]);
    of_trees("from Mermaid", Uniform::mermaid, &["-fsummary"]);
    of_trees("from forest", Uniform::forest, &["-fsummary"]);
    of_trees("from qtree", Uniform::qtree, &["-fsummary"]);
    of_trees("from a CS188 test", Uniform::berkeley, &["-fsummary"]);
}

fn start_up(_: &TempDir) {
    for format in ["dot", "html"] {
        let [ours, idle] = side_by_side(
            [
                &[BINARY, "examples/textbook.tree", "-f", format],
                &[BINARY, "--version"],
            ],
            301,
        );
        let (times, ratio) = slower(ours.milliseconds, idle.milliseconds);
        row(
            &format!("The textbook tree as `{format}`"),
            "`--version`",
            times,
            "≤ 2×",
            ratio <= 2.0,
        );
    }
}
