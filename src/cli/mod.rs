//! The command line: arguments, files and exit codes.

mod args;
mod check;
mod command;
mod draw;
mod errors;
mod exam_folder;
mod exercise;
mod game;
mod graph;
mod input;
mod output;
mod progress;
mod report;
mod search;
mod source;
mod unfinished;

pub use command::main;
