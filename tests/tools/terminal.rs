use crate::common::{BINARY, Folder, assert_has};

/// What a shell command shows on a real terminal, where `$VIZ` is the binary.
fn on_terminal(command: &str) -> String {
    let script = format!(
        "export TERM=xterm VIZ='{BINARY}'; unset NO_COLOR; stty cols 80 rows 24; {command}"
    );
    Folder::new()
        .program(
            "python3",
            &[
                "-c",
                "import pty, sys; pty.spawn(['sh', '-c', sys.argv[1]])",
                &script,
            ],
            "",
        )
        .ok()
}

#[test]
fn a_terminal_gets_text_in_colour_unless_no_color_is_set() {
    assert_has(&on_terminal("$VIZ -t [1,2]"), &["\x1b[", "Best move"]);
    let plain = on_terminal("NO_COLOR=1 $VIZ -t [1,2]; NO_COLOR=1 $VIZ -t [1,");
    assert!(
        !plain.contains('\x1b') && plain.contains("Best move: 2") && plain.contains("error"),
        "{plain}"
    );
}

#[test]
fn a_terminal_is_not_sent_binary_nor_waited_on_for_a_tree() {
    assert_has(
        &on_terminal("$VIZ -t [1,2] -f png; echo status $?"),
        &["-o figure.png", "status 2"],
    );
    assert_has(
        &on_terminal("$VIZ; echo status $?"),
        &["nothing to search", "status 2"],
    );
}

#[test]
fn long_work_shows_progress_on_a_terminal_and_nothing_in_a_pipe() {
    // Writing to a named pipe waits for its reader, which makes the work last.
    let slow = |redirect: &str| {
        on_terminal(&format!(
            "mkfifo slow; (sleep 3; cat slow >/dev/null) & $VIZ -t [1,2] -f dot -o slow {redirect}; wait"
        ))
    };
    assert_has(&slow(""), &["writing"]);
    assert_eq!(slow("2>&1 | cat"), "");
}

#[test]
fn the_manual_page_typesets_and_the_completions_load() {
    let folder = Folder::new();
    let page = folder
        .program(
            "groff",
            &["-man", "-Tutf8", "-P-cbou"],
            folder.run(&["man"]).ok(),
        )
        .ok();
    assert_has(
        &page,
        &["SYNOPSIS", "--algorithm", "--min-cuts", "EXERCISE"],
    );
    let script = folder.run(&["completions", "bash"]).ok() + "\ncomplete -p minimax-viz";
    assert_has(&folder.program("bash", &[], script).ok(), &["minimax-viz"]);
}
