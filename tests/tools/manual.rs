//! Runs the commands of the README and the docs.

use std::path::{Path, PathBuf};

use crate::common::{BINARY, Folder, repository};

fn pages() -> Vec<(PathBuf, String)> {
    let docs = std::fs::read_dir(repository("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = docs
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([repository("README.md")]);
    paths
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .collect()
}

/// Blocks marked `sh` are run, in order, in one folder for each page. Those marked
/// `console` install, wait or open a window; tests/packaging and other tests cover them.
#[test]
fn every_command_in_the_manual_succeeds() {
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let mut commands = 0;
    for (path, page) in pages() {
        let script = blocks(&page, "sh").concat();
        commands += script.matches("minimax-viz").count();
        let (examples, manifest) = (repository("examples"), repository("Cargo.toml"));
        let setup = format!(
            "set -euo pipefail\nPATH='{binaries}':$PATH\ncp -r '{}' .\n",
            examples.display()
        );
        let cargo = format!(
            "cargo() {{ command cargo \"$1\" --quiet --manifest-path '{}' \"${{@:2}}\"; }}\n",
            manifest.display()
        );
        let run = Folder::new().program("bash", &["-c", &(setup + &cargo + &script)], "");
        assert_eq!(run.code, 0, "{}: {}", path.display(), run.stderr);
    }
    assert!(commands > 50);
}

#[test]
fn every_tree_in_the_manual_reads() {
    let pages = pages();
    let trees: Vec<&str> = pages
        .iter()
        .flat_map(|(_, page)| blocks(page, "tree"))
        .collect();
    assert!(trees.len() > 4);
    trees
        .iter()
        .for_each(|tree| drop(Folder::new().program(BINARY, &[], tree).ok()));
}

#[test]
fn every_link_leads_somewhere_and_every_flag_is_documented() {
    let pages = pages();
    for (path, page) in &pages {
        for target in page
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
            .filter(|target| !target.starts_with("http"))
        {
            assert!(
                path.with_file_name(target).exists(),
                "{}: {target}",
                path.display()
            );
        }
    }
    let help = [
        &["--help"][..],
        &["exercise", "--help"],
        &["check", "--help"],
    ]
    .map(|args| Folder::new().run(args).ok())
    .concat();
    for flag in help
        .split(|c: char| !c.is_ascii_lowercase() && c != '-')
        .filter(|word| word.starts_with("--"))
    {
        assert!(
            pages.iter().any(|(_, page)| page.contains(flag)),
            "{flag} is in no page"
        );
    }
}
