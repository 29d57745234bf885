//! Running the binary, for both test programs.

use std::path::{Path, PathBuf};

use assert_cmd::Command;

pub const TEXTBOOK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/textbook.tree");
pub const BINARY: &str = env!("CARGO_BIN_EXE_minimax-viz");

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn fixture(name: &str) -> String {
    let path = repository("tests/fixtures").join(name);
    path.to_str().unwrap().to_owned()
}

/// An argument as the manual writes it, made to work from any folder.
pub fn located(word: &str) -> String {
    if word.starts_with("examples/") {
        repository(word).to_str().unwrap().to_owned()
    } else {
        word.to_owned()
    }
}

/// What a program did.
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// An empty folder to run commands in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    /// The names in a subfolder, sorted. The folder itself is `""`.
    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<String> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// Runs any program here, with `input` on its standard input.
    pub fn program(&self, program: &str, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        let output = Command::new(program)
            .current_dir(self.0.path())
            .args(args)
            .write_stdin(input.as_ref())
            .output();
        let output = output
            .unwrap_or_else(|cause| panic!("cannot run {program}: {cause}; tests/run installs it"));
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run {
            code: output.status.code().expect("killed by a signal"),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.program(BINARY, args, "")
    }

    pub fn run_owned(&self, args: &[String]) -> Run {
        let args: Vec<&str> = args.iter().map(String::as_str).collect();
        self.run(&args)
    }

    /// Runs a command line that has no quotes. It may name files under `examples/`.
    pub fn run_line(&self, line: &str) -> Run {
        let args: Vec<String> = words(line).into_iter().map(located).collect();
        self.run_owned(&args)
    }

    /// The standard output of a command line, which must succeed.
    #[track_caller]
    pub fn output(&self, line: &str) -> String {
        self.run_line(line).ok()
    }
}

impl Run {
    /// Standard output, after a success.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}{}", self.stdout, self.stderr);
        self.stdout
    }
}

#[track_caller]
pub fn assert_has(text: &str, pieces: &[&str]) {
    for piece in pieces {
        assert!(text.contains(piece), "no {piece:?} in:\n{text}");
    }
}

/// The words of a command line that has no quotes. `TEXTBOOK` stands for that example's path.
pub fn words(line: &str) -> Vec<&str> {
    line.split_whitespace()
        .map(|word| if word == "TEXTBOOK" { TEXTBOOK } else { word })
        .collect()
}
