//! One exercise as it was asked for, before it is solved.

use std::ops::Range;
use std::path::PathBuf;

use crate::cli::input;
use crate::engine::Request;
use crate::error::{Error, Result};
use crate::exercise::sheet::Problem;
use crate::value::Value;

pub(super) struct Task {
    pub request: Request,
    pub question: Option<String>,
    pub marks: Option<Value>,
    /// Where its tree is written.
    pub file: Option<PathBuf>,
    /// Where a sheet file sets it, if one does.
    pub entry: Option<SheetEntry>,
}

/// One `[[exercise]]` of a sheet file.
pub(super) struct SheetEntry {
    pub path: PathBuf,
    /// The text of the whole file.
    pub text: String,
    pub span: Range<usize>,
}

impl Task {
    pub fn new(request: Request, question: Option<String>) -> Self {
        Self {
            request,
            question,
            marks: None,
            file: None,
            entry: None,
        }
    }

    pub fn solve(&self, number: usize) -> Result<Problem> {
        self.problem(number).map_err(|error| self.blame(error))
    }

    fn problem(&self, number: usize) -> Result<Problem> {
        self.request.options.check_gradable()?;
        let search = self.request.search(&|_| {})?;
        Problem::new(
            number,
            search,
            &self.request.view,
            self.question.clone(),
            self.marks,
        )
    }

    /// Points an error at the tree's own file if it has a line there, and otherwise at the sheet.
    fn blame(&self, error: Error) -> Error {
        let is_in_tree_file = self.file.is_some() && error.position().is_some();
        match &self.entry {
            Some(entry) if !is_in_tree_file => {
                let error = error.at(entry.span.clone()).within(&entry.text);
                input::blame(error, Some(&entry.path))
            }
            _ => input::blame(error, self.file.as_deref()),
        }
    }
}
