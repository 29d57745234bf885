//! What a terminal, `man` and a shell get.

use crate::common::{BINARY, Folder, assert_has};

const RUN_ON_A_TERMINAL: &str = "import pty, sys; pty.spawn(['sh', '-c', sys.argv[1]])";
/// Every colour starts with this character.
const ESCAPE: char = '\x1b';

/// What a shell command shows on a real terminal, where `$VIZ` is the binary.
fn on_terminal(command: &str) -> String {
    let setup = format!("export TERM=xterm VIZ='{BINARY}'; unset NO_COLOR; stty cols 80 rows 24");
    let script = format!("{setup}; {command}");
    let args = ["-c", RUN_ON_A_TERMINAL, &script];
    Folder::new().program("python3", &args, "").ok()
}

#[test]
fn a_terminal_gets_text_in_colour_unless_no_color_is_set() {
    assert_has(&on_terminal("$VIZ -t [1,2]"), &["\x1b[", "Best move"]);

    let plain = on_terminal("NO_COLOR=1 $VIZ -t [1,2]; NO_COLOR=1 $VIZ -t [1,");
    assert_has(&plain, &["Best move: 2", "error"]);
    assert!(!plain.contains(ESCAPE), "{plain}");
}

#[test]
fn a_terminal_is_not_sent_binary_nor_waited_on_for_a_tree() {
    let binary = on_terminal("$VIZ -t [1,2] -f png; echo status $?");
    assert_has(&binary, &["-o figure.png", "status 2"]);

    let no_tree = on_terminal("$VIZ; echo status $?");
    assert_has(&no_tree, &["nothing to search", "status 2"]);
}

#[test]
fn long_work_shows_progress_on_a_terminal_and_nothing_in_a_pipe() {
    // Writing to a named pipe waits for its reader, which makes the work last.
    let late_reader = "mkfifo slow; (sleep 3; cat slow >/dev/null) &";
    let slow = |redirect: &str| {
        let work = format!("$VIZ -t [1,2] -f dot -o slow {redirect}");
        on_terminal(&format!("{late_reader} {work}; wait"))
    };
    assert_has(&slow(""), &["writing"]);
    assert_eq!(slow("2>&1 | cat"), "");
}

#[test]
fn the_manual_page_typesets_and_the_completions_load() {
    let folder = Folder::new();
    let source = folder.output("man");
    let page = folder.program("groff", &["-man", "-Tutf8", "-P-cbou"], source);
    let pieces = ["SYNOPSIS", "--algorithm", "--min-cuts", "EXERCISE"];
    assert_has(&page.ok(), &pieces);

    let script = folder.output("completions bash") + "\ncomplete -p minimax-viz";
    assert_has(&folder.program("bash", &[], script).ok(), &["minimax-viz"]);
}
