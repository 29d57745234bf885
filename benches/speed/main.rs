//! Runs each pair of commands side by side, and prints the table of docs/performance.md.
//!
//! `benches/run` installs what this compares with, then runs it. Unix only.

mod bare;
mod measure;

use std::path::Path;

use measure::{Cost, median, once, side_by_side};

const BINARY: &str = env!("CARGO_BIN_EXE_minimax-viz");
const CALLS: f64 = 549_946.0;
const RECORD: [&str; 5] = [BINARY, "--game", "tictactoe", "-f", "summary"];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if std::env::args().any(|argument| argument == "--bare") {
        bare::run();
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    println!("| Work | Beside | Measured | Target |\n|---|---|---|---|");
    recording(&std::env::current_exe()?.to_string_lossy())?;
    layout(folder.path())?;
    scaling(folder.path())?;
    streaming();
    start_up();
    Ok(())
}

fn row(work: &str, beside: &str, measured: String, target: &str, is_met: bool) {
    println!("| {work} | {beside} | {measured} | {target}{} |", if is_met { "" } else { " (**missed**)" });
}

fn times(ours: Cost, other: Cost) -> String {
    format!("{:.1} ms against {:.1} ms", ours.milliseconds, other.milliseconds)
}

fn recording(this: &str) -> Result<(), Box<dyn std::error::Error>> {
    let [ours, bare, idle] = side_by_side([&RECORD, &[this, "--bare"], &[BINARY, "--version"]], 21);
    let (ratio, bytes) = (ours.milliseconds / bare.milliseconds, (ours.bytes - idle.bytes) / CALLS);
    let measured = format!("{}: {ratio:.2}×; {bytes:.0} bytes a call", times(ours, bare));
    row(
        "Recording full tic-tac-toe",
        "A bare minimax adding a 32-byte node per call",
        measured,
        "≤ 2.5×; ≤ 128 bytes",
        ratio <= 2.5 && bytes <= 128.0,
    );

    let python = std::env::var("PYTHON").unwrap_or_else(|_| "python3".to_owned());
    let round = |_| -> Result<[f64; 2], Box<dyn std::error::Error>> {
        let output = std::process::Command::new(&python).arg("benches/openspiel.py").output()?;
        let theirs =
            String::from_utf8(output.stdout)?.trim().parse().map_err(|_| "OpenSpiel did not run: use benches/run")?;
        Ok([side_by_side([&RECORD], 9)[0].milliseconds, theirs])
    };
    let rounds = (0..7).map(round).collect::<Result<Vec<_>, _>>()?;
    let [ours, theirs] = [0, 1].map(|side| median(rounds.iter().map(|round| round[side])));
    let ratio = theirs / ours;
    let measured = format!("{ours:.1} ms against {theirs:.0} ms: {ratio:.1}× faster");
    row("The same", "OpenSpiel's `expectiminimax`", measured, "≥ 10× faster", ratio >= 10.0);
    Ok(())
}

/// Writes a ternary tree with a label on every move, and gives its path.
fn ternary_tree(folder: &Path, depth: u32) -> std::io::Result<String> {
    fn grow(depth: u32, leaves: &mut u32, text: &mut String) {
        if depth == 0 {
            *leaves += 1;
            return text.push_str(&(*leaves * 7919 % 101).to_string());
        }
        for label in ["[a: ", ", b: ", ", c: "] {
            text.push_str(label);
            grow(depth - 1, leaves, text);
        }
        text.push(']');
    }
    let (path, mut text) = (folder.join(format!("{depth}.tree")), String::new());
    grow(depth, &mut 0, &mut text);
    std::fs::write(&path, text)?;
    Ok(path.to_string_lossy().into_owned())
}

fn layout(folder: &Path) -> std::io::Result<()> {
    let tree = ternary_tree(folder, 7)?;
    let dot = format!("{tree}.dot");
    once(&[BINARY, &tree, "--max-nodes", "all", "-o", &dot]);
    let [ours, theirs] =
        side_by_side([&[BINARY, &tree, "--max-nodes", "all", "-f", "svg"], &["dot", "-Tsvg", &dot]], 3);
    let ratio = theirs.milliseconds / ours.milliseconds;
    row(
        "3,280 nodes to SVG",
        "`dot -Tsvg` on our DOT",
        format!("{}: {ratio:.0}× faster", times(ours, theirs)),
        "≥ 50× faster",
        ratio >= 50.0,
    );
    Ok(())
}

fn scaling(folder: &Path) -> std::io::Result<()> {
    let (large, small) = (ternary_tree(folder, 10)?, ternary_tree(folder, 8)?);
    for format in ["dot", "svg", "html", "text", "table", "csv", "json", "summary"] {
        let command = |tree| [BINARY, tree, "--max-nodes", "all", "-f", format];
        let [large, small] = side_by_side([&command(&large), &command(&small)], if format == "html" { 3 } else { 25 });
        let (time, memory) = (large.milliseconds / small.milliseconds, large.bytes / small.bytes);
        let measured = format!("{}: {time:.1}×; {memory:.1}× the memory", times(large, small));
        row(
            &format!("88,573 nodes as `{format}`"),
            "9,841 nodes",
            measured,
            "≤ 11× each",
            time <= 11.0 && memory <= 11.0,
        );
    }
    Ok(())
}

fn streaming() {
    for format in ["dot", "json"] {
        let [all, alone] =
            side_by_side([&[BINARY, "--game", "tictactoe", "--max-nodes", "all", "-f", format], &RECORD], 3);
        let memory = all.bytes / alone.bytes;
        let measured =
            format!("{memory:.2}× the memory; first byte at {:.0} ms of {:.0} ms", all.first_byte, all.milliseconds);
        let is_met = memory <= 2.0 && all.first_byte < all.milliseconds / 2.0;
        row(&format!("All 549,946 calls as `{format}`"), "Recording alone", measured, "≤ 2×, streamed", is_met);
    }
}

fn start_up() {
    for format in ["dot", "html"] {
        let [ours, idle] =
            side_by_side([&[BINARY, "examples/textbook.tree", "-f", format], &[BINARY, "--version"]], 301);
        let ratio = ours.milliseconds / idle.milliseconds;
        row(
            &format!("The textbook tree as `{format}`"),
            "`--version`",
            format!("{}: {ratio:.2}×", times(ours, idle)),
            "≤ 2×",
            ratio <= 2.0,
        );
    }
}
