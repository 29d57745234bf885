//! A problem's answers, in the words of its sheet.

use super::exam::{Exam, Problem};
use super::names::{NamedNode, name_nodes, naming_note};
use crate::error::Result;
use crate::game::Player;
use crate::lang::printable;
use crate::render::table::csv_number;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::scene::stage::node::Node;
use crate::trace::Bound;

/// The headings of `keys.csv`. They are the same in every language, so that scripts can rely on
/// them.
pub(crate) const KEY_COLUMNS: [&str; 7] = [
    "variant",
    "value",
    "best_move",
    "pruned_leaves",
    "leaves_read",
    "cuts",
    "best_child",
];

/// A problem's row of `keys.csv`. It names the nodes as the JSON does.
pub(crate) fn key_row(exam: &Exam, problem: &Problem) -> Result<Vec<String>> {
    let stage = problem.solved()?;
    let stats = stage.trace.stats();
    let best_move = problem.search.best_move().unwrap_or_default();
    let best_child_name = best_child(&stage).map(|child| child.name);

    let nodes = name_nodes(&stage);
    let pruned = pruned_leaves(&nodes).map(|leaf| leaf.node.name.as_str());
    Ok(vec![
        exam.file_number(problem),
        csv_number(&exam.lang.value(problem.search.value())),
        printable(&best_move).into_owned(),
        pruned.collect::<Vec<_>>().join(" "),
        stats.leaves.to_string(),
        stats.cutoffs.to_string(),
        best_child_name.unwrap_or_default(),
    ])
}

fn pruned_leaves(nodes: &[NamedNode]) -> impl Iterator<Item = &NamedNode> {
    nodes.iter().filter(|named| named.is_pruned_leaf())
}

fn best_child(stage: &Stage) -> Option<Node> {
    let call = stage.trace.best_child(stage.trace.root())?;
    Some(Narrator::new(stage).node(call))
}

/// The node that the best move leads to.
pub(super) fn best<'a>(stage: &Stage, nodes: &'a [NamedNode]) -> Option<&'a NamedNode> {
    let best = best_child(stage)?;
    nodes.iter().find(|named| named.node.id == best.id)
}

/// Whether the best move is asked for, and has no label to go by.
pub(super) fn has_unlabelled_move(stage: &Stage) -> bool {
    best_child(stage).is_some_and(|child| child.edge_label.is_none())
}

/// A key's answers: a headline, and then a line for the pruned leaves if there are any.
pub(super) fn lines(stage: &Stage, nodes: &[NamedNode]) -> Vec<String> {
    let lang = stage.view.lang;
    let mut headline = vec![format!("{} {}", lang.value_line(), root_value(stage))];
    if let Some(best) = best(stage, nodes) {
        headline.push(format!("{} {}", lang.move_line(), best.move_name(stage)));
    }
    if stage.search.can_cut() {
        let stats = stage.trace.stats();
        headline.push(lang.leaves_read(stats.leaves));
        headline.push(lang.cuts(stats.cutoffs));
    }

    let mut lines = vec![headline.join(" · ")];
    let pruned: Vec<&str> = pruned_leaves(nodes)
        .map(|leaf| leaf.name.as_str())
        .collect();
    if !pruned.is_empty() {
        lines.push(format!("{} {}", lang.pruned_line(), pruned.join(", ")));
    }
    lines
}

/// The root's value. If it is shown from MIN's point of view, MAX's is given too.
fn root_value(stage: &Stage) -> String {
    let lang = stage.view.lang;
    let for_max = stage.search.value();
    if stage.lesson.viewpoint(stage.trace.root()) == Player::Min {
        lang.value_for_min(lang.value(-for_max), lang.value(for_max))
    } else {
        lang.value(for_max)
    }
}

/// The sentences that it takes to read a key's signs and names.
pub(super) fn notes(exam: &Exam, stage: &Stage, nodes: &[NamedNode]) -> Vec<String> {
    let lang = stage.view.lang;
    let leaves = || nodes.iter().filter(|named| named.is_leaf());
    let mut notes = Vec::new();

    let mut calls = stage.trace.graph().node_indices();
    if calls.any(|call| stage.trace.label(call).bound != Bound::Exact) {
        notes.push(lang.bounds_note());
    }

    let mut mentioned: Vec<&NamedNode> = pruned_leaves(nodes).collect();
    mentioned.extend(best(stage, nodes));
    if exam.has_trace {
        mentioned.extend(leaves());
    }
    notes.extend(naming_note(stage, mentioned));

    let is_sorted = stage.search.options.order.sorts();
    if exam.has_trace && is_sorted && leaves().any(|leaf| leaf.ranked.is_some()) {
        notes.push(lang.sorted_note());
    }
    notes
}
