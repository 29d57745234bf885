//! An exam's folder. It keeps a list of what it wrote, so that a new exam replaces that and nothing else.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::output::{self, Batch};
use crate::error::{Error, Result};
use crate::lang::{Lang, Notices, phrases};
use crate::render::Content;

/// One line for each file: its fingerprint, and its name.
const LIST: &str = ".minimax-viz-exam";

phrases! {
    changed_file_stays(file)
        = "{file} was changed since the earlier exam, so it is kept; it does not match the new keys"
        | "{file} a été modifié depuis l’examen précédent : il est conservé, mais ne correspond \
           pas aux nouveaux corrigés";
}

type Fingerprints = BTreeMap<String, String>;

pub(super) struct ExamFolder<'a> {
    path: &'a Path,
    inputs: &'a [PathBuf],
    /// The earlier exam's files that are still as it wrote them.
    earlier: Fingerprints,
    /// Those that someone has edited, and so made their own.
    changed: Fingerprints,
    written: Fingerprints,
    batch: Batch,
    /// After the batch, whose files must go first.
    made: MadeFolders,
}

/// The folders that did not exist, from the innermost. Those still empty at the end are removed.
struct MadeFolders(Vec<PathBuf>);

impl Drop for MadeFolders {
    fn drop(&mut self) {
        let _ = self.0.iter().try_for_each(fs::remove_dir);
    }
}

impl<'a> ExamFolder<'a> {
    /// Writes nothing yet. `inputs` are the trees that were read, which are never lost.
    pub fn open(path: &'a Path, force: bool, inputs: &'a [PathBuf]) -> Result<Self> {
        let listed = match fs::read_to_string(path.join(LIST)) {
            Ok(list) => read_list(&list),
            Err(_) => unlisted_exam(path),
        };
        // Going by the folder's own entries, a list can name nothing outside it.
        let present = names_in(path);
        let (earlier, changed): (Fingerprints, Fingerprints) = listed
            .into_iter()
            .filter(|(name, _)| present.contains(name))
            .partition(|(name, listed)| fingerprint_of(&path.join(name)).as_ref() == Some(listed));
        if !force && let Some(name) = earlier.keys().next() {
            return Err(Error::exam_exists(path.join(name).display()));
        }
        let missing = path
            .ancestors()
            .take_while(|folder| folder.symlink_metadata().is_err());
        let made = MadeFolders(missing.map(Path::to_owned).collect());
        Ok(Self {
            path,
            inputs,
            earlier,
            changed,
            written: Fingerprints::new(),
            batch: Batch::default(),
            made,
        })
    }

    pub fn add(&mut self, name: &str, content: Content) -> Result<()> {
        let (file, mut bytes) = (self.path.join(name), Vec::new());
        content(&mut bytes)?;
        let is_ours = self.earlier.contains_key(name);
        if self.is_input(&file) {
            if fingerprint_of(&file) != Some(fingerprint(&bytes)) {
                return Err(Error::output_is_input(file.display()));
            }
            return Ok(());
        }
        if !is_ours && file.symlink_metadata().is_ok() {
            return Err(Error::not_an_exam_file(file.display()));
        }
        fs::create_dir_all(self.path)
            .map_err(|cause| Error::cannot_write(self.path.display(), cause))?;
        self.written.insert(name.to_owned(), fingerprint(&bytes));
        self.batch.add(&file, &mut |out| Ok(out.write_all(&bytes)?))
    }

    /// Puts the new exam in place of the earlier one, and says how many files it has.
    pub fn commit(mut self, lang: Lang) -> Result<(usize, Notices)> {
        let left = self
            .earlier
            .iter()
            .filter(|(name, _)| !self.written.contains_key(*name));
        let (inputs, stale): (Vec<_>, Vec<_>) =
            left.partition(|(name, _)| self.is_input(&self.path.join(name)));
        let stale: Vec<PathBuf> = stale
            .into_iter()
            .map(|(name, _)| self.path.join(name))
            .collect();
        stale
            .iter()
            .try_for_each(|file| output::refuse_read_only(file))?;
        let list: String = self
            .written
            .iter()
            .chain(inputs)
            .map(|(name, print)| format!("{print} {name}\n"))
            .collect();
        self.batch.add(&self.path.join(LIST), &mut |out| {
            Ok(out.write_all(list.as_bytes())?)
        })?;
        self.batch.commit()?;
        self.made.0.clear();
        for file in stale {
            fs::remove_file(&file).map_err(|cause| Error::cannot_write(file.display(), cause))?;
        }
        let notices = self
            .changed
            .keys()
            .map(|name| lang.changed_file_stays(self.path.join(name).display()));
        Ok((self.written.len(), notices.collect()))
    }

    fn is_input(&self, file: &Path) -> bool {
        self.inputs
            .iter()
            .any(|input| output::is_same_file(input, file))
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect()
}

fn read_list(list: &str) -> Fingerprints {
    let entries = list.lines().filter_map(|line| line.split_once(' '));
    entries
        .map(|(print, name)| (name.to_owned(), print.to_owned()))
        .collect()
}

/// FNV-1a, without the carriage returns that a checkout on Windows may add.
fn fingerprint(bytes: &[u8]) -> String {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!(
        "{:016x}",
        bytes
            .iter()
            .filter(|&&byte| byte != b'\r')
            .fold(0xcbf2_9ce4_8422_2325, mix)
    )
}

fn read_file(path: &Path) -> Option<Vec<u8>> {
    if path.is_file() {
        fs::read(path).ok()
    } else {
        None
    }
}

fn fingerprint_of(file: &Path) -> Option<String> {
    read_file(file).map(|bytes| fingerprint(&bytes))
}

/// Version 0.1 kept no list. Its `keys.csv` gives the variants, and its other files show what made them.
fn unlisted_exam(folder: &Path) -> Fingerprints {
    let text = |name: &str| {
        String::from_utf8_lossy(&read_file(&folder.join(name)).unwrap_or_default()).into_owned()
    };
    let keys = text("keys.csv");
    if !keys.starts_with("variant,value,best_move,pruned_leaves,") {
        return Fingerprints::new();
    }
    let variants: Vec<&str> = keys
        .lines()
        .skip(1)
        .filter_map(|row| row.split(',').next())
        .collect();
    let is_page = |number: &str| {
        let page = text(&format!("{number}.html"));
        let has_title = |word: &&str| page.contains(&format!("{word} {number}</title>"));
        page.contains(r#"<meta name="generator" content="minimax-viz">"#)
            && ["Variant", "Sujet"].iter().any(has_title)
    };
    let is_exam_file = |name: &String| match name.split_once('.') {
        Some(("keys", "csv")) => true,
        Some(("sheets" | "keys", "tex")) => text(name).contains("\\IfFileExists{lmodern.sty}"),
        Some(("sheets" | "keys", "pdf")) => {
            let pdf = text(name);
            pdf.contains("+DejaVuSans") && !pdf.contains("/Producer")
        }
        Some((number, "tree")) => variants.contains(&number) || is_page(number),
        Some((number, "html")) => is_page(number),
        _ => false,
    };
    let with_fingerprint =
        |name: String| fingerprint_of(&folder.join(&name)).map(|print| (name, print));
    names_in(folder)
        .into_iter()
        .filter(is_exam_file)
        .filter_map(with_fingerprint)
        .collect()
}
