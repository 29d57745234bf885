//! A problem's answers, in the words of its sheet.

use std::collections::BTreeMap;

use super::exam::{Exam, Problem};
use crate::error::Result;
use crate::game::Player;
use crate::lang::printable;
use crate::render::table::csv_number;
use crate::scene::Stage;
use crate::scene::stage::narrator::Narrator;
use crate::scene::stage::node::{Kind, Node};
use crate::trace::Bound;

/// The same in every language, so that scripts can rely on it.
pub(crate) const KEY_COLUMNS: [&str; 7] = [
    "variant",
    "value",
    "best_move",
    "pruned_leaves",
    "leaves_read",
    "cuts",
    "best_child",
];

/// A node, as one who has only the drawing can point to it.
pub(super) struct Pointed {
    pub node: Node,
    pub name: String,
    /// The parent's name and its own rank there, if its name is made of those.
    pub counted: Option<(String, usize)>,
    /// An index into the same list.
    pub parent: Option<usize>,
}

impl Pointed {
    pub fn is_leaf(&self) -> bool {
        self.node.kind != Kind::Inner
    }
}

/// Every node, in the order that it is drawn.
pub(super) fn pointed(stage: &Stage) -> Vec<Pointed> {
    let mut uses: BTreeMap<String, u32> = BTreeMap::new();
    stage.for_each(&mut |drawn| *uses.entry(drawn.node.name.clone()).or_default() += 1);
    let (mut nodes, mut line): (Vec<Pointed>, Vec<(usize, usize)>) = (Vec::new(), Vec::new());
    stage.for_each(&mut |drawn| {
        let node = drawn.node;
        line.truncate(drawn.level);
        let above = line.last_mut().map(|(parent, children)| {
            *children += 1;
            (*parent, *children)
        });
        let is_shown = node.is_name_drawn
            || stage.search.tree().is_none()
            || node.edge_label == Some(node.name.clone());
        let counted = match above {
            Some((parent, rank)) if !is_shown || uses[&node.name] > 1 => {
                Some((nodes[parent].name.clone(), rank))
            }
            _ => None,
        };
        let name = counted.as_ref().map_or_else(
            || node.name.clone(),
            |(parent, rank)| format!("{parent}.{rank}"),
        );
        line.push((nodes.len(), 0));
        nodes.push(Pointed {
            node: node.clone(),
            name,
            counted,
            parent: above.map(|(parent, _)| parent),
        });
    });
    nodes
}

/// How to read the names of these nodes, if the drawing does not show them.
pub(super) fn naming_note<'a>(
    stage: &Stage,
    named: impl IntoIterator<Item = &'a Pointed>,
) -> Option<String> {
    let lang = stage.view.lang;
    named
        .into_iter()
        .find_map(|pointed| match &pointed.counted {
            Some((parent, rank)) => Some(lang.leaf_note(&pointed.name, rank, parent)),
            None => (stage.search.tree().is_none() && pointed.node.depth > 1)
                .then(|| lang.position_note()),
        })
}

fn best_child(stage: &Stage) -> Option<Node> {
    stage
        .trace
        .best_child(stage.trace.root())
        .map(|call| Narrator::new(stage).node(call))
}

/// Of the nodes that [`pointed`] gives.
pub(super) fn best<'a>(stage: &Stage, nodes: &'a [Pointed]) -> Option<&'a Pointed> {
    let best = best_child(stage)?;
    nodes.iter().find(|pointed| pointed.node.id == best.id)
}

/// A move of the root: by its label, by where it leads, or both.
pub(super) fn move_name(stage: &Stage, child: &Pointed) -> String {
    let lang = stage.view.lang;
    match &child.node.edge_label {
        None => lang.toward(&child.name),
        Some(label) if *label == child.name => label.clone(),
        Some(label) => lang.move_toward(label, &child.name),
    }
}

/// Whether the best move is asked for, and has no label to go by.
pub(super) fn has_unlabelled_move(stage: &Stage) -> bool {
    best_child(stage).is_some_and(|child| child.edge_label.is_none())
}

/// A key's answers, a line each, and then what it takes to read them.
pub(super) fn result(stage: &Stage, has_trace: bool) -> (Vec<String>, Option<String>) {
    let (lang, trace, nodes) = (stage.view.lang, stage.trace, pointed(stage));
    let value = match stage.lesson.viewpoint(trace.root()) {
        Player::Min => lang.value_for_min(
            lang.value(-stage.search.value()),
            lang.value(stage.search.value()),
        ),
        _ => lang.value(stage.search.value()),
    };
    let best = best(stage, &nodes);
    let mut headline = vec![format!("{} {value}", lang.value_line())];
    headline.extend(best.map(|child| format!("{} {}", lang.move_line(), move_name(stage, child))));
    let leaves = || nodes.iter().filter(|pointed| pointed.is_leaf());
    let pruned: Vec<&Pointed> = leaves().filter(|leaf| leaf.node.call().is_none()).collect();
    if stage.search.can_cut() {
        headline.extend([
            lang.leaves_read(trace.stats().leaves),
            lang.cuts(trace.stats().cutoffs),
        ]);
    }
    let mut lines = vec![headline.join(" · ")];
    if !pruned.is_empty() {
        let names: Vec<&str> = pruned.iter().map(|leaf| leaf.name.as_str()).collect();
        lines.push(format!("{} {}", lang.pruned_line(), names.join(", ")));
    }
    let has_bound = trace
        .graph()
        .node_indices()
        .any(|call| trace.label(call).bound != Bound::Exact);
    let named = pruned
        .iter()
        .copied()
        .chain(best)
        .chain(leaves().take(if has_trace { usize::MAX } else { 0 }));
    let counts_otherwise = has_trace
        && stage.search.options.order.sorts()
        && leaves().any(|leaf| leaf.counted.is_some());
    let notes: Vec<String> = [
        has_bound.then(|| lang.bounds_note()),
        naming_note(stage, named),
        counts_otherwise.then(|| lang.sorted_note()),
    ]
    .into_iter()
    .flatten()
    .collect();
    (lines, (!notes.is_empty()).then(|| notes.join(" ")))
}

/// Its row of `keys.csv`, with the names of the JSON.
pub(crate) fn key_row(exam: &Exam, problem: &Problem) -> Result<Vec<String>> {
    let (stage, search) = (problem.solved()?, &problem.search);
    let is_pruned = |pointed: &Pointed| pointed.is_leaf() && pointed.node.call().is_none();
    let pruned: Vec<String> = pointed(&stage)
        .into_iter()
        .filter(is_pruned)
        .map(|leaf| leaf.node.name)
        .collect();
    Ok(vec![
        exam.file_number(problem),
        csv_number(&exam.lang.value(search.value())),
        printable(&search.best_move().unwrap_or_default()).into_owned(),
        pruned.join(" "),
        stage.trace.stats().leaves.to_string(),
        stage.trace.stats().cutoffs.to_string(),
        best_child(&stage)
            .map(|child| child.name)
            .unwrap_or_default(),
    ])
}
