//! What is said of another program beside its drawing. These go into the page's JSON as they are.

use serde::{Deserialize, Serialize};

/// What a run shows of a program.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    /// Something is proved wrong.
    Faults,
    /// Something is wrong under one reading, and right under another.
    Doubts,
    Clean,
    /// There was nothing to check.
    Unchecked,
}

/// The same words go to the terminal, the notebook and the page.
#[derive(Serialize)]
pub(crate) struct Report {
    pub verdict: Verdict,
    pub headline: String,
    pub causes: Vec<Cause>,
    /// What was assumed and what was not checked, a paragraph each.
    pub remarks: Vec<String>,
}

impl Report {
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.headline.clone()];
        lines.extend(self.causes.iter().map(|cause| cause.text.clone()));
        lines.extend(self.remarks.iter().cloned());
        lines
    }
}

/// One thing to mend, however many calls show it.
#[derive(Serialize)]
pub(crate) struct Cause {
    pub text: String,
    /// The first step at which it shows.
    pub step: u32,
}

/// One of the program's functions, as its author wrote it.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct SourceText {
    pub name: String,
    /// The number of its first line.
    pub first: usize,
    pub lines: Vec<String>,
}

impl SourceText {
    pub fn has_line(&self, number: usize) -> bool {
        number >= self.first && number - self.first < self.lines.len()
    }
}

/// A line of the program.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct SourceLine {
    /// Its function's place among the sources.
    pub source: usize,
    pub number: usize,
}

#[derive(Serialize)]
pub(crate) struct ProgramPanel {
    pub report: Report,
    pub sources: Vec<SourceText>,
}
