//! What redirections, links, signals and a small stack must not destroy.

use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::assert_refused;
use crate::common::{BINARY, Folder, Run, assert_has, words};

/// The exit code of a command that was stopped by Ctrl-C.
const INTERRUPTED: i32 = 130;
/// The most levels that a tree may have above a leaf.
const DEEPEST: usize = 499;

/// Runs a script in which `viz` is the binary.
fn shell(folder: &Folder, script: &str) -> Run {
    let script = format!("viz() {{ '{BINARY}' \"$@\"; }}; {script}");
    folder.program("sh", &["-c", &script], "")
}

#[test]
fn output_to_what_the_shell_opened_is_added_to_it() {
    for redirection in [
        "/dev/stdout >> log",
        "/dev/stderr 2>> log",
        "/dev/fd/3 3>> log",
    ] {
        let folder = Folder::new();
        let script = format!("echo before > log; viz -t [1,2] -f dot -o {redirection}");
        shell(&folder, &script).ok();
        let log = folder.read("log");
        assert!(log.starts_with("before\ndigraph"), "{redirection}");
    }

    let script = "{ echo a; viz -t [1,2] -f dot -o /dev/stdout; echo b; } > log; cat log";
    let log = shell(&Folder::new(), script).ok();
    assert!(log.starts_with("a\ndigraph"), "{log}");
    assert!(log.ends_with("}\nb\n"), "{log}");
}

#[test]
fn the_input_is_not_replaced_under_any_name() {
    let folder = Folder::new();
    folder.write("a.txt", "[1, 2]");
    for script in [
        "viz -o a.txt < a.txt",
        "viz - -o ./a.txt < a.txt",
        "ln a.txt b.txt; viz a.txt -o b.txt",
    ] {
        assert_refused(shell(&folder, script), &["is the input"]);
        assert_eq!(folder.read("a.txt"), "[1, 2]");
    }
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = Folder::new();
    let script = "echo mine > a.svg; chmod a-w a.svg; viz -t [1,2] -o a.svg";
    assert_refused(shell(&folder, script), &["a.svg is read-only"]);
    assert_eq!(folder.read("a.svg"), "mine\n");
    assert_eq!(folder.list(""), ["a.svg"]);
}

#[test]
fn a_link_to_a_file_that_does_not_exist_yet_stays_a_link() {
    let folder = Folder::new();
    let script = "mkdir in; ln -s real.svg in/b.svg; ln -s in/b.svg a.svg; viz -t [1,2] -o a.svg";
    shell(&folder, script).ok();
    assert!(folder.path("a.svg").is_symlink());
    assert!(folder.read("in/real.svg").starts_with("<svg"));

    let script = "ln -s loop.svg loop.svg; viz -t [1,2] -o loop.svg";
    assert_refused(shell(&folder, script), &["cannot write loop.svg"]);
}

#[test]
fn an_interruption_leaves_no_file() {
    let folder = Folder::new();
    // Nobody reads the second frame, so the command waits there with the first one unfinished.
    shell(&folder, "mkfifo f-002.svg").ok();
    let mut command = Command::new(BINARY);
    command
        .current_dir(folder.path(""))
        .args(words("-t [1,2] --frames all -o f.svg"));
    // Tests that run in the background inherit ignored signals, so their defaults are restored.
    // SAFETY: `signal` may be called between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            libc::signal(libc::SIGHUP, libc::SIG_DFL);
            Ok(())
        })
    };
    let mut child = command.spawn().unwrap();
    while folder.list("").len() < 2 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    shell(&folder, &format!("kill -INT {}", child.id())).ok();
    assert_eq!(child.wait().unwrap().code(), Some(INTERRUPTED));
    assert_eq!(folder.list(""), ["f-002.svg"]);
}

#[test]
fn the_deepest_tree_does_not_depend_on_the_main_threads_stack() {
    let folder = Folder::new();
    let tree = "[".repeat(DEEPEST) + "7" + &"]".repeat(DEEPEST);
    folder.write("deep.tree", tree);
    for (kilobytes, format) in [(1024, "html"), (1024, "json"), (128, "svg")] {
        let command = format!("viz deep.tree -a alphabeta --max-nodes all -f {format}");
        let script = format!("ulimit -s {kilobytes}; {command}");
        assert_has(&shell(&folder, &script).ok(), &["7"]);
    }
}
