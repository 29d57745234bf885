//! The page's slider for a leaf that varies.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::game::varied::Varied;
use crate::lang::Lang;
use crate::search::Search;
use crate::search::vary::{Case, Variable};
use crate::value::Value;

/// The slider goes this far past the first and the last number at which the search changes.
const MARGIN: i64 = 3;
/// It stops at every whole number in between, unless they are more than this.
const MOST_WHOLE_NUMBERS: i64 = 100;

#[derive(Serialize)]
pub(super) struct Slider {
    name: String,
    /// Where it can stop, in order. Every case has a stop, even one that is a single number.
    stops: Vec<Stop>,
    /// The index of the last stop that is not above the searched value.
    index: usize,
    /// The searched value, as it is shown.
    shown: String,
    /// For each row of the table of cases, a `vary` setting that draws that case.
    rows: Vec<Option<String>>,
}

#[derive(Serialize)]
struct Stop {
    /// The `vary` setting that searches it.
    setting: String,
    shown: String,
}

/// It is `None` unless a leaf varies.
pub(super) fn slider(search: &Search, lang: Lang) -> Option<Slider> {
    let variable = search.variable()?;
    let setting = |value: Value| {
        let name = variable.name.clone();
        let value = Some(value);
        Varied { name, value }.to_string()
    };
    let stop = |&value: &Value| Stop {
        setting: setting(value),
        shown: lang.value(value),
    };

    let values = stopping_values(variable);
    let not_above = values.range(..=variable.value).count();
    let listed = &variable.cases.all[variable.listed_cases()];
    Some(Slider {
        name: variable.shown_name(),
        stops: values.iter().map(stop).collect(),
        index: not_above.saturating_sub(1),
        shown: lang.value(variable.value),
        rows: listed
            .iter()
            .map(|case| case.example().map(setting))
            .collect(),
    })
}

/// They do not depend on the searched value, so they stay put while the slider is dragged.
fn stopping_values(variable: &Variable) -> BTreeSet<Value> {
    let cases = &variable.cases.all;
    let mut values: BTreeSet<Value> = cases.iter().filter_map(Case::example).collect();
    for case in cases {
        values.extend([case.from().value, case.to().value]);
    }
    values.retain(|value| value.is_finite());

    let whole = |value: &Value| value.floor()?.as_integer();
    if let Some((least, greatest)) = values
        .first()
        .and_then(whole)
        .zip(values.last().and_then(whole))
        && greatest.saturating_sub(least) <= MOST_WHOLE_NUMBERS
    {
        let numbers = least.saturating_sub(MARGIN)..=greatest.saturating_add(MARGIN);
        let is_allowed = |&value: &Value| cases.iter().any(|case| case.holds(value));
        values.extend(
            numbers
                .filter_map(|number| Value::ratio(number, 1))
                .filter(is_allowed),
        );
    }
    values
}
