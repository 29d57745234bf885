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
    /// The sheet file that sets it, that file's text, and its place there.
    pub entry: Option<(PathBuf, String, Range<usize>)>,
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
        let Self {
            request,
            question,
            marks,
            ..
        } = self;
        request
            .options
            .check_gradable()
            .map_err(|error| self.blame(error))?;
        let search = request.search(&|_| {}).map_err(|error| self.blame(error))?;
        Problem::new(number, search, &request.view, question.clone(), *marks)
            .map_err(|error| self.blame(error))
    }

    fn blame(&self, error: Error) -> Error {
        match &self.entry {
            Some((sheet, text, span)) if self.file.is_none() || error.position().is_none() => {
                input::blame(error.at(span.clone()).within(text), Some(sheet))
            }
            _ => input::blame(error, self.file.as_deref()),
        }
    }
}
