//! An exam's folder.
//!
//! It keeps a list of what it wrote, so that a new exam replaces that and nothing else.

mod unlisted;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::input;
use super::output::{self, Batch};
use crate::error::{Error, Result};
use crate::lang::{Lang, Message, Notices, phrases};
use crate::render::Content;

/// The file that lists the others. Each line has a fingerprint, a space and a name.
const LIST: &str = ".minimax-viz-exam";

phrases! {
    changed_file_stays(file)
        = "{file} was changed since the earlier exam, so it is kept; it does not match the new keys"
        | "{file} a été modifié depuis l’examen précédent : il est conservé, mais ne correspond \
           pas aux nouveaux corrigés";
}

/// The fingerprint of each file's content, by the file's name.
type Fingerprints = BTreeMap<String, String>;

/// What to do if the folder already holds an exam.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum EarlierExam {
    /// Refuse to write the new one.
    Keep,
    Replace,
}

/// What [`ExamFolder::commit`] has done.
pub(super) struct Committed {
    /// How many files the new exam has.
    pub files: usize,
    pub notices: Notices,
}

pub(super) struct ExamFolder<'a> {
    path: &'a Path,
    inputs: &'a [PathBuf],
    /// The earlier exam's files that are still as it wrote them.
    earlier: Fingerprints,
    /// The names of its files that someone has edited, and so made their own.
    changed: Vec<String>,
    written: Fingerprints,
    batch: Batch,
    /// Fields are dropped in order, so the batch removes its files before this removes folders.
    made: MadeFolders,
}

/// The folders that did not exist, from the innermost. Those still empty at the end are removed.
struct MadeFolders(Vec<PathBuf>);

impl MadeFolders {
    fn keep(&mut self) {
        self.0.clear();
    }
}

impl Drop for MadeFolders {
    fn drop(&mut self) {
        let _ = self.0.iter().try_for_each(fs::remove_dir);
    }
}

impl<'a> ExamFolder<'a> {
    /// Writes nothing yet. `inputs` are the trees that were read, which are never lost.
    pub fn open(path: &'a Path, earlier_exam: EarlierExam, inputs: &'a [PathBuf]) -> Result<Self> {
        let present = names_in(path);
        let listed = match fs::read_to_string(path.join(LIST)) {
            Ok(list) => read_list(&list),
            Err(_) => fingerprints_of(path, unlisted::exam_files(path, &present)),
        };

        let mut earlier = Fingerprints::new();
        let mut changed = Vec::new();
        for (name, as_written) in listed {
            // Only the folder's own entries count, so that a list can name nothing outside it.
            if !present.contains(&name) {
                continue;
            }
            if fingerprint_of(&path.join(&name)).as_ref() == Some(&as_written) {
                earlier.insert(name, as_written);
            } else {
                changed.push(name);
            }
        }
        if earlier_exam == EarlierExam::Keep
            && let Some(name) = earlier.keys().next()
        {
            return Err(Error::exam_exists(path.join(name).display()));
        }

        let missing = path.ancestors().take_while(|folder| !is_taken(folder));
        Ok(Self {
            path,
            inputs,
            earlier,
            changed,
            written: Fingerprints::new(),
            batch: Batch::default(),
            made: MadeFolders(missing.map(Path::to_owned).collect()),
        })
    }

    pub fn add(&mut self, name: &str, content: Content) -> Result<()> {
        let file = self.path.join(name);
        let mut bytes = Vec::new();
        content(&mut bytes)?;

        // An input is never written over, but it may already hold just what would be written.
        if self.is_input(&file) {
            if fingerprint_of(&file) != Some(fingerprint(&bytes)) {
                return Err(Error::output_is_input(file.display()));
            }
            return Ok(());
        }
        if is_taken(&file) && !self.earlier.contains_key(name) {
            return Err(Error::not_an_exam_file(file.display()));
        }

        fs::create_dir_all(self.path).map_err(|cause| output::cannot_write(self.path, cause))?;
        self.written.insert(name.to_owned(), fingerprint(&bytes));
        self.batch.add(&file, &mut |out| Ok(out.write_all(&bytes)?))
    }

    /// Puts the new exam in place of the earlier one.
    pub fn commit(mut self, lang: Lang) -> Result<Committed> {
        let mut list = String::new();
        for (name, fingerprint) in &self.written {
            list += &list_line(name, fingerprint);
        }

        // An earlier file that is not replaced is removed, unless it is an input.
        let mut stale = Vec::new();
        for (name, fingerprint) in &self.earlier {
            if self.written.contains_key(name) {
                continue;
            }
            let file = self.path.join(name);
            if self.is_input(&file) {
                list += &list_line(name, fingerprint);
            } else {
                output::refuse_read_only(&file)?;
                stale.push(file);
            }
        }

        self.batch.add(&self.path.join(LIST), &mut |out| {
            Ok(out.write_all(list.as_bytes())?)
        })?;
        self.batch.commit()?;
        self.made.keep();
        for file in stale {
            fs::remove_file(&file).map_err(|cause| output::cannot_write(&file, cause))?;
        }

        let notice =
            |name| Message::warning(lang.changed_file_stays(self.path.join(name).display()));
        Ok(Committed {
            files: self.written.len(),
            notices: self.changed.iter().map(notice).collect(),
        })
    }

    fn is_input(&self, file: &Path) -> bool {
        self.inputs
            .iter()
            .any(|input| output::is_same_file(input, file))
    }
}

/// Whether anything has this path, even a link that leads nowhere.
fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn names_in(folder: &Path) -> Vec<String> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    entries
        .flatten()
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect()
}

fn list_line(name: &str, fingerprint: &str) -> String {
    format!("{fingerprint} {name}\n")
}

fn read_list(list: &str) -> Fingerprints {
    let mut listed = Fingerprints::new();
    for line in list.lines() {
        if let Some((fingerprint, name)) = line.split_once(' ') {
            listed.insert(name.to_owned(), fingerprint.to_owned());
        }
    }
    listed
}

/// The FNV-1a hash, without the carriage returns that a checkout on Windows may add.
fn fingerprint(bytes: &[u8]) -> String {
    const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const FNV_PRIME: u64 = 0x100_0000_01b3;

    let mut hash = FNV_OFFSET_BASIS;
    for &byte in bytes {
        if byte != b'\r' {
            hash = (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
    }
    format!("{hash:016x}")
}

fn fingerprint_of(file: &Path) -> Option<String> {
    input::read_ordinary_file(file).map(|bytes| fingerprint(&bytes))
}

fn fingerprints_of(folder: &Path, names: Vec<String>) -> Fingerprints {
    let mut fingerprints = Fingerprints::new();
    for name in names {
        if let Some(fingerprint) = fingerprint_of(&folder.join(&name)) {
            fingerprints.insert(name, fingerprint);
        }
    }
    fingerprints
}
