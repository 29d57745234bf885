//! What is said and shown of the iterations of deepening.

use petgraph::graph::NodeIndex;

use super::Classic;
use crate::lang::phrases;
use crate::search::Order;
use crate::search::lessons::lesson::{Iteration, Names, Row, Table};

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
    tried_first_note()
        = "tried first"
        | "en premier";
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
        = "Deepening stops at its limit, depth {depth}."
        | "L’approfondissement s’arrête à sa limite, la profondeur {depth}.";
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
    if !search.conventions.deepen {
        return None;
    }
    let iteration = search.trace.roots().binary_search(&call).ok()?;
    Some(search.conventions.depth_of(iteration))
}

/// The iteration that a step belongs to. Step 0 goes with the first.
pub(super) fn iteration(search: &Classic, step: u32) -> Iteration {
    let trace = search.trace;
    let number = trace.iteration_at(step);
    let root = trace.call(trace.roots()[number]);
    Iteration {
        first_step: root.called_at,
        // The move is chosen in the step after the root returns.
        last_step: root.returned_at + 1,
        depth: Some(search.conventions.depth_of(number)),
    }
}

/// How many moves down a call is on the line that its iteration tries first, because it was the
/// last iteration's best line. A call that is not on that line gives `None`.
fn depth_on_first_line(search: &Classic, call: NodeIndex) -> Option<usize> {
    if search.conventions.order != Order::Previous {
        return None;
    }
    let trace = search.trace;
    let iteration = trace.iteration_at(trace.call(call).called_at);
    let previous_root = trace.roots()[iteration.checked_sub(1)?];

    // Calls are numbered in order, so an iteration's first line has the numbers after its root's.
    let calls_before = call.index() - trace.roots()[iteration].index();
    if calls_before == 0 || calls_before > iteration {
        return None;
    }
    let depth = trace.path(call).len() - 1;
    let is_on_line = depth == calls_before && depth <= trace.whole_best_line(previous_root).len();
    is_on_line.then_some(depth)
}

/// Whether a call is on the line that the iteration of this step tries first.
pub(super) fn is_tried_first_at(search: &Classic, call: NodeIndex, step: u32) -> bool {
    let trace = search.trace;
    depth_on_first_line(search, call).is_some()
        && trace.iteration_at(trace.call(call).called_at) == trace.iteration_at(step)
}

/// Names the line that is tried first, beside its first node.
pub(super) fn note(search: &Classic, call: NodeIndex) -> Option<String> {
    (depth_on_first_line(search, call) == Some(1)).then(|| search.lang.tried_first_note())
}

/// Says which move a call tries first, if the last iteration's best line goes on from it.
pub(super) fn first_move(
    search: &Classic,
    call: NodeIndex,
    names: &mut dyn Names,
) -> Option<String> {
    if !search.trace.has_children(call) {
        return None;
    }
    let first_child = NodeIndex::new(call.index() + 1);
    depth_on_first_line(search, first_child)?;
    Some(search.lang.tried_first(names.root_move(first_child)))
}

/// Whether the order of the moves can save anything, so that the given order is worth comparing.
fn compares_orders(search: &Classic) -> bool {
    search.prunes && search.conventions.order == Order::Previous
}

/// How many leaves the iteration from this root would have read without reordering its moves.
fn leaves_in_given_order(search: &Classic, root: NodeIndex) -> Option<String> {
    if !compares_orders(search) {
        return None;
    }
    let iteration = search.trace.iteration_at(search.trace.call(root).called_at);
    let leaves = search.baseline.leaves_in_given_order().get(iteration)?;
    Some(search.lang.count(*leaves))
}

/// Says how many leaves an iteration read.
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
    if compares_orders(search) {
        columns.push(lang.column_given_order());
    }

    let mut rows = Vec::new();
    for (iteration, &root) in trace.roots().iter().enumerate() {
        if trace.call(root).called_at > step {
            break;
        }
        let mut row = iteration_row(search, iteration, step, names);
        row.cells.resize(columns.len(), String::new());
        rows.push(row);
    }
    Table {
        has_long_cells: false,
        title: lang.title_iterations(),
        columns,
        rows,
    }
}

fn iteration_row(search: &Classic, iteration: usize, step: u32, names: &mut dyn Names) -> Row {
    let Classic { trace, lang, .. } = *search;
    let root = trace.roots()[iteration];
    let last_step = self::iteration(search, trace.call(root).called_at).last_step;
    let leaves_before = trace.stats_at(trace.call(root).called_at - 1).leaves;
    let leaves = lang.count(trace.stats_at(step.min(last_step)).leaves - leaves_before);
    let depth = search.conventions.depth_of(iteration).to_string();

    let cells = if step < last_step {
        vec![depth, "…".to_owned(), "…".to_owned(), leaves]
    } else {
        let value = lang.value(trace.label(root).value);
        let best_move = match trace.best_child(root) {
            Some(best) => names.move_name(best),
            None => "–".to_owned(),
        };
        let mut cells = vec![depth, value, best_move, leaves];
        cells.extend(leaves_in_given_order(search, root));
        cells
    };
    Row {
        cells,
        step: last_step,
        is_current: step <= last_step,
    }
}
