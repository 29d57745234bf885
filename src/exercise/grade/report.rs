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

/// The part of the answers that a mistake is in.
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
    /// The step at which the search shows the right answer.
    pub step: u32,
    pub explanation: String,
    /// The box cannot be read, which says nothing of what the student knows.
    pub is_unreadable: bool,
    /// The student has not got this far, so Check says nothing of it.
    #[serde(skip)]
    pub is_to_come: bool,
    /// What is left to do here, if it is still to come and naming it gives no cut away.
    #[serde(skip)]
    pub to_do: Option<String>,
    /// This points the way without giving the answer.
    #[serde(skip)]
    pub hint: String,
}

impl Mistake {
    /// A mistake that has no explanation or hint yet.
    pub(super) fn at(node: u32, field: Field, step: u32) -> Self {
        Self {
            node,
            field,
            step,
            explanation: String::new(),
            is_unreadable: false,
            is_to_come: false,
            to_do: None,
            hint: String::new(),
        }
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Report {
    pub summary: String,
    pub is_finished: bool,
    /// The first node whose value is still to be written.
    pub next: Option<u32>,
    /// Unreadable boxes first, then in the order that the search meets them.
    pub mistakes: Vec<Mistake>,
}

impl Report {
    pub(super) fn new(mut mistakes: Vec<Mistake>, lang: Lang) -> Self {
        let is_finished = !mistakes.iter().any(|mistake| mistake.is_to_come);
        let first_blank = |field: Field| {
            let is_blank = |mistake: &&Mistake| mistake.is_to_come && mistake.field == field;
            mistakes.iter().find(is_blank)
        };
        // The other blank values go unnamed, since a list of them would show what is pruned.
        let blanks = [first_blank(Field::Value), first_blank(Field::Choice)];
        let to_do: Vec<String> = blanks
            .iter()
            .flatten()
            .filter_map(|blank| blank.to_do.clone())
            .collect();
        let next = first_blank(Field::Value).map(|blank| blank.node);
        mistakes.retain(|mistake| !mistake.is_to_come);

        let summary = if !mistakes.is_empty() {
            lang.not_yet(tallies(&mistakes, lang).join(", "))
        } else if is_finished {
            lang.all_correct()
        } else {
            lang.right_so_far(to_do.join(" "))
        };
        Self {
            summary,
            is_finished,
            next,
            mistakes,
        }
    }
}

/// How many mistakes there are of each kind that occurs: "2 wrong values", "1 missing cut".
fn tallies(mistakes: &[Mistake], lang: Lang) -> Vec<String> {
    let readable = || mistakes.iter().filter(|mistake| !mistake.is_unreadable);
    let count = |field: Field| readable().filter(|mistake| mistake.field == field).count();

    let mut tallies = Vec::new();
    let mut tally = |count: usize, phrase: fn(Lang, u32) -> String| {
        if count > 0 {
            tallies.push(phrase(lang, count as u32));
        }
    };
    tally(mistakes.len() - readable().count(), Lang::unreadable_boxes);
    tally(count(Field::Value), Lang::wrong_values);
    tally(count(Field::Alpha) + count(Field::Beta), Lang::wrong_bounds);
    tally(count(Field::MissingCut), Lang::missing_cuts);
    tally(count(Field::WrongCut), Lang::wrong_cuts);
    if count(Field::Choice) > 0 {
        tallies.push(lang.wrong_move());
    }
    tallies
}
