//! Reading a file or standard input, up to the size limit.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::choice::closest;
use crate::error::{Error, Result};
use crate::game::list::GAMES;
use crate::lang::brief;
use crate::{limits, notation};

/// Whether this is `-`, which stands for standard input or output.
pub(super) fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Stops one byte past the limit, which is enough for decoding to refuse the input.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let most = limits::INPUT_BYTES as u64 + 1;
    let outcome = if is_standard(path) {
        io::stdin().take(most).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes))
    };
    match outcome {
        Ok(_) => Ok(bytes),
        Err(cause) => Err(unreadable(path, &cause)),
    }
}

pub(super) fn read_text(path: &Path) -> Result<String> {
    notation::decode(&read_bytes(path)?).map_err(|error| blame(error, Some(path)))
}

/// Gives `None` for anything but a readable, ordinary file. Reading a pipe might wait for ever.
pub(super) fn read_ordinary_file(path: &Path) -> Option<Vec<u8>> {
    if path.is_file() {
        fs::read(path).ok()
    } else {
        None
    }
}

/// Names the file that an error's line and column are in.
pub(super) fn blame(error: Error, file: Option<&Path>) -> Error {
    let named = file.filter(|file| !is_standard(file));
    error.in_file(named.map(|file| file.display().to_string()))
}

fn unreadable(path: &Path, cause: &io::Error) -> Error {
    let name = brief(&path.to_string_lossy());
    if cause.kind() == io::ErrorKind::NotFound
        && let Some(meant) = arguments_meant(&name)
    {
        return Error::not_a_file(&name, meant);
    }
    Error::cannot_read(&name, cause)
}

/// A missing file may be a tree without `-t`, a mistyped command, or a game without its flag.
fn arguments_meant(name: &str) -> Option<String> {
    if name.starts_with(['[', '(', '{']) {
        return Some(format!("-t '{name}'"));
    }
    let looks_like_a_path = name.contains(['.', '/']);
    if looks_like_a_path {
        return None;
    }
    if let Some(command) = closest(name, &["exercise", "check", "completions"]) {
        return Some(command.to_owned());
    }

    let games: Vec<&str> = GAMES.iter().map(|game| game.name).collect();
    closest(name, &games).map(|game| format!("--game {game}"))
}
