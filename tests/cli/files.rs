//! Where the output goes, and what the command says when it is misused.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use crate::common::{BINARY, Folder, assert_has, words};
use crate::{assert_refused, output, run_line};

#[test]
fn the_extension_chooses_the_format_and_a_pipe_gets_dot() {
    let folder = Folder::new();
    let openings = [
        ("gv", "digraph"),
        ("SVG", "<svg"),
        ("tex", "\\documentclass"),
        ("md", "| step"),
        ("csv", "step,"),
        ("html", "<!DOCTYPE"),
        ("pdf", "%PDF"),
        ("png", "PNG"),
    ];
    for (extension, opening) in openings {
        let name = format!("out.{extension}");
        let written = || {
            assert_eq!(folder.output(&format!("TEXTBOOK -o {name}")), "");
            std::fs::read(folder.path(&name)).unwrap()
        };
        let bytes = written();
        assert_has(&String::from_utf8_lossy(&bytes[..20]), &[opening]);
        assert!(written() == bytes, "{name} is not the same twice");
    }
    assert!(output("TEXTBOOK").starts_with("digraph"));
}

#[test]
fn a_failed_run_leaves_existing_files_as_they_were() {
    let folder = Folder::new();
    folder.write("old.html", "precious");
    folder.write("tree.json", "[1, 2]");
    for (line, cause) in [
        ("-t [1, -o old.html", "never closed"),
        ("TEXTBOOK --step 99 -o old.html", "steps 0 to 30"),
        ("tree.json -o tree.json", "is the input"),
        ("tree.json -o missing/a.svg", "no folder missing"),
    ] {
        assert_refused(folder.run_line(line), &[cause]);
    }
    assert_eq!(folder.read("old.html"), "precious");
    assert_eq!(folder.read("tree.json"), "[1, 2]");
    assert_eq!(folder.list(""), ["old.html", "tree.json"]);
}

#[cfg(unix)]
#[test]
fn output_follows_links_and_has_ordinary_permissions() {
    let folder = Folder::new();
    folder.write("real.svg", "");
    std::os::unix::fs::symlink("real.svg", folder.path("link.svg")).unwrap();
    folder.output("TEXTBOOK -o link.svg");
    folder.output("TEXTBOOK -o new.svg");
    assert_eq!(folder.read("real.svg"), folder.read("new.svg"));

    let permissions = |name: &str| std::fs::metadata(folder.path(name)).unwrap().permissions();
    assert_eq!(permissions("real.svg"), permissions("new.svg"));
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let mut child = Command::new(BINARY)
        .args(words("--game tictactoe --max-nodes all"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut pipe = child.stdout.take().unwrap();
    pipe.read_exact(&mut [0; 10]).unwrap();
    drop(pipe);

    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");
}

#[test]
fn watch_rewrites_on_each_save_and_outlives_a_bad_one() {
    let folder = Folder::new();
    folder.write("a.tree", "[1, 2]");
    let mut child = Command::new(BINARY)
        .current_dir(folder.path(""))
        .args(words("a.tree --watch -o a.txt"))
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut messages = BufReader::new(child.stderr.take().unwrap()).lines();
    let mut output_after = |awaited: &str| {
        let message = messages.find(|line| line.as_ref().unwrap().contains(awaited));
        message.map(|_| folder.read("a.txt"))
    };

    // Nothing is asserted until the child is stopped, so that a failure cannot leave it running.
    let first = output_after("watching");
    folder.write("a.tree", "[1, ");
    let kept = output_after("never closed");
    folder.write("a.tree", "[1, 9]");
    let second = output_after("watching");
    child.kill().unwrap();
    child.wait().unwrap();

    assert_eq!(first, kept);
    assert_has(&first.unwrap(), &["Value: 2"]);
    assert_has(&second.unwrap(), &["Value: 9"]);
}

#[test]
fn a_mistyped_word_gets_a_suggestion() {
    let cases = [
        ("--game tictactoo", "tictactoe"),
        ("TEXTBOOK -f svgg", "'svg'"),
        ("TEXTBOOK --algoritm alphabeta", "--algorithm"),
        ("TEXTBOOK -o a.hmtl", ".html"),
        ("exercice", "minimax-viz exercise"),
        ("tictactoe", "--game tictactoe"),
        ("[1,2]", "-t '[1,2]'"),
        ("TEXTBOOK --focus a4", "a1, a2, a3"),
    ];
    for (line, suggestion) in cases {
        assert_refused(run_line(line), &[suggestion]);
    }
}

#[test]
fn help_opens_with_examples_and_is_grouped() {
    let help = output("--help");
    let headings = [
        "Examples:",
        "Usage:",
        "Input:",
        "Search:",
        "Output:",
        "Look:",
    ];
    let places = headings.map(|heading| help.find(heading).expect(heading));
    assert!(places.is_sorted(), "{help}");
}

#[test]
fn each_shell_gets_its_completions() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = output(&format!("completions {shell}"));
        assert_has(&script, &["max-nodes", "min-cuts"]);
    }
}
