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
/// How many symbolic links are followed in a row, which is as many as Linux follows.
const MOST_LINKS: usize = 40;
/// The least number of digits in the name of a numbered file.
const LEAST_DIGITS: usize = 3;
/// The names of the two output streams in a folder of descriptors, such as `/dev/fd`.
const STDOUT_DESCRIPTOR: &str = "1";
const STDERR_DESCRIPTOR: &str = "2";

/// The extensions that ask for a format, besides the format's own name.
const OTHER_EXTENSIONS: [(&str, Format); 5] = [
    ("gv", Format::Dot),
    ("tex", Format::Tikz),
    ("md", Format::Table),
    ("txt", Format::Text),
    ("htm", Format::Html),
];

fn write_buffered(content: Content, out: impl Write) -> Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
    content(&mut out)?;
    Ok(out.flush()?)
}

/// Standard output. Unless it goes to a file, its first byte takes the screen from the spinner.
struct Screen<'a> {
    stream: AutoStream<io::StdoutLock<'static>>,
    /// The spinner, until the first byte is written.
    spinner: Option<&'a Spinner>,
}

impl Write for Screen<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(spinner) = self.spinner.take()
            && !Path::new("/dev/stdout").is_file()
        {
            spinner.stop();
        }
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

pub(super) fn to_standard_output(content: Content, spinner: &Spinner) -> Result<()> {
    let screen = Screen {
        // Bytes pass unchanged, except that a Windows console is given colours in its own way.
        stream: AutoStream::always(io::stdout().lock()),
        spinner: Some(spinner),
    };
    write_buffered(content, screen)
}

/// Turns `f.svg` into `f-001.svg`, with enough digits for `count` files.
pub(super) fn numbered(path: &Path, number: usize, count: usize) -> PathBuf {
    let digits = count.to_string().len().max(LEAST_DIGITS);
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:0digits$}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// The format that a file's extension asks for.
pub(super) fn format_of(path: &Path) -> Result<Format> {
    let extension = path.extension().unwrap_or_default();
    let extension = extension.to_string_lossy().to_lowercase();

    let own_names = Format::VARIANTS
        .iter()
        .map(|&format| (format.name(), format));
    let mut known = Vec::new();
    for (name, format) in own_names.chain(OTHER_EXTENSIONS) {
        if name == extension {
            return Ok(format);
        }
        known.push(name);
    }

    Err(match closest(&extension, &known) {
        Some(meant) => Error::misspelt_extension(path.display(), meant),
        None => Error::unknown_extension(path.display(), Format::names().join(", ")),
    })
}

/// Only ordinary files are compared, since opening a pipe would wait for its other end.
pub(super) fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// Whether the shell has redirected standard input from this file.
fn is_standard_input(path: &Path) -> bool {
    if !path.is_file() {
        return false;
    }
    match (Handle::stdin(), Handle::from_path(path)) {
        (Ok(input), Ok(file)) => input == file,
        _ => false,
    }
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
pub(super) struct Batch {
    files: Vec<Pending>,
}

struct Pending {
    temporary: TempPath,
    target: PathBuf,
}

impl Batch {
    pub fn add(&mut self, path: &Path, content: Content) -> Result<()> {
        if is_standard_input(path) {
            return Err(Error::output_is_input(path.display()));
        }
        let target = follow_links(path).map_err(|cause| cannot_write(path, cause))?;

        // A descriptor, a device or a pipe cannot be replaced, only written to.
        if is_descriptor(&target) {
            return write_to_descriptor(path, &target, content);
        }
        if path.exists() && !path.is_file() {
            return append(path, content);
        }

        let temporary = write_beside(path, &target, content)?;
        self.files.push(Pending { temporary, target });
        Ok(())
    }

    /// Gives each file its own name, and returns their paths.
    pub fn commit(self) -> Result<Vec<PathBuf>> {
        // The lock is held to the end, so that Ctrl-C cannot leave some files new and some old.
        let mut unfinished = unfinished::paths();
        unfinished.clear();

        let mut paths = Vec::new();
        for Pending { temporary, target } in self.files {
            temporary
                .persist(&target)
                .map_err(|failure| cannot_write(&target, failure.error))?;
            paths.push(target);
        }
        Ok(paths)
    }
}

pub(super) fn cannot_write(path: &Path, cause: io::Error) -> Error {
    Error::cannot_write(path.display(), cause)
}

fn write_to_descriptor(path: &Path, descriptor: &Path, content: Content) -> Result<()> {
    if descriptor.ends_with(STDOUT_DESCRIPTOR) {
        write_buffered(content, io::stdout().lock())
    } else if descriptor.ends_with(STDERR_DESCRIPTOR) {
        write_buffered(content, io::stderr())
    } else {
        append(path, content)
    }
}

fn append(path: &Path, content: Content) -> Result<()> {
    let opened = File::options().append(true).open(path);
    let file = opened.map_err(|cause| cannot_write(path, cause))?;
    write_buffered(content, file)
}

/// Writes a temporary file that can take the place of `target`, which is where `path` leads.
fn write_beside(path: &Path, target: &Path, content: Content) -> Result<TempPath> {
    let folder = folder_of(target);
    if !folder.is_dir() {
        return Err(Error::no_such_folder(path.display(), folder.display()));
    }
    let existing = fs::metadata(path).ok();
    if existing.is_some() {
        refuse_read_only(path)?;
    }

    let file = unfinished::create_in(folder).map_err(|cause| cannot_write(path, cause))?;
    write_buffered(content, file.as_file())?;
    if let Some(existing) = existing {
        file.as_file()
            .set_permissions(existing.permissions())
            .map_err(|cause| cannot_write(path, cause))?;
    }
    Ok(file.into_temp_path())
}
