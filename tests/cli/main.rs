//! The command line and the library, as a user meets them. These need nothing but Rust.

#[path = "../common/mod.rs"]
mod common;

mod architecture;
mod audit;
mod boards;
mod chapter;
mod check;
mod compatibility;
mod elsewhere;
mod exam_folder;
mod exam_questions;
mod exercise;
mod files;
mod first_commands;
mod formats;
mod gallery;
mod games;
mod graph;
mod library;
mod limits;
mod log_lines;
mod notations;
mod results;
mod sheets;
#[cfg(unix)]
mod shell;
mod solved_again;
mod teaching;
mod unread_diagrams;
mod unread_programs;

use common::{BINARY, Folder, Run, assert_has, fixture};
use serde_json::Value as Json;

fn run(args: &[&str]) -> Run {
    Folder::new().run(args)
}

fn piped(input: impl AsRef<[u8]>, args: &[&str]) -> Run {
    Folder::new().program(BINARY, args, input)
}

fn run_line(line: &str) -> Run {
    Folder::new().run_line(line)
}

#[track_caller]
fn output(line: &str) -> String {
    Folder::new().output(line)
}

fn fixture_text(name: &str) -> String {
    std::fs::read_to_string(fixture(name)).unwrap()
}

fn fixture_json(name: &str) -> Json {
    serde_json::from_str(&fixture_text(name)).unwrap()
}

/// The output in a format that is JSON.
#[track_caller]
fn parsed(args: &[&str], format: &str) -> Json {
    let args = [args, &["-f", format]].concat();
    serde_json::from_str(&run(&args).ok()).unwrap()
}

#[track_caller]
fn json(args: &[&str]) -> Json {
    parsed(args, "json")
}

/// The summary, with its counts at the top level.
#[track_caller]
fn summary(args: &[&str]) -> Json {
    let mut summary = parsed(args, "summary");
    let stats = summary["stats"].as_object().unwrap().clone();
    summary.as_object_mut().unwrap().extend(stats);
    summary
}

/// Asserts that a run wrote nothing but an error, which has these pieces.
#[track_caller]
fn assert_refused(run: Run, pieces: &[&str]) {
    assert_eq!(run.code, 2, "{}", run.stderr);
    assert_eq!(run.stdout, "", "{}", run.stderr);
    assert_has(&run.stderr, pieces);
}
