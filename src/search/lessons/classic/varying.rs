//! The table of cases that goes beside a tree with a leaf that varies.

use super::Classic;
use crate::lang::phrases;
use crate::search::lessons::lesson::{Names, Row, Table};
use crate::search::vary::{Case, Variable};

/// A row names this many of the nodes that are cut off, and counts the rest.
const MOST_NAMES: usize = 4;

phrases! {
    title_cases(equation)
        = "Cases (drawn: {equation})"
        | "Cas (dessiné\u{a0}: {equation})";
    title_some_cases(first, last, all, equation)
        = "Cases {first} to {last} of {all} (drawn: {equation})"
        | "Cas {first} à {last} sur {all} (dessiné\u{a0}: {equation})";
    column_when()
        = "when"
        | "si";
    column_pruned()
        = "pruned"
        | "élagués";
    names_and_more(names, more)
        = "{names} and {more} more"
        | "{names} et {more} de plus";
    start_varying(equation)
        = "This search is for {equation}."
        | "Cette recherche vaut pour {equation}.";
}

pub(super) fn table(search: &Classic, variable: &Variable, names: &mut dyn Names) -> Table {
    let lang = search.lang;
    let cases = &variable.cases;
    let mut columns = vec![
        lang.column_when(),
        lang.column_value(),
        lang.column_best_move(),
    ];
    if search.prunes {
        columns.push(lang.column_pruned());
    }

    let listed = variable.listed_cases();
    let mut rows = Vec::new();
    for case in &cases.all[listed.clone()] {
        let mut cells = vec![
            case.text(&variable.shown_name(), lang),
            variable.worth_text(case, lang),
            case.best_child
                .map_or("–".to_owned(), |child| names.written_move(child)),
        ];
        if search.prunes {
            cells.push(cut_off(search, variable, case, names));
        }
        rows.push(Row {
            cells,
            step: search.trace.last_step(),
            is_current: case.holds(variable.value),
        });
    }

    let equation = variable.equation(lang);
    let title = if listed.len() == cases.all.len() {
        lang.title_cases(equation)
    } else {
        lang.title_some_cases(listed.start + 1, listed.end, cases.all.len(), equation)
    };
    Table {
        has_long_cells: true,
        title,
        columns,
        rows,
    }
}

/// The nodes whose edges are cut in a case. Each stands for its whole subtree.
fn cut_off(search: &Classic, variable: &Variable, case: &Case, names: &mut dyn Names) -> String {
    let mut nodes = variable.cases.cut_off(case);
    let first = nodes.by_ref().take(MOST_NAMES);
    let named: Vec<String> = first.map(|node| names.written(node)).collect();
    match nodes.count() {
        _ if named.is_empty() => "–".to_owned(),
        0 => named.join(", "),
        more => {
            let more = search.lang.count(more as u32);
            search.lang.names_and_more(named.join(", "), more)
        }
    }
}
