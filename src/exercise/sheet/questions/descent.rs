//! The usual question: run the search once, and write what each node returns.

use crate::exercise::instructions;
use crate::exercise::sheet::answers::{self, pruned_leaves};
use crate::exercise::sheet::names::{NamedNode, name_nodes, naming_note};
use crate::exercise::sheet::statement::{Answer, Field, Statement};
use crate::game::Player;
use crate::scene::Stage;
use crate::trace::Bound;

pub(super) fn statement(stage: &Stage) -> Statement {
    let lang = stage.view.lang;
    let nodes = name_nodes(stage);
    let best = answers::best(stage, &nodes);

    let mut directions = instructions::directions(stage);
    let mut lines = vec![Answer::new(lang.value_line(), root_value(stage))];
    if let Some(best) = best {
        let field = answers::move_field(stage, &nodes, best);
        lines.push(Answer::new(lang.move_line(), field));
        if best.node.edge_label.is_none() {
            directions.push(lang.do_name_move());
        }
    }

    Statement {
        title: Some(instructions::title(stage)),
        task: instructions::run_algorithm(stage),
        directions,
        algorithm: Some(instructions::name_algorithm(stage)),
        conventions: instructions::conventions(stage),
        table: None,
        answers: lines,
        remarks: remarks(stage, &nodes),
        key_notes: key_notes(stage, &nodes),
        trace_notes: trace_notes(stage, &nodes),
        asks_each_node: true,
    }
}

/// The root's value. If it is shown from MIN's point of view, MAX's is given too.
fn root_value(stage: &Stage) -> Field {
    let lang = stage.view.lang;
    let for_max = stage.search.value();
    if stage.lesson.viewpoint(stage.trace.root()) == Player::Min {
        Field::Prose(lang.value_for_min(lang.value(-for_max), lang.value(for_max)))
    } else {
        Field::Number(for_max)
    }
}

/// How much was pruned, and which leaves.
fn remarks(stage: &Stage, nodes: &[NamedNode]) -> Vec<String> {
    if !stage.search.can_cut() {
        return Vec::new();
    }
    let lang = stage.view.lang;
    let stats = stage.trace.stats();
    let mut parts = vec![lang.leaves_read(stats.leaves), lang.cuts(stats.cutoffs)];

    let pruned: Vec<&str> = pruned_leaves(nodes)
        .map(|leaf| leaf.name.as_str())
        .collect();
    if !pruned.is_empty() {
        parts.push(format!("{} {}", lang.pruned_line(), pruned.join(", ")));
    }
    vec![parts.join(" · ")]
}

fn key_notes(stage: &Stage, nodes: &[NamedNode]) -> Vec<String> {
    let mut notes = Vec::new();
    let mut calls = stage.trace.graph().node_indices();
    if calls.any(|call| stage.trace.label(call).bound != Bound::Exact) {
        notes.push(stage.view.lang.bounds_note());
    }
    let mentioned = pruned_leaves(nodes).chain(answers::best(stage, nodes));
    notes.extend(naming_note(stage, mentioned));
    notes
}

/// A trace names every leaf.
fn trace_notes(stage: &Stage, nodes: &[NamedNode]) -> Vec<String> {
    let leaves = || nodes.iter().filter(|named| named.is_leaf());
    let mut notes = Vec::from_iter(naming_note(stage, leaves()));
    if stage.search.options.order.sorts() && leaves().any(|leaf| leaf.is_ranked) {
        notes.push(stage.view.lang.sorted_note());
    }
    notes
}
