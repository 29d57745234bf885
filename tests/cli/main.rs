//! The command line and the library, as a user meets them. These need nothing but Rust.

#[path = "../common/mod.rs"]
mod common;

mod architecture;
mod audit;
mod chapter;
mod check;
mod compatibility;
mod elsewhere;
mod exam_folder;
mod exercise;
mod files;
mod first_commands;
mod formats;
mod gallery;
mod games;
mod library;
mod limits;
mod log_lines;
mod notations;
mod results;
mod sheets;
#[cfg(unix)]
mod shell;
mod teaching;

use common::{BINARY, Folder, Run, assert_has};
use serde_json::Value as Json;

fn run(args: &[&str]) -> Run {
    Folder::new().run(args)
}

fn piped(input: impl AsRef<[u8]>, args: &[&str]) -> Run {
    Folder::new().program(BINARY, args, input)
}

#[track_caller]
fn json(args: &[&str]) -> Json {
    serde_json::from_str(&run(&[args, &["-f", "json"]].concat()).ok()).unwrap()
}

/// The summary, with its counts at the top level.
#[track_caller]
fn summary(args: &[&str]) -> Json {
    let mut summary: Json =
        serde_json::from_str(&run(&[args, &["-f", "summary"]].concat()).ok()).unwrap();
    let stats = summary["stats"].as_object().unwrap().clone();
    summary.as_object_mut().unwrap().extend(stats);
    summary
}

#[track_caller]
fn assert_refused(run: Run, pieces: &[&str]) {
    assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{}", run.stderr);
    assert_has(&run.stderr, pieces);
}
