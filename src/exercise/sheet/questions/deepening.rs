//! Iterative deepening: the student fills in a row for each iteration.

use petgraph::graph::NodeIndex;

use super::descent;
use crate::exercise::instructions;
use crate::exercise::sheet::answers;
use crate::exercise::sheet::names::{NamedNode, name_nodes};
use crate::exercise::sheet::statement::{Field, Statement, Table};
use crate::lang::phrases;
use crate::scene::Stage;
use crate::value::Value;

phrases! {
    exam_title_deepening()
        = "Iterative deepening"
        | "Approfondissement itératif";
    do_deepen(algorithm)
        = "Run iterative deepening on this tree, and fill in the table. Each row is one search, by \
           {algorithm}."
        | "Appliquez à cet arbre l’approfondissement itératif, et remplissez le tableau. Chaque \
           ligne est une recherche par {algorithm}.";
    deepening_with(algorithm)
        = "The algorithm is iterative deepening, and each of its searches is by {algorithm}."
        | "On utilise l’approfondissement itératif, dont chaque recherche se fait par {algorithm}.";
    leaves_are_counted()
        = "Each utility or estimate that a search reads counts as one of its leaves."
        | "Chaque utilité ou estimation lue par une recherche compte pour une de ses feuilles.";
    last_search_is_drawn()
        = "With deepening, the figure shows the last search."
        | "Pour l’approfondissement itératif, la figure montre la dernière recherche.";
    heading_depth()
        = "Depth"
        | "Profondeur";
    heading_value()
        = "Value of the root"
        | "Valeur de la racine";
    heading_move()
        = "Best move"
        | "Meilleur coup";
    heading_leaves()
        = "Leaves read"
        | "Feuilles lues";
}

pub(super) fn statement(stage: &Stage) -> Statement {
    let lang = stage.view.lang;
    let algorithm = instructions::algorithm(stage);
    let nodes = name_nodes(stage);

    // The conventions and the notes are those of one descent, with a few more.
    let mut statement = Statement {
        title: Some(lang.exam_title_deepening()),
        task: lang.do_deepen(&algorithm),
        directions: Vec::new(),
        algorithm: Some(lang.deepening_with(&algorithm)),
        table: Some(table(stage, &nodes)),
        answers: Vec::new(),
        remarks: Vec::new(),
        asks_each_node: false,
        ..descent::statement(stage)
    };
    if answers::best(stage, &nodes).is_some_and(|best| best.node.edge_label.is_none()) {
        statement.directions.push(lang.do_name_move());
    }
    statement.conventions.push(lang.leaves_are_counted());
    statement.key_notes.push(lang.last_search_is_drawn());
    statement
}

fn table(stage: &Stage, nodes: &[NamedNode]) -> Table {
    let lang = stage.view.lang;
    let mut headings = vec![lang.heading_depth(), lang.heading_value()];
    if stage.search.best_move().is_some() {
        headings.push(lang.heading_move());
    }
    headings.push(lang.heading_leaves());

    let mut rows = Vec::new();
    for (iteration, &root) in stage.search.iterations().iter().zip(stage.trace.roots()) {
        let mut row = vec![
            Field::Given(iteration.depth.to_string()),
            Field::Number(stage.shown_label(root).value),
        ];
        row.extend(best_move(stage, nodes, root));
        row.push(Field::Number(Value::from(iteration.leaves as i32)));
        rows.push(row);
    }
    Table {
        headings,
        rows,
        spare_rows: 0,
    }
}

fn best_move(stage: &Stage, nodes: &[NamedNode], root: NodeIndex) -> Option<Field> {
    let best = answers::best_from(stage, nodes, root)?;
    Some(answers::move_field(stage, nodes, best))
}
