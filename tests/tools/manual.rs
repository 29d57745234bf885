//! Runs the commands of the README and the docs.

use std::path::{Path, PathBuf};

use crate::common::{BINARY, Folder, repository};

struct Page {
    path: PathBuf,
    text: String,
}

impl Page {
    /// The code blocks that are marked with this language.
    fn blocks(&self, language: &str) -> Vec<&str> {
        let fenced = self.text.split("```").skip(1).step_by(2);
        fenced
            .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
            .collect()
    }

    /// The files that its links lead to.
    fn linked_files(&self) -> Vec<&str> {
        let mut files = Vec::new();
        for rest in self.text.split("](").skip(1) {
            let target = rest.split([')', '#']).next().unwrap();
            if !target.starts_with("http") {
                files.push(target);
            }
        }
        files
    }
}

fn pages() -> Vec<Page> {
    let mut paths = vec![repository("README.md")];
    for entry in std::fs::read_dir(repository("docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "md") {
            paths.push(path);
        }
    }
    let read = |path: PathBuf| {
        let text = std::fs::read_to_string(&path).unwrap();
        Page { path, text }
    };
    paths.into_iter().map(read).collect()
}

/// Shell code that makes an empty folder behave like the repository with the tool installed.
fn setup() -> String {
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let examples = repository("examples").display().to_string();
    let manifest = repository("Cargo.toml").display().to_string();
    format!(
        r#"set -euo pipefail
PATH='{binaries}':$PATH
cp -r '{examples}' .
cargo() {{ command cargo "$1" --quiet --manifest-path '{manifest}' "${{@:2}}"; }}
"#
    )
}

/// Blocks marked `sh` are run, in order, in one folder for each page. Those marked
/// `console` install, wait or open a window; tests/packaging and other tests cover them.
#[test]
fn every_command_in_the_manual_succeeds() {
    let mut commands = 0;
    for page in pages() {
        let script = page.blocks("sh").concat();
        commands += script.matches("minimax-viz").count();
        let run = Folder::new().program("bash", &["-c", &(setup() + &script)], "");
        assert_eq!(run.code, 0, "{}: {}", page.path.display(), run.stderr);
    }
    assert!(commands > 50);
}

#[test]
fn every_tree_in_the_manual_reads() {
    let mut trees = 0;
    for page in pages() {
        for tree in page.blocks("tree") {
            Folder::new().program(BINARY, &[], tree).ok();
            trees += 1;
        }
    }
    assert!(trees > 4);
}

#[test]
fn every_link_leads_somewhere() {
    for page in pages() {
        for file in page.linked_files() {
            let target = page.path.with_file_name(file);
            assert!(target.exists(), "{}: {file}", page.path.display());
        }
    }
}

#[test]
fn every_flag_is_documented() {
    let manual: String = pages().into_iter().map(|page| page.text).collect();
    let ends_a_flag = |character: char| !character.is_ascii_lowercase() && character != '-';
    for command in ["--help", "exercise --help", "check --help"] {
        let help = Folder::new().output(command);
        for word in help.split(ends_a_flag) {
            if word.starts_with("--") {
                assert!(manual.contains(word), "{word} is in no page");
            }
        }
    }
}
