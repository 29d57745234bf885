//! The time and the peak memory of a whole process, whose output is read from a pipe and dropped.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

pub const BINARY: &str = env!("CARGO_BIN_EXE_minimax-viz");

#[derive(Clone, Copy)]
pub struct Cost {
    pub milliseconds: f64,
    /// When the first byte of output arrived, in milliseconds.
    pub first_byte: f64,
    pub bytes: f64,
}

/// The benchmark runs itself with this flag and a command, to measure that command.
pub const FLAG: &str = "--measure";

pub fn this_program() -> String {
    let path = std::env::current_exe().expect("this program");
    path.to_str().expect("a UTF-8 path").to_owned()
}

/// A child's peak memory starts at its parent's. So the parent is a fresh copy of this program,
/// which has never held an input.
pub fn once(command: &[&str]) -> Cost {
    let launcher: [&str; 2] = [&this_program(), FLAG];
    let figures = reported(&[&launcher, command].concat());
    Cost {
        milliseconds: figures[0],
        first_byte: figures[1],
        bytes: figures[2],
    }
}

pub fn print_cost(command: &[String]) {
    let cost = cost_of(command);
    println!("{} {} {}", cost.milliseconds, cost.first_byte, cost.bytes);
}

#[expect(
    clippy::zombie_processes,
    reason = "wait4 reaps the child, and unlike `wait` tells its peak memory"
)]
fn cost_of(command: &[String]) -> Cost {
    let mut buffer = vec![0; 1 << 16];
    let start = Instant::now();
    let elapsed = || start.elapsed().as_secs_f64() * 1000.0;
    let mut process = Command::new(&command[0]);
    let mut child = process
        .args(&command[1..])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect(&command[0]);
    let mut output = child.stdout.take().expect("a pipe");
    let mut first_byte = None;
    while output.read(&mut buffer).expect("output") > 0 {
        first_byte.get_or_insert_with(elapsed);
    }
    let mut status = 0;
    // SAFETY: all zeros is a valid rusage, and both pointers outlive the call.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage);
        usage
    };
    assert_eq!(status, 0, "{command:?} failed");
    // macOS counts memory in bytes, and Linux in kibibytes.
    let unit = if cfg!(target_os = "macos") {
        1.0
    } else {
        1024.0
    };
    Cost {
        milliseconds: elapsed(),
        first_byte: first_byte.unwrap_or_default(),
        bytes: usage.ru_maxrss as f64 * unit,
    }
}

/// The figures that a program prints of its own work.
pub fn reported(command: &[&str]) -> Vec<f64> {
    let output = Command::new(command[0])
        .args(&command[1..])
        .output()
        .expect(command[0]);
    assert!(
        output.status.success(),
        "{command:?} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8_lossy(&output.stdout)
        .split_whitespace()
        .map(|figure| figure.parse().expect(figure))
        .collect()
}

/// Medians over rounds in which the commands take turns, so that a busy moment slows them alike.
pub fn side_by_side<const N: usize>(commands: [&[&str]; N], rounds: usize) -> [Cost; N] {
    let runs: Vec<[Cost; N]> = (0..rounds).map(|_| commands.map(once)).collect();
    std::array::from_fn(|command| {
        let median =
            |figure: fn(&Cost) -> f64| median(runs.iter().map(|round| figure(&round[command])));
        Cost {
            milliseconds: median(|cost| cost.milliseconds),
            first_byte: median(|cost| cost.first_byte),
            bytes: median(|cost| cost.bytes),
        }
    })
}

pub fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut figures: Vec<f64> = figures.into_iter().collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
