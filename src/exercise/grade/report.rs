//! What a student wrote, and what Check says of it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::lang::Lang;

/// What the student wrote. Nodes are named by id.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Answers {
    pub values: BTreeMap<u32, String>,
    pub alphas: BTreeMap<u32, String>,
    pub betas: BTreeMap<u32, String>,
    /// The nodes whose edge is marked as cut.
    pub cuts: BTreeSet<u32>,
    /// The child of the root that was chosen.
    pub choice: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Field {
    Value,
    Alpha,
    Beta,
    MissingCut,
    WrongCut,
    Choice,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Mistake {
    pub node: u32,
    pub field: Field,
    /// Where the search shows the right answer.
    pub step: u32,
    pub explanation: String,
    /// The box cannot be read, which says nothing of what the student knows.
    pub is_unreadable: bool,
    /// The student has not got this far, so Check says nothing of it.
    #[serde(skip)]
    pub is_to_come: bool,
    /// Points the way without giving the answer.
    #[serde(skip)]
    pub hint: String,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Report {
    pub summary: String,
    pub is_finished: bool,
    /// Unreadable boxes first, then in the order that the search meets them.
    pub mistakes: Vec<Mistake>,
}

impl Report {
    pub(super) fn new(mut mistakes: Vec<Mistake>, lang: Lang) -> Self {
        let is_finished = !mistakes.iter().any(|mistake| mistake.is_to_come);
        mistakes.retain(|mistake| !mistake.is_to_come);
        let count = |fields: &[Field]| {
            mistakes
                .iter()
                .filter(|mistake| !mistake.is_unreadable && fields.contains(&mistake.field))
                .count() as u32
        };
        let tally =
            |count: u32, words: fn(Lang, u32) -> String| (count > 0).then(|| words(lang, count));
        let tallies = [
            tally(
                mistakes
                    .iter()
                    .filter(|mistake| mistake.is_unreadable)
                    .count() as u32,
                Lang::unreadable_boxes,
            ),
            tally(count(&[Field::Value]), Lang::wrong_values),
            tally(count(&[Field::Alpha, Field::Beta]), Lang::wrong_bounds),
            tally(count(&[Field::MissingCut]), Lang::missing_cuts),
            tally(count(&[Field::WrongCut]), Lang::wrong_cuts),
            tally(count(&[Field::Choice]), |lang, _| lang.wrong_move()),
        ];
        let summary = match (mistakes.is_empty(), is_finished) {
            (true, true) => lang.all_correct(),
            (true, false) => lang.right_so_far(),
            (false, _) => {
                lang.not_yet(tallies.into_iter().flatten().collect::<Vec<_>>().join(", "))
            }
        };
        Self {
            summary,
            is_finished,
            mistakes,
        }
    }
}
