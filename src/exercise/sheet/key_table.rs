//! The rows of `keys.csv`.

use super::answers;
use super::exam::Exam;
use super::names::name_nodes;
use super::problem::{Part, Problem, Work};
use crate::error::Result;
use crate::lang::printable;
use crate::render::table::csv_number;
use crate::scene::{Direction, Stage};
use crate::search::vary::Case;

/// The headings are the same in every language, so that scripts can rely on them.
const COLUMNS: [&str; 7] = [
    "variant",
    "value",
    "best_move",
    "pruned_leaves",
    "leaves_read",
    "cuts",
    "best_child",
];
/// A sheet that has variants of several exercises has this column too. It comes last, so that the
/// others keep their places.
const EXERCISE_COLUMN: &str = "exercise";

pub(crate) fn headings(exam: &Exam) -> Vec<String> {
    let mut headings = Vec::from(COLUMNS.map(String::from));
    if exam.has_two_numbers() {
        headings.push(EXERCISE_COLUMN.to_owned());
    }
    headings
}

pub(crate) fn row(exam: &Exam, problem: &Problem) -> Result<Vec<String>> {
    let mut row = vec![exam.first_number(problem)];
    if let Work::Posed(posed) = &problem.work {
        row.extend(posed.key_cells.clone());
    }
    if let Some(stage) = problem.stage(Part::Key, Direction::Down)? {
        row.extend(search_cells(&stage));
    }
    row.resize(COLUMNS.len(), String::new());
    if exam.has_two_numbers() {
        row.push(problem.number.to_string());
    }
    Ok(row)
}

/// These name the nodes as the JSON does.
fn search_cells(stage: &Stage) -> Vec<String> {
    if let Some(variable) = stage.search.variable() {
        // The one search that is drawn is not the answer, so only the value is given, case by case.
        let lang = stage.view.lang;
        let name = variable.shown_name();
        let told = |case: &Case| {
            let worth = variable.worth_text(case, lang);
            format!("{}: {worth}", case.text(&name, lang))
        };
        let cases: Vec<String> = variable.cases.all.iter().map(told).collect();
        return vec![cases.join("; ")];
    }
    let stats = stage.trace.stats();
    let best_move = stage.search.best_move().unwrap_or_default();
    let nodes = name_nodes(stage);
    let best_child = answers::best(stage, &nodes).map(|best| best.node.name.clone());
    let pruned = answers::pruned_leaves(&nodes).map(|leaf| leaf.node.name.as_str());
    let vector = stage.lesson.vector_text(stage.trace.root());
    vec![
        vector.unwrap_or_else(|| csv_number(&stage.view.lang.value(stage.search.value()))),
        printable(&best_move).into_owned(),
        pruned.collect::<Vec<_>>().join(" "),
        stats.leaves.to_string(),
        stats.cutoffs.to_string(),
        best_child.unwrap_or_default(),
    ]
}
