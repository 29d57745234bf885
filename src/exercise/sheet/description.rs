//! A picture of a tree in words, for a student who cannot see it.

use std::collections::BTreeMap;

use super::alone::Picture;
use super::names::NamedNode;
use crate::lang::{Lang, phrases};
use crate::scene::Stage;
use crate::scene::stage::look::NodeLook;
use crate::scene::stage::node::Kind;
use crate::scene::stage::stage::Drawn;

phrases! {
    leads_to(node, player, children)
        = "{node} ({player}) leads to: {children}."
        | "{node} ({player}) mène à\u{a0}: {children}.";
    by_branch(child, label)
        = "{child}, by the branch {label}"
        | "{child}, par la branche {label}";
    between_children()
        = "; "
        | "\u{a0}; ";
}

/// `nodes` are those of the whole tree, if the picture shows one.
pub(super) fn describe(picture: &Picture, nodes: &[NamedNode]) -> String {
    match picture.stage {
        Some(piece) => describe_tree(piece, nodes),
        None => picture.figure.description(),
    }
}

/// What a student can read at a node: its value, or its estimate, or the board to estimate.
fn readable(piece: &Stage, drawn: &Drawn) -> String {
    let look = NodeLook::at(piece, drawn, 0);
    // Deepening needs the estimates of the inner nodes too.
    let is_inner_estimate =
        piece.search.options.deepen && drawn.node.kind == Kind::Inner && piece.asks_estimates();
    if (is_inner_estimate || piece.asks_estimate(drawn.node))
        && let Some(board) = drawn.node.position.board()
    {
        return format!("[{}]", board.text("/"));
    }
    match look.notes.first() {
        Some(estimate) if drawn.node.kind == Kind::Inner => estimate.text.clone(),
        _ => look.value,
    }
}

/// All that the picture of `piece` tells: each node with who moves there, and its children in
/// order.
fn describe_tree(piece: &Stage, nodes: &[NamedNode]) -> String {
    let lang = piece.view.lang;
    let mut top_value = String::new();
    let mut values_below: BTreeMap<u32, String> = BTreeMap::new();
    piece.for_each(&mut |drawn| {
        let value = readable(piece, drawn);
        if drawn.level == 0 {
            top_value = value;
        } else {
            values_below.insert(drawn.node.id, value);
        }
    });

    let node_count = 1 + values_below.len() as u32;
    let mut sentences = vec![lang.figure_description(lang.nodes(node_count)) + "."];
    for (index, parent) in nodes.iter().enumerate() {
        let mut children = Vec::new();
        for child in nodes.iter().filter(|named| named.parent == Some(index)) {
            if let Some(value) = values_below.get(&child.node.id) {
                children.push(describe_child(child, value, lang));
            }
        }
        if !children.is_empty() {
            let player = parent.node.turn.title(lang);
            let children = children.join(&lang.between_children());
            sentences.push(lang.leads_to(&parent.name, player, children));
        }
    }
    if values_below.is_empty() {
        sentences.push(lang.root_is_worth(top_value));
    }
    sentences.join(" ")
}

fn describe_child(child: &NamedNode, value: &str, lang: Lang) -> String {
    let text = if child.is_leaf() {
        format!("{} = {value}", child.name)
    } else if value.is_empty() {
        child.name.clone()
    } else {
        format!("{} ({value})", child.name)
    };
    match &child.node.edge_label {
        Some(label) if *label != child.name => lang.by_branch(text, label),
        _ => text,
    }
}
