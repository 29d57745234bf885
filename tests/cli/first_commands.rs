//! The commands that a newcomer copies must work as typed in bash, cmd.exe and PowerShell.

use crate::common::{Folder, repository};
use crate::{assert_refused, run};

/// Each of these means something else in one of the shells, or spoils binary output there.
const UNPORTABLE: &[char] = &[
    '\'', '>', '<', '|', '#', '$', '%', '\\', '`', '&', ';', '^', '*', '@',
];
/// PowerShell reads these as its own syntax, unless they are between double quotes.
const NEEDS_QUOTES: &[char] = &[',', '(', ')', '{', '}', '[', ']'];

fn read(path: &str) -> String {
    std::fs::read_to_string(repository(path)).unwrap()
}

fn commands_of(page: &str) -> Vec<String> {
    let mut commands = Vec::new();
    for block in read(page).split("```").skip(1).step_by(2) {
        let (language, lines) = block.split_once('\n').unwrap();
        if language == "sh" || language == "console" {
            commands.extend(lines.lines().map(str::to_owned));
        }
    }
    commands
}

fn examples_of_the_help() -> Vec<String> {
    let help = Folder::new().run(&["-h"]).ok();
    let examples = help
        .lines()
        .filter(|line| line.starts_with("  minimax-viz"));
    examples.map(str::to_owned).collect()
}

#[test]
fn the_first_commands_mean_the_same_in_every_shell() {
    let sources = [
        commands_of("README.md"),
        commands_of("docs/demarrage.md"),
        commands_of("docs/install.md"),
        examples_of_the_help(),
    ];
    for commands in sources {
        assert!(commands.len() > 3);
        for command in commands {
            assert!(!command.contains(UNPORTABLE), "{command}");
            let unquoted: String = command.split('"').step_by(2).collect();
            assert!(!unquoted.contains(NEEDS_QUOTES), "{command}");
        }
    }
}

#[test]
fn the_readme_s_slides_and_pages_each_name_their_language() {
    let shows_pseudocode =
        |command: &String| command.contains("--code") || command.contains(".html");
    let mut commands = commands_of("README.md");
    commands.retain(shows_pseudocode);

    assert!(commands.len() > 3);
    for command in commands {
        assert!(command.contains("--lang "), "{command}");
    }
}

#[test]
fn the_french_quick_start_prints_the_file_that_it_uses() {
    let tree = read("examples/cours.tree");
    assert!(read("docs/demarrage.md").contains(&format!("```tree\n{tree}```")));
}

#[test]
fn a_page_starts_only_in_a_mode_that_it_offers() {
    let start = |flags: &[&str]| run(&[&["-t", "[1, 2]", "--start-in", "edit"], flags].concat());
    assert_refused(start(&["-f", "svg"]), &["--start-in", "-f html"]);
    assert_refused(
        start(&["-f", "html", "--modes", "watch"]),
        &["--modes edit"],
    );
}
