//! Writing results. A file is replaced only by a complete new one.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::progress::Spinner;
use crate::error::{Error, Result};
use crate::render::Content;

const BUFFER_BYTES: usize = 1 << 16;

fn write_buffered(content: Content, out: impl Write) -> Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
    content(&mut out)?;
    Ok(out.flush()?)
}

/// Standard output, which takes the screen from the spinner at its first byte unless it goes to a file.
struct Screen<'a>(io::StdoutLock<'static>, Option<&'a Spinner>);

impl Write for Screen<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(spinner) = self.1.take()
            && !Path::new("/dev/stdout").is_file()
        {
            spinner.stop();
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub(super) fn to_standard_output(content: Content, spinner: &Spinner) -> Result<()> {
    write_buffered(content, Screen(io::stdout().lock(), Some(spinner)))
}

/// `f.svg` as `f-001.svg`.
pub(super) fn numbered(path: &Path, number: usize, count: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0width$}", width = count.to_string().len().max(3)));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

pub(super) fn refuse_to_replace(input: &Path, output: &Path) -> Result<()> {
    match (fs::canonicalize(input), fs::canonicalize(output)) {
        (Ok(read), Ok(written)) if read == written => Err(Error::output_is_input(output.display())),
        _ => Ok(()),
    }
}

/// Files written under temporary names, which take their own only once all are complete.
#[derive(Default)]
pub(super) struct Batch(Vec<(TempPath, PathBuf)>);

impl Batch {
    pub fn add(&mut self, path: &Path, content: Content) -> Result<()> {
        let failed = |cause: io::Error| Error::cannot_write(path.display(), cause);
        // Through a link, the file that it points to is the one to replace.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // A device or a pipe cannot be replaced, only written to.
            return write_buffered(content, File::create(path).map_err(failed)?);
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        if !folder.is_dir() {
            return Err(Error::no_such_folder(path.display(), folder.display()));
        }
        // Created as any file is, not with a temporary file's private permissions.
        let file = tempfile::Builder::new()
            .prefix(".minimax-viz-")
            .make_in(folder, |path| File::create_new(path))
            .map_err(failed)?;
        write_buffered(content, file.as_file())?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions()).map_err(failed)?;
        }
        self.0.push((file.into_temp_path(), target));
        Ok(())
    }

    /// Gives the files' paths.
    pub fn commit(self) -> Result<Vec<PathBuf>> {
        let rename = |(temporary, path): (TempPath, PathBuf)| match temporary.persist(&path) {
            Ok(()) => Ok(path),
            Err(failure) => Err(Error::cannot_write(path.display(), failure.error)),
        };
        self.0.into_iter().map(rename).collect()
    }
}
