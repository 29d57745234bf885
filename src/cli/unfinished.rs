//! Files that are still being written, which Ctrl-C must not leave behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::NamedTempFile;

/// The exit status that shells expect after Ctrl-C.
const INTERRUPTED: i32 = 130;

static PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Locks the list of unfinished files. An interruption waits until the lock is released.
pub(super) fn paths() -> MutexGuard<'static, Vec<PathBuf>> {
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A hidden file, removed when it is dropped or when the program is interrupted.
pub(super) fn create_in(folder: &Path) -> io::Result<NamedTempFile> {
    static HANDLER: Once = Once::new();
    // This fails where the signal is ignored, as in a background job. It should then stay ignored.
    HANDLER.call_once(|| drop(ctrlc::try_set_handler(remove_and_exit)));

    let mut paths = paths();
    // It is created as any file is, not with a temporary file's private permissions.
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
