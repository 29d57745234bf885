//! The command line: arguments, files and exit codes.

mod args;
mod check;
mod command;
mod draw;
mod exercise;
mod faults;
mod game;
mod input;
mod output;
mod progress;
mod report;
mod source;

pub use command::main;
