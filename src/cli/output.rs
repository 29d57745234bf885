//! Writing results. A file is replaced only by a complete new one.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anstream::AutoStream;
use same_file::Handle;
use strum::VariantArray;
use tempfile::TempPath;

use super::progress::Spinner;
use super::unfinished;
use crate::choice::{Choice, closest};
use crate::error::{Error, Result};
use crate::render::{Content, Format};

const BUFFER_BYTES: usize = 1 << 16;
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

fn write_buffered(content: Content, out: impl Write) -> Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
    content(&mut out)?;
    Ok(out.flush()?)
}

/// Standard output, which takes the screen from the spinner at its first byte unless it goes to a file.
struct Screen<'a>(AutoStream<io::StdoutLock<'static>>, Option<&'a Spinner>);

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
    // Bytes pass unchanged, except that a Windows console is given colours in its own way.
    write_buffered(
        content,
        Screen(AutoStream::always(io::stdout().lock()), Some(spinner)),
    )
}

/// `f.svg` as `f-001.svg`.
pub(super) fn numbered(path: &Path, number: usize, count: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!(
        "-{number:0width$}",
        width = count.to_string().len().max(3)
    ));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// The format that a file's extension asks for.
pub(super) fn format_of(path: &Path) -> Result<Format> {
    let extension = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let aliases = [
        ("gv", Format::Dot),
        ("tex", Format::Tikz),
        ("md", Format::Table),
        ("txt", Format::Text),
        ("htm", Format::Html),
    ];
    let known: Vec<(&str, Format)> = Format::VARIANTS
        .iter()
        .map(|&format| (format.name(), format))
        .chain(aliases)
        .collect();
    if let Some(&(_, format)) = known.iter().find(|(name, _)| *name == extension) {
        return Ok(format);
    }
    Err(
        match closest(
            &extension,
            &known.iter().map(|&(name, _)| name).collect::<Vec<_>>(),
        ) {
            Some(meant) => Error::misspelt_extension(path.display(), meant),
            None => Error::unknown_extension(path.display(), Format::names().join(", ")),
        },
    )
}

/// Only ordinary files are compared, since opening a pipe would wait for its other end.
pub(super) fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

fn is_standard_input(path: &Path) -> bool {
    path.is_file()
        && matches!((Handle::stdin(), Handle::from_path(path)), (Ok(input), Ok(file)) if input == file)
}

pub(super) fn refuse_to_replace(input: &Path, output: &Path) -> Result<()> {
    if is_same_file(input, output) {
        Err(Error::output_is_input(output.display()))
    } else {
        Ok(())
    }
}

/// Renaming and removing ask only the folder's permission, so the file's own is asked here.
pub(super) fn refuse_read_only(path: &Path) -> Result<()> {
    let is_marked = fs::metadata(path).is_ok_and(|file| file.permissions().readonly());
    let is_denied = File::options()
        .append(true)
        .open(path)
        .is_err_and(|why| why.kind() == io::ErrorKind::PermissionDenied);
    if is_marked || is_denied {
        Err(Error::read_only(path.display()))
    } else {
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Whether this names something that the shell has opened already, as `/dev/fd/1` does.
fn is_descriptor(path: &Path) -> bool {
    fs::canonicalize(folder_of(path)).is_ok_and(|folder| {
        folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"))
    })
}

/// Where a chain of links ends, which need not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() || is_descriptor(&path) {
            return Ok(path);
        }
        path = folder_of(&path).join(fs::read_link(&path)?);
    }
    fs::canonicalize(path)
}

/// Files written under temporary names, which take their own only once all are complete.
#[derive(Default)]
pub(super) struct Batch(Vec<(TempPath, PathBuf)>);

impl Batch {
    pub fn add(&mut self, path: &Path, content: Content) -> Result<()> {
        let failed = |cause: io::Error| Error::cannot_write(path.display(), cause);
        if is_standard_input(path) {
            return Err(Error::output_is_input(path.display()));
        }
        let target = follow_links(path).map_err(failed)?;
        let existing = fs::metadata(path).ok();
        let is_open = is_descriptor(&target);
        if is_open && target.ends_with("1") {
            return write_buffered(content, io::stdout().lock());
        }
        if is_open && target.ends_with("2") {
            return write_buffered(content, io::stderr());
        }
        if is_open
            || existing
                .as_ref()
                .is_some_and(|existing| !existing.is_file())
        {
            // A device or a pipe cannot be replaced, only written to.
            return write_buffered(
                content,
                File::options().append(true).open(path).map_err(failed)?,
            );
        }
        let folder = folder_of(&target);
        if !folder.is_dir() {
            return Err(Error::no_such_folder(path.display(), folder.display()));
        }
        if existing.is_some() {
            refuse_read_only(path)?;
        }
        let file = unfinished::create_in(folder).map_err(failed)?;
        write_buffered(content, file.as_file())?;
        if let Some(existing) = existing {
            file.as_file()
                .set_permissions(existing.permissions())
                .map_err(failed)?;
        }
        self.0.push((file.into_temp_path(), target));
        Ok(())
    }

    /// Gives the files' paths.
    pub fn commit(self) -> Result<Vec<PathBuf>> {
        // Held to the end, so that Ctrl-C cannot leave half of the files new and half old.
        let mut unfinished = unfinished::paths();
        unfinished.clear();
        let rename = |(temporary, path): (TempPath, PathBuf)| match temporary.persist(&path) {
            Ok(()) => Ok(path),
            Err(failure) => Err(Error::cannot_write(path.display(), failure.error)),
        };
        self.0.into_iter().map(rename).collect()
    }
}
