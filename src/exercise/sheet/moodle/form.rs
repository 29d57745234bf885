//! The part of a question that a student fills in: the values, the pruned leaves and the move.

use super::cloze::{self, Choice, html};
use crate::exercise::sheet::answers;
use crate::exercise::sheet::names::{NamedNode, ROOT};
use crate::scene::Stage;
use crate::value::Value;

/// The HTML of each of the form's paragraphs.
pub(super) fn paragraphs(stage: &Stage, nodes: &[NamedNode]) -> Vec<String> {
    let has_value_field = |named: &&NamedNode| !named.is_leaf() || named.parent.is_none();
    let mut asked: Vec<&NamedNode> = nodes.iter().filter(has_value_field).collect();
    asked.sort_by_key(|named| named.node.depth);

    let mut paragraphs = vec![html(&advice(stage, &asked))];
    for level in asked.chunk_by(|one, other| one.node.depth == other.node.depth) {
        let fields: Vec<String> = level
            .iter()
            .map(|named| value_field(stage, named))
            .collect();
        paragraphs.push(fields.join(" &emsp;\n"));
    }
    if stage.search.can_cut() {
        // The pruned leaves weigh half as much as all the values.
        paragraphs.push(pruned_field(stage, nodes, asked.len().div_ceil(2)));
    }
    paragraphs.extend(move_field(stage, nodes));
    paragraphs
}

/// What a node returns, or `None` if it is never searched.
fn returned_value(stage: &Stage, named: &NamedNode) -> Option<Value> {
    let call = named.node.call()?;
    Some(stage.shown_label(call).value)
}

/// How to write the values.
fn advice(stage: &Stage, asked: &[&NamedNode]) -> String {
    let lang = stage.view.lang;
    let mut sentences = vec![lang.give_values()];
    if stage.search.can_cut() {
        sentences.push(lang.give_unsearched(cloze::UNSEARCHED));
    }
    if stage.trace.has_chance {
        sentences.push(lang.give_decimals());
    }
    let mut values = asked
        .iter()
        .filter_map(|named| returned_value(stage, named));
    if values.any(|value| !value.is_finite()) {
        sentences.push(lang.give_infinity());
    }
    sentences.join(" ")
}

fn value_field(stage: &Stage, named: &NamedNode) -> String {
    // A number's field refuses letters, which would give away that its node is searched.
    let could_be_pruned = stage.search.can_cut() && named.parent.is_some();
    let field = match returned_value(stage, named) {
        None => cloze::unsearched(),
        Some(value) if could_be_pruned || !value.is_finite() => cloze::number_as_text(value),
        Some(value) => cloze::number(value),
    };
    let name = html(&named.name);
    format!("<span style=\"white-space: nowrap\">{name} = {field}</span>")
}

fn pruned_field(stage: &Stage, nodes: &[NamedNode], weight: usize) -> String {
    let lang = stage.view.lang;
    let mut choices = Vec::new();
    for leaf in nodes.iter().filter(|named| named.is_leaf()) {
        choices.push(Choice {
            text: leaf.name.clone(),
            is_right: leaf.is_pruned_leaf(),
        });
    }
    choices.push(Choice {
        text: lang.no_leaf(),
        is_right: !nodes.iter().any(NamedNode::is_pruned_leaf),
    });
    let field = cloze::tick_boxes(&choices, weight);
    format!("{} {field}", html(&lang.pruned_line()))
}

/// This is `None` unless the root has a choice of moves.
fn move_field(stage: &Stage, nodes: &[NamedNode]) -> Option<String> {
    let best = answers::best(stage, nodes)?;
    let mut choices = Vec::new();
    for child in nodes.iter().filter(|named| named.parent == Some(ROOT)) {
        choices.push(Choice {
            text: child.move_name(stage),
            is_right: child.node.id == best.node.id,
        });
    }
    if choices.len() < 2 {
        return None;
    }
    let field = cloze::radio_buttons(&choices);
    Some(format!("{} {field}", html(&stage.view.lang.move_line())))
}
