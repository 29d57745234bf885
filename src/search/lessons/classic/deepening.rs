//! What is said and shown of the iterations of deepening.

use petgraph::graph::NodeIndex;

use super::Classic;
use crate::lang::phrases;
use crate::search::Order;
use crate::search::lessons::lesson::{Names, Row, Table};

phrases! {
    start_deepening()
        = "It will start again and again, one level deeper each time."
        | "Elle recommencera plusieurs fois, chaque fois un niveau plus bas.";
    iteration_starts(depth, call)
        = "The search to depth {depth} starts: {call} is called."
        | "La recherche à profondeur {depth} commence\u{a0}: appel de {call}.";
    tried_first(played)
        = "The last best line went on with {played}, so that is tried first."
        | "L’ancienne meilleure ligne passait par {played}\u{a0}: on commence donc par là.";
    best_at_depth(depth, played, value)
        = "At depth {depth}, the best move is {played}, worth {value}."
        | "À la profondeur {depth}, le meilleur coup est {played}, de valeur {value}.";
    worth_at_depth(depth, value)
        = "At depth {depth}, the root is worth {value}."
        | "À la profondeur {depth}, la racine vaut {value}.";
    iteration_cost(leaves)
        = "This iteration: {leaves}."
        | "Cette itération\u{a0}: {leaves}.";
    iteration_cost_against(leaves, given)
        = "This iteration: {leaves}, against {given} in the given order."
        | "Cette itération\u{a0}: {leaves}, contre {given} dans l’ordre donné.";
    goes_deeper(depth)
        = "It used estimates, so the search starts again, to depth {depth}."
        | "Elle a utilisé des estimations\u{a0}: on recommence, à la profondeur {depth}.";
    last_depth(depth)
        = "Depth {depth} is the last."
        | "La profondeur {depth} est la dernière.";
    no_estimate_at(depth)
        = "Depth {depth} needed no estimate, so deepening stops."
        | "La profondeur {depth} n’a demandé aucune estimation\u{a0}: on s’arrête.";
    title_iterations()
        = "Iterations"
        | "Itérations";
    column_depth()
        = "depth"
        | "prof.";
    column_value()
        = "value"
        | "valeur";
    column_best_move()
        = "move"
        | "coup";
    column_leaves()
        = "leaves"
        | "feuilles";
    column_given_order()
        = "unordered"
        | "sans tri";
}

/// The depth limit of the iteration that this call starts, if it starts one.
pub(super) fn depth_from(search: &Classic, call: NodeIndex) -> Option<u32> {
    let iteration = search.trace.roots().binary_search(&call).ok()?;
    search
        .conventions
        .deepen
        .then(|| search.conventions.depth_of(iteration))
}

/// For an inner call on the last iteration's best line, where that line is tried first.
pub(super) fn first_move(
    search: &Classic,
    call: NodeIndex,
    names: &mut dyn Names,
) -> Option<String> {
    let trace = search.trace;
    if search.conventions.order != Order::Previous {
        return None;
    }
    let iteration = trace.iteration_at(trace.call(call).called_at);
    let (previous, depth) = (
        trace.roots()[iteration.checked_sub(1)?],
        trace.path(call).len() - 1,
    );
    let is_on_line = trace.roots()[iteration].index() + depth == call.index()
        && depth < trace.whole_best_line(previous).len();
    is_on_line.then(|| {
        search
            .lang
            .tried_first(names.root_move(NodeIndex::new(call.index() + 1)))
    })
}

/// Whether the order of the moves can save anything.
fn compares(search: &Classic) -> bool {
    search.prunes && search.conventions.order == Order::Previous
}

fn leaves_in_given_order(search: &Classic, root: NodeIndex) -> Option<String> {
    let iteration = search.trace.iteration_at(search.trace.call(root).called_at);
    let leaves =
        compares(search).then(|| search.baseline.leaves_in_given_order().get(iteration))??;
    Some(search.lang.count(*leaves))
}

/// The leaves that an iteration read.
pub(super) fn cost(search: &Classic, root: NodeIndex) -> String {
    let leaves = search.lang.leaves_read(search.trace.leaves_under(root));
    match leaves_in_given_order(search, root) {
        Some(given) => search.lang.iteration_cost_against(leaves, given),
        None => search.lang.iteration_cost(leaves),
    }
}

/// A row for each iteration that has begun. Values are MAX's.
pub(super) fn table(search: &Classic, step: u32, names: &mut dyn Names) -> Table {
    let Classic { trace, lang, .. } = *search;
    let mut columns = vec![
        lang.column_depth(),
        lang.column_value(),
        lang.column_best_move(),
        lang.column_leaves(),
    ];
    columns.extend(compares(search).then(|| lang.column_given_order()));
    let mut rows = Vec::new();
    for (iteration, &root) in trace
        .roots()
        .iter()
        .enumerate()
        .take_while(|&(_, &root)| trace.call(root).called_at <= step)
    {
        let (first, last) = (trace.call(root).called_at, trace.call(root).returned_at + 1);
        let leaves =
            lang.count(trace.stats_at(step.min(last)).leaves - trace.stats_at(first - 1).leaves);
        let mut cells = vec![
            search.conventions.depth_of(iteration).to_string(),
            "…".to_owned(),
            "…".to_owned(),
            leaves,
        ];
        if last <= step {
            cells[1] = lang.value(trace.label(root).value);
            cells[2] = trace
                .best_child(root)
                .map_or_else(|| "–".to_owned(), |best| names.move_name(best));
            cells.extend(leaves_in_given_order(search, root));
        }
        cells.resize(columns.len(), String::new());
        rows.push(Row {
            cells,
            step: last,
            is_current: step <= last,
        });
    }
    Table {
        title: lang.title_iterations(),
        columns,
        rows,
    }
}
