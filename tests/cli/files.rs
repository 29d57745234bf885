use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use crate::common::{BINARY, Folder, TEXTBOOK, assert_has, words};
use crate::{assert_refused, run};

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
        assert_eq!(folder.run(&[TEXTBOOK, "-o", &name]).ok(), "");
        let bytes = std::fs::read(folder.path(&name)).unwrap();
        assert_has(&String::from_utf8_lossy(&bytes[..20]), &[opening]);
        folder.run(&[TEXTBOOK, "-o", &name]).ok();
        assert!(
            std::fs::read(folder.path(&name)).unwrap() == bytes,
            "{name} is not the same twice"
        );
    }
    assert!(run(&[TEXTBOOK]).ok().starts_with("digraph"));
}

#[test]
fn a_failed_run_leaves_existing_files_as_they_were() {
    let folder = Folder::new();
    folder.write("old.html", "precious");
    folder.write("tree.json", "[1, 2]");
    assert_refused(folder.run(&words("-t [1, -o old.html")), &["never closed"]);
    assert_refused(
        folder.run(&words("TEXTBOOK --step 99 -o old.html")),
        &["steps 0 to 30"],
    );
    assert_refused(
        folder.run(&words("tree.json -o tree.json")),
        &["is the input"],
    );
    assert_refused(
        folder.run(&words("tree.json -o missing/a.svg")),
        &["no folder missing"],
    );
    assert_eq!(
        [folder.read("old.html"), folder.read("tree.json")],
        ["precious", "[1, 2]"]
    );
    assert_eq!(folder.list(""), ["old.html", "tree.json"]);
}

#[cfg(unix)]
#[test]
fn output_follows_links_and_has_ordinary_permissions() {
    let folder = Folder::new();
    folder.write("real.svg", "");
    std::os::unix::fs::symlink("real.svg", folder.path("link.svg")).unwrap();
    folder.run(&words("TEXTBOOK -o link.svg")).ok();
    folder.run(&words("TEXTBOOK -o new.svg")).ok();
    let permissions = |name: &str| std::fs::metadata(folder.path(name)).unwrap().permissions();
    assert_eq!(
        (folder.read("real.svg"), permissions("real.svg")),
        (folder.read("new.svg"), permissions("new.svg"))
    );
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let mut command = Command::new(BINARY);
    let mut child = command
        .args(words("--game tictactoe --max-nodes all"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn watch_rewrites_on_each_save_and_outlives_a_bad_one() {
    let folder = Folder::new();
    folder.write("a.tree", "[1, 2]");
    let mut command = Command::new(BINARY);
    let mut child = command
        .current_dir(folder.path(""))
        .args(words("a.tree --watch -o a.txt"))
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
    let mut output_after = |message: &str| {
        lines
            .find(|line| line.as_ref().unwrap().contains(message))
            .map(|_| folder.read("a.txt"))
    };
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
        assert_refused(run(&words(line)), &[suggestion]);
    }
}

#[test]
fn help_opens_with_examples_and_is_grouped() {
    let help = run(&["--help"]).ok();
    let places = [
        "Examples:",
        "Usage:",
        "Input:",
        "Search:",
        "Output:",
        "Look:",
    ]
    .map(|heading| help.find(heading).expect(heading));
    assert!(places.is_sorted(), "{help}");
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert_has(
            &run(&["completions", shell]).ok(),
            &["max-nodes", "min-cuts"],
        );
    }
}
