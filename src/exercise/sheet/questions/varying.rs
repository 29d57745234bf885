//! "For which x…?": the student finds the cases, and fills in a row for each.

use super::descent;
use crate::exercise::instructions;
use crate::exercise::sheet::names::{NamedNode, name_nodes, naming_note};
use crate::exercise::sheet::statement::{Field, Statement, Table};
use crate::lang::phrases;
use crate::scene::Stage;
use crate::search::vary::{Case, Variable};

/// A sheet's rows come in sixes, with one at least to spare, so that they do not count the cases.
const ROWS_AT_A_TIME: usize = 6;

phrases! {
    do_find_cases(name, algorithm)
        = "The value of the leaf {name} is not given. Run {algorithm} on this tree, and fill in a \
           row for each range of {name} that gives other answers; some rows may stay empty."
        | "La valeur de la feuille {name} n’est pas donnée. Appliquez à cet arbre l’algorithme \
           {algorithm}, et remplissez une ligne par intervalle de {name} qui donne d’autres \
           réponses\u{a0}; des lignes peuvent rester vides.";
    heading_range(name)
        = "Range of {name}"
        | "Intervalle de {name}";
    heading_pruned()
        = "Pruned leaves"
        | "Feuilles élaguées";
    figure_is_for(equation)
        = "The figure shows the search for {equation}."
        | "La figure montre la recherche pour {equation}.";
}

pub(super) fn statement(stage: &Stage, variable: &Variable) -> Statement {
    let lang = stage.view.lang;
    let nodes = name_nodes(stage);
    let mut statement = Statement {
        task: lang.do_find_cases(variable.shown_name(), instructions::algorithm(stage)),
        directions: Vec::new(),
        table: Some(table(stage, variable, &nodes)),
        answers: Vec::new(),
        remarks: vec![lang.figure_is_for(variable.equation(lang))],
        asks_each_node: false,
        ..descent::statement(stage)
    };

    let mut best_children = variable
        .cases
        .all
        .iter()
        .filter_map(|case| best_child(case, &nodes));
    if best_children.any(|child| child.node.edge_label.is_none()) {
        statement.directions.push(lang.do_name_move());
    }
    // The student has to name leaves. The note's example is the first, which gives nothing away.
    let leaves = nodes.iter().filter(|named| named.is_leaf());
    let how_to_name = naming_note(stage, leaves);
    statement.directions.extend(how_to_name.clone());
    statement.key_notes.extend(how_to_name);
    statement
}

fn table(stage: &Stage, variable: &Variable, nodes: &[NamedNode]) -> Table {
    let lang = stage.view.lang;
    let name = variable.shown_name();
    let has_move = stage.search.best_move().is_some();
    let mut headings = vec![lang.heading_range(&name), lang.heading_value()];
    if has_move {
        headings.push(lang.heading_move());
    }
    if stage.search.can_cut() {
        headings.push(lang.heading_pruned());
    }

    let mut rows = Vec::new();
    for case in &variable.cases.all {
        let mut cells = vec![case.text(&name, lang), variable.worth_text(case, lang)];
        cells.extend(best_child(case, nodes).map(|child| child.move_name(stage)));
        if stage.search.can_cut() {
            let pruned = pruned_leaves(stage, variable, case, nodes);
            let names: Vec<&str> = pruned.iter().map(|leaf| leaf.name.as_str()).collect();
            if names.is_empty() {
                cells.push(lang.no_leaf());
            } else {
                cells.push(names.join(", "));
            }
        }
        // The student finds the ranges, so no program can tell which row answers which.
        rows.push(cells.into_iter().map(Field::Prose).collect());
    }
    Table {
        headings,
        spare_rows: ROWS_AT_A_TIME - rows.len() % ROWS_AT_A_TIME,
        rows,
    }
}

fn best_child<'a>(case: &Case, nodes: &'a [NamedNode]) -> Option<&'a NamedNode> {
    nodes
        .iter()
        .find(|named| Some(named.node.id) == case.best_child)
}

fn pruned_leaves<'a>(
    stage: &Stage,
    variable: &Variable,
    case: &Case,
    nodes: &'a [NamedNode],
) -> Vec<&'a NamedNode> {
    let Some(tree) = stage.search.tree() else {
        return Vec::new();
    };
    let pruned: Vec<u32> = variable.cases.pruned(case, tree).collect();
    let is_pruned_leaf = |named: &&NamedNode| named.is_leaf() && pruned.contains(&named.node.id);
    nodes.iter().filter(is_pruned_leaf).collect()
}
