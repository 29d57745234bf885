//! Files that are still being written, which Ctrl-C must not leave behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::NamedTempFile;

const INTERRUPTED: i32 = 130;

static PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// An interruption waits for as long as this is held.
pub(super) fn paths() -> MutexGuard<'static, Vec<PathBuf>> {
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A hidden file, removed when it is dropped or when the program is interrupted.
pub(super) fn create_in(folder: &Path) -> io::Result<NamedTempFile> {
    static HANDLER: Once = Once::new();
    // This fails where the signal is ignored, as in a background job, and then it should stay so.
    HANDLER.call_once(|| drop(ctrlc::try_set_handler(remove_and_exit)));
    let mut paths = paths();
    // Created as any file is, not with a temporary file's private permissions.
    let file = tempfile::Builder::new()
        .prefix(".minimax-viz-")
        .make_in(folder, |path| File::create_new(path))?;
    paths.push(file.path().to_owned());
    Ok(file)
}

fn remove_and_exit() {
    let paths = paths();
    for path in paths.iter() {
        let _ = fs::remove_file(path);
    }
    std::process::exit(INTERRUPTED);
}
