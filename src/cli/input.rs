//! Reading a file or standard input, up to the size limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::choice::closest;
use crate::error::{Error, Result};
use crate::game::list::GAMES;
use crate::{limits, notation};

pub(super) fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Stops one byte past the limit, which is enough for decoding to refuse the input.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let most = limits::INPUT_BYTES as u64 + 1;
    let read = match is_standard(path) {
        true => io::stdin().take(most).read_to_end(&mut bytes),
        false => File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)),
    };
    read.map(|_| bytes)
        .map_err(|cause| unreadable(path, &cause))
}

pub(super) fn read_text(path: &Path) -> Result<String> {
    notation::decode(&read_bytes(path)?).map_err(|error| blame(error, Some(path)))
}

/// Names the file that an error's line and column are in.
pub(super) fn blame(error: Error, file: Option<&Path>) -> Error {
    error.in_file(
        file.filter(|file| !is_standard(file))
            .map(|file| file.display().to_string()),
    )
}

/// A missing file may be a mistyped command, a game without its flag, or a tree without `-t`.
fn unreadable(path: &Path, cause: &io::Error) -> Error {
    let name = crate::lang::brief(&path.to_string_lossy());
    let command = || closest(&name, &["exercise", "check", "completions"]).map(str::to_owned);
    let game = || {
        closest(
            &name,
            &GAMES.iter().map(|game| game.name).collect::<Vec<_>>(),
        )
        .map(|game| format!("--game {game}"))
    };
    let meant = if name.starts_with(['[', '(', '{']) {
        Some(format!("-t '{name}'"))
    } else if name.contains(['.', '/']) {
        None
    } else {
        command().or_else(game)
    };
    match meant {
        Some(meant) if cause.kind() == io::ErrorKind::NotFound => Error::not_a_file(&name, meant),
        _ => Error::cannot_read(&name, cause),
    }
}
