//! One exercise as it was asked for, before it is solved.

use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;

use super::recipe::TreeArgs;
use crate::cli::input;
use crate::engine::Request;
use crate::error::{Error, Result};
use crate::exercise::sheet::{Posed, Problem, Prompt, Work, check_workable, pose_graph};

#[derive(Clone)]
pub(super) struct Task {
    /// What to search. An exercise that is only text has nothing.
    pub request: Option<Request>,
    /// How to generate its tree, which the request then lacks until [`Task::variants`] gives it.
    pub recipe: Option<TreeArgs>,
    pub prompt: Prompt,
    /// Where its tree is written.
    pub file: Option<PathBuf>,
    /// Where a sheet file sets it, if one does.
    pub entry: Option<SheetEntry>,
}

/// One `[[exercise]]` of a sheet file.
#[derive(Clone)]
pub(super) struct SheetEntry {
    pub path: PathBuf,
    /// The text of the whole file.
    pub text: Rc<str>,
    pub span: Range<usize>,
}

impl Task {
    pub fn new(request: Option<Request>, prompt: Prompt) -> Self {
        Self {
            request,
            recipe: None,
            prompt,
            file: None,
            entry: None,
        }
    }

    /// This exercise as each of `count` variants has it. Only a generated tree differs.
    pub fn variants(&self, seed: u64, count: usize) -> Result<Vec<Self>> {
        let (Some(recipe), Some(model)) = (&self.recipe, &self.request) else {
            return Ok(vec![self.clone(); count]);
        };
        let requests = recipe
            .variants(model, seed, count)
            .map_err(|error| self.blame(error))?;
        let variant = |request| Self {
            request: Some(request),
            ..self.clone()
        };
        Ok(requests.into_iter().map(variant).collect())
    }

    pub fn solve(&self, variant: usize, number: usize) -> Result<Problem> {
        Ok(Problem {
            variant,
            number,
            is_generated: self.recipe.is_some(),
            prompt: self.prompt.clone(),
            work: self.work().map_err(|error| self.blame(error))?,
        })
    }

    fn work(&self) -> Result<Work> {
        let Some(request) = &self.request else {
            return Ok(Work::Posed(Box::<Posed>::default()));
        };
        if request.source.is_graph() {
            let solution = request.source.solve(request.options, &request.view)?;
            return Ok(Work::Posed(Box::new(pose_graph(&solution, &request.view)?)));
        }
        check_workable(request.options)?;
        let search = request.search(&|_| {})?;
        Work::search(search, &request.view)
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
